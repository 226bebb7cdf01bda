import { FORMULA_START } from '@shared/output/clipboard';
import { cellText } from '@shared/table/cell-text';
import type { Column, Table } from '@shared/table/table';

const CELLS_PER_PIECE = 50_000;
/** A signed number or a dash starts like a formula, but is none. */
const HARMLESS = /^[+-](?:[\d.,]*%?|-*)$/;

function textField(text: string, delimiter: string): string {
  const safe = FORMULA_START.test(text) && !HARMLESS.test(text) ? `'${text}` : text;
  return safe.includes(delimiter) || /["\r\n;\t]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** Sixteen digits in a row would be read back as an identifier. */
const numberField = (value: number): string => (Math.abs(value) < 1e15 ? String(value) : value.toExponential());

function fieldWriter(column: Column, delimiter: string): (row: number) => string {
  if (column.type === 'text') return (row) => textField(column.values[row] ?? '', delimiter);
  const { type, values } = column;
  if (type === 'date') return (row) => cellText(column, values[row]);
  return (row) => (Number.isNaN(values[row]) ? '' : numberField(values[row]));
}

/** A table as CSV text, piece by piece, so that a large one is never held as one string. */
export function* csvPieces({ columns, rowCount }: Table, delimiter = ','): Generator<string> {
  // Excel takes a file that starts with ID for the SYLK format.
  const header = columns.map(({ name }) => textField(name, delimiter)).join(delimiter);
  yield `${header.replace(/^ID(?=,)/, '"ID"')}\n`;
  const writers = columns.map((column) => fieldWriter(column, delimiter));
  const rowsPerPiece = Math.ceil(CELLS_PER_PIECE / columns.length);
  for (let start = 0; start < rowCount; start += rowsPerPiece) {
    const lines = Array.from(
      { length: Math.min(rowsPerPiece, rowCount - start) },
      (_, offset) =>
        // A line with nothing on it would be skipped by most readers.
        writers.map((write) => write(start + offset)).join(delimiter) || '""',
    );
    yield `${lines.join('\n')}\n`;
  }
}
