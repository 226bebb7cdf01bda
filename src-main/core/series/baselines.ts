import { mean, sequence } from '@shared/arrays/numbers';
import type { Forecast } from './forecaster';
import { findSeason } from './seasonality';

/** The last value, or the last cycle if the history shows a pattern of this period. */
export function naive(history: Float64Array, horizon: number, period: number): Forecast {
  const lag = findSeason(history, period) ? period : 1;
  return {
    points: sequence(horizon, (step) => history[history.length - lag + (step % lag)]),
    fitted: sequence(history.length, (t) => (t < lag ? NaN : history[t - lag])),
  };
}

/** The last value plus the same change each period: by default, the average change so far. */
export function drift(
  history: Float64Array,
  horizon: number,
  change = (history[history.length - 1] - history[0]) / (history.length - 1),
): Forecast {
  return {
    points: sequence(horizon, (step) => history[history.length - 1] + change * (step + 1)),
    fitted: sequence(history.length, (t) => (t === 0 ? NaN : history[t - 1] + change)),
  };
}

/** The mean of the history, which is the best forecast of white noise. */
export function average(history: Float64Array, horizon: number): Forecast {
  const level = mean(history);
  return { points: sequence(horizon, () => level), fitted: history.map(() => level) };
}
