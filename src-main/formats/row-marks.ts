// Totals and deselected rows are marked in a column of the file, which stays with its rows however they are sorted or edited.
import { isMissing, ROW_FLAG, textColumn, type Column, type Table } from '@shared/table/table';
import { freeName } from '@shared/table/variable';

const NAME = 'almanac_row';
/** By the bits of `ROW_FLAG`. */
const MARKS = [null, 'total', 'deselected', 'total, deselected'];

export function withMarkColumn(table: Table): Table {
  const { columns, rowFlags } = table;
  if (!rowFlags?.some(Boolean)) return table;
  const name = freeName(NAME, new Set(columns.map((column) => column.name)));
  const marks = Array.from(rowFlags, (flags) => MARKS[flags]);
  return { ...table, columns: [...columns, textColumn(name, marks, { role: 'none' })] };
}

function holdsMarks({ name, values }: Column): boolean {
  const isMark = (value: string | number | null): boolean => isMissing(value) || MARKS.includes(value as string);
  return name.replace(/_\d+$/, '') === NAME && values.every(isMark);
}

/** The table with its marks back on its rows. Where the user has named the totals, only the deselected are taken. */
export function withMarksRead(table: Table, areTotalsChosen: boolean): Table {
  const marks = table.columns.findLast(holdsMarks);
  if (!marks || table.columns.length === 1) return table;
  const taken = ROW_FLAG.deselected | (areTotalsChosen ? 0 : ROW_FLAG.total);
  const rowFlags = new Uint8Array(table.rowCount).map(
    (_, row) => (table.rowFlags?.[row] ?? 0) | (Math.max(0, MARKS.indexOf(marks.values[row] as string)) & taken),
  );
  const columns = table.columns.filter((column) => column !== marks);
  return { ...table, columns, rowFlags: rowFlags.some(Boolean) ? rowFlags : undefined };
}
