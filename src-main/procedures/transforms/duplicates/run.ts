import { indices } from '@shared/arrays/indices';
import { isMissingAt } from '@shared/formula/vector';
import { message } from '@shared/locales/text';
import type { duplicates } from '@shared/procedures/transforms/duplicates/declaration';
import { captionOf } from '@shared/table/captions';
import { groupRows, ranksOf } from '@shared/table/row-order';
import { caseRows, takeValues } from '@shared/table/rows';
import { numberColumn, type Column, type Table } from '@shared/table/table';
import { titleOf } from '../../common/tables';
import type { Procedure } from '../../procedure';
import { cleanColumns } from '../groups';
import { keepRows } from '../leave-out';
import { namerAvoiding } from '../new-columns';
import { RecordTable } from '../record';

/** Sets of equal cases. A weighted sum of the keys, which equal rows share, spares sorting every row by every key. */
function equalRows(table: Table, keys: Column[]): Int32Array[] {
  const sums = new Float64Array(table.rowCount);
  keys.forEach((key, index) => {
    const values = key.type === 'text' ? ranksOf(key).ranks : key.values;
    const weight = Math.sin(index + 1);
    for (let row = 0; row < sums.length; row++) sums[row] += weight * (values[row] || 0);
  });
  const { ranks, count } = ranksOf({ values: sums });
  const sizes = new Int32Array(count + 1);
  for (const rank of ranks) sizes[rank]++;
  const suspects = caseRows(table).filter((row) => sizes[ranks[row]] > 1);
  const suspectKeys = keys.map((key) => takeValues(key, suspects));
  return groupRows(indices(suspects.length), suspectKeys)
    .filter((group) => group.length > 1)
    .map((group) => group.map((index) => suspects[index]));
}

export const run: Procedure<typeof duplicates> = (table, { variables, keep, action }) => {
  const keys = cleanColumns(table, variables);
  const marks = new Float64Array(table.rowCount).map((_, row) => (table.rowFlags?.[row] ? NaN : 0));
  const record = new RecordTable('duplicates', 'duplicates.table', { row: 'row', original: message('duplicates.of') });
  let count = 0;
  for (const rows of equalRows(table, keys)) {
    // Two people whose ID is missing are not thereby the same person.
    if (keys.every((key) => isMissingAt(key, rows[0]))) continue;
    const original = rows[keep === 'first' ? 0 : rows.length - 1];
    for (const row of rows.filter((other) => other !== original)) {
      marks[row] = 1;
      record.add(() => ({ row: row + 1, original: original + 1 }));
    }
    count += rows.length - 1;
  }
  const mark = numberColumn(namerAvoiding(table.columns)('duplicate'), marks, {
    level: 'nominal',
    role: 'none',
    caption: captionOf('duplicate'),
  });
  const done =
    action === 'mark'
      ? { reading: [message('duplicates.marked', { name: mark.name })], change: { columns: [mark] } }
      : keepRows(table, action, (row) => marks[row] !== 1);
  return {
    ...done,
    blocks: record.blocks(message('stat.casesNote', { count })),
    methods: [message(`duplicates.methods.${keep}`), message(`duplicates.methods.${action}`)],
    reading: [message('duplicates.found', { count, names: keys.map(titleOf) }), ...done.reading],
    measures: { duplicates: count },
  };
};
