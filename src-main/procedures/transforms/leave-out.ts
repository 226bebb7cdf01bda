import { UserError } from '@shared/errors';
import { message } from '@shared/locales/text';
import { rowsWhere, takeRows } from '@shared/table/rows';
import { ROW_FLAG, type Column, type Table } from '@shared/table/table';
import { applyChange } from '@shared/table/change';
import type { Outcome } from '../procedure';
import { withoutFormulas } from './new-columns';
import { newDatasetSentence } from './record';

/** Keeps only some rows: in analyses, in the data, or in a copy of it. `columns` are added first. */
export function keepRows(
  table: Table,
  action: 'deselect' | 'delete' | 'copy',
  keeps: (row: number) => boolean,
  columns: Column[] = [],
): Pick<Outcome, 'reading' | 'change' | 'table'> {
  const rows = rowsWhere(table.rowCount, keeps);
  if (rows.length === 0) throw new UserError('transform.noRowsLeft');
  if (action === 'copy') {
    const copy = withoutFormulas(takeRows(applyChange(table, { columns }), rows));
    return { reading: [newDatasetSentence(copy)], table: copy };
  }
  const reading = [message(`transform.${action}.done`, { count: table.rowCount - rows.length, total: table.rowCount })];
  if (action === 'delete') return { reading, change: { columns, rows } };
  const rowFlags = new Uint8Array(table.rowCount).map(
    (_, row) => (table.rowFlags?.[row] ?? 0) | (keeps(row) ? 0 : ROW_FLAG.deselected),
  );
  return { reading, change: { columns, rowFlags } };
}
