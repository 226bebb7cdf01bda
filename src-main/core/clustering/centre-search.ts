import type { Matrix } from '../algebra/matrix';
import { padded, withKernels, type Kernels, type Vector } from '../kernels/kernels';

const STRIDE = 72;

/** Finds each row's nearest centres by matrix products. A missing value takes no part in its row's distances. */
export class CentreSearch {
  readonly rowCount: number;
  readonly dimensions: number;
  /** Each row's values with zero for a gap; then a 1, or with gaps a 1 or 0 for every value; then its squared length. */
  readonly records: Vector;
  readonly recordSize: number;
  /** The rows to search. */
  readonly queue: Int32Array;
  /** For every row after `run`: the two nearest centres, and the distance to the first. */
  readonly nearest: Int32Array;
  readonly runnersUp: Int32Array;
  readonly first: Float64Array;
  private readonly hasGaps: boolean;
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
    const size = (this.recordSize = columns + (hasGaps ? columns : 1) + 1);
    const records = (this.records = kernels.vector(rows * size));
    this.queue = kernels.integers(rows);
    [this.nearest, this.runnersUp] = [new Int32Array(rows), new Int32Array(rows)];
    this.first = new Float64Array(rows);
    this.weights = kernels.vector(padded(mostCentres) * size);
    [this.block, this.scores, this.least] = [size, padded(mostCentres), 5].map((lines) =>
      kernels.vector(lines * STRIDE),
    );
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const value = values[column * rows + row];
        if (Number.isNaN(value)) continue;
        records[row * size + column] = value;
        records[row * size + columns + (hasGaps ? column : 0)] = 1;
        records[row * size + size - 1] += value * value;
      }
    }
  }

  run(centres: number[][]): void {
    const { nearest, runnersUp, first, least } = this;
    this.search(centres, this.queueAll(), (start, count) => {
      for (let i = 0; i < count; i++) {
        first[start + i] = least[i];
        nearest[start + i] = least[3 * STRIDE + i];
        runnersUp[start + i] = least[4 * STRIDE + i];
      }
    });
  }

  queueAll(): number {
    for (let row = 0; row < this.rowCount; row++) this.queue[row] = row;
    return this.rowCount;
  }

  /** Searches for the first `count` rows of the queue, a few at a time. `take` gets the five lines of `leastThree`. */
  search(
    centres: number[][],
    count: number,
    take: (start: number, count: number, foundAt: number, stride: number) => void,
  ): void {
    const { kernels, weights, dimensions, recordSize, block, scores, least, hasGaps } = this;
    weights.fill(0);
    centres.forEach((centre, index) => {
      for (let i = 0, at = index * recordSize; i < dimensions; i++) {
        weights[at + i] = -2 * centre[i];
        weights[at + dimensions + (hasGaps ? i : 0)] += centre[i] * centre[i];
      }
    });
    // The product is quickest four rows at a time.
    const factors = {
      values: weights,
      rows: 4 * Math.ceil(centres.length / 4),
      columns: recordSize - 1,
      rowStep: recordSize,
      columnStep: 1,
    };
    const { gather, leastThree, rootsOfSums } = kernels.raw;
    const [blockAt, scoresAt, leastAt, recordsAt, queueAt] = [block, scores, least, this.records, this.queue].map(
      (own) => own.byteOffset,
    );
    const lengthsAt = blockAt + (recordSize - 1) * STRIDE * block.BYTES_PER_ELEMENT;
    for (let start = 0; start < count; start += STRIDE) {
      const used = Math.min(STRIDE, count - start);
      const width = padded(used);
      gather(blockAt, recordsAt, recordSize, queueAt + 4 * start, used, STRIDE);
      kernels.multiply(scores, factors, block, { width, stride: STRIDE });
      leastThree(leastAt, scoresAt, centres.length, width, STRIDE);
      rootsOfSums(leastAt, lengthsAt, 3, width, STRIDE);
      take(start, used, leastAt, STRIDE);
    }
  }

  /** Adds a row's record to a centre's in `sums`, or takes it away. */
  tally(sums: Float64Array, centre: number, row: number, sign = 1): void {
    const { records, recordSize } = this;
    for (let i = 0, to = centre * recordSize, from = row * recordSize; i < recordSize; i++)
      sums[to + i] += sign * records[from + i];
  }

  /** The squared distances of the records summed at `at` from a centre that is their mean. */
  scatter(centre: number[], sums: Float64Array, at: number): number {
    return centre.reduce((rest, value, i) => rest - value * sums[at + i], sums[at + this.recordSize - 1]);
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
    search.run(centres);
    return {
      clusters: search.nearest,
      runnersUp: search.runnersUp,
      distances: distancesToOwn(x, centres, search.nearest),
    };
  });
}
