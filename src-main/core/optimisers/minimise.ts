import { withKernels, type Vector } from '../kernels/kernels';
import { lbfgs } from './quasi-newton';

/** The value at w. It adds its derivatives to `gradient`, which comes as zeros. */
export type Differentiable = (w: ArrayLike<number>, gradient: Float64Array) => number;

/** Runs L-BFGS on a plain function, and returns the weights after each of the rising numbers of iterations. */
export function minimise(
  f: Differentiable,
  start: number[],
  checkpoints: number[],
  shouldStop: () => boolean,
): number[][] {
  return withKernels(64, (kernels) => {
    const w = kernels.copyOf(start);
    const slopes = new Float64Array(start.length);
    const objective = {
      kernels,
      size: start.length,
      error: Infinity,
      evaluate(at: ArrayLike<number>, gradient?: Vector): number {
        objective.error = f(at, slopes.fill(0));
        gradient?.set(slopes);
        return objective.error;
      },
    };
    const epochs = lbfgs(objective, w);
    let iteration = 0;
    return checkpoints.map((until) => {
      while (iteration < until) iteration = shouldStop() || epochs.next().done ? Infinity : iteration + 1;
      return [...w];
    });
  });
}
