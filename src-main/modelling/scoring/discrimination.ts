// The area under the ROC curve, by which classifiers are judged: neither a cut-off nor the classes' sizes move it.
import { columnOf } from '@main/core/algebra/matrix';
import { ascendingOrder } from '@shared/arrays/ascending';
import { mean, sum } from '@shared/arrays/numbers';
import type { Outcomes } from './evaluation';

/** A smaller class cannot be learnt, and its area would only add noise to the average. */
const FEWEST_IN_CLASS = 3;

export interface Discrimination {
  /** The mean over the classes, each against the rest. NaN if the rows are all of one class. */
  auc: number;
  /** Each row's part in its sampling error, after DeLong. */
  deviations: Float64Array;
  /** Its variance if the scores were unrelated to the classes. */
  chanceVariance: number;
}

/** One class against the rest. Adds the rows' deviations to `into`. */
function areaOf(
  scores: Float64Array,
  classes: Float64Array,
  wanted: number,
  weights: Float64Array,
  into: Float64Array,
): number {
  const order = ascendingOrder(scores);
  const isOwn = (row: number): boolean => classes[row] === wanted;
  const totals = new Float64Array(2);
  for (let at = 0; at < order.length; at++) totals[+isOwn(order[at])] += weights[order[at]];
  const placements = new Float64Array(scores.length);
  let [area, ownBelow, othersBelow] = [0, 0, 0];
  for (let from = 0, to = 0; from < order.length; from = to) {
    let own = 0;
    let others = 0;
    for (; to < order.length && scores[order[to]] === scores[order[from]]; to++) {
      if (isOwn(order[to])) own += weights[order[to]];
      else others += weights[order[to]];
    }
    const outscored = (othersBelow + others / 2) / totals[0];
    const outscoring = 1 - (ownBelow + own / 2) / totals[1];
    for (let at = from; at < to; at++) placements[order[at]] = isOwn(order[at]) ? outscored : outscoring;
    area += (own * outscored) / totals[1];
    ownBelow += own;
    othersBelow += others;
  }
  for (let at = 0; at < order.length; at++) {
    const row = order[at];
    into[row] += (weights[row] * (placements[row] - area) * scores.length) / totals[+isOwn(row)];
  }
  return area;
}

export function discriminationOf({ observed, predicted, weights, isConstant }: Outcomes): Discrimination {
  const n = observed.rows;
  const deviations = new Float64Array(n);
  const counts = new Array<number>(predicted.columns).fill(0);
  for (const position of observed.values) counts[position]++;
  const having = (fewest: number): number[] => [...counts.keys()].filter((position) => counts[position] >= fewest);
  const present = having(FEWEST_IN_CLASS).length > 1 ? having(FEWEST_IN_CLASS) : having(1);
  if (present.length < 2) return { auc: NaN, deviations, chanceVariance: NaN };
  if (isConstant) return { auc: 0.5, deviations, chanceVariance: 0 };
  // Two classes have one curve between them.
  const judged = predicted.columns === 2 ? [1] : present;
  const given = weights ?? new Float64Array(n).fill(1);
  const areas = judged.map((own) => areaOf(columnOf(predicted, own), observed.values, own, given, deviations));
  const variances = present.map((own) => (n + 1) / (12 * counts[own] * (n - counts[own])));
  return {
    auc: mean(areas),
    deviations: deviations.map((value) => value / judged.length),
    chanceVariance: sum(variances) / (present.length * (present.length - 1)),
  };
}
