import { Cholesky } from '../algebra/cholesky';
import type { Vector } from '../kernels/kernels';
import type { Epochs, Objective, Optimiser } from './objective';

const MU = { change: 10, least: 1e-20, most: 1e10 };

/** MacKay's update: the decay that the data supports, given how many weights they determine. */
function reweigh(objective: Objective, w: Vector, curvature: Vector, solver: Cholesky, error: number): void {
  const { decay, size, observations, kernels } = objective;
  if (!solver.factor(curvature, (i) => decay[i])) return;
  let determined = size;
  for (let i = 0; i < size; i++) determined -= decay[i] * solver.inverseDiagonal(i);
  const noise = objective.loss === 'squaredError' ? error / Math.max(1, observations - determined) : 0.5 / observations;
  const supported = (determined * noise) / kernels.dot(w, w);
  // The estimate is poor far from a minimum, and a sudden rise would flatten the network for good.
  if (supported > 0) decay.fill(Math.max(1e-12, Math.min(supported, 1.5 * decay[0])));
}

function* dampedSteps(objective: Objective, w: Vector, mu: number, bayesian: boolean): Epochs {
  const { kernels, size, decay, observations } = objective;
  const [gradient, step, trial] = [0, 1, 2].map(() => kernels.vector(size));
  const curvature = kernels.vector(size * size);
  const solver = new Cholesky(kernels, size, () => objective.poll());
  if (bayesian) decay.fill(0.01 / observations);
  let value = objective.evaluate(w, gradient);
  for (;;) {
    objective.curvature(w, curvature);
    for (; ; mu *= MU.change) {
      if (mu > MU.most) return 'mu';
      // As in MATLAB, mu is added to JᵀJ summed over the rows, not averaged.
      if (!solver.factor(curvature, (i) => decay[i] + mu / observations)) continue;
      kernels.scale(step, -0.5, gradient);
      solver.solve(step);
      kernels.combine(trial, 1, w, 1, step);
      if (objective.evaluate(trial) < value) break;
    }
    w.set(trial);
    mu = Math.max(MU.least, mu / MU.change);
    if (bayesian) reweigh(objective, w, curvature, solver, objective.error);
    value = objective.evaluate(w, gradient);
    yield { error: objective.error, gradient: kernels.norm(gradient), mu };
  }
}

export const levenbergMarquardt: Optimiser = (objective, w) => dampedSteps(objective, w, 0.001, false);

/** Levenberg-Marquardt that sets the objective's weight decay from the evidence. */
export const bayesianRegularisation: Optimiser = (objective, w) => dampedSteps(objective, w, 0.005, true);
