import { columnOf, columnsOf, indices, pickRows, stackRows, zeros, type Matrix } from '../algebra/matrix';
import { mean } from '../statistics/summary';

export function rowsOf(matrix: Matrix, rows: ArrayLike<number> = indices(matrix.rows)): number[][] {
  const columns = columnsOf(matrix);
  return Array.from(rows, (row) => columns.map((column) => column[row]));
}

export function fromRows(rows: ArrayLike<number>[]): Matrix {
  const matrix = zeros(rows.length, rows[0].length);
  rows.forEach((row, index) => {
    for (let column = 0; column < row.length; column++) matrix.values[column * rows.length + index] = row[column];
  });
  return matrix;
}

export function squaredDistance(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] - b[i]) * (a[i] - b[i]);
  return sum;
}

/** Moves a point a share of the way to another, passing over that one's missing values. */
export function moveTowards(point: number[], target: ArrayLike<number>, share: number): void {
  for (let i = 0; i < point.length; i++) if (!Number.isNaN(target[i])) point[i] += share * (target[i] - point[i]);
}

/** The squared distance to each centre, over the values that the point has. */
export function distancesToCentres(point: ArrayLike<number>, centres: number[][]): number[] {
  return centres.map((centre) => {
    let sum = 0;
    for (let i = 0; i < centre.length; i++) sum += (point[i] - centre[i]) * (point[i] - centre[i]) || 0;
    return sum;
  });
}

export function columnVariances(x: Matrix): number[] {
  return columnsOf(x).map((column) => {
    const centre = mean(column);
    return mean(column.map((value) => (value - centre) ** 2));
  });
}

/** The rows' mean squared distance from their centre, or 1 if they coincide: the natural unit of a width. */
export function totalVariance(x: Matrix): number {
  const total = columnVariances(x).reduce((sum, variance) => sum + variance, 0);
  return total > 1e-20 ? total : 1;
}

/** 0 … count − 1 in runs of at most `size`. */
export function runsOf(count: number, size: number): Int32Array[] {
  const all = indices(count);
  return Array.from({ length: Math.max(1, Math.ceil(count / size)) }, (_, run) =>
    all.subarray(run * size, (run + 1) * size),
  );
}

/** Works on a few rows at a time, so that what `work` holds stays small. */
export function inParts(x: Matrix, size: number, work: (part: Matrix) => Matrix): Matrix {
  return x.rows <= size ? work(x) : stackRows(runsOf(x.rows, size).map((rows) => work(pickRows(x, rows))));
}

/** One column for each row of weights, whose last entry is a constant. */
export function weightedSums(x: Matrix, weights: number[][]): Matrix {
  const sums = zeros(x.rows, weights.length);
  const { rows, columns, values } = x;
  weights.forEach((own, output) => {
    const sum = columnOf(sums, output).fill(own[columns]);
    for (let column = 0; column < columns; column++) {
      const weight = own[column];
      for (let row = 0, at = column * rows; row < rows; row++) sum[row] += weight * values[at + row];
    }
  });
  return sums;
}

/** Scales each row in place to sum to 1; a row of zeros becomes even. */
export function normaliseRows(matrix: Matrix): Matrix {
  const { rows, columns, values } = matrix;
  for (let row = 0; row < rows; row++) {
    let sum = 0;
    for (let at = row; at < values.length; at += rows) sum += values[at];
    for (let at = row; at < values.length; at += rows) values[at] = sum > 0 ? values[at] / sum : 1 / columns;
  }
  return matrix;
}

/** exp(sharpness·score), over its sum across each row. */
export function softmaxRows({ rows, columns, values }: Matrix, sharpness = 1): Matrix {
  const shares = zeros(rows, columns);
  for (let row = 0; row < rows; row++) {
    let top = -Infinity;
    for (let at = row; at < values.length; at += rows) top = Math.max(top, sharpness * values[at]);
    for (let at = row; at < values.length; at += rows) shares.values[at] = Math.exp(sharpness * values[at] - top);
  }
  return normaliseRows(shares);
}
