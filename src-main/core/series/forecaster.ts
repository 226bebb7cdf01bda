import { sequence } from '@shared/arrays/numbers';

export interface Forecast {
  points: Float64Array;
  /** The method's own value for each period of the history, NaN where it has none. */
  fitted: Float64Array;
}

/** It takes a history without gaps, oldest first. */
export type Forecaster<F extends Forecast = Forecast> = (history: Float64Array, horizon: number) => F;

export function differences(values: Float64Array): Float64Array {
  return sequence(values.length - 1, (t) => values[t + 1] - values[t]);
}

export function accumulated(values: Float64Array): Float64Array {
  let total = 0;
  return values.map((value) => (total += value));
}

export function blend(forecasts: Forecast[], weights: ArrayLike<number>): Forecast {
  const mix = (part: keyof Forecast): Float64Array =>
    sequence(forecasts[0][part].length, (t) =>
      forecasts.reduce((total, forecast, i) => (weights[i] === 0 ? total : total + weights[i] * forecast[part][t]), 0),
    );
  return { points: mix('points'), fitted: mix('fitted') };
}

/** Turns a forecast of the history's differences into one of the history. */
export function undifference<F extends Forecast>(history: Float64Array, changes: F): F {
  let level = history[history.length - 1];
  return {
    ...changes,
    points: changes.points.map((change) => (level += change)),
    fitted: sequence(history.length, (t) => (t === 0 ? NaN : history[t - 1] + changes.fitted[t - 1])),
  };
}

/** A mean in which each value counts `memory` times as much as the next. */
export function recentMean(values: Float64Array, memory: number): number {
  let total = 0;
  let weight = 0;
  for (const value of values) {
    total = total * memory + value;
    weight = weight * memory + 1;
  }
  return total / weight;
}
