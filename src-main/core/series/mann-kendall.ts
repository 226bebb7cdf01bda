// The Mann-Kendall test of a monotonic trend, Sen's slope, and the sequential curves that suggest where a trend began.
import { sum } from '@shared/arrays/numbers';
import { NORMAL_975, normalTwoSided, studentTwoSided } from '../statistics/distributions';
import { quantileOfSorted, summarise } from '../statistics/summary';
import { autocorrelation } from './autocorrelation';
import { differences } from './forecaster';

/** Persistence is allowed for once it exceeds this many standard errors, and up to this size. */
const PERSISTENCE = { evidence: 1, most: 0.95 };

export type MannKendall = Record<
  'n' | 's' | 'variance' | 'z' | 'p' | 'tau' | 'slope' | 'intercept' | 'lower95' | 'upper95' | 'lagOne' | 'adjustedP',
  number
>;

const median = (values: Float64Array): number => quantileOfSorted(values.toSorted(), 0.5);

/** The t test that the changes average zero, which holds however persistent the levels are, even for a random walk. */
function driftTest(times: Float64Array, values: Float64Array, direction: number): number {
  const spans = differences(times);
  const { mean, seMean, n } = summarise(differences(values).map((change, t) => change / spans[t]));
  return mean * direction > 0 ? studentTwoSided(mean / seMean, n - 1) : 1;
}

/** The times rise, and need not be evenly spaced. */
export function mannKendall(times: Float64Array, values: Float64Array): MannKendall {
  const n = values.length;
  const slopes = new Float64Array((n * (n - 1)) / 2);
  let [s, at] = [0, 0];
  for (let later = 1; later < n; later++) {
    for (let earlier = 0; earlier < later; earlier++) {
      s += Math.sign(values[later] - values[earlier]);
      slopes[at++] = (values[later] - values[earlier]) / (times[later] - times[earlier]);
    }
  }
  slopes.sort();
  const ties = Array.from(Map.groupBy(values, (value) => value).values(), ({ length }) => length);
  const spread = (count: number): number => (count * (count - 1) * (2 * count + 5)) / 18;
  const variance = spread(n) - sum(ties.map(spread));
  const z = s === 0 ? 0 : (s - Math.sign(s)) / Math.sqrt(variance);
  const p = normalTwoSided(z);
  const slope = quantileOfSorted(slopes, 0.5);
  const reach = NORMAL_975 * Math.sqrt(variance);

  // Removing the line biases the autocorrelation downwards, by about (2 + 4ρ) / n.
  const lagOne = autocorrelation(values.map((value, t) => value - slope * (times[t] - times[0])))(1) || 0;
  const persistence = Math.min(PERSISTENCE.most, (n * lagOne + 2) / Math.max(1, n - 4));
  const discounted = normalTwoSided(z * Math.sqrt((1 - persistence) / (1 + persistence)));
  const isPersistent = persistence > PERSISTENCE.evidence / Math.sqrt(n);
  return {
    n,
    s,
    variance,
    z,
    p,
    tau: s / Math.sqrt(slopes.length * (slopes.length - sum(ties.map((count) => (count * (count - 1)) / 2)))) || 0,
    slope,
    intercept: median(values) - slope * median(times),
    lower95: slopes[Math.round((slopes.length - reach) / 2) - 1] ?? NaN,
    upper95: slopes[Math.round((slopes.length + reach) / 2)] ?? NaN,
    lagOne,
    adjustedP: isPersistent ? Math.max(p, Math.min(discounted, driftTest(times, values, s))) : p,
  };
}

/** For each length of the series, the standardised count of rises. A tie counts as half. */
function progressive(values: Float64Array): Float64Array {
  let rises = 0;
  return values.map((value, last) => {
    for (let earlier = 0; earlier < last; earlier++) rises += (1 + Math.sign(value - values[earlier])) / 2;
    const k = last + 1;
    return k === 1 ? 0 : (rises - (k * (k - 1)) / 4) / Math.sqrt((k * (k - 1) * (2 * k + 5)) / 72);
  });
}

export interface Sequential {
  forward: Float64Array;
  backward: Float64Array;
  /** The places just after the curves cross within the 5% limits. */
  crossings: number[];
}

export function sequentialCurves(values: Float64Array): Sequential {
  const forward = progressive(values);
  const backward = progressive(values.toReversed())
    .reverse()
    .map((value) => 0 - value);
  const gaps = forward.map((value, t) => value - backward[t]);
  const crossings = [...values.keys()].filter((t) => {
    if (t === 0 || gaps[t - 1] === 0 || gaps[t - 1] * gaps[t] > 0) return false;
    const share = gaps[t - 1] / (gaps[t - 1] - gaps[t]);
    return Math.abs(forward[t - 1] + share * (forward[t] - forward[t - 1])) < NORMAL_975;
  });
  return { forward, backward, crossings };
}
