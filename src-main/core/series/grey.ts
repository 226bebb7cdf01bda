import { mean, sequence } from '@shared/arrays/numbers';
import { accumulated, type Forecast } from './forecaster';
import { fitLine } from './line';

export const FEWEST_GREY = 4;

export interface Grey extends Forecast {
  /** The development coefficient and the grey input, of the shifted values. */
  a: number;
  b: number;
  shift: number;
  /** The values that it was fitted to, unshifted: the end of the history. */
  values: Float64Array;
}

/** Every level ratio x(k − 1) / x(k) should lie between this and its inverse. */
export function ratioLimit(count: number): number {
  return Math.exp(2 / (count + 1));
}

/** The least constant, rounded up to two digits, whose addition brings every level ratio within the limits. */
export function shiftNeeded(values: Float64Array): number {
  const limit = ratioLimit(values.length);
  let least = -1;
  for (let k = 1; k < values.length; k++) {
    const [low, high] = [Math.min(values[k - 1], values[k]), Math.max(values[k - 1], values[k])];
    least = Math.max(least, (high - limit * low) / (limit - 1));
  }
  if (least <= 0) return 0;
  const digit = 10 ** (Math.floor(Math.log10(least)) - 1);
  return Number(((Math.floor(least / digit) + 1) * digit).toPrecision(3));
}

/** The means of neighbours. */
export const backgroundOf = (totals: Float64Array): Float64Array =>
  sequence(totals.length - 1, (k) => (totals[k] + totals[k + 1]) / 2);

/** Deng's GM(1,1), with background weight 0.5, anchored on the first value. */
function fitGrey(values: Float64Array, horizon: number, shifts: boolean): Grey {
  const shift = shifts ? shiftNeeded(values) : 0;
  const shifted = values.map((value) => value + shift);
  const { slope, intercept: b } = fitLine(backgroundOf(accumulated(shifted)), shifted.subarray(1));
  // Written without b / a, which has no limit on a flat series.
  const first = (b + slope * shifted[0]) * (slope === 0 ? 1 : Math.expm1(slope) / slope);
  const path = sequence(values.length + horizon, (k) =>
    k === 0 ? values[0] : first * Math.exp(slope * (k - 1)) - shift,
  );
  return { a: -slope, b, shift, values, fitted: path.subarray(0, values.length), points: path.subarray(values.length) };
}

/**
 * With a `window`, the equal-dimension form: each forecast joins the latest values as the oldest leaves, and the
 * model is fitted again. The coefficients are then those of the first window.
 */
export function grey(history: Float64Array, horizon: number, shifts: boolean, window?: number): Grey {
  if (window === undefined) return fitGrey(history, horizon, shifts);
  const first = fitGrey(history.slice(-window), 1, shifts);
  const size = first.values.length;
  const extended = new Float64Array(size + horizon);
  extended.set(first.values);
  for (let step = 0; step < horizon; step++) {
    extended[size + step] = fitGrey(extended.subarray(step, step + size), 1, shifts).points[0];
  }
  const fitted = new Float64Array(history.length).fill(NaN);
  fitted.set(first.fitted, history.length - size);
  return { ...first, fitted, points: extended.subarray(size) };
}

/** The level ratios of the original values, and the deviations of those of the values as fitted. The first are NaN. */
export function levelRatios({ a, shift, values }: Grey): Record<'ratios' | 'deviations', Float64Array> {
  return {
    ratios: values.map((value, k) => values[k - 1] / value),
    deviations: values.map((value, k) => 1 - (((values[k - 1] + shift) / (value + shift)) * (2 - a)) / (2 + a)),
  };
}

export interface GreyChecks {
  fitted: Float64Array;
  residuals: Float64Array;
  relativeErrors: Float64Array;
  meanRelativeError: number;
  c: number;
  p: number;
  /** From 1 (good) to 4 (fail): the worst of C's, P's and the mean relative error's. */
  grade: number;
  relationalDegree: number;
}

/** The posterior checks, on signed residuals with divisor n. The mean relative error leaves out the anchor. */
export function checkGrey({ values, fitted: whole }: Pick<Grey, 'values' | 'fitted'>): GreyChecks {
  const fitted = whole.subarray(whole.length - values.length);
  const residuals = values.map((value, k) => value - fitted[k]);
  const deviations = (series: Float64Array, centre = mean(series)): Float64Array =>
    series.map((value) => Math.abs(value - centre));
  const spread = (series: Float64Array): number => Math.sqrt(mean(deviations(series).map((value) => value ** 2)));
  const dataSpread = spread(values);
  const c = dataSpread > 0 ? spread(residuals) / dataSpread : 0;
  const p = dataSpread > 0 ? mean(deviations(residuals).map((value) => Number(value < 0.6745 * dataSpread))) : 1;
  const relativeErrors = residuals.map((residual, k) => Math.abs(residual / values[k]));
  const half = residuals.reduce((most, residual) => Math.max(most, Math.abs(residual)), 0) / 2;
  const meanRelativeError = mean(relativeErrors.subarray(1));
  const failures = [
    [0.35, 0.5, 0.65].filter((limit) => c >= limit),
    [0.95, 0.8, 0.7].filter((limit) => p <= limit),
    // The relative error has no marginal grade.
    [0.1, 0.2, 0.2].filter((limit) => meanRelativeError >= limit),
  ];
  return {
    fitted,
    residuals,
    relativeErrors,
    meanRelativeError,
    c,
    p,
    grade: 1 + Math.max(...failures.map(({ length }) => length)),
    relationalDegree: half > 0 ? mean(residuals.map((residual) => half / (Math.abs(residual) + half))) : 1,
  };
}
