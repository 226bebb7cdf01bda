import { sum } from '@shared/arrays/numbers';
import { Cholesky } from '../algebra/cholesky';
import { columnsOf } from '../algebra/matrix';
import { Points } from '../distance/points';
import { withKernels } from '../kernels/kernels';
import type { Cases } from '../network/case-blocks';

/**
 * Ridge regression with the kernel exp(−gamma·|u − v|²) and a unit on every row, about the mean of y. For each
 * penalty: one row of weights per column of y, the constant last.
 */
export function kernelRidge({ x, y, weights }: Cases, gamma: number, penalties: number[]): number[][][] {
  const { rows } = x;
  const counts = weights ?? new Float64Array(rows).fill(1);
  return withKernels(64, (kernels) => {
    const points = new Points(kernels, x);
    const [line, gram, solution] = [points.lines(), kernels.vector(rows * rows), kernels.vector(rows)];
    for (let row = 0; row < rows; row++)
      gram.set(
        points.exponentiate(points.fromRow(x, row).squaredDistances(line), -gamma).subarray(0, row + 1),
        row * rows,
      );
    const solver = new Cholesky(kernels, rows);
    return penalties.map((penalty) => {
      solver.factorRaising(gram, penalty, (row) => 1 / counts[row]);
      return columnsOf(y).map((target) => {
        const centre = sum(target.map((value, row) => value * counts[row])) / sum(counts);
        solution.set(target.map((value) => value - centre));
        solver.solve(solution);
        return [...solution, centre];
      });
    });
  });
}
