import { ascendingOrder } from '@shared/arrays/ascending';
import { pick } from '@shared/arrays/indices';
import { meanOf, sizeOf, type Cases } from './cases';

/** A statistic that the sample is too small or too flat to define is NaN. */
export interface Summary {
  n: number;
  mean: number;
  seMean: number;
  sd: number;
  variance: number;
  skewness: number;
  seSkewness: number;
  kurtosis: number;
  seKurtosis: number;
}

const MOST_COMPARED = 2000;

/** The values that are not missing, ascending. */
export function sortedPresent(values: Float64Array): Float64Array {
  if (values.length > MOST_COMPARED) return pick(values, ascendingOrder(values));
  const sorted = values.toSorted();
  let end = sorted.length;
  while (end > 0 && Number.isNaN(sorted[end - 1])) end--;
  return sorted.subarray(0, end);
}

/** The weighted average at (n + 1)p: SPSS's default, R's type 6. */
export function quantileOfSorted(sorted: ArrayLike<number>, p: number): number {
  if (sorted.length === 0) return NaN;
  const position = Math.min(Math.max((sorted.length + 1) * p - 1, 0), sorted.length - 1);
  const below = Math.floor(position);
  const share = position - below;
  return share === 0 ? sorted[below] : sorted[below] + share * (sorted[below + 1] - sorted[below]);
}

export function quartilesOfSorted(sorted: ArrayLike<number>): number[] {
  return [0.25, 0.5, 0.75].map((p) => quantileOfSorted(sorted, p));
}

/** The commonest value; of several, the smallest. */
export function modeOfSorted(sorted: Float64Array, weights?: Float64Array): number {
  let [best, most] = [NaN, 0];
  for (let from = 0, to = 0; from < sorted.length; from = to) {
    let count = 0;
    do count += weights ? weights[to] : 1;
    while (++to < sorted.length && sorted[to] === sorted[from]);
    if (count > most) [best, most] = [sorted[from], count];
  }
  return best;
}

export const summarise = (values: ArrayLike<number>): Summary => summariseCases({ values });

/** Moments of complete values, with the bias-corrected skewness G1 and excess kurtosis G2 that SPSS prints. */
export function summariseCases(cases: Cases<ArrayLike<number>>): Summary {
  const { values, weights } = cases;
  const [n, centre] = [sizeOf(cases), meanOf(cases)];
  // Deviations are scaled to at most 1, because the fourth power of a huge value overflows.
  let scale = 0;
  for (let i = 0; i < values.length; i++) scale = Math.max(scale, Math.abs(values[i] - centre));
  let squares = 0;
  let cubes = 0;
  let fourths = 0;
  for (let i = 0; i < values.length && scale > 0; i++) {
    const deviation = (values[i] - centre) / scale;
    const square = (weights ? weights[i] : 1) * deviation * deviation;
    squares += square;
    cubes += square * deviation;
    fourths += square * deviation * deviation;
  }
  const spread = n > 1 ? Math.sqrt(squares / (n - 1)) : NaN;
  const sd = spread * scale;
  const seSkewness = n > 2 ? Math.sqrt((6 * n * (n - 1)) / ((n - 2) * (n + 1) * (n + 3))) : NaN;
  const kurtosis = ((n * (n + 1) * fourths) / ((n - 1) * spread ** 4) - 3 * (n - 1) ** 2) / ((n - 2) * (n - 3));
  return {
    n,
    mean: centre,
    seMean: sd / Math.sqrt(n),
    sd,
    variance: sd * sd,
    skewness: n > 2 ? (n * cubes) / ((n - 1) * (n - 2) * spread ** 3) : NaN,
    seSkewness,
    kurtosis: n > 3 ? kurtosis : NaN,
    seKurtosis: n > 3 ? 2 * seSkewness * Math.sqrt((n * n - 1) / ((n - 3) * (n + 5))) : NaN,
  };
}
