import { sequence } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import type { Message } from '@shared/locales/text';
import type { Axis } from '@shared/output/chart';
import type { Calendar } from '@shared/structure/calendar';
import { commonDivisor, MOST_PERIODS_PER_ROW } from '@shared/structure/periods';

const MOST_LABELS = 20;

/** One series' evenly spaced periods, from its first known value to its last. */
export interface Timeline {
  first: number;
  step: number;
  /** The row of each period, or −1 for a gap. */
  rows: Int32Array;
}

export function timelineOf(calendar: Calendar, rows: Int32Array, isKnown: (row: number) => boolean): Timeline {
  const { ticks } = calendar;
  const timed = rows.filter((row) => !Number.isNaN(ticks[row])).sort((a, b) => ticks[a] - ticks[b]);
  const known = timed.filter(isKnown);
  if (known.length === 0) throw new UserError('series.empty');
  const repeated = known.filter((row, i) => i > 0 && ticks[row] === ticks[known[i - 1]]);
  if (repeated.length > 0) {
    const periods = [...new Set(Array.from(repeated.subarray(0, 200), (row) => calendar.text(ticks[row])))];
    throw new UserError('series.duplicates', { periods: periods.slice(0, 8) });
  }
  const first = ticks[known[0]];
  const step = timed.reduce((divisor, row) => commonDivisor(Math.abs(ticks[row] - first), divisor), 0) || 1;
  const length = (ticks[known[known.length - 1]] - first) / step + 1;
  if (!(length <= MOST_PERIODS_PER_ROW * known.length)) throw new UserError('series.uneven', { name: calendar.name });
  const placed = new Int32Array(length).fill(-1);
  for (const row of [...timed, ...known]) placed[(ticks[row] - first) / step] = row;
  return { first, step, rows: placed };
}

export function valuesAlong({ rows }: Timeline, { values }: { values: Float64Array }): Float64Array {
  return sequence(rows.length, (t) => (rows[t] < 0 ? NaN : values[rows[t]]));
}

export function tickAt({ first, step }: Timeline, t: number): number {
  return first + t * step;
}

/** A chart's time axis. A few periods are named one by one, so that no tick falls between two years. */
export function timeAxis(calendar: Calendar, ticks: number[]): { axis: Axis; x: (string | number)[] } {
  const { title, isDated } = calendar;
  if (ticks.length <= MOST_LABELS)
    return { axis: { title, scale: 'category' }, x: ticks.map((tick) => calendar.text(tick)) };
  return { axis: { title, scale: isDated ? 'date' : 'linear' }, x: ticks.map((tick) => calendar.position(tick)) };
}

/** A series that cannot be used, and why. */
export interface Refusal {
  problem: Message;
}

/** Keeps one series' problem from stopping the others. */
export function orRefusal<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof UserError) return { problem: error.detail };
    throw error;
  }
}
