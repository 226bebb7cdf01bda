import { sum } from '@shared/arrays/numbers';
import { Cholesky } from '../algebra/cholesky';
import { columnsOf } from '../algebra/matrix';
import { Points } from '../distance/points';
import { withKernels } from '../kernels/kernels';
import type { Cases } from '../network/case-blocks';

/**
 * Ridge regression with the kernel exp(−gamma·|u − v|²) and a unit on every row, about the mean of y. For each
 * penalty: one row of weights per column of y, the constant last. With `isNormalised`, they are for units that are each
 * divided by the sum of all.
 */
export function kernelRidge(
  { x, y, weights }: Cases,
  gamma: number,
  penalties: number[],
  isNormalised = false,
): number[][][] {
  const { rows } = x;
  const counts = weights ?? new Float64Array(rows).fill(1);
  return withKernels(64, (kernels) => {
    const points = new Points(kernels, x);
    const [line, gram, solution] = [points.lines(), kernels.vector(rows * rows), kernels.vector(rows)];
    const present = points.lines().fill(1, 0, rows);
    const totals = new Float64Array(rows).fill(1);
    for (let row = 0; row < rows; row++) {
      points.exponentiate(points.fromRow(x, row).squaredDistances(line), -gamma);
      gram.set(line.subarray(0, row + 1), row * rows);
      if (isNormalised) totals[row] = kernels.dot(line, present);
    }
    const solver = new Cholesky(kernels, rows);
    return penalties.map((penalty) => {
      solver.factorRaising(gram, penalty, (row) => 1 / counts[row]);
      return columnsOf(y).map((target) => {
        const centre = sum(target.map((value, row) => value * counts[row])) / sum(counts);
        solution.set(target.map((value, row) => (value - centre) * totals[row]));
        solver.solve(solution);
        return [...solution, centre];
      });
    });
  });
}
