import { present, sequence } from '@main/core/series/forecaster';
import { UserError } from '@shared/errors';
import { DAY_MS } from '@shared/table/parse-date';
import { columnNamed, dateColumn, type Column, type Table } from '@shared/table/table';
import type { DateUnit } from '@shared/table/variable';

interface Part {
  unit: DateUnit;
  name: RegExp;
  limits: [number, number];
}

const PARTS = {
  year: { unit: 'year', name: /^(year|yr|年|年份|年度)$/i, limits: [1000, 2500] },
  quarter: { unit: 'quarter', name: /^(quarter|qtr|季|季度)$/i, limits: [1, 4] },
  month: { unit: 'month', name: /^(month|月|月份)$/i, limits: [1, 12] },
  day: { unit: 'day', name: /^(day|日)$/i, limits: [1, 31] },
  hour: { unit: 'second', name: /^(hour|时|小时)$/i, limits: [0, 24] },
} as const satisfies Record<string, Part>;
const ORDERS: Part[][] = [
  [PARTS.year, PARTS.quarter],
  [PARTS.year, PARTS.month, PARTS.day, PARTS.hour],
];
const WHOLE_TIME = /^(date|time|period|年月|日期|时间)$/i;
const MOST_YEARS_PER_VALUE = 5;

/** Whole numbers that lie close together in the last two centuries. */
function holdsYears(column: Column): boolean {
  if (column.type !== 'number' || column.values.some((value) => value < 1800 || value > 2100)) return false;
  const years = [...new Set(present(column.values))];
  const span = Math.max(...years.filter(Number.isInteger)) - Math.min(...years.filter(Number.isInteger));
  return years.length > 1 && years.every(Number.isInteger) && span <= MOST_YEARS_PER_VALUE * (years.length - 1);
}

const isPart = (column: Column, part: Part): boolean =>
  column.type === 'date'
    ? part === PARTS.year && column.dateUnit === 'year'
    : part.name.test(column.name) || (part === PARTS.year && holdsYears(column));

function partValues(column: Column, { limits: [least, most] }: Part): Float64Array {
  return sequence(column.values.length, (row) => {
    const cell = column.values[row];
    if (cell === null || Number.isNaN(cell)) return NaN;
    const value =
      typeof cell === 'string'
        ? Number(
            /^\D*(\d+)\D*$/.exec(cell.normalize('NFKC'))?.[1] ?? '一二三四'.indexOf(cell.replace(/[第季度]/g, '')) + 1,
          )
        : column.dateUnit === 'year'
          ? new Date(cell).getUTCFullYear()
          : cell;
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw new UserError('series.notATime', { name: column.name, value: String(cell) });
  });
}

/** A year with its quarter, or with its month, day and hour, or a day with its hour, as one date. */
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
    const months = parts[1] === PARTS.quarter ? 3 : 1;
    const times = years.map((year, row) =>
      Date.UTC(year, months * (within[row] - 1), days?.[row] ?? 1, hours?.[row] ?? 0),
    );
    return dateColumn(found.map(({ name }) => name).join('_'), times, parts.at(-1)!.unit);
  }
  throw new UserError('series.severalTimes', { names: columns.map(({ name }) => name) });
}

/**
 * The chosen time, or else whatever tells it among the columns that are not `taken`: a table that runs newest first
 * would otherwise be forecast into the past.
 */
export function findTime(table: Table, chosen: string[], taken: string[]): { column?: Column; names: string[] } {
  const tellsTime = (column: Column): boolean =>
    column.type === 'date' || WHOLE_TIME.test(column.name) || Object.values(PARTS).some((part) => isPart(column, part));
  const columns =
    chosen.length > 0
      ? chosen.map((name) => columnNamed(table, name))
      : table.columns.filter((column) => !taken.includes(column.name) && tellsTime(column));
  return { column: columns.length > 1 ? joined(columns) : columns.at(0), names: columns.map(({ name }) => name) };
}
