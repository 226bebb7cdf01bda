import { mean, sequence, sum } from '@shared/arrays/numbers';
import type { Forecast, Forecaster } from './forecaster';

/** A repeating pattern. `indices[0]` belongs to the first value of the history. */
export interface Season {
  multiplies: boolean;
  indices: Float64Array;
}

/** The F test of the pattern must pass this many standard deviations: about 1 series in 200 does so by chance. */
const EVIDENCE = 2.6;
const RECENT_CYCLES = 12;
/** A straight fill flattens the pattern that is then measured, so the two are refined in turn. */
const FILLING_PASSES = 5;

/** The latest values over, or minus, their centred moving average, by place in the cycle. */
function departures(values: Float64Array, period: number, multiplies: boolean): number[][] {
  const half = period >> 1;
  const byPlace = Array.from({ length: period }, (): number[] => []);
  for (let t = Math.max(half, values.length - half - RECENT_CYCLES * period); t < values.length - half; t++) {
    const ends = period % 2 === 0 ? (values[t - half] + values[t + half]) / 2 : 0;
    const trend = (sum(values.subarray(t - half, t + half + 1)) - ends) / period;
    byPlace[t % period].push(multiplies ? values[t] / trend : values[t] - trend);
  }
  return byPlace;
}

/** The classical decomposition. It needs two whole cycles. */
export function decompose(values: Float64Array, period: number, multiplies: boolean): Season {
  const means = Float64Array.from(departures(values, period, multiplies), mean);
  const centre = mean(means);
  return { multiplies, indices: means.map((index) => (multiplies ? index / centre : index - centre)) };
}

function squaresAbout(group: number[]): number {
  const centre = mean(group);
  return sum(group.map((value) => (value - centre) ** 2));
}

/** An analysis of variance of the changes by place in the cycle, its F made normal by Paulson's formula. */
function repeats(values: Float64Array, period: number): boolean {
  const byPlace = Array.from({ length: period }, (): number[] => []);
  for (let t = Math.max(1, values.length - RECENT_CYCLES * period); t < values.length; t++) {
    byPlace[t % period].push(values[t] - values[t - 1]);
  }
  const all = byPlace.flat();
  const [total, within] = [squaresAbout(all), sum(byPlace.map(squaresAbout))];
  if (total <= 1e-20 * sum(all.map((change) => change * change))) return false;
  const [between, left] = [period - 1, all.length - period];
  const root = Math.cbrt((total - within) / between / (Math.max(within, 1e-12 * total) / left));
  const [a, b] = [2 / (9 * between), 2 / (9 * left)];
  // With few cycles the formula cannot reach the usual bar, however clear the pattern.
  return (
    ((1 - b) * root - (1 - a)) / Math.sqrt(a + b * root * root) > Math.min(EVIDENCE, (0.8 * (1 - b)) / Math.sqrt(b))
  );
}

/** The pattern of this period, if the history shows one. It multiplies when every value is positive. */
export function findSeason(values: Float64Array, period: number): Season | undefined {
  if (period < 2 || values.length < 2 * period) return undefined;
  const multiplies = values.every((value) => value > 0);
  const found = repeats(multiplies ? values.map(Math.log) : values, period);
  return found ? decompose(values, period, multiplies) : undefined;
}

export function removeSeason(values: Float64Array, season: Season | undefined): Float64Array {
  if (!season) return values;
  const { multiplies, indices } = season;
  return values.map((value, t) =>
    multiplies ? value / indices[t % indices.length] : value - indices[t % indices.length],
  );
}

/** `start` is the place of the first value in the history. */
export function restoreSeason(values: Float64Array, season: Season | undefined, start = 0): Float64Array {
  if (!season) return values;
  const indexAt = (t: number): number => season.indices[(start + t) % season.indices.length];
  return values.map((value, t) => (season.multiplies ? value * indexAt(t) : value + indexAt(t)));
}

/** Forecasts the adjusted series and puts the pattern back. */
export function seasonally<F extends Forecast>(forecaster: Forecaster<F>, period: number): Forecaster<F> {
  return (history, horizon) => {
    const season = findSeason(history, period);
    const forecast = forecaster(removeSeason(history, season), horizon);
    return {
      ...forecast,
      points: restoreSeason(forecast.points, season, history.length),
      fitted: restoreSeason(forecast.fitted, season),
    };
  };
}

function interpolate(values: Float64Array): Float64Array {
  let [before, after] = [0, 0];
  return sequence(values.length, (t) => {
    if (!Number.isNaN(values[t])) return values[(before = t)];
    while (after <= t || Number.isNaN(values[after])) after++;
    return values[before] + ((t - before) / (after - before)) * (values[after] - values[before]);
  });
}

/** Straight lines across the gaps, bent by any seasonal pattern. The first and last values must be known. */
export function fillGaps(values: Float64Array, period: number): Float64Array {
  if (!values.some(Number.isNaN)) return values;
  let filled = interpolate(values);
  for (let pass = 0; pass < FILLING_PASSES; pass++) {
    const season = findSeason(filled, period);
    if (!season) break;
    filled = restoreSeason(interpolate(removeSeason(values, season)), season);
  }
  return values.map((value, t) => (Number.isNaN(value) ? filled[t] : value));
}

/** The share of the departures from the trend that the pattern explains; 0 if the history shows none. */
export function seasonalStrength(values: Float64Array, period: number): number {
  const season = findSeason(values, period);
  if (!season) return 0;
  const byPlace = departures(values, period, season.multiplies);
  return 1 - sum(byPlace.map(squaresAbout)) / squaresAbout(byPlace.flat());
}
