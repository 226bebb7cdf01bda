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

export function pick(
  values: ArrayLike<number>,
  rows: ArrayLike<number>,
  into: Float64Array = new Float64Array(rows.length),
): Float64Array {
  for (let i = 0; i < rows.length; i++) into[i] = values[rows[i]];
  return into;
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

/** 0, 1, … count − 1 */
export function indices(count: number): Int32Array {
  const all = new Int32Array(count);
  for (let i = 0; i < count; i++) all[i] = i;
  return all;
}

export function joinIndices(parts: Int32Array[]): Int32Array {
  const all = new Int32Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((start, part) => (all.set(part, start), start + part.length), 0);
  return all;
}

/** At most `most` of the rows, evenly spaced. */
export function thinned(rows: Int32Array, most: number): Int32Array {
  if (rows.length <= most) return rows;
  const kept = new Int32Array(most);
  for (let i = 0; i < most; i++) kept[i] = rows[Math.floor(((i + 0.5) * rows.length) / most)];
  return kept;
}

/** The first position of the smallest value. */
export function indexOfLeast(values: ArrayLike<number>): number {
  let least = 0;
  for (let i = 1; i < values.length; i++) if (values[i] < values[least] || Number.isNaN(values[least])) least = i;
  return least;
}

/** The first position of the largest value. */
export function indexOfGreatest(values: ArrayLike<number>): number {
  let most = 0;
  for (let i = 1; i < values.length; i++) if (values[i] > values[most] || Number.isNaN(values[most])) most = i;
  return most;
}
