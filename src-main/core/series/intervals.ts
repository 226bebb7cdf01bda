import { sequence } from '@shared/arrays/numbers';
import type { Trial } from './backtest';
import { differences, recentMean } from './forecaster';
import { findSeason, removeSeason, restoreSeason } from './seasonality';

/** Half-widths in standard errors. Real errors have heavier tails than the normal's 1.28 and 1.96. */
export const WIDTHS = { 80: 1.3, 95: 2.33 };
const MEMORY = 0.9;
/** A trend may not last, so this share of its square counts as variance. */
const TREND_DOUBT = 0.3;
/** Changes grow with this power of the level. */
const LEVEL_POWER = 0.75;
/** Errors grow with this power of the step: faster than a random walk's 0.5 where trends dominate, as in yearly data. */
const GROWTH = { yearly: 0.8, seasonal: 0.5 };
/** With this many origins, the backtest gets half the weight in the standard errors. */
const HALF_TRUST = 12;
export const trustIn = (origins: number): number => origins / (origins + HALF_TRUST);
export const SD_PER_MEAN_ERROR = Math.sqrt(Math.PI / 2);

/** A typical forecast's error at each step, judged from the changes in the history alone. */
function expectedErrors(history: Float64Array, horizon: number, period: number): Float64Array {
  const season = findSeason(history, period);
  const adjusted = removeSeason(history, season);
  const last = adjusted[adjusted.length - 1];
  const power = adjusted.every((value) => value > 0) ? LEVEL_POWER : 0;
  const changes = differences(adjusted).map(
    (change, t) => change * ((2 * last) / (adjusted[t] + adjusted[t + 1])) ** power,
  );
  const memory = MEMORY ** (1 / period);
  const trend = recentMean(changes, memory);
  const squares = changes.map((change) => (change - trend) ** 2);
  const first = Math.sqrt(recentMean(squares, memory) * (1 + 1 / changes.length) + TREND_DOUBT * trend ** 2);
  const errors = sequence(horizon, (step) => first * (step + 1) ** GROWTH[period > 1 ? 'seasonal' : 'yearly']);
  return season?.multiplies ? restoreSeason(errors, season, history.length) : errors;
}

/** The expected errors, scaled towards what the method's backtest showed at the same and nearby steps. */
export function standardErrors(history: Float64Array, horizon: number, period: number, trials: Trial[]): Float64Array {
  const expected = expectedErrors(history, horizon, period);
  const [totals, counts] = [new Float64Array(horizon), new Float64Array(horizon)];
  for (const { origin, misses } of trials) {
    const then = expectedErrors(history.subarray(0, origin), misses.length, period);
    misses.forEach((miss, step) => {
      const ratio = Math.abs(miss) / Math.max(then[step], expected[step] / 2);
      if (!Number.isFinite(ratio)) return;
      totals[step] += ratio;
      counts[step]++;
    });
  }
  const trust = trustIn(trials.length);
  return expected.map((error, step) => {
    let [total, weight] = [0, 0];
    for (let other = 0; other < horizon; other++) {
      const nearness = ((Math.min(step, other) + 1) / (Math.max(step, other) + 1)) ** 2;
      total += nearness * totals[other];
      weight += nearness * counts[other];
    }
    return weight > 0 ? error * ((SD_PER_MEAN_ERROR * total) / weight) ** trust : error;
  });
}
