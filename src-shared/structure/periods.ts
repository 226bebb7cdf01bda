import { indices, pick } from '../arrays/indices';
import { extent } from '../arrays/numbers';
import { DAY_MS } from '../table/parse-date';
import { groupRows, ranksOf, sortRows, type Key } from '../table/row-order';
import { takeValues, withoutMissingCodes } from '../table/rows';
import { columnNamed, type Column, type Table } from '../table/table';
import { calendarOf, type Calendar } from './calendar';
import { timeColumn } from './time-column';

const YEAR_MS = 365.25 * DAY_MS;
const SHORTEST_MONTH_MS = 28 * DAY_MS;
/** With more periods than this for each row, rows are occasions such as visits, and not a series with gaps. */
export const MOST_PERIODS_PER_ROW = 5;

export type Structured = Pick<Table, 'columns' | 'rowCount' | 'structure'>;

export function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}

interface Grid {
  first: number;
  /** In ticks, and in the calendar's own measure. */
  step: number;
  spacing: number;
  /** From the first period to the last, whether they have rows or not. */
  length: number;
}

function gridOf(calendar: Calendar): Grid {
  const { min: first, max: last } = extent(calendar.ticks);
  let step = 0;
  for (const tick of calendar.ticks) if (tick > first) step = commonDivisor(tick - first, step);
  step ||= 1;
  const steps = Math.max(1, (last - first) / step);
  const spacing = (calendar.position(first + steps * step) - calendar.position(first)) / steps;
  return { first, step, spacing, length: (last - first) / step + 1 };
}

/** A panel has few times and many rows. */
function distinctTimes(time: Column): Column {
  const { ranks, count } = ranksOf(time);
  const rows = new Int32Array(count);
  for (let row = 0; row < ranks.length; row++) if (ranks[row] < count) rows[ranks[row]] = row;
  return takeValues(time, rows);
}

/** The length of a period. Two years alone, such as 2019 and 2021, are no evidence that it is longer than a year. */
export function spacingOf(time: Column): number | undefined {
  const calendar = calendarOf(distinctTimes(time), []);
  const { spacing, length } = gridOf(calendar);
  if (!(length > 1 && spacing > 0)) return undefined;
  return calendar.isDated && length === 2 ? Math.min(spacing, YEAR_MS) : spacing;
}

/** How many periods lie between the first time and the last, both counted. */
export function spanOf(time: Column): number {
  return gridOf(calendarOf(distinctTimes(time), [])).length;
}

export function unitKeys(table: Structured): Column[] {
  return (table.structure?.unit ?? []).map((name) => withoutMissingCodes(columnNamed(table, name)));
}

export interface Periods {
  /** Each row's period, counted so that neighbours differ by 1. NaN where its time is missing. */
  periods: Float64Array;
  /** Each row's time, at true distances. */
  ticks: Float64Array;
  /** Otherwise the rows come at odd times, and each follows the unit's previous one. */
  isRegular: boolean;
}

function occasions(series: Int32Array[], ticks: Float64Array): Float64Array {
  const periods = new Float64Array(ticks.length).fill(NaN);
  for (const rows of series) {
    let count = 0;
    rows
      .toSorted((a, b) => ticks[a] - ticks[b])
      .forEach((row, i, sorted) => (periods[row] = i > 0 && ticks[row] > ticks[sorted[i - 1]] ? ++count : count));
  }
  return periods;
}

/** Undefined for a table without a time. */
export function periodsOf(table: Structured, keys: Key[] = unitKeys(table)): Periods | undefined {
  const time = timeColumn(table, table.structure?.time ?? []);
  if (!time) return undefined;
  const calendar = calendarOf(time, []);
  const { ticks } = calendar;
  const { first, step, spacing } = gridOf(calendar);
  const skipped = Math.max(1, Math.round(spacing / (table.structure?.spacing ?? spacing)) || 1);
  const periods = ticks.map((tick) => ((tick - first) / step) * skipped);
  if (calendar.isDated && spacing >= SHORTEST_MONTH_MS) return { periods, ticks, isRegular: true };

  const timed = indices(table.rowCount).filter((row) => !Number.isNaN(ticks[row]));
  const series = groupRows(timed, keys);
  const covered = series.reduce((total, rows) => {
    const { min, max } = extent(pick(ticks, rows));
    return total + (max - min) / step + 1;
  }, 0);
  const isRegular = covered <= MOST_PERIODS_PER_ROW * timed.length;
  return { periods: isRegular ? periods : occasions(series, ticks), ticks, isRegular };
}

/** The rows by unit and then by time. Without a time they stay as they are. */
export function inOrderOfTime(table: Structured, rows: Int32Array): Int32Array {
  const time = timeColumn(table, table.structure?.time ?? []);
  if (!time) return rows;
  const { ticks } = calendarOf(time, []);
  return sortRows(rows, [...unitKeys(table).map((key) => ranksOf(key, true)), ranksOf({ values: ticks })]);
}
