// The augmented Dickey-Fuller test, the KPSS test, and Engle and Granger's test of cointegration.
import { indices } from '@shared/arrays/indices';
import { dot, indexOfLeast, mean, sequence } from '@shared/arrays/numbers';
import { Elimination, productsOf } from '../algebra/elimination';
import { accumulated, differences } from './forecaster';
import { fitLine } from './line';

/** What a series may vary about. */
export type Deterministic = 'none' | 'constant' | 'trend';

/** A regression that leaves less than this share has fitted exactly, and can test nothing. */
const EXACT = 1e-13;

/** Less their mean, or their straight line. */
function about(values: Float64Array, terms: Deterministic): Float64Array {
  if (terms === 'none') return values;
  const { intercept, slope } =
    terms === 'trend' ? fitLine(indices(values.length), values) : { intercept: mean(values), slope: 0 };
  return values.map((value, t) => value - intercept - slope * t);
}

/** Kwiatkowski, Phillips, Schmidt and Shin's table 1, by level of significance. */
export const KPSS_CRITICAL = {
  constant: { 0.01: 0.739, 0.05: 0.463, 0.1: 0.347 },
  trend: { 0.01: 0.216, 0.05: 0.146, 0.1: 0.119 },
};

/** With Bartlett's weights. It is NaN if nothing is left about the mean or the line. */
export function kpss(values: Float64Array, terms: keyof typeof KPSS_CRITICAL, lags: number): number {
  const left = about(values, terms);
  let longRun = dot(left, left);
  if (longRun <= EXACT ** 2 * dot(values, values)) return NaN;
  for (let lag = 1; lag <= lags; lag++) longRun += 2 * (1 - lag / (lags + 1)) * dot(left.subarray(lag), left);
  const sums = accumulated(left);
  return dot(sums, sums) / (values.length * longRun);
}

const termCount = (terms: Deterministic): number => ['none', 'constant', 'trend'].indexOf(terms);

/** The sums of products of the last level, the lagged changes and then the change, on the periods that have them all. */
function regressionOf(values: Float64Array, terms: Deterministic, lags: number): { factor: Elimination; used: number } {
  const changes = differences(values);
  const used = changes.length - lags;
  const lagged = Array.from({ length: lags }, (_, i) => changes.subarray(lags - i - 1, lags - i - 1 + used));
  const columns = [values.subarray(lags, lags + used), ...lagged, changes.subarray(lags)].map((column) => {
    const left = about(column, terms);
    return dot(left, left) > EXACT ** 2 * dot(values, values) ? left : left.map(() => 0);
  });
  return { factor: new Elimination(productsOf(columns.map((a) => columns.map((b) => dot(a, b))))), used };
}

/** Schwert's rule, within what leaves the regression most of its periods. */
const mostAdfLags = (count: number): number =>
  Math.max(0, Math.min(Math.floor(12 * (count / 100) ** 0.25), Math.floor(count / 4) - 2));

/** The lags with the least BIC, all judged on the same periods. */
function chooseLags(values: Float64Array, terms: Deterministic): number {
  const most = mostAdfLags(values.length);
  const { factor, used } = regressionOf(values, terms, most);
  return indexOfLeast(
    sequence(most + 1, (lags) => {
      if (factor.tolerance(lags) > EXACT) factor.add(lags);
      return used * Math.log(Math.max(factor.tolerance(most + 1), EXACT)) + lags * Math.log(used);
    }),
  );
}

export type DickeyFuller = Record<'statistic' | 'lags' | 'used', number>;

/** The t of the last level. It is NaN if the periods are too few, or the changes are fitted exactly. */
export function dickeyFuller(values: Float64Array, terms: Deterministic, given?: number): DickeyFuller {
  const lags = given ?? chooseLags(values, terms);
  const used = values.length - 1 - lags;
  const df = used - lags - 1 - termCount(terms);
  if (df < 1) return { statistic: NaN, lags, used };
  const { factor } = regressionOf(values, terms, lags);
  for (let lag = 1; lag <= lags; lag++) if (factor.tolerance(lag) > EXACT) factor.add(lag);
  if (!(factor.tolerance(0) > EXACT)) return { statistic: NaN, lags, used };
  const spread = factor.left[0];
  factor.add(0);
  const slope = factor.regress(lags + 1).at(-1)!;
  const isExact = !(factor.tolerance(lags + 1) > EXACT);
  return { statistic: isExact ? NaN : slope / Math.sqrt(factor.left[lags + 1] / df / spread), lags, used };
}
