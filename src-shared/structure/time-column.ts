import { sequence } from '../arrays/numbers';
import { UserError } from '../errors';
import { isYear } from '../table/column-clues';
import { DAY_MS, monthNamed, numeral } from '../table/parse-date';
import { withoutMissingCodes } from '../table/rows';
import { columnNamed, dateColumn, type Column, type Table } from '../table/table';
import type { DateUnit } from '../table/variable';
import { isNamed, PART_NAMES } from './names';

/** A piece of a time that may have a column to itself. */
interface Part {
  unit: DateUnit;
  name: RegExp;
  limits: [number, number];
}

export const PARTS = {
  year: { unit: 'year', name: PART_NAMES.year, limits: [1000, 2500] },
  half: { unit: 'month', name: PART_NAMES.half, limits: [1, 2] },
  quarter: { unit: 'quarter', name: PART_NAMES.quarter, limits: [1, 4] },
  month: { unit: 'month', name: PART_NAMES.month, limits: [1, 12] },
  week: { unit: 'day', name: PART_NAMES.week, limits: [1, 53] },
  day: { unit: 'day', name: PART_NAMES.day, limits: [1, 31] },
  hour: { unit: 'second', name: PART_NAMES.hour, limits: [0, 24] },
} as const satisfies Record<string, Part>;

const MOST_YEARS_PER_VALUE = 5;

/** Whole numbers that lie close together in the last two centuries. */
export function holdsYears(column: Column): boolean {
  if (column.type !== 'number' || column.values.some((value) => !Number.isNaN(value) && !isYear(value))) return false;
  const years = [...new Set(column.values)].filter((value) => !Number.isNaN(value));
  const span = Math.max(...years) - Math.min(...years);
  return years.length > 1 && span <= MOST_YEARS_PER_VALUE * (years.length - 1);
}

export const isPart = (column: Column, part: Part): boolean =>
  column.type === 'date'
    ? part === PARTS.year && column.dateUnit === 'year'
    : isNamed(column, part.name) || (part === PARTS.year && holdsYears(column));

const ORDERS: Part[][] = [
  [PARTS.year, PARTS.half],
  [PARTS.year, PARTS.quarter],
  [PARTS.year, PARTS.week],
  [PARTS.year, PARTS.month, PARTS.day, PARTS.hour],
];

const ORDINALS: Record<string, number> = { i: 1, ii: 2, iii: 3, iv: 4, 上半年: 1, 下半年: 2 };

/** Q3, III, 第三季度, March and 三月 are all the third. */
function placeNamed(cell: string): number {
  const text = cell.normalize('NFKC').toLowerCase();
  const digits = /^\D*(\d+)\D*$/.exec(text)?.[1];
  if (digits) return Number(digits);
  const word = text.replace(/[第季度月份.]/g, '');
  return ORDINALS[word] ?? ((word.length >= 3 && monthNamed(word)) || numeral(word));
}

/** As in ISO 8601, the first week is the one with 4 January. */
function mondayOf(year: number, week: number): number {
  const fourth = new Date(Date.UTC(year, 0, 4));
  return fourth.getTime() + (7 * (week - 1) - ((fourth.getUTCDay() + 6) % 7)) * DAY_MS;
}

function partValues(column: Column, { limits: [least, most] }: Part): Float64Array {
  return sequence(column.values.length, (row) => {
    const cell = column.values[row];
    if (cell === null || Number.isNaN(cell)) return NaN;
    const value =
      typeof cell === 'string' ? placeNamed(cell) : column.dateUnit === 'year' ? new Date(cell).getUTCFullYear() : cell;
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw new UserError('series.notATime', { name: column.name, value: String(cell) });
  });
}

/** A year with its half, quarter or week, or with its month, day and hour, or a day with its hour, as one date. */
function joined(columns: Column[]): Column {
  const [day, hour] = [
    columns.find(({ dateUnit }) => dateUnit === 'day'),
    columns.find((column) => isPart(column, PARTS.hour)),
  ];
  if (columns.length === 2 && day?.type === 'date' && hour) {
    const times = partValues(hour, PARTS.hour).map((hours, row) => day.values[row] + (hours * DAY_MS) / 24);
    return dateColumn(`${day.name}_${hour.name}`, times, PARTS.hour.unit);
  }
  for (const order of ORDERS) {
    const parts = order.slice(0, columns.length);
    const found = parts.flatMap((part) => columns.find((column) => isPart(column, part)) ?? []);
    if (new Set(found).size < columns.length) continue;
    const [years, within, days, hours] = found.map((column, i) => partValues(column, parts[i]));
    const months = parts[1] === PARTS.half ? 6 : parts[1] === PARTS.quarter ? 3 : 1;
    const times = years.map((year, row) =>
      parts[1] === PARTS.week
        ? mondayOf(year, within[row])
        : Date.UTC(year, months * (within[row] - 1), days?.[row] ?? 1, hours?.[row] ?? 0),
    );
    return dateColumn(found.map(({ name }) => name).join('_'), times, parts.at(-1)!.unit);
  }
  throw new UserError('series.severalTimes', { names: columns.map(({ name }) => name) });
}

/** The time that these columns tell together, if any are named. */
export function timeColumn(table: Pick<Table, 'columns'>, names: string[]): Column | undefined {
  const columns = names.map((name) => withoutMissingCodes(columnNamed(table, name)));
  return columns.length > 1 ? joined(columns) : columns.at(0);
}
