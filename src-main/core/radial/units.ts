import { pick } from '@shared/arrays/indices';
import { sum } from '@shared/arrays/numbers';
import { columnOf, zeros, type Matrix } from '../algebra/matrix';
import { softmaxRows } from '../algebra/rows';
import { leastPlaces, Points } from '../distance/points';
import { squaredDistance } from '../distance/rows';
import { withKernels } from '../kernels/kernels';

export interface RadialUnits {
  centres: number[][];
  /** For each unit, one width or one per variable. */
  widths: number[][];
  /**
   * `gaussian` is exp(−½·Σ((x − centre)/width)²), and `normalised` divides that by its sum over the units. `bars`
   * gives each unit a separate Gaussian along every variable.
   */
  response: 'gaussian' | 'normalised' | 'bars';
}

export function responseCount({ centres, response }: RadialUnits): number {
  return response === 'bars' ? centres.length * centres[0].length : centres.length;
}

function barResponses(units: RadialUnits, x: Matrix): Matrix {
  const out = zeros(x.rows, responseCount(units));
  units.centres.forEach((centre, unit) =>
    centre.forEach((middle, axis) => {
      const width = units.widths[unit][axis] ?? units.widths[unit][0];
      out.values.set(
        columnOf(x, axis).map((value) => Math.exp(-0.5 * ((value - middle) / width) ** 2)),
        (unit * x.columns + axis) * x.rows,
      );
    }),
  );
  return out;
}

export function responses(units: RadialUnits, x: Matrix): Matrix {
  const { centres, widths, response } = units;
  if (response === 'bars') return barResponses(units, x);
  const out = zeros(x.rows, centres.length);
  withKernels(64, (kernels) => {
    const points = new Points(kernels, x);
    const line = points.lines();
    centres.forEach((centre, unit) => {
      const isRound = widths[unit].length === 1;
      const factor = isRound ? -0.5 / widths[unit][0] ** 2 : -0.5;
      points.from(centre).squaredDistances(line, isRound ? undefined : widths[unit]);
      if (response === 'gaussian') points.exponentiate(line, factor);
      else kernels.scale(line, factor, line);
      out.values.set(line.subarray(0, x.rows), unit * x.rows);
    });
  });
  return response === 'gaussian' ? out : softmaxRows(out);
}

/** One width for all m centres: their greatest distance apart over √(2m). `fallback` serves a lone centre. */
export function spreadWidths(centres: number[][], fallback: number): number[] {
  const farthest = Math.max(
    ...centres.map((centre) => Math.max(...centres.map((other) => squaredDistance(centre, other)))),
  );
  return centres.map(() => Math.sqrt(farthest / (2 * centres.length)) || fallback);
}

/** Each centre's root mean square distance to its nearest few others. */
export function nearestWidths(centres: number[][], count: number, fallback: number): number[] {
  return centres.map((centre) => {
    const squares = centres.map((other) => squaredDistance(centre, other)).filter((square) => square > 1e-18);
    const nearest = pick(squares, leastPlaces(squares, squares.length, count));
    return Math.sqrt(sum(nearest) / nearest.length) || fallback;
  });
}

/** For each cluster, each variable's spread about its centre, as if it had `prior` more rows of the pooled spread. */
export function axisSpreads(x: Matrix, centres: number[][], clusters: ArrayLike<number>, prior: number): number[][] {
  const sums = centres.map((centre) => centre.map(() => 0));
  const sizes = centres.map(() => 0);
  for (let row = 0; row < x.rows; row++) {
    const own = clusters[row];
    sizes[own]++;
    for (let axis = 0; axis < x.columns; axis++)
      sums[own][axis] += (x.values[axis * x.rows + row] - centres[own][axis]) ** 2;
  }
  const pooled = centres[0].map((_, axis) => sums.reduce((sum, own) => sum + own[axis], 0) / x.rows);
  // A variable that is constant within every cluster still needs some width.
  const floor = 1e-2 * (sum(pooled) / x.columns) + 1e-8;
  return sums.map((own, unit) =>
    own.map((sum, axis) => Math.sqrt((sum + prior * Math.max(floor, pooled[axis])) / (sizes[unit] + prior))),
  );
}
