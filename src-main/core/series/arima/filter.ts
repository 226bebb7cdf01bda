// The exact one-step errors of a stationary ARMA process, by the Chandrasekhar form of the Kalman filter.
import { stepUp, toPartials } from './polynomials';

/** The gains have settled when they change by less than this. */
const SETTLED = 1e-14;

export interface Arma {
  ar: Float64Array;
  ma: Float64Array;
}

/** Up to this lag, for shocks of variance 1. Nothing if the process is not stationary. */
function autocovariances({ ar, ma }: Arma, lags: number): Float64Array | undefined {
  const partials = toPartials(ar);
  if (!partials) return undefined;
  const [p, q] = [partials.length, ma.length - 1];
  // Those of the autoregression alone come first, and the moving average then spreads them.
  const pure = new Float64Array(lags + q + 1);
  const coefficients = new Float64Array(p);
  let left = partials.reduce((variance, partial) => variance / (1 - partial * partial), 1);
  pure[0] = left;
  for (let k = 1; k < pure.length; k++) {
    for (let j = 0; j < p && j < k - 1; j++) pure[k] += coefficients[j] * pure[k - 1 - j];
    if (k > p) continue;
    pure[k] += partials[k - 1] * left;
    left *= 1 - partials[k - 1] ** 2;
    stepUp(coefficients, k - 1, partials[k - 1]);
  }
  const result = new Float64Array(lags + 1);
  for (let gap = 0; gap <= q; gap++) {
    let weight = 0;
    for (let i = gap; i <= q; i++) weight += ma[i] * ma[i - gap];
    if (weight === 0) continue;
    for (let k = 0; k <= lags; k++)
      result[k] += weight * (gap === 0 ? pure[k] : pure[k + gap] + pure[Math.abs(k - gap)]);
  }
  return result;
}

/** What follows a run of forecasts, once the moving average has no more to say. */
function following(state: Float64Array, ar: Float64Array): number {
  let next = 0;
  for (let j = 1; j < ar.length; j++) next -= ar[j] * state[state.length - j];
  return next;
}

export interface Filtered {
  /** For each series, its one-step errors over their standard deviations, where the shocks have 1. */
  errors: Float64Array[];
  deviations: Float64Array;
  logDeterminant: number;
  /** For each series, the forecasts of its next values. */
  states: Float64Array[];
}

export function filter(arma: Arma, series: Float64Array[]): Filtered | undefined {
  const { ar, ma } = arma;
  const size = Math.max(ar.length - 1, ma.length);
  const covariances = autocovariances(arma, size);
  if (!covariances) return undefined;
  const [{ length }, last] = [series[0], size - 1];
  const [gain, change] = [covariances.slice(1), covariances.slice(1)];
  const errors = series.map(() => new Float64Array(length));
  const states = series.map(() => new Float64Array(size));
  const deviations = new Float64Array(length);
  let variance = covariances[0];
  let weight = -1 / variance;
  let [logDeterminant, logVariance, isSettled] = [0, Math.log(variance), false];
  for (let t = 0; t < length; t++) {
    const deviation = (deviations[t] = Math.sqrt(variance));
    logDeterminant += logVariance;
    for (let s = 0; s < series.length; s++) {
      const state = states[s];
      const miss = series[s][t] - state[0];
      const [share, next] = [miss / variance, following(state, ar)];
      errors[s][t] = miss / deviation;
      for (let i = 0; i < last; i++) state[i] = state[i + 1] + gain[i] * share;
      state[last] = next + gain[last] * share;
    }
    if (isSettled) continue;
    const [first, next] = [change[0], following(change, ar)];
    const pull = weight * first;
    weight += (pull * pull) / variance;
    variance += pull * first;
    logVariance = Math.log(variance);
    let squares = 0;
    for (let i = 0, share = first / variance; i < size; i++) {
      const moved = i < last ? change[i + 1] : next;
      gain[i] += pull * moved;
      change[i] = moved - gain[i] * share;
      squares += change[i] * change[i];
    }
    isSettled = -weight * squares < SETTLED;
  }
  return Number.isFinite(logDeterminant) ? { errors, deviations, logDeterminant, states } : undefined;
}

/** A state's forecasts, as far as they are wanted. */
export function forecastsOf(state: Float64Array, ar: Float64Array, horizon: number): Float64Array {
  const path = new Float64Array(Math.max(horizon, state.length));
  path.set(state);
  for (let t = state.length; t < horizon; t++) path[t] = following(path.subarray(0, t), ar);
  return path.subarray(0, horizon);
}
