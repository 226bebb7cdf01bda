import { pick } from '@shared/arrays/indices';

/** Cases by variables, stored column after column. */
export interface Matrix {
  rows: number;
  columns: number;
  values: Float64Array;
}

export function zeros(rows: number, columns: number): Matrix {
  return { rows, columns, values: new Float64Array(rows * columns) };
}

export function columnOf({ rows, values }: Matrix, column: number): Float64Array {
  return values.subarray(column * rows, (column + 1) * rows);
}

export function columnsOf(matrix: Matrix): Float64Array[] {
  return Array.from({ length: matrix.columns }, (_, column) => columnOf(matrix, column));
}

export function rowOf({ rows, columns, values }: Matrix, row: number): number[] {
  return Array.from({ length: columns }, (_, column) => values[column * rows + row]);
}

export function fromColumns(columns: ArrayLike<number>[]): Matrix {
  const matrix = zeros(columns[0].length, columns.length);
  columns.forEach((column, index) => columnOf(matrix, index).set(column));
  return matrix;
}

export function pickRows(matrix: Matrix, rows: ArrayLike<number>): Matrix {
  const picked = zeros(rows.length, matrix.columns);
  columnsOf(matrix).forEach((column, index) => pick(column, rows, columnOf(picked, index)));
  return picked;
}

export function pickColumns(matrix: Matrix, columns: number[]): Matrix {
  return fromColumns(columns.map((column) => columnOf(matrix, column)));
}

/** Writes the rows of `part` into the listed rows of `whole`. */
export function placeRows(whole: Matrix, rows: ArrayLike<number>, part: Matrix): void {
  for (let column = 0; column < part.columns; column++) {
    for (let i = 0; i < rows.length; i++)
      whole.values[column * whole.rows + rows[i]] = part.values[column * part.rows + i];
  }
}

export function stackRows(parts: Matrix[]): Matrix {
  const whole = zeros(
    parts.reduce((sum, part) => sum + part.rows, 0),
    parts[0].columns,
  );
  let start = 0;
  for (const part of parts) {
    columnsOf(part).forEach((column, index) => columnOf(whole, index).set(column, start));
    start += part.rows;
  }
  return whole;
}
