import { quantileOfSorted, sortedPresent } from '../statistics/summary';

const FLOOD_QUANTILE = 0.9;
const MOST_FLOODS = 20;

/** From `from` up to, but without, `to`. */
export interface Span {
  from: number;
  to: number;
}

/** The first position of the greatest value in the span, or −1 if all are missing. */
export function peakOf(values: Float64Array, { from, to }: Span): number {
  let peak = -1;
  for (let t = from; t < to; t++) if (values[t] > (values[peak] ?? -Infinity)) peak = t;
  return peak;
}

/** The largest floods, in time order: peaks in the top tenth of values that are the highest for `reach` steps around. */
export function findFloods(values: Float64Array, reach: number): Span[] {
  const least = quantileOfSorted(sortedPresent(values), FLOOD_QUANTILE);
  const around = (t: number): Span => ({ from: Math.max(0, t - reach), to: Math.min(values.length, t + reach + 1) });
  const peaks: number[] = [];
  values.forEach((value, t) => {
    const isInside = !Number.isNaN(values[t - 1] + values[t + 1]);
    if (value >= least && isInside && peakOf(values, around(t)) === t) peaks.push(t);
  });
  const largest = peaks.sort((a, b) => values[b] - values[a]).slice(0, MOST_FLOODS);
  return largest.sort((a, b) => a - b).map(around);
}

/** Grades 1 to 3 (甲, 乙, 丙), and 4 for none. */
export function efficiencyGrade(nse: number): number {
  return nse > 0.9 ? 1 : nse >= 0.7 ? 2 : nse >= 0.5 ? 3 : 4;
}

export function passRateGrade(rate: number): number {
  return rate >= 0.85 ? 1 : rate >= 0.7 ? 2 : rate >= 0.6 ? 3 : 4;
}
