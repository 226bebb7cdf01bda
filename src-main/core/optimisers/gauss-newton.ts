import { dot } from '@shared/arrays/numbers';
import { factorOf } from '../algebra/elimination';

const NUDGE = 1e-6;
const MOST_TRIES = 12;

/**
 * Marquardt's damped Gauss-Newton search, for a few parameters of about unit size without derivatives. `residualsAt`
 * gives nothing where the parameters are not allowed. It ends when a step gains less than the share `tolerance`.
 */
export function leastSquaresSearch(
  residualsAt: (point: Float64Array) => Float64Array | undefined,
  start: Float64Array,
  { tolerance, steps }: { tolerance: number; steps: number },
): Float64Array {
  let point = start;
  let residuals = residualsAt(point);
  let damping = 0.01;
  for (let step = 0; residuals && point.length > 0 && step < steps; step++) {
    const [from, here] = [point, residuals];
    const squares = dot(here, here);
    const slopes = Array.from(from, (value, i) => {
      const moved = residualsAt(from.with(i, value + NUDGE)) ?? here.slice();
      for (let t = 0; t < moved.length; t++) moved[t] = (moved[t] - here[t]) / NUDGE;
      return moved;
    });
    const curvature = slopes.map((first) => slopes.map((second) => dot(first, second) / squares));
    const gradient = slopes.map((slope) => dot(slope, here) / squares);
    let gain = 0;
    for (let tries = 0; tries < MOST_TRIES && !(gain > 0); tries++) {
      const move = factorOf(curvature.map((line, i) => line.with(i, line[i] + damping)))?.solve(gradient);
      if (!move) return point;
      const tried = from.map((value, i) => value - move[i]);
      const there = residualsAt(tried);
      gain = there ? 1 - dot(there, there) / squares : 0;
      if (gain > 0) [point, residuals] = [tried, there];
      // A step that gains far less than it promised has overshot.
      damping *= gain > 0.5 * dot(move, gradient) ? 0.25 : 5;
    }
    if (!(gain > tolerance)) break;
  }
  return point;
}
