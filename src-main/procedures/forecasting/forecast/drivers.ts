// The explanatory series of a forecast: read from the rows, and carried on to the end of the horizon.
import { fillGaps } from '@main/core/series/seasonality';
import { sequence } from '@shared/arrays/numbers';
import type { Calendar } from '@shared/structure/calendar';
import type { NumericColumn } from '@shared/table/table';
import { tickAt, type Timeline } from '../timeline';
import { automaticForecast } from './methods/auto';
import { FEWEST_VALUES, type Setup } from './methods/method';

const upToLastKnown = (values: Float64Array): Float64Array =>
  values.subarray(0, values.findLastIndex((value) => !Number.isNaN(value)) + 1);

/** From the series' first period to the driver's last value within the horizon. */
export function driverAlong(
  { values }: NumericColumn,
  rows: Int32Array,
  { ticks }: Calendar,
  timeline: Timeline,
  horizon: number,
): Float64Array {
  const known = new Map(
    Array.from(
      rows.filter((row) => !Number.isNaN(values[row])),
      (row) => [ticks[row], values[row]],
    ),
  );
  return upToLastKnown(sequence(timeline.rows.length + horizon, (t) => known.get(tickAt(timeline, t)) ?? NaN));
}

/** Its first `known` periods with the gaps filled, and then its automatic forecast as far as `length`. */
export function driverThrough(
  driver: Float64Array,
  known: number,
  length: number,
  { options, period }: Setup,
): Float64Array {
  const history = fillGaps(upToLastKnown(driver.subarray(0, Math.max(1, known))), period);
  if (history.length === length) return history;
  const whole = new Float64Array(length).fill(history.at(-1)!);
  whole.set(history);
  if (history.length >= FEWEST_VALUES)
    whole.set(
      automaticForecast(history, period, { ...options, horizon: length - history.length }).points,
      history.length,
    );
  return whole;
}
