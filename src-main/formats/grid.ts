import type { DecimalMark } from '@shared/table/parse-number';

export const EMPTY = 0;
export const NUMBER = 1;
export const TEXT = 2;

export interface GridColumn {
  /** EMPTY, NUMBER or TEXT for each row. */
  kinds: Uint8Array;
  /** Meaningful where the kind is NUMBER. */
  numbers: Float64Array;
}

/** Inclusive, and counted from 0. */
export interface Area {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** A sheet's cells as they lie, before anything is known about the table among them. */
export interface Grid {
  rowCount: number;
  columns: GridColumn[];
  /** Trimmed. A workbook's dates are ISO text. */
  text(row: number, column: number): string;
  merges: Area[];
  /** Of numbers written as text; absent when the file gives no sign of it. */
  decimalMark?: DecimalMark;
  /** In delimited text, how many fields each line has. */
  fieldCounts?: Uint16Array;
  /** In a workbook, how many formulas were saved without their values. */
  uncalculated?: number;
}

export function emptyColumn(rowCount: number): GridColumn {
  return { kinds: new Uint8Array(rowCount), numbers: new Float64Array(rowCount) };
}

/** The text cells near the top, as a sample of how the sheet writes things. */
export function* sampleTexts(grid: Grid, cells = 20_000): Generator<string> {
  const rows = Math.min(grid.rowCount, Math.ceil(cells / grid.columns.length) + 20);
  for (let row = 0; row < rows; row++) {
    for (const [column, { kinds }] of grid.columns.entries()) if (kinds[row] === TEXT) yield grid.text(row, column);
  }
}
