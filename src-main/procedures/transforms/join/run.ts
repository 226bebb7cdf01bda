import { indices } from '@shared/arrays/indices';
import { UserError } from '@shared/errors';
import { isMissingAt } from '@shared/formula/vector';
import { message, sentenceIf } from '@shared/locales/text';
import type { join } from '@shared/procedures/transforms/join/declaration';
import { matchSentences, withOneName } from '@shared/regions/match-regions';
import { lostCodesSentence } from '@shared/table/missing-codes';
import { groupRows } from '@shared/table/row-order';
import { rowsWhere, takeValues, withoutMissingCodes } from '@shared/table/rows';
import { checkTableSize, columnNamed, type Column, type Table } from '@shared/table/table';
import { titleOf } from '../../common/tables';
import type { Procedure } from '../../procedure';
import { keyText } from '../groups';
import { namerAvoiding, withoutFormulas } from '../new-columns';
import { newDatasetSentence } from '../record';
import { stackColumns } from '../stack';

const MOST_NAMED = 10;
const NONE = new Int32Array();

function otherKeyNames(by: string[], typed: string, other: Table): string[] {
  if (typed.trim() === '') return by;
  const isOneName = other.columns.some(({ name }) => name === typed.trim());
  const names = (isOneName ? [typed] : typed.split(/[,，]/)).map((name) => name.trim());
  if (names.length !== by.length) throw new UserError('join.keyCount', { count: by.length });
  return names;
}

/** For each row of the first table, the rows of the second with its key. `keys` hold the first table's rows, then the second's. */
function findPartners(keys: Column[], leftCount: number, multiple: boolean): Int32Array[] {
  const partners = new Array<Int32Array>(leftCount).fill(NONE);
  for (const rows of groupRows(indices(keys[0].values.length), keys)) {
    const split = rows.findIndex((row) => row >= leftCount);
    if (split <= 0 || keys.some((key) => isMissingAt(key, rows[0]))) continue;
    const others = rows.subarray(split).map((row) => row - leftCount);
    if (others.length > 1 && !multiple) {
      throw new UserError('join.repeated', { key: keyText(keys, rows[0]), count: others.length });
    }
    for (let i = 0; i < split; i++) partners[rows[i]] = others;
  }
  return partners;
}

function stackedKey([key, other]: Column[]): Column {
  const stacked = stackColumns(key.name, [key, other]);
  const valueLabels = stacked.type === key.type ? key.valueLabels : undefined;
  return { ...stacked, label: key.label, unit: key.unit, role: key.role, valueLabels };
}

export const run: Procedure<typeof join> = (left, { by, otherKeys, keep, multiple }, { tables: { with: right } }) => {
  const rightKeys = otherKeyNames(by, otherKeys, right);
  const pairs = by.map((name, index) => {
    const other = right.columns.find((column) => column.name === rightKeys[index]);
    if (!other)
      throw new UserError('join.noKey', {
        name: rightKeys[index],
        columns: right.columns.map((column) => column.name),
      });
    // The first table may spell one region in several ways, so it takes the second's names for the match.
    const { columns, matches } = withOneName([other, columnNamed(left, name)]);
    return { key: stackedKey(columns.toReversed()), matches, given: [columnNamed(left, name), other] };
  });
  const matches = pairs.flatMap((pair) => pair.matches);
  const keys = pairs.map((pair) => (pair.matches.length > 0 ? stackedKey(pair.given) : pair.key));
  const partners = findPartners(
    pairs.map(({ key }) => withoutMissingCodes(key)),
    left.rowCount,
    multiple,
  );
  const isUsed = new Uint8Array(right.rowCount);
  for (const others of partners) if (!isUsed[others[0]]) for (const row of others) isUsed[row] = 1;
  const lonelyLeft = rowsWhere(left.rowCount, (row) => partners[row].length === 0);
  const lonelyRight = rowsWhere(right.rowCount, (row) => !isUsed[row]);
  if (lonelyLeft.length === left.rowCount && keep === 'inner') throw new UserError('join.noMatches');

  const paired = partners.reduce((sum, others) => sum + others.length, 0);
  const rowCount = paired + (keep === 'inner' ? 0 : lonelyLeft.length) + (keep === 'full' ? lonelyRight.length : 0);
  checkTableSize(rowCount, left.columns.length + right.columns.length - by.length);
  const [leftRows, rightRows] = [new Int32Array(rowCount).fill(-1), new Int32Array(rowCount).fill(-1)];
  let next = 0;
  partners.forEach((others, row) => {
    rightRows.set(others, next);
    leftRows.fill(row, next, (next += others.length || (keep === 'inner' ? 0 : 1)));
  });
  if (keep === 'full') rightRows.set(lonelyRight, next);

  const keyRows = leftRows.map((row, index) => (row >= 0 ? row : left.rowCount + rightRows[index]));
  const nameOf = namerAvoiding(left.columns);
  const table = withoutFormulas({
    rowCount,
    columns: [
      ...left.columns.map((column) =>
        keep === 'full' && by.includes(column.name)
          ? takeValues(keys[by.indexOf(column.name)], keyRows)
          : takeValues(column, leftRows),
      ),
      ...right.columns
        .filter(({ name }) => !rightKeys.includes(name))
        .map((column) => ({ ...takeValues(column, rightRows), name: nameOf(column.name) })),
    ],
    rowFlags:
      (left.rowFlags ?? right.rowFlags) &&
      Uint8Array.from(
        leftRows,
        (row, index) => (row >= 0 ? left.rowFlags?.[row] : right.rowFlags?.[rightRows[index]]) ?? 0,
      ),
    notes: left.notes,
  });
  const unmatched = (key: 'join.lonelyLeft' | 'join.lonelyRight', rows: Int32Array, offset: number) => {
    const examples = new Set(Array.from(rows.subarray(0, MOST_NAMED), (row) => keyText(keys, row + offset)));
    return sentenceIf(rows.length > 0, key, { count: rows.length, keys: [...examples] });
  };
  const matched = left.rowCount - lonelyLeft.length;
  return {
    blocks: [],
    methods: [
      ...sentenceIf(String(rightKeys) !== String(by), 'join.methods.otherKeys', { names: rightKeys }),
      message(`join.methods.${keep}`),
      ...sentenceIf(matches.length > 0, 'join.methods.regions'),
      ...sentenceIf(paired > matched, 'join.methods.multiple'),
    ],
    reading: [
      message('join.done', { count: matched, total: left.rowCount, names: keys.map(titleOf) }),
      newDatasetSentence(table),
    ],
    measures: { matched },
    warnings: [
      ...matchSentences(matches),
      ...(keep === 'full' ? keys : []).flatMap((key, index) =>
        lostCodesSentence(key, [columnNamed(left, key.name), columnNamed(right, rightKeys[index])]),
      ),
      ...unmatched('join.lonelyLeft', lonelyLeft, 0),
      ...unmatched('join.lonelyRight', lonelyRight, left.rowCount),
    ],
    table,
  };
};
