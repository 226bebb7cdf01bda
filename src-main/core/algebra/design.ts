import { sum } from '@shared/arrays/numbers';
import { padded, withKernels, type Kernels, type Span, type Vector } from '../kernels/kernels';
import { meanOf } from '../statistics/cases';

/** Blocks this wide stay in the processor's cache. */
const BLOCK = 264;

export interface Standard {
  centres: number[];
  /** Standard deviations; 1 for a constant, which then becomes exactly 0. */
  scales: number[];
}

/** The values themselves if there are no weights. */
export function timesWeights(values: Float64Array, weights?: Float64Array): Float64Array {
  if (!weights) return values;
  const products = new Float64Array(values.length);
  for (let i = 0; i < products.length; i++) products[i] = values[i] * weights[i];
  return products;
}

/** `weights` say how many cases each row stands for. */
export function standardOf(columns: ArrayLike<number>[], weights?: Float64Array): Standard {
  const cases = weights && sum(weights);
  const centres = columns.map((values) => meanOf({ values, weights }));
  const scales = columns.map((values, index) => {
    const centre = centres[index];
    let squares = 0;
    for (let i = 0; i < values.length; i++)
      squares += (weights ? weights[i] : 1) * (values[i] - centre) * (values[i] - centre);
    return Math.sqrt(squares / ((cases ?? values.length) - 1)) || 1;
  });
  return { centres, scales };
}

export function unscaled(count: number): Standard {
  return { centres: new Array<number>(count).fill(0), scales: new Array<number>(count).fill(1) };
}

/** Weights on standardised columns, then a constant, as weights on the columns themselves, then a constant. */
export function unstandardised(weights: ArrayLike<number>, { centres, scales }: Standard): number[] {
  const slopes = scales.map((scale, index) => weights[index] / scale);
  return [
    ...slopes,
    slopes.reduce((total, slope, index) => total - slope * centres[index], weights[scales.length] ?? 0),
  ];
}

/** Standardised columns and then a column of ones, held where the kernels can multiply them. */
export class Design {
  readonly rowCount: number;
  /** The number of columns, with the ones. */
  readonly size: number;
  private readonly stride: number;
  private readonly blocks: { start: number; count: number; values: Vector; span: Span }[] = [];

  constructor(
    private readonly kernels: Kernels,
    columns: ArrayLike<number>[],
    readonly standard: Standard,
    rowCount = columns[0].length,
  ) {
    this.rowCount = rowCount;
    this.size = columns.length + 1;
    const stride = (this.stride = Math.min(BLOCK, padded(rowCount)));
    for (let start = 0; start < rowCount; start += stride) {
      const count = Math.min(stride, rowCount - start);
      const values = kernels.vector(this.size * stride) as Float64Array;
      for (let index = 0; index < columns.length; index++) {
        const [column, centre, factor] = [columns[index], standard.centres[index], 1 / standard.scales[index]];
        for (let i = 0; i < count; i++) values[index * stride + i] = (column[start + i] - centre) * factor;
      }
      values.fill(1, columns.length * stride, columns.length * stride + count);
      this.blocks.push({ start, count, values, span: { width: padded(count), stride } });
    }
  }

  /** Σ weight · x·xᵀ over the rows. Weights must not be negative. */
  gram(weights?: Float64Array): Float64Array[] {
    const { kernels, size, stride } = this;
    return kernels.workspace.scope(() => {
      const [sums, roots, weighted] = [size * size, stride, size * stride].map((length) => kernels.vector(length));
      for (const { start, count, values, span } of this.blocks) {
        if (weights) {
          for (let i = 0; i < count; i++) roots[i] = Math.sqrt(weights[start + i]);
          kernels.pairLines(weighted, values, size, roots, 1, span);
        }
        kernels.addGram(sums, weights ? weighted : values, size, span);
      }
      return Array.from({ length: size }, (_, i) => {
        const line = Float64Array.from(sums.subarray(i * size, (i + 1) * size));
        for (let j = i + 1; j < size; j++) line[j] = sums[j * size + i];
        return line;
      });
    });
  }

  sumsOfSquares(weights?: Float64Array): Float64Array {
    const sums = new Float64Array(this.size);
    for (const { start, count, values } of this.blocks) {
      for (let line = 0; line < this.size; line++) {
        for (let i = 0; i < count; i++)
          sums[line] += (weights ? weights[start + i] : 1) * values[line * this.stride + i] ** 2;
      }
    }
    return sums;
  }

  /** Each column's dot product with the vector. */
  dots(vector: Float64Array): Float64Array {
    const { kernels, size, stride } = this;
    return kernels.workspace.scope(() => {
      const [sums, line] = [size, stride].map((length) => kernels.vector(length));
      for (const { start, count, values, span } of this.blocks) {
        line.set(vector.subarray(start, start + count));
        kernels.addProductTransposed(sums, values, size, line, 1, span);
      }
      return Float64Array.from(sums);
    });
  }

  /** For each list of weights, the rows' weighted sums. A short list ends in zeros. */
  combine(weights: ArrayLike<number>[]): Float64Array[] {
    const sums = weights.map(() => new Float64Array(this.rowCount));
    this.eachProduct(weights, (line, product, start) => sums[line].set(product, start));
    return sums;
  }

  /** For each row, the sum of the squares of what `combine` would give. */
  squaredLengths(weights: ArrayLike<number>[]): Float64Array {
    const sums = new Float64Array(this.rowCount);
    this.eachProduct(weights, (_, product, start) => {
      for (let i = 0; i < product.length; i++) sums[start + i] += product[i] * product[i];
    });
    return sums;
  }

  private eachProduct(weights: ArrayLike<number>[], use: (line: number, product: Vector, start: number) => void): void {
    const { kernels, size, stride } = this;
    kernels.workspace.scope(() => {
      const rows = weights.length;
      const [factors, product] = [rows * size, rows * stride].map((length) => kernels.vector(length));
      weights.forEach((line, index) => factors.set(line, index * size));
      for (const { start, count, values, span } of this.blocks) {
        kernels.multiply(product, { values: factors, rows, columns: size, rowStep: size, columnStep: 1 }, values, span);
        for (let line = 0; line < rows; line++)
          use(line, product.subarray(line * stride, line * stride + count), start);
      }
    });
  }
}

/** The columns must be complete. The design is freed when `work` returns. */
export function withDesign<T>(
  columns: ArrayLike<number>[],
  work: (design: Design) => T,
  standard = standardOf(columns),
  rowCount?: number,
): T {
  return withKernels(64, (kernels) => work(new Design(kernels, columns, standard, rowCount)));
}

/** For each list of weights, which may end with a constant, the weighted sum of the columns as they are. */
export function combineColumns(columns: ArrayLike<number>[], weights: ArrayLike<number>[]): Float64Array[] {
  return withDesign(columns, (design) => design.combine(weights), unscaled(columns.length));
}
