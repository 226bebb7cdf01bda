import type { Matrix } from '@main/core/algebra/matrix';
import { indexOfLeast } from '@shared/arrays/numbers';
import { meanLoss, type Truth } from '../tuning';

/** Candidates within this factor of the best loss start with equal shares, which steadies the choice. */
const CONTENDING = 1.15;
const GREEDY_ROUNDS = 3;

/** Caruana's greedy selection with replacement: the shares of an average that predicts the held-out rows well. One
 * of the first `needed` candidates always has a share. */
export function blend(
  set: Truth,
  rows: Int32Array,
  candidates: Matrix[],
  needed = candidates.length,
): { shares: number[]; outputs: Matrix; error: number } {
  const counts = candidates.map(() => 0);
  const sum = new Float64Array(candidates[0].values.length);
  let total = 0;
  const lossesWithEach = (): number[] =>
    candidates.map(({ values }) => meanLoss(set, rows, (at) => (sum[at] + values[at]) / (total + 1)));
  const add = (index: number): void => {
    counts[index]++;
    total++;
    candidates[index].values.forEach((value, at) => (sum[at] += value));
  };
  const alone = lossesWithEach();
  for (const [index, loss] of alone.entries()) if (loss <= CONTENDING * alone[indexOfLeast(alone)]) add(index);
  for (let round = 0; round < GREEDY_ROUNDS; round++) add(indexOfLeast(lossesWithEach()));
  if (!counts.slice(0, needed).some(Boolean)) add(indexOfLeast(lossesWithEach().slice(0, needed)));
  const values = sum.map((value) => value / total);
  return {
    shares: counts.map((count) => count / total),
    outputs: { ...candidates[0], values },
    error: meanLoss(set, rows, (at) => values[at]),
  };
}
