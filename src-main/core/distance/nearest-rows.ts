// Exact nearest neighbours. A matrix product in single precision rules out most points, and the rest are measured in full.
import { runsOf } from '@shared/arrays/indices';
import { extent, mean } from '@shared/arrays/numbers';
import { columnsOf, type Matrix } from '../algebra/matrix';
import { withKernels } from '../kernels/kernels';

/** A tile of points and its products with a batch of rows stay in the processor's cache. */
const TILE = 528;
const BATCH = 48;
const ROUNDING = 2 ** -24;
const UNDERFLOW = 1e-36;

/** The nearest so far, nearest first. Earlier places win ties. */
class Nearest {
  readonly places: Int32Array;
  readonly squares: Float64Array;

  constructor(count: number) {
    this.places = new Int32Array(count);
    this.squares = new Float64Array(count).fill(Infinity);
  }

  get worst(): number {
    return this.squares[this.squares.length - 1];
  }

  offer(place: number, square: number): void {
    const { places, squares } = this;
    if (!(square < this.worst)) return;
    let at = places.length - 1;
    for (; at > 0 && squares[at - 1] > square; at--) {
      places[at] = places[at - 1];
      squares[at] = squares[at - 1];
    }
    places[at] = place;
    squares[at] = square;
  }
}

function byRows({ rows, columns, values }: Matrix): Float64Array {
  const flat = new Float64Array(values.length);
  for (let column = 0; column < columns; column++)
    for (let row = 0; row < rows; row++) flat[row * columns + column] = values[column * rows + row];
  return flat;
}

function squareBetween(a: Float64Array, atA: number, b: Float64Array, atB: number, length: number): number {
  let total = 0;
  for (let i = 0; i < length; i++) total += (a[atA + i] - b[atB + i]) * (a[atA + i] - b[atB + i]);
  return total;
}

/** Calls `use` for each row of x with its `count` nearest points, or all the points if they are fewer. */
export function eachNearest(
  points: Matrix,
  x: Matrix,
  count: number,
  use: (row: number, nearest: Nearest) => void,
): void {
  const { columns } = points;
  const [stored, asked] = [points, x].map(byRows);
  const centre = Float64Array.from(columnsOf(points), mean);
  const { min, max } = extent(stored);
  const unit = Math.max(-min, max) || 1;
  // Lengths are shortened by more than rounding can add, so that no near point is ruled out.
  const shrink = 1 - 8 * (columns + 4) * ROUNDING;
  const lengthOf = (values: Float64Array, row: number): number =>
    (shrink * squareBetween(values, row * columns, centre, 0, columns)) / unit ** 2;
  withKernels(32, (kernels) => {
    const stride = Math.min(TILE, 16 * Math.ceil(points.rows / 16));
    const tiles = runsOf(points.rows, stride).map((rows) => {
      const values = kernels.vector((columns + 1) * stride);
      rows.forEach((row, i) => {
        for (let j = 0; j < columns; j++) values[j * stride + i] = (stored[row * columns + j] - centre[j]) / unit;
        values[columns * stride + i] = lengthOf(stored, row);
      });
      return { rows, values };
    });
    const [factors, scores] = [BATCH * (columns + 1), BATCH * stride].map((length) => kernels.vector(length));
    for (const batch of runsOf(x.rows, BATCH)) {
      const found = Array.from(batch, () => new Nearest(Math.min(count, points.rows)));
      const lengths = Array.from(batch, (row) => lengthOf(asked, row));
      batch.forEach((row, i) => {
        for (let j = 0; j < columns; j++)
          factors[i * (columns + 1) + j] = (-2 * (asked[row * columns + j] - centre[j])) / unit;
        factors[i * (columns + 1) + columns] = 1;
      });
      const left = { values: factors, rows: batch.length, columns: columns + 1, rowStep: columns + 1, columnStep: 1 };
      for (const { rows, values } of tiles) {
        kernels.multiply(scores, left, values, { width: stride, stride });
        for (let i = 0; i < batch.length; i++) {
          const nearest = found[i];
          const line = scores.byteOffset + i * stride * scores.BYTES_PER_ELEMENT;
          for (let at = 0; nearest.worst > 0; at++) {
            at = kernels.raw.nextAtMost(line, at, stride, nearest.worst / unit ** 2 / shrink - lengths[i] + UNDERFLOW);
            if (at >= rows.length) break;
            nearest.offer(rows[at], squareBetween(stored, rows[at] * columns, asked, batch[i] * columns, columns));
          }
        }
      }
      batch.forEach((row, i) => use(row, found[i]));
    }
  });
}
