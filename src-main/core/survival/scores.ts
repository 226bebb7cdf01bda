import { ascendingOrder, countUpTo } from '@shared/arrays/ascending';
import { indices, pick } from '@shared/arrays/indices';
import { sum } from '@shared/arrays/numbers';
import { timelineOf, type FollowUp } from './follow-up';
import { censoringWeights } from './kaplan-meier';

const ROC_STEPS = 200;

/** A Fenwick tree of how often each rank has been added. */
class Tally {
  total = 0;
  private readonly tree: Int32Array;

  constructor(size: number) {
    this.tree = new Int32Array(size + 1);
  }

  add(rank: number): void {
    this.total++;
    for (let at = rank + 1; at < this.tree.length; at += at & -at) this.tree[at]++;
  }

  /** How many lie below the rank, with those at it counting a half. */
  below(rank: number): number {
    let count = 0;
    for (let at = rank; at > 0; at -= at & -at) count += this.tree[at];
    for (let at = rank + 1; at > 0; at -= at & -at) count += this.tree[at];
    return count / 2;
  }
}

/** For each case, the pairs with it in which one is known to have had the event first, and how many of those were ranked rightly. */
export type Pairs = Record<'comparable' | 'concordant', Float64Array>;

export function comparePairs(cases: FollowUp, risks: Float64Array): Pairs {
  const { order, moments, event } = timelineOf(cases);
  const sorted = risks.toSorted();
  const ranks = risks.map((risk) => countUpTo(sorted, risk, true));
  const [comparable, concordant] = [0, 1].map(() => new Float64Array(risks.length));
  const [earlier, later] = [0, 1].map(() => new Tally(risks.length));
  for (const { start, end } of moments.toReversed()) {
    const rows = order.subarray(start, end);
    for (const row of rows) if (!event[row]) later.add(ranks[row]);
    for (const row of rows) {
      comparable[row] += event[row] * later.total;
      concordant[row] += event[row] * later.below(ranks[row]);
    }
    for (const row of rows) if (event[row]) later.add(ranks[row]);
  }
  const asLater = (row: number): void => {
    comparable[row] += earlier.total;
    concordant[row] += earlier.total - earlier.below(ranks[row]);
  };
  for (const { start, end } of moments) {
    const rows = order.subarray(start, end);
    for (const row of rows) if (event[row]) asLater(row);
    for (const row of rows) if (event[row]) earlier.add(ranks[row]);
    for (const row of rows) if (!event[row]) asLater(row);
  }
  return { comparable, concordant };
}

/** Harrell's C. Its variance is the sum of the squares of the cases' influences. */
export function concordanceOf({ comparable, concordant }: Pairs): { cIndex: number; influences: Float64Array } {
  const twicePairs = sum(comparable);
  const cIndex = sum(concordant) / twicePairs;
  return { cIndex, influences: concordant.map((own, row) => (2 * (own - cIndex * comparable[row])) / twicePairs) };
}

type Roc = Record<'x' | 'y', number[]>;

export interface HorizonScores {
  auc: number;
  brier: number;
  sensitivity: number;
  specificity: number;
  roc: Roc;
}

/** The ROC curve of some rows, its area, and the weight of the pairs behind it. */
function rocOf(
  rows: Int32Array,
  chances: Float64Array,
  ill: Float64Array,
  well: Float64Array,
): Roc & { auc: number; pairs: number } {
  const [allIll, allWell] = [ill, well].map((weights) => sum(pick(weights, rows)));
  const roc = { x: [0], y: [0] };
  const order = ascendingOrder(pick(chances, rows))
    .reverse()
    .map((at) => rows[at]);
  let [x, y, auc] = [0, 0, 0];
  order.forEach((row, place) => {
    x += well[row] / allWell;
    y += ill[row] / allIll;
    if (chances[row] === chances[order[place + 1]]) return;
    auc += ((x - roc.x.at(-1)!) * (y + roc.y.at(-1)!)) / 2;
    roc.x.push(x);
    roc.y.push(y);
  });
  return { ...roc, auc, pairs: allIll * allWell };
}

function heightAt({ x, y }: Roc, at: number): number {
  const next = countUpTo(x, at);
  return next === x.length ? 1 : y[next - 1] + ((y[next] - y[next - 1]) * (at - x[next - 1])) / (x[next] - x[next - 1]);
}

/**
 * Cases with the event by the horizon against those still free of it, weighted for censoring. Cases are ranked only
 * within each of `folds`: a fold with many events was predicted by a model that saw few, which would bias a pooled AUC down.
 */
export function scoreAtHorizon(
  cases: FollowUp,
  horizon: number,
  chances: Float64Array,
  flagged: Float64Array,
  folds = [indices(chances.length)],
): HorizonScores {
  const weights = censoringWeights(cases, horizon);
  const ill = weights.map((weight, row) => (cases.time[row] <= horizon ? weight : 0));
  const well = weights.map((weight, row) => weight - ill[row]);
  const [allIll, allWell] = [sum(ill), sum(well)];
  const curves = folds.map((rows) => rocOf(rows, chances, ill, well)).filter(({ pairs }) => pairs > 0);
  const average = (figureOf: (curve: (typeof curves)[number]) => number): number =>
    sum(curves.map((curve) => curve.pairs * figureOf(curve))) / sum(curves.map(({ pairs }) => pairs));
  const x = Array.from({ length: ROC_STEPS + 1 }, (_, step) => step / ROC_STEPS);
  const roc = { x: [0, ...x], y: [0, ...x.map((at) => average((curve) => heightAt(curve, at)))] };
  return {
    auc: average(({ auc }) => auc),
    brier:
      sum(chances.map((chance, row) => ill[row] * (1 - chance) ** 2 + well[row] * chance ** 2)) / (allIll + allWell),
    sensitivity: sum(ill.map((weight, row) => weight * flagged[row])) / allIll,
    specificity: sum(well.map((weight, row) => weight * (1 - flagged[row]))) / allWell,
    roc,
  };
}
