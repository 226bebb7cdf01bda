import { indices } from '../arrays/indices';
import { ROW_FLAG, type CellValue, type Column, type Table } from './table';
import type { Variable } from './variable';

/** The listed rows of a column, in that order; -1 gives a missing value. */
export function takeValues<C extends Column>(column: C, rows: ArrayLike<number>): C {
  if (column.type === 'text') {
    return { ...column, values: Array.from(rows, (row) => column.values[row] ?? null) };
  }
  const values = new Float64Array(rows.length);
  for (let i = 0; i < rows.length; i++) values[i] = rows[i] < 0 ? NaN : column.values[rows[i]];
  return { ...column, values };
}

export function takeRows(table: Table, rows: ArrayLike<number>): Table {
  const { rowFlags } = table;
  return {
    ...table,
    rowCount: rows.length,
    columns: table.columns.map((column) => takeValues(column, rows)),
    rowFlags: rowFlags && Uint8Array.from(rows, (row) => rowFlags[row] ?? 0),
  };
}

export function rowsWhere(rowCount: number, keep: (row: number) => boolean): Int32Array {
  const rows = new Int32Array(rowCount);
  let count = 0;
  for (let row = 0; row < rowCount; row++) if (keep(row)) rows[count++] = row;
  return rows.slice(0, count);
}

/** The rows that analyses use: neither totals nor deselected. */
export function caseRows({ rowCount, rowFlags }: Table): Int32Array {
  return rowFlags ? rowsWhere(rowCount, (row) => !rowFlags[row]) : indices(rowCount);
}

/** The rows that are not deselected, totals included. */
export function selectedRows({ rowCount, rowFlags }: Table): Int32Array {
  return rowsWhere(rowCount, (row) => !((rowFlags?.[row] ?? 0) & ROW_FLAG.deselected));
}

export function isMissingCode(
  { missingCodes, missingRange }: Pick<Variable, 'missingCodes' | 'missingRange'>,
  value: CellValue,
): boolean {
  if (value === null) return false;
  if (missingCodes?.includes(value)) return true;
  if (!missingRange || typeof value !== 'number') return false;
  return value >= (missingRange.low ?? -Infinity) && value <= (missingRange.high ?? Infinity);
}

/** The column with its missing codes turned into real missing values. */
export function withoutMissingCodes(column: Column): Column {
  if (!column.missingCodes?.length && !column.missingRange) return column;
  const cleared = { missingCodes: undefined, missingRange: undefined };
  return column.type === 'text'
    ? { ...column, ...cleared, values: column.values.map((value) => (isMissingCode(column, value) ? null : value)) }
    : { ...column, ...cleared, values: column.values.map((value) => (isMissingCode(column, value) ? NaN : value)) };
}
