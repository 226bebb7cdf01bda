import { indexOfLeast, type Matrix } from '@main/core/algebra/matrix';
import type { TrainingSet } from '../learner';

const ROUNDS = 8;

/** The mean loss of outputs for these rows: squared error, or the Brier score for classes. */
function lossOf({ y, classCount, weights }: TrainingSet, rows: Int32Array, output: (at: number) => number): number {
  let sum = 0;
  for (let column = 0; column < (classCount || y.columns); column++) {
    for (let i = 0; i < rows.length; i++) {
      const truth = classCount > 0 ? Number(y.values[rows[i]] === column) : y.values[column * y.rows + rows[i]];
      sum += (weights?.[rows[i]] ?? 1) * (output(column * rows.length + i) - truth) ** 2;
    }
  }
  return sum / rows.length;
}

/** Caruana's greedy selection with replacement: the shares of an average that predicts the held-out rows well. */
export function blend(
  set: TrainingSet,
  rows: Int32Array,
  candidates: Matrix[],
): { shares: number[]; outputs: Matrix; error: number } {
  const counts = candidates.map(() => 0);
  const sum = new Float64Array(candidates[0].values.length);
  let error = NaN;
  for (let round = 1; round <= ROUNDS; round++) {
    const losses = candidates.map(({ values }) => lossOf(set, rows, (at) => (sum[at] + values[at]) / round));
    const chosen = indexOfLeast(losses);
    counts[chosen]++;
    error = losses[chosen];
    candidates[chosen].values.forEach((value, at) => (sum[at] += value));
  }
  return {
    shares: counts.map((count) => count / ROUNDS),
    outputs: { ...candidates[0], values: sum.map((value) => value / ROUNDS) },
    error,
  };
}
