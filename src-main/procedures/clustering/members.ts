import { bilingual, message, sentenceIf, type Text } from '@shared/locales/text';
import type { TableBlock } from '@shared/output/blocks';
import { outlineOfTable } from '@shared/procedures/declaration';
import { identityColumns } from '@shared/structure/identity';
import type { Table } from '@shared/table/table';
import { keyedTable, labelled, titleOf } from '../common/tables';
import { columnsNamed } from '../common/variables';
import { keyText } from '../transforms/groups';

const LISTED = { inAll: 1000, fewestEach: 10, unfolded: 400, unfoldedNumbers: 50 };

export interface CaseNames {
  /** Of the columns that name the cases, if any do. */
  title?: string;
  nameOf: (row: number) => string;
}

/** By the columns given, or else by the dataset's unit or label, or else by row number. */
export function caseNames(table: Table, sourceRows: Int32Array, given: string[] = []): CaseNames {
  const keys = columnsNamed(table, given.length > 0 ? given : identityColumns(outlineOfTable(table)));
  return keys.length > 0
    ? { title: keys.map(titleOf).join(' / '), nameOf: (row) => keyText(keys, row) }
    : { nameOf: (row) => String(sourceRows[row] + 1) };
}

/** `members` lists each cluster's rows. */
export function memberTable(
  members: Int32Array[],
  { title, nameOf }: CaseNames,
  clusterName: (cluster: number) => Text,
): TableBlock {
  const total = members.reduce((count, { length }) => count + length, 0);
  const most = total <= LISTED.inAll ? total : Math.max(LISTED.fewestEach, Math.floor(LISTED.inAll / members.length));
  const isCut = members.some(({ length }) => length > most);
  return keyedTable(
    'members',
    'clusters.members',
    { name: labelled(''), count: 'n', names: labelled(title ?? message('stat.row')) },
    members.map((rows, cluster) => {
      const names = [...Array.from(rows.subarray(0, most), nameOf), ...(rows.length > most ? ['…'] : [])];
      return { name: clusterName(cluster), count: rows.length, names: bilingual(names.join(', '), names.join('、')) };
    }),
    {
      notes: sentenceIf(isCut, 'clusters.firstMembers', { most }),
      folded: total > (title ? LISTED.unfolded : LISTED.unfoldedNumbers),
    },
  );
}
