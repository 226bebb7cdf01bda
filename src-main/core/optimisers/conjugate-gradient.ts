import { LineSearch } from './line-search';
import type { Optimiser } from './objective';

const TIGHT_SEARCH = 0.1;
const POWELL_RESTART = 0.2;
const SIGMA = 5e-5;
const FIRST_LAMBDA = 5e-7;
const LARGEST_LAMBDA = 1e30;

/** Fletcher and Reeves's method, restarted when successive gradients are far from orthogonal. */
export const fletcherReeves: Optimiser = function* (objective, w) {
  const { kernels, size } = objective;
  const search = new LineSearch(objective, w, TIGHT_SEARCH);
  const { gradient } = search;
  const [direction, change] = [0, 1].map(() => kernels.vector(size));
  let beta = 0;
  let lastFall = -Math.min(1, kernels.norm(gradient));
  for (;;) {
    const before = kernels.dot(gradient, gradient);
    kernels.combine(direction, beta, direction, -1, gradient);
    const slope = kernels.dot(gradient, direction);
    if (!search.move(direction, lastFall / slope, change)) {
      if (beta === 0) return 'converged';
      beta = 0;
      continue;
    }
    lastFall = search.length * slope;
    const after = kernels.dot(gradient, gradient);
    beta = Math.abs(after - kernels.dot(gradient, change)) > POWELL_RESTART * after ? 0 : after / before;
    yield search.step();
  }
};

/** Møller's scaled conjugate gradient (1993), which needs no line search. */
export const scaledConjugateGradient: Optimiser = function* (objective, w) {
  const { kernels, size } = objective;
  const [gradient, direction, trial, trialGradient] = [0, 1, 2, 3].map(() => kernels.vector(size));
  let value = objective.evaluate(w, gradient);
  let lambda = FIRST_LAMBDA;
  kernels.scale(direction, -1, gradient);
  for (let moves = 1; ; moves++) {
    const lengthSquared = kernels.dot(direction, direction);
    const fall = -kernels.dot(direction, gradient);
    if (fall === 0) return 'converged';
    const probe = SIGMA / Math.sqrt(lengthSquared);
    kernels.combine(trial, 1, w, probe, direction);
    objective.evaluate(trial, trialGradient);
    const curvature = (kernels.dot(direction, trialGradient) + fall) / probe;
    if (curvature + lambda * lengthSquared <= 0) lambda = (-2 * curvature) / lengthSquared;
    for (let agreement = -1; !(agreement >= 0);) {
      if (!(lambda < LARGEST_LAMBDA)) return 'converged';
      const delta = curvature + lambda * lengthSquared;
      kernels.combine(trial, 1, w, fall / delta, direction);
      const trialValue = objective.evaluate(trial, trialGradient);
      agreement = (2 * delta * (value - trialValue)) / fall ** 2;
      if (agreement >= 0) value = trialValue;
      if (agreement >= 0.75) lambda /= 4;
      else if (!(agreement >= 0.25)) lambda += (delta * (1 - agreement)) / lengthSquared;
    }
    const beta = (kernels.dot(trialGradient, trialGradient) - kernels.dot(trialGradient, gradient)) / fall;
    w.set(trial);
    gradient.set(trialGradient);
    kernels.combine(direction, moves % size === 0 ? 0 : beta, direction, -1, gradient);
    yield { error: objective.error, gradient: kernels.norm(gradient) };
  }
};
