import { NORMAL_975 } from '@main/core/statistics/distributions';
import { summarise } from '@main/core/statistics/summary';
import { ascendingOrder } from '@shared/arrays/ascending';
import { sum } from '@shared/arrays/numbers';

export interface ClassScores {
  count: number;
  sensitivity: number;
  specificity: number;
  ppv: number;
  npv: number;
  f1: number;
}

/** `counts[observed][predicted]` */
export type Confusion = number[][];

export function confusionOf(
  observed: ArrayLike<number>,
  predicted: ArrayLike<number>,
  classCount: number,
  weights?: Float64Array,
): Confusion {
  const counts = Array.from({ length: classCount }, () => new Array<number>(classCount).fill(0));
  for (let i = 0; i < observed.length; i++) counts[observed[i]][predicted[i]] += weights ? weights[i] : 1;
  return counts;
}

/** Accuracy, and Cohen's kappa. */
export function agreement(counts: Confusion): { accuracy: number; kappa: number } {
  const total = sum(counts.flat());
  const accuracy = sum(counts.map((row, index) => row[index])) / total;
  const byChance = sum(counts.map((row, index) => sum(row) * sum(counts.map((other) => other[index])))) / total ** 2;
  return { accuracy, kappa: (accuracy - byChance) / (1 - byChance) };
}

/** One class against all the others. */
export function classScores(counts: Confusion, index: number): ClassScores {
  const hits = counts[index][index];
  const count = sum(counts[index]);
  const called = sum(counts.map((row) => row[index]));
  const others = sum(counts.flat()) - count;
  const rightlyPassed = others - (called - hits);
  return {
    count,
    sensitivity: hits / count,
    specificity: rightlyPassed / others,
    ppv: hits / called,
    npv: rightlyPassed / (rightlyPassed + count - hits),
    f1: (2 * hits) / (count + called),
  };
}

/** The scores of the class's own rows and of the others, each ascending. */
export interface Separation {
  own: Float64Array;
  others: Float64Array;
}

export function separate(observed: ArrayLike<number>, scores: Float64Array, index: number): Separation {
  const order = ascendingOrder(scores);
  const parted = new Float64Array(order.length);
  let [ownCount, firstOther] = [0, order.length];
  for (let at = 0; at < order.length; at++)
    parted[observed[order[at]] === index ? ownCount++ : --firstOther] = scores[order[at]];
  return { own: parted.subarray(0, ownCount), others: parted.subarray(ownCount).reverse() };
}

/** For each value, the share of the reference that lies below it, with ties counting half. Both are ascending. */
function placements(values: Float64Array, reference: Float64Array): Float64Array {
  let below = 0;
  let notAbove = 0;
  return values.map((value) => {
    while (below < reference.length && reference[below] < value) below++;
    while (notAbove < reference.length && reference[notAbove] <= value) notAbove++;
    return (below + notAbove) / 2 / reference.length;
  });
}

/** The area under the ROC curve, with DeLong's 95% interval for `repeats` copies of each case. */
export function areaUnderCurve(
  { own, others }: Separation,
  repeats = 1,
): Record<'auc' | 'se' | 'low' | 'high', number> {
  const [above, under] = [placements(own, others), placements(others, own)].map(summarise);
  const se = Math.sqrt(repeats * (above.seMean ** 2 + under.seMean ** 2));
  const margin = NORMAL_975 * se;
  return { auc: above.mean, se, low: Math.max(0, above.mean - margin), high: Math.min(1, above.mean + margin) };
}

/** How many of each side score at least as high as each distinct score, from the top down, in about `most` points. */
export function countsAboveCutoffs({ own, others }: Separation, most: number): { own: number; others: number }[] {
  const points = [{ own: 0, others: 0 }];
  const gap = (own.length + others.length) / most;
  for (let i = own.length, j = others.length; i + j > 0;) {
    const cutoff = Math.max(own[i - 1] ?? -Infinity, others[j - 1] ?? -Infinity);
    while (i > 0 && !(own[i - 1] < cutoff)) i--;
    while (j > 0 && !(others[j - 1] < cutoff)) j--;
    const point = { own: own.length - i, others: others.length - j };
    const last = points.at(-1)!;
    const moved = (point.own - last.own) / own.length + (point.others - last.others) / others.length;
    if (gap <= 1 || moved >= 2 / most || i + j === 0) points.push(point);
  }
  return points;
}
