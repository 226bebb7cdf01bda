import { UserError } from '@shared/errors';
import { calendarOf } from '@shared/structure/calendar';
import { timeColumn } from '@shared/structure/time-column';
import { ranksOf, sortRows } from '@shared/table/row-order';
import { numberColumn, textColumn, type Column, type NumericColumn, type Table } from '@shared/table/table';
import { titleOf } from '../common/tables';
import { columnsNamed } from '../common/variables';
import { keyText, shownValue } from '../transforms/groups';

const YEAR = 365.25 * 86_400_000;

/** The first of a month counts in whole months, so that leap days do not make a year a little more or less than 1. */
function yearOf(time: number): number {
  const date = new Date(time);
  const isWhole = time === Date.UTC(date.getUTCFullYear(), date.getUTCMonth());
  return isWhole ? date.getUTCFullYear() + date.getUTCMonth() / 12 : 1970 + time / YEAR;
}

/** Dates in years, and any other time as it is. */
export const yearsOf = ({ type, values }: NumericColumn): Float64Array =>
  type === 'date' ? values.map(yearOf) : values;

/** The time as one column. Dates written as text or as 202312 become years, labelled as they were written. */
export function timeOf(table: Table, names: string[]): { time?: NumericColumn; inYears: boolean } {
  const time = timeColumn(table, names);
  if (!time || time.type === 'date') return { time, inYears: !!time };
  const calendar = calendarOf(time, []);
  const { ticks, isDated: inYears } = calendar;
  const values = ticks.map((tick) => (inYears ? yearOf(calendar.position(tick)) : calendar.position(tick)));
  if (time.type === 'number' && (!inYears || values.every((value, row) => Object.is(value, time.values[row]))))
    return { time, inYears };
  const rows = new Map(Array.from(values, (value, row) => [value, row]));
  rows.delete(NaN);
  const valueLabels = Array.from(rows, ([value, row]) => ({ value, label: shownValue(time, row) }));
  return { time: numberColumn(time.name, values, { label: time.label, valueLabels }), inYears };
}

/** The unit as one column, such as “province / city”. */
export function unitOf(table: Table, names: string[]): Column | undefined {
  const keys = columnsNamed(table, names);
  if (keys.length < 2) return keys.at(0);
  const values = Array.from({ length: table.rowCount }, (_, row) => keyText(keys, row));
  return textColumn(names.join(' / '), values, { label: keys.map(titleOf).join(' / ') });
}

/** Whatever goes period by period needs a region to have one row in each. */
export function checkOneRowEach(rows: Int32Array, unit: Column, time?: Column): void {
  const keys = [unit, ...(time ? [time] : [])].map((column) => ranksOf(column));
  const sorted = sortRows(rows, keys);
  const repeated = sorted.find((row, at) => at > 0 && keys.every(({ ranks }) => ranks[row] === ranks[sorted[at - 1]]));
  if (repeated === undefined) return;
  const name = shownValue(unit, repeated);
  throw time
    ? new UserError('regional.repeatedIn', { name, period: shownValue(time, repeated) })
    : new UserError('regional.repeated', { name });
}
