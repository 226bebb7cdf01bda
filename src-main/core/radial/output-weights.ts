import { indices, pick, runsOf } from '@shared/arrays/indices';
import { sum } from '@shared/arrays/numbers';
import { Cholesky } from '../algebra/cholesky';
import { columnsOf, pickRows, rowOf, type Matrix } from '../algebra/matrix';
import { padded, withKernels } from '../kernels/kernels';
import type { Cases } from '../network/case-blocks';
import { shuffleInPlace, type Random } from '../random';

const ROWS_AT_ONCE = 1032;

/**
 * Ridge regression of y on `design(x)` with a free constant, for each penalty: one row of weights per column of y,
 * the constant last. The design is made a few rows at a time, so memory does not grow with the rows.
 */
export function ridgeWeights(
  { x, y, weights }: Cases,
  design: (part: Matrix) => Matrix,
  penalties: number[],
): number[][][] {
  const size = design(pickRows(x, [0])).columns + 1;
  const stride = Math.min(ROWS_AT_ONCE, padded(x.rows));
  return withKernels(64, (kernels) => {
    const [block, truth] = [kernels.vector(size * stride), kernels.vector(y.columns * stride)];
    const [gram, moments, solution] = [size * size, y.columns * size, size].map((length) => kernels.vector(length));
    for (const rows of runsOf(x.rows, stride)) {
      const roots = weights ? pick(weights, rows).map(Math.sqrt) : new Float64Array(rows.length).fill(1);
      const write = (lines: Matrix, to: typeof block): void =>
        columnsOf(lines).forEach((line, index) =>
          to.set(weights ? line.map((value, i) => value * roots[i]) : line, index * stride),
        );
      write(design(pickRows(x, rows)), block.fill(0));
      block.set(roots, (size - 1) * stride);
      write(pickRows(y, rows), truth);
      const span = { width: padded(rows.length), stride };
      kernels.addGram(gram, block, size, span);
      kernels.addProductTransposed(moments, truth, y.columns, block, size, span);
    }
    const solver = new Cholesky(kernels, size);
    return penalties.map((penalty) => {
      solver.factorRaising(gram, penalty, (index) => Number(index < size - 1));
      return Array.from({ length: y.columns }, (_, target) => {
        solution.set(moments.subarray(target * size, (target + 1) * size));
        solver.solve(solution);
        return [...solution];
      });
    });
  });
}

/**
 * Widrow and Hoff's least-mean-squares rule, with the rate divided by the mean squared input and capped, so
 * that no step overshoots its own row. The rate falls to nothing over the epochs. Weights are laid out as above.
 */
export function leastMeanSquares(
  { x, y, weights }: Cases,
  rate: number,
  epochs: number,
  random: Random,
  shouldStop: () => boolean,
): number[][] {
  const rows = Array.from({ length: x.rows }, (_, row) => [...rowOf(x, row), 1]);
  const powers = rows.map((row) => row.reduce((sum, value) => sum + value * value, 0));
  const typical = sum(powers) / x.rows;
  const learned = Array.from({ length: y.columns }, () => rows[0].map(() => 0));
  const order = indices(x.rows);
  for (let epoch = 0; epoch < epochs && (epoch === 0 || !shouldStop()); epoch++) {
    for (const row of shuffleInPlace(order, random)) {
      const input = rows[row];
      const step = Math.min(1 / powers[row], (rate * (1 - epoch / epochs) * (weights?.[row] ?? 1)) / typical);
      learned.forEach((own, target) => {
        let error = y.values[target * y.rows + row];
        for (let i = 0; i < input.length; i++) error -= own[i] * input[i];
        for (let i = 0; i < input.length; i++) own[i] += step * error * input[i];
      });
    }
  }
  return learned;
}
