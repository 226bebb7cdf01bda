// Measures of inequality among amounts that are not negative. A case's weight is the population that it stands for.
import { dot, sum } from '@shared/arrays/numbers';
import { inOrder, meanOf, sizeOf, totalOf, type Cases } from './cases';
import { normalDensity } from './distributions';
import { Ordered } from './order-statistics';

/** Beyond this many bandwidths, a kernel adds nothing that a chart would show. */
const REACH = 6;

const meanOver = (cases: Cases, figure: (value: number) => number): number =>
  meanOf({ ...cases, values: cases.values.map(figure) });

/** Theil's T. Amounts that are all zero are equal. */
export function theil(cases: Cases): number {
  const mean = meanOf(cases);
  return Math.max(
    0,
    meanOver(cases, (value) => value && (value / mean) * Math.log(value / mean)),
  );
}

/** With the divisor n. */
function spreadOf(cases: Cases): number {
  const mean = meanOf(cases);
  return Math.sqrt(meanOver(cases, (value) => (value - mean) ** 2));
}

export const variation = (cases: Cases): number => spreadOf(cases) / meanOf(cases);

/** The sum over all pairs of how far a case of `a` exceeds one of `b`. Both ascend. */
function excess(a: Cases, b: Cases): number {
  let [total, passed, below, amount] = [0, 0, 0, 0];
  a.values.forEach((value, at) => {
    for (; passed < b.values.length && b.values[passed] < value; passed++) {
      const weight = b.weights?.[passed] ?? 1;
      below += weight;
      amount += weight * b.values[passed];
    }
    total += (a.weights?.[at] ?? 1) * (value * below - amount);
  });
  return total;
}

export function gini(cases: Cases): number {
  const sorted = inOrder(cases);
  return excess(sorted, sorted) / (sizeOf(cases) * totalOf(cases)) || 0;
}

export interface Decomposition {
  theilWithin: number;
  theilBetween: number;
  groupTheil: number[];
  /** Of the total amount. */
  groupShares: number[];
  giniWithin: number;
  giniBetween: number;
  transvariation: number;
  /** Between each two groups, with each group's own Gini on the diagonal. */
  pairGini: number[][];
}

/** Theil's and Dagum's. The figures of an empty group are NaN. */
export function decompose(groups: Cases[]): Decomposition {
  const sorted = groups.map(inOrder);
  const [sizes, totals] = [groups.map(sizeOf), groups.map(totalOf)];
  const [size, total] = [sum(sizes), sum(totals)];
  const groupShares = totals.map((own) => own / total);
  const groupTheil = groups.map((own) => (own.values.length > 0 ? theil(own) : NaN));
  const excesses = sorted.map((a) => sorted.map((b) => excess(a, b)));
  const overPairs = (part: (ahead: number, behind: number) => number): number =>
    sum(excesses.flatMap((line, j) => line.slice(0, j).map((own, h) => part(own, excesses[h][j])))) / (size * total);
  return {
    theilWithin: dot(
      groupShares,
      groupTheil.map((own) => own || 0),
    ),
    theilBetween: Math.max(
      0,
      sum(groupShares.map((share, at) => share && share * Math.log((share * size) / sizes[at]))),
    ),
    groupTheil,
    groupShares,
    giniWithin: sum(excesses.map((line, at) => line[at])) / (size * total),
    giniBetween: overPairs((a, b) => Math.abs(a - b)),
    transvariation: overPairs((a, b) => 2 * Math.min(a, b)),
    pairGini: excesses.map((line, j) =>
      line.map((own, h) => (own + excesses[h][j]) / (sizes[j] * totals[h] + sizes[h] * totals[j])),
    ),
  };
}

/** Silverman's rule of thumb, for the number of rows. */
export function bandwidthOf(cases: Cases): number {
  const { length } = cases.values;
  const ordered = new Ordered(cases);
  const spread = spreadOf(cases) * Math.sqrt(length / (length - 1));
  return 0.9 * (Math.min(spread, (ordered.quantile(0.75) - ordered.quantile(0.25)) / 1.34) || spread) * length ** -0.2;
}

/** With a Gaussian kernel, at evenly spaced places. */
export function densityAt(places: Float64Array, cases: Cases, bandwidth: number): Float64Array {
  const [densities, step, size] = [new Float64Array(places.length), places[1] - places[0], sizeOf(cases)];
  cases.values.forEach((value, row) => {
    const share = (cases.weights?.[row] ?? 1) / size / bandwidth;
    const [from, to] = [-REACH, REACH].map((side) => (value + side * bandwidth - places[0]) / step);
    for (let at = Math.max(0, Math.ceil(from)); at < Math.min(places.length, to); at++)
      densities[at] += share * normalDensity((places[at] - value) / bandwidth);
  });
  return densities;
}
