import { isMissingAt } from '@shared/formula/vector';
import type { duplicates } from '@shared/procedures/transforms/rows';
import { numberColumn } from '@shared/table/table';
import type { Procedure } from '../procedure';
import { cleanColumns, groupBy } from './groups';
import { keepRows } from './leave-out';
import { namerAvoiding } from './new-columns';
import { note, RecordTable } from './record';

export const run: Procedure<typeof duplicates> = (table, { variables, keep, action }) => {
  const keys = cleanColumns(table, variables);
  const marks = new Float64Array(table.rowCount).map((_, row) => (table.rowFlags?.[row] ? NaN : 0));
  const record = new RecordTable('duplicates', 'duplicates.table', ['transform.row', 'duplicates.of']);
  let count = 0;
  for (const rows of groupBy(table, variables, 'cases').groups) {
    // Two people whose ID is missing are not thereby the same person.
    if (rows.length === 1 || keys.every((key) => isMissingAt(key, rows[0]))) continue;
    const original = rows[keep === 'first' ? 0 : rows.length - 1];
    for (const row of rows.filter((other) => other !== original)) {
      marks[row] = 1;
      record.add(() => [row + 1, original + 1]);
    }
    count += rows.length - 1;
  }
  const mark = numberColumn(namerAvoiding(table.columns)('duplicate'), marks, { level: 'nominal', role: 'none' });
  const done =
    action === 'mark'
      ? { blocks: [note('done', 'duplicates.marked', { name: mark.name })], change: { columns: [mark] } }
      : keepRows(table, action, (row) => marks[row] !== 1);
  return {
    ...done,
    blocks: [note('found', 'duplicates.found', { count, names: variables }), ...done.blocks, ...record.blocks()],
    measures: { duplicates: count },
  };
};
