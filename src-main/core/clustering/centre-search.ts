import type { Matrix } from '../algebra/matrix';
import { padded, withKernels, type Kernels, type Vector } from '../kernels/kernels';

const STRIDE = 72;

/** Finds each row's nearest centres by matrix products. A missing value takes no part in its row's distances. */
export class CentreSearch {
  readonly rowCount: number;
  readonly dimensions: number;
  /** Each row's values with zero for a gap, then a 1, or with gaps a 1 or 0 for every value. */
  readonly records: Vector;
  readonly recordSize: number;
  /** Every row at first. A caller may list other rows here and search only those. */
  readonly queue: Int32Array;
  readonly nearest: Int32Array;
  /** The distances to the nearest centre and to the next. */
  readonly first: Float64Array;
  readonly second: Float64Array;
  private readonly hasGaps: boolean;
  private readonly norms: Float64Array;
  private readonly weights: Vector;
  private readonly block: Vector;
  private readonly scores: Vector;
  private readonly least: Vector;

  constructor(
    readonly kernels: Kernels,
    { rows, columns, values }: Matrix,
    mostCentres: number,
  ) {
    this.rowCount = rows;
    this.dimensions = columns;
    const hasGaps = (this.hasGaps = values.includes(NaN));
    const size = (this.recordSize = hasGaps ? 2 * columns : columns + 1);
    const records = (this.records = kernels.vector(rows * size));
    this.queue = kernels.integers(rows);
    this.nearest = new Int32Array(rows);
    [this.first, this.second, this.norms] = [rows, rows, rows].map((length) => new Float64Array(length));
    this.weights = kernels.vector(mostCentres * size);
    [this.block, this.scores, this.least] = [size, mostCentres, 3].map((lines) => kernels.vector(lines * STRIDE));
    for (let row = 0; row < rows; row++) {
      this.queue[row] = row;
      for (let column = 0; column < columns; column++) {
        const value = values[column * rows + row];
        if (Number.isNaN(value)) continue;
        records[row * size + column] = value;
        records[row * size + columns + (hasGaps ? column : 0)] = 1;
        this.norms[row] += value * value;
      }
    }
  }

  /** Searches for the first `count` rows of the queue. `runnersUp` receives the second nearest centres. */
  run(centres: number[][], count = this.rowCount, runnersUp?: Int32Array): void {
    const {
      kernels,
      weights,
      dimensions,
      recordSize,
      block,
      scores,
      least,
      queue,
      norms,
      nearest,
      first,
      second,
      hasGaps,
    } = this;
    weights.fill(0);
    centres.forEach((centre, index) => {
      for (let i = 0, at = index * recordSize; i < dimensions; i++) {
        weights[at + i] = -2 * centre[i];
        weights[at + dimensions + (hasGaps ? i : 0)] += centre[i] * centre[i];
      }
    });
    const factors = { values: weights, rows: centres.length, columns: recordSize, rowStep: recordSize, columnStep: 1 };
    for (let start = 0; start < count; start += STRIDE) {
      const used = Math.min(STRIDE, count - start);
      const width = padded(used);
      kernels.raw.gather(
        block.byteOffset,
        this.records.byteOffset,
        recordSize,
        queue.byteOffset + 4 * start,
        used,
        STRIDE,
      );
      kernels.multiply(scores, factors, block, { width, stride: STRIDE });
      kernels.raw.leastTwo(least.byteOffset, scores.byteOffset, centres.length, width, STRIDE);
      for (let i = 0; i < used; i++) {
        const row = queue[start + i];
        nearest[row] = least[2 * STRIDE + i];
        first[row] = Math.sqrt(Math.abs(least[i] + norms[row]));
        second[row] = Math.sqrt(Math.abs(least[STRIDE + i] + norms[row]));
      }
      if (!runnersUp) continue;
      for (let i = 0; i < used; i++) scores[least[2 * STRIDE + i] * STRIDE + i] = Infinity;
      kernels.raw.leastTwo(least.byteOffset, scores.byteOffset, centres.length, width, STRIDE);
      for (let i = 0; i < used; i++) runnersUp[queue[start + i]] = least[2 * STRIDE + i];
    }
  }

  /** Adds a row's record to a centre's in `sums`, or takes it away. */
  tally(sums: Float64Array, centre: number, row: number, sign = 1): void {
    const { records, recordSize } = this;
    for (let i = 0, to = centre * recordSize, from = row * recordSize; i < recordSize; i++)
      sums[to + i] += sign * records[from + i];
  }

  /** Moves a centre to the mean of the records summed at `at`, in each variable that they have. */
  moveToMean(centre: number[], sums: Float64Array, at: number): { squared: number; largest: number } {
    const { dimensions, hasGaps } = this;
    let [squared, largest] = [0, 0];
    for (let i = 0; i < dimensions; i++) {
      const count = sums[at + dimensions + (hasGaps ? i : 0)];
      if (!(count > 0)) continue;
      const change = sums[at + i] / count - centre[i];
      centre[i] += change;
      squared += change * change;
      largest = Math.max(largest, Math.abs(change));
    }
    return { squared, largest };
  }
}

export interface Assignment {
  clusters: Int32Array;
  runnersUp: Int32Array;
  distances: Float64Array;
}

/** The exact distance from each row to the centre that it is given. */
export function distancesToOwn(
  { rows, columns, values }: Matrix,
  centres: number[][],
  clusters: Int32Array,
): Float64Array {
  const squares = new Float64Array(rows);
  for (let column = 0; column < columns; column++) {
    for (let row = 0; row < rows; row++)
      squares[row] += (values[column * rows + row] - centres[clusters[row]][column]) ** 2 || 0;
  }
  return squares.map(Math.sqrt);
}

export function assignToCentres(x: Matrix, centres: number[][]): Assignment {
  return withKernels(64, (kernels) => {
    const search = new CentreSearch(kernels, x, centres.length);
    const runnersUp = new Int32Array(x.rows);
    search.run(centres, x.rows, runnersUp);
    return { clusters: search.nearest, runnersUp, distances: distancesToOwn(x, centres, search.nearest) };
  });
}
