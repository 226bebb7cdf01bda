import { createRandom, shuffleInPlace } from '@main/core/random';
import { indexOfGreatest, sum } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, sentenceIf } from '@shared/locales/text';
import type { partition } from '@shared/procedures/transforms/partition/declaration';
import { captionOf } from '@shared/table/captions';
import { ranksOf, sortRows } from '@shared/table/row-order';
import { caseRows } from '@shared/table/rows';
import { textColumn } from '@shared/table/table';
import { inPercent } from '../../common/tables';
import { titlesOf } from '../../common/variables';
import type { Procedure } from '../../procedure';
import { cleanColumns, groupBy } from '../groups';
import { namerAvoiding } from '../new-columns';
import { RecordTable } from '../record';

const SUBSETS = ['train', 'validation', 'test'];

export const run: Procedure<typeof partition> = (table, { by, group, seed, shares: given }) => {
  const weights = given.length === 2 ? [given[0], 0, given[1]] : given;
  const shares = weights.map((weight) => weight / sum(weights));
  const cases = caseRows(table);
  if (cases.length === 0) throw new UserError('cases.none');
  const random = createRandom(seed);
  const units = group.length > 0 ? groupBy(table, group, 'cases').groups : undefined;
  const unitOf = new Map(units?.map((rows) => [rows[0], rows]));
  const leaders = shuffleInPlace(units ? Int32Array.from(unitOf.keys()) : cases.slice(), random);

  // Dealt out stratum after stratum, each to the subset furthest behind its share, so that small strata even out.
  const strata = cleanColumns(table, by).map((column) => ranksOf(column));
  const values = new Array<string | null>(table.rowCount).fill(null);
  const counts = [0, 0, 0];
  let dealt = 0;
  for (const leader of sortRows(leaders, strata)) {
    const rows = unitOf.get(leader) ?? [leader];
    dealt += rows.length;
    const behind = shares.map((share, subset) => (share > 0 ? share * dealt - counts[subset] : -Infinity));
    const subset = indexOfGreatest(behind);
    counts[subset] += rows.length;
    for (const row of rows) values[row] = SUBSETS[subset];
  }

  const column = textColumn(namerAvoiding(table.columns)('partition'), values, {
    role: 'none',
    caption: captionOf('partition'),
  });
  const record = new RecordTable('subsets', 'randomPartition.table', {
    name: 'value',
    rows: message('transform.rows'),
    share: inPercent(message('randomPartition.share')),
  });
  SUBSETS.forEach((name, subset) => {
    if (shares[subset] > 0) record.add(() => ({ name, rows: counts[subset], share: counts[subset] / dealt }));
  });
  const empty = SUBSETS.filter((_, subset) => shares[subset] > 0 && counts[subset] === 0);
  return {
    blocks: record.blocks(),
    methods: [
      ...sentenceIf(by.length > 0, 'randomPartition.methods.by', { names: titlesOf(table, by) }),
      ...sentenceIf(group.length > 0, 'randomPartition.methods.group', { names: titlesOf(table, group) }),
    ],
    reading: [message('randomPartition.done', { name: column.name, seed: String(seed) })],
    measures: Object.fromEntries(SUBSETS.map((name, subset) => [name, counts[subset]])),
    warnings: sentenceIf(empty.length > 0, 'randomPartition.empty', { names: empty }),
    change: { columns: [column] },
  };
};
