import type { Vector } from '../kernels/kernels';
import { LineSearch } from './line-search';
import type { Epochs, Optimiser, Smooth, Tuning } from './objective';

const MEMORY = 8;
const LOOSE_SEARCH = 0.9;

/** Limited-memory BFGS, by Nocedal's two loops. */
export const lbfgs: (objective: Smooth, w: Vector, tuning?: Tuning) => Epochs = function* (objective, w) {
  const { kernels, size } = objective;
  const search = new LineSearch(objective, w, LOOSE_SEARCH);
  const direction = kernels.vector(size);
  const spare = Array.from({ length: MEMORY }, () => ({
    move: kernels.vector(size),
    change: kernels.vector(size),
    curvature: 0,
    share: 0,
  }));
  /** Newest first. */
  const pairs: typeof spare = [];
  let scale = 1 / Math.max(1, kernels.norm(search.gradient));
  for (;;) {
    kernels.scale(direction, -1, search.gradient);
    for (const pair of pairs) {
      pair.share = kernels.dot(pair.move, direction) / pair.curvature;
      kernels.combine(direction, 1, direction, -pair.share, pair.change);
    }
    kernels.scale(direction, scale, direction);
    for (let i = pairs.length - 1; i >= 0; i--) {
      const { move, change, curvature, share } = pairs[i];
      kernels.combine(direction, 1, direction, share - kernels.dot(change, direction) / curvature, move);
    }
    const pair = spare.pop() ?? pairs.pop()!;
    if (!search.move(direction, 1, pair.change)) {
      if (pairs.length === 0) return 'converged';
      spare.push(pair, ...pairs.splice(0));
      continue;
    }
    kernels.scale(pair.move, search.length, direction);
    pair.curvature = kernels.dot(pair.move, pair.change);
    const changeSquared = kernels.dot(pair.change, pair.change);
    if (pair.curvature > 0 && changeSquared > 0) {
      scale = pair.curvature / changeSquared;
      pairs.unshift(pair);
    } else {
      spare.push(pair);
    }
    yield search.step();
  }
};

/** BFGS with the whole inverse Hessian. */
export const bfgs: Optimiser = function* (objective, w) {
  const { kernels, size } = objective;
  const search = new LineSearch(objective, w, LOOSE_SEARCH);
  const [direction, change, bent] = [0, 1, 2].map(() => kernels.vector(size));
  const inverse = Array.from({ length: size }, () => kernels.vector(size));
  let fresh = true;
  for (;;) {
    if (fresh) inverse.forEach((row, i) => (row.fill(0)[i] = 1));
    inverse.forEach((row, i) => (direction[i] = -kernels.dot(row, search.gradient)));
    if (!search.move(direction, fresh ? 1 / Math.max(1, kernels.norm(direction)) : 1, change)) {
      if (fresh) return 'converged';
      fresh = true;
      continue;
    }
    const move = direction;
    kernels.scale(move, search.length, direction);
    const curvature = kernels.dot(move, change);
    fresh = !(curvature > 0);
    if (!fresh) {
      inverse.forEach((row, i) => (bent[i] = kernels.dot(row, change)));
      const stretch = 1 + kernels.dot(change, bent) / curvature;
      inverse.forEach((row, i) => {
        kernels.combine(row, 1, row, (stretch * move[i] - bent[i]) / curvature, move);
        kernels.combine(row, 1, row, -move[i] / curvature, bent);
      });
    }
    yield search.step();
  }
};
