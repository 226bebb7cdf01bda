import { zeros, type Matrix } from '../algebra/matrix';
import { withKernels } from '../kernels/kernels';
import { eachNearest } from './nearest-rows';
import { leastPlaces, Points } from './points';

type Few = { neighbours: number; byDistance: boolean };
/** The nearest few points count, equally or by inverse distance; or all do, by a Gaussian of this width. */
export type Locality = Few | { width: number };

export const COINCIDENT = 1e-9;

function averagesOfNearest(points: Matrix, outputs: Matrix, x: Matrix, localities: Few[]): Matrix[] {
  const averages = localities.map(() => zeros(x.rows, outputs.columns));
  const most = Math.max(...localities.map(({ neighbours }) => neighbours));
  eachNearest(points, x, most, (row, { places, squares }) => {
    localities.forEach(({ neighbours, byDistance }, index) => {
      const { values } = averages[index];
      let total = 0;
      for (let i = 0; i < Math.min(neighbours, places.length); i++) {
        const weight = byDistance ? 1 / (Math.sqrt(squares[i]) + COINCIDENT) : 1;
        for (let j = 0; j < outputs.columns; j++)
          values[j * x.rows + row] += weight * outputs.values[j * outputs.rows + places[i]];
        total += weight;
      }
      for (let j = 0; j < outputs.columns; j++) values[j * x.rows + row] /= total;
    });
  });
  return averages;
}

function gaussianAverages(points: Matrix, outputs: Matrix, x: Matrix, widths: number[]): Matrix[] {
  const averages = widths.map(() => zeros(x.rows, outputs.columns));
  withKernels(64, (kernels) => {
    const stored = new Points(kernels, points);
    const answers = new Points(kernels, outputs);
    const [squares, weights, present] = [stored.lines(), stored.lines(), stored.lines().fill(1, 0, stored.count)];
    const sums = kernels.vector(outputs.columns);
    for (let row = 0; row < x.rows; row++) {
      const [nearest] = leastPlaces(stored.fromRow(x, row).squaredDistances(squares), stored.count, 1);
      widths.forEach((width, index) => {
        kernels.scale(weights, 1, squares);
        stored.exponentiate(weights, -0.5 / width ** 2, squares[nearest]).fill(0, stored.count);
        kernels.addProductTransposed(sums.fill(0), answers.block, outputs.columns, weights, 1, stored.span);
        const total = kernels.dot(weights, present);
        for (let j = 0; j < sums.length; j++) averages[index].values[j * x.rows + row] = sums[j] / total;
      });
    }
  });
  return averages;
}

/** For each locality, all of one kind, and each row of x: the weighted mean of the outputs of the points around it. */
export function localAverages(points: Matrix, outputs: Matrix, x: Matrix, localities: Locality[]): Matrix[] {
  const widths = localities.flatMap((own) => ('width' in own ? own.width : []));
  return widths.length > 0
    ? gaussianAverages(points, outputs, x, widths)
    : averagesOfNearest(points, outputs, x, localities as Few[]);
}
