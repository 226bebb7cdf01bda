import { batchDealer } from './batches';
import { USUAL_RATE, type Optimiser } from './objective';

const MOMENTUM = 0.9;
const LARGEST_RISE = 1.04;
const RPROP = { first: 0.07, grow: 1.2, shrink: 0.5, most: 50 };

/** Δw = momentum·Δw − rate·(1 − momentum)·g, on all rows at once unless a batch size is given. */
export function gradientDescent(withMomentum: boolean): Optimiser {
  return function* (objective, w, { random, learningRate = USUAL_RATE, momentum = MOMENTUM, batchSize = Infinity }) {
    const { kernels, size, rowCount } = objective;
    const [gradient, move] = [0, 1].map(() => kernels.vector(size));
    const kept = withMomentum ? momentum : 0;
    const deal = batchSize < rowCount ? batchDealer(objective, batchSize, random) : undefined;
    const advance = (): void => {
      kernels.combine(move, kept, move, -learningRate * (1 - kept), gradient);
      kernels.combine(w, 1, w, 1, move);
    };
    objective.evaluate(w, gradient);
    for (;;) {
      if (!deal) advance();
      for (const rows of deal?.() ?? []) {
        objective.evaluate(w, gradient, rows);
        advance();
      }
      objective.evaluate(w, gradient);
      yield { error: objective.error, gradient: kernels.norm(gradient) };
    }
  };
}

/** The factor on the learning rate, given this epoch's relative change of error and the last one's. */
type RateRule = (change: number, lastChange: number) => number;

export const stepwiseRate: RateRule = (change) => (change < 0 ? 1.05 : change > LARGEST_RISE - 1 ? 0.7 : 1);

/** Rows: the error fell, held, rose. Columns: the same for the epoch before. */
const FUZZY_FACTORS = [
  [1.1, 1.08, 1],
  [1.05, 1.05, 0.95],
  [0.8, 0.7, 0.6],
];

function memberships(change: number): number[] {
  const size = Math.min(1, Math.abs(change) / 0.01);
  return [change < 0 ? size : 0, 1 - size, change > 0 ? size : 0];
}

/** A Sugeno controller with triangular memberships that saturate at a change of 1%. */
export const fuzzyRate: RateRule = (change, lastChange) => {
  const [now, before] = [change, lastChange].map(memberships);
  return FUZZY_FACTORS.flatMap((row, i) => row.map((factor, j) => factor * now[i] * before[j])).reduce((a, b) => a + b);
};

/** Gradient descent whose rate follows a rule. A step that raises the error by over 4% is taken back. */
export function adaptiveDescent(withMomentum: boolean, rule: RateRule): Optimiser {
  return function* (objective, w, { learningRate: rate = USUAL_RATE, momentum = MOMENTUM }) {
    const { kernels, size } = objective;
    const [gradient, move, trial, trialGradient] = [0, 1, 2, 3].map(() => kernels.vector(size));
    const kept = withMomentum ? momentum : 0;
    let value = objective.evaluate(w, gradient);
    let { error } = objective;
    for (let lastChange = 0; ;) {
      kernels.combine(move, kept, move, -rate * (1 - kept), gradient);
      kernels.combine(trial, 1, w, 1, move);
      const trialValue = objective.evaluate(trial, trialGradient);
      const change = Number.isFinite(trialValue / value) ? trialValue / value - 1 : 1;
      if (change > LARGEST_RISE - 1) {
        move.fill(0);
      } else {
        w.set(trial);
        gradient.set(trialGradient);
        value = trialValue;
        error = objective.error;
      }
      rate *= rule(change, lastChange);
      lastChange = change;
      yield { error, gradient: kernels.norm(gradient) };
    }
  };
}

/** Riedmiller and Braun's Rprop: one step size per weight, driven by the gradient's sign alone. */
export const rprop: Optimiser = function* (objective, w) {
  const { kernels, size } = objective;
  const [gradient, previous, steps] = [0, 1, 2].map(() => kernels.vector(size));
  steps.fill(RPROP.first);
  objective.evaluate(w, gradient);
  for (;;) {
    for (let i = 0; i < size; i++) {
      const agreement = gradient[i] * previous[i];
      if (agreement !== 0) steps[i] = Math.min(RPROP.most, steps[i] * (agreement > 0 ? RPROP.grow : RPROP.shrink));
      previous[i] = agreement < 0 ? 0 : gradient[i];
      w[i] -= Math.sign(previous[i]) * steps[i];
    }
    objective.evaluate(w, gradient);
    yield { error: objective.error, gradient: kernels.norm(gradient) };
  }
};
