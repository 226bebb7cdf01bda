import { cellText } from '@shared/table/cell-text';
import { cellAt, type Table } from '@shared/table/table';
import Papa from 'papaparse';

const ROWS_PER_PIECE = 2000;

/** A table as CSV text, piece by piece, so that a large one is never held as one string. */
export function* csvPieces({ columns, rowCount }: Table): Generator<string> {
  const lines = (rows: unknown[][]): string => `${Papa.unparse(rows, { escapeFormulae: true, newline: '\n' })}\n`;
  yield lines([columns.map(({ name }) => name)]);
  for (let start = 0; start < rowCount; start += ROWS_PER_PIECE) {
    const rows = Array.from({ length: Math.min(ROWS_PER_PIECE, rowCount - start) }, (_, offset) =>
      columns.map((column) => {
        const value = cellAt(column, start + offset);
        return column.type === 'date' ? cellText(column, value) : value;
      }),
    );
    yield lines(rows);
  }
}
