import { UserError } from '../errors';
import type { Column } from '../table/table';
import { areYearSpans } from '../table/year-span';
import { isTextOrWhole } from './identifiers';
import {
  COUNTER_NAME,
  DATE_NAME,
  DURATION_NAME,
  isNamed,
  isNamedAsLabel,
  OUTCOME_NAME,
  OWN_DATE_NAME,
  PART_NAMES,
} from './names';
import { spacingOf, spanOf } from './periods';
import { holdsYears, isPart, PARTS, timeColumn } from './time-column';

/** Columns that may tell the time together. */
export interface TimeCandidate {
  names: string[];
  /** Its name or type says so. Otherwise it is the time only if it tells rows apart. */
  isCertain: boolean;
}

/** Waves and periods may be missed, but not most of them. */
const MOST_PERIODS_PER_VALUE = 2;

function isReadable(columns: Column[]): boolean {
  try {
    const names = columns.map(({ name }) => name);
    const time = timeColumn({ columns }, names)!;
    return time.type !== 'text' || spanOf(time) > 0;
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}

/** A year with its half, quarter or week, or its month, day and hour, or a day with its hour; the finest first. */
function splitTimes(columns: Column[]): Column[][] {
  const [year, half, quarter, month, week, day, hour] = Object.values(PARTS).map(
    (part) =>
      columns.find((column) => isNamed(column, part.name) && isPart(column, part)) ??
      columns.find((column) => isPart(column, part)),
  );
  const date = columns.find(({ dateUnit }) => dateUnit === 'day');
  return [
    [year, month, day, hour],
    [year, month, day],
    [year, month],
    [year, week],
    [year, quarter],
    [year, half],
    [date, hour],
  ].filter((parts): parts is Column[] => !parts.includes(undefined));
}

function holdsDates(column: Column): boolean {
  if (column.type === 'date') return true;
  if (column.type === 'text') return areYearSpans(column.values);
  const isYearOrPacked = (value: number): boolean => !(value < 1500) && !(value >= 2500 && value < 15_000);
  const { year, quarter, month } = PART_NAMES;
  return [year, quarter, month].some((name) => isNamed(column, name)) && column.values.every(isYearOrPacked);
}

const isNamedSo = (column: Column): boolean =>
  [DATE_NAME, COUNTER_NAME, PART_NAMES.year].some((name) => isNamed(column, name));

/** A column `x6` that only happens to hold years may order the rows, and is still an input. */
export const isNamedForTime = (column: Column): boolean => isNamedSo(column) || holdsDates(column);

/** Even in a table of one year, or of firms that each report in their own. */
export const namesYears = (column: Column): boolean => isNamed(column, PART_NAMES.year) && holdsDates(column);

function countsPeriods(column: Column, columns: Column[]): boolean {
  if (!isNamed(column, COUNTER_NAME) && !isNamed(column, DATE_NAME)) return false;
  if (!isReadable([column])) return false;
  // A capital T that does not count one by one is a temperature.
  if (column.name === 'T' && spacingOf(column) !== 1) return false;
  const distinct = new Set<unknown>(column.values).size;
  const mayBeFollowUp = isNamed(column, DURATION_NAME) && columns.some((other) => isNamed(other, OUTCOME_NAME));
  // Such times, and those to the tenth of a second, are a series only if none is skipped.
  return spanOf(column) <= (isTextOrWhole(column) && !mayBeFollowUp ? MOST_PERIODS_PER_VALUE : 1) * distinct;
}

/** The likeliest first. */
export function* timeCandidates(columns: Column[]): Generator<TimeCandidate> {
  const usable = columns.filter((column) => !isNamed(column, OWN_DATE_NAME));
  const candidate = (parts: Column[], isCertain: boolean): TimeCandidate => ({
    names: parts.map(({ name }) => name),
    isCertain,
  });
  const dated = usable.filter(holdsDates).sort((a, b) => Number(isNamedSo(b)) - Number(isNamedSo(a)));
  const split = splitTimes(usable).filter(isReadable);
  const isSplit = (column: Column): boolean => split.some((parts) => parts.includes(column));
  for (const column of dated) if (!isSplit(column)) yield candidate([column], true);
  for (const parts of split) yield candidate(parts, true);
  for (const column of usable)
    if (!dated.includes(column) && countsPeriods(column, usable)) yield candidate([column], false);
  for (const column of usable) if (!isNamedAsLabel(column) && holdsYears(column)) yield candidate([column], false);
}
