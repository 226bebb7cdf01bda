import { zeros, type Matrix } from '../algebra/matrix';
import { withKernels } from '../kernels/kernels';
import { leastPlaces, Points } from './points';

/** The nearest few points count, equally or by inverse distance; or all do, by a Gaussian of this width. */
export type Locality = { neighbours: number; byDistance: boolean } | { width: number };

export const COINCIDENT = 1e-9;

/** For each locality, and each row of x: the weighted mean of the outputs of the points around it. */
export function localAverages(points: Matrix, outputs: Matrix, x: Matrix, localities: Locality[]): Matrix[] {
  const averages = localities.map(() => zeros(x.rows, outputs.columns));
  const most = Math.max(...localities.map((locality) => ('width' in locality ? 1 : locality.neighbours)));
  withKernels(64, (kernels) => {
    const stored = new Points(kernels, points);
    const answers = new Points(kernels, outputs);
    const [squares, weights, present] = [stored.lines(), stored.lines(), stored.lines().fill(1, 0, stored.count)];
    const sums = kernels.vector(outputs.columns);

    const sumByKernel = (width: number, least: number): number => {
      kernels.scale(weights, 1, squares);
      stored.exponentiate(weights, -0.5 / width ** 2, least).fill(0, stored.count);
      kernels.addProductTransposed(sums, answers.block, outputs.columns, weights, 1, stored.span);
      return kernels.dot(weights, present);
    };
    const sumOfNearest = (nearest: Int32Array, count: number, byDistance: boolean): number => {
      let total = 0;
      for (let i = 0; i < Math.min(count, nearest.length); i++) {
        const weight = byDistance ? 1 / (Math.sqrt(squares[nearest[i]]) + COINCIDENT) : 1;
        for (let j = 0; j < sums.length; j++) sums[j] += weight * outputs.values[j * outputs.rows + nearest[i]];
        total += weight;
      }
      return total;
    };

    for (let row = 0; row < x.rows; row++) {
      const nearest = leastPlaces(stored.fromRow(x, row).squaredDistances(squares), stored.count, most);
      localities.forEach((locality, index) => {
        sums.fill(0);
        const total =
          'width' in locality
            ? sumByKernel(locality.width, squares[nearest[0]])
            : sumOfNearest(nearest, locality.neighbours, locality.byDistance);
        for (let j = 0; j < sums.length; j++) averages[index].values[j * x.rows + row] = sums[j] / total;
      });
    }
  });
  return averages;
}
