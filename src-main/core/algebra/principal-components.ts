import { EigenvalueDecomposition, Matrix as DenseMatrix } from 'ml-matrix';
import { padded, withKernels } from '../kernels/kernels';
import { mean } from '../statistics/summary';
import { columnsOf, type Matrix } from './matrix';

const BLOCK = 264;
const NEGLIGIBLE_VARIANCE = 1e-12;

export interface Component {
  variance: number;
  /** Of length 1, with its largest entry positive. */
  direction: number[];
}

/** The dot products of `count` vectors with each other. */
function gram(count: number, length: number, entry: (vector: number, position: number) => number): number[][] {
  return withKernels(64, (kernels) => {
    const block = kernels.vector(count * BLOCK);
    const sums = kernels.vector(count * count);
    for (let start = 0; start < length; start += BLOCK) {
      const used = Math.min(BLOCK, length - start);
      block.fill(0);
      for (let vector = 0; vector < count; vector++) {
        for (let i = 0; i < used; i++) block[vector * BLOCK + i] = entry(vector, start + i);
      }
      kernels.addGram(sums, block, count, { width: padded(used), stride: BLOCK });
    }
    return Array.from({ length: count }, (_, i) =>
      Array.from({ length: count }, (__, j) => sums[Math.max(i, j) * count + Math.min(i, j)]),
    );
  });
}

function unitDirection(vector: number[]): number[] {
  const largest = vector.reduce((best, value) => (Math.abs(value) > Math.abs(best) ? value : best));
  const length = Math.sqrt(vector.reduce((sum, value) => sum + value * value, 0));
  return vector.map((value) => (value * Math.sign(largest)) / length);
}

/** The components of the covariance matrix, largest first. With more columns than rows it works on the rows. */
export function principalComponents(x: Matrix): { means: number[]; components: Component[] } {
  const columns = columnsOf(x);
  const means = columns.map(mean);
  const centred = (column: number, row: number): number => columns[column][row] - means[column];
  const wide = x.columns > x.rows;
  const products = wide
    ? gram(x.rows, x.columns, (row, column) => centred(column, row))
    : gram(x.columns, x.rows, centred);
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(new DenseMatrix(products), {
    assumeSymmetric: true,
  });
  const components = realEigenvalues.flatMap((value, index) => {
    if (!(value > NEGLIGIBLE_VARIANCE * realEigenvalues.at(-1)!)) return [];
    const vector = eigenvectorMatrix.getColumn(index);
    const direction = wide
      ? columns.map((_, column) => vector.reduce((sum, weight, row) => sum + weight * centred(column, row), 0))
      : vector;
    return [{ variance: value / (x.rows - 1), direction: unitDirection(direction) }];
  });
  return { means, components: components.reverse() };
}
