import { ranksOf, sortRows, type Ranks } from '../table/row-order';
import type { Column } from '../table/table';
import { isTextOrWhole, sampleOf } from './identifiers';
import {
  CODE_NAME,
  COUNTER_NAME,
  HEAD_COUNT_NAME,
  isNamed,
  KIND_NAME,
  PLACE_NAME,
  REMARK_NAME,
  SUBJECT_NAME,
} from './names';
import { MOST_KEYS } from './structure';

/** Of the rows, this share may repeat another's unit and time, as when one was pasted twice. */
const MOST_REPEATS = 0.05;
/** A column that recurs has at most this many values for each row. */
const MOST_DISTINCT = 0.75;
/** A few ties in time are told apart by almost any column, so one without a telling name must fill most of a panel. */
const LEAST_FILLED = 0.6;
const MOST_CELLS_PER_ROW = 32;
const MOST_CANDIDATES = 12;
const MOST_LEVELS = 7;
const FEWEST = { subjects: 3, places: 20 };

interface Candidate extends Ranks {
  column: Column;
  isNamed: boolean;
}

function cellsFilled(rows: Int32Array, keys: Ranks[], cells: number): number {
  const cellOf = new Int32Array(rows.length);
  for (const { ranks, count } of keys)
    for (let i = 0; i < rows.length; i++) cellOf[i] = cellOf[i] * (count + 1) + ranks[rows[i]];
  const isFilled = new Uint8Array(cells);
  let count = 0;
  for (let i = 0; i < rows.length; i++) {
    count += 1 - isFilled[cellOf[i]];
    isFilled[cellOf[i]] = 1;
  }
  return count;
}

/** How many different combinations the rows hold. */
export function combinations(rows: Int32Array, keys: Ranks[]): number {
  const cells = keys.reduce((product, { count }) => product * (count + 1), 1);
  if (cells <= MOST_CELLS_PER_ROW * rows.length) return cellsFilled(rows, keys, cells);
  const sorted = sortRows(rows, keys);
  let count = Math.min(1, sorted.length);
  for (let i = 1; i < sorted.length; i++)
    if (keys.some(({ ranks }) => ranks[sorted[i]] !== ranks[sorted[i - 1]])) count++;
  return count;
}

export function tellsApart(rows: Int32Array, keys: Ranks[]): boolean {
  return combinations(rows, keys) >= (1 - MOST_REPEATS) * rows.length;
}

export const namesUnits = (column: Column): boolean =>
  isNamed(column, PLACE_NAME) || isNamed(column, SUBJECT_NAME) || isNamed(column, CODE_NAME);

function candidatesAmong(columns: Column[], rows: Int32Array): Candidate[] {
  const likelihood = (column: Column): number => 2 * Number(namesUnits(column)) + Number(column.type === 'text');
  return columns
    .filter((column) => isTextOrWhole(column) && !isNamed(column, REMARK_NAME) && !isNamed(column, COUNTER_NAME))
    .sort((a, b) => likelihood(b) - likelihood(a))
    .slice(0, MOST_CANDIDATES)
    .map((column) => ({ ...ranksOf(column), column, isNamed: namesUnits(column) }))
    .filter(
      ({ ranks, count }) =>
        rows.reduce((blanks, row) => blanks + Number(ranks[row] === count), 0) <= MOST_REPEATS * rows.length,
    )
    .filter((candidate) => combinations(rows, [candidate]) > 1);
}

/** Single columns, then pairs such as a region and an indicator, then the leading labels together. */
function* keysOf(candidates: Candidate[]): Generator<Candidate[][]> {
  const labels = candidates.filter(({ column, isNamed: named }) => named || column.type === 'text').slice(0, 6);
  yield labels.map((one) => [one]);
  yield labels.flatMap((first, place) => labels.slice(place + 1).map((second) => [first, second]));
  for (let size = 3; size <= Math.min(MOST_KEYS, labels.length); size++) yield [labels.slice(0, size)];
  yield candidates.filter((one) => !labels.includes(one)).map((one) => [one]);
}

/** The columns that tell apart the rows of one time, and recur from one time to the next. */
export function panelUnit(columns: Column[], rows: Int32Array, time: Ranks): string[] {
  const periods = combinations(rows, [time]);
  const fits = (key: Candidate[], count: number): boolean => {
    const isFilled = rows.length >= LEAST_FILLED * count * periods && periods <= MOST_DISTINCT * rows.length;
    if (key.some(({ column, isNamed: named }) => !named && column.type !== 'text'))
      return isFilled && count <= rows.length / 3 && combinations(rows, [...key, time]) === rows.length;
    const isPlausible = isFilled || key.some(({ isNamed: named }) => named) || count <= rows.length / 3;
    return isPlausible && count <= MOST_DISTINCT * rows.length && tellsApart(rows, [...key, time]);
  };
  for (const keys of keysOf(candidatesAmong(columns, rows))) {
    // Where a region was renamed, its code has fewer values than its name.
    const [best] = keys
      .map((key) => ({ key, count: combinations(rows, key) }))
      .filter(({ key, count }) => fits(key, count))
      .sort((a, b) => a.count - b.count);
    if (best) return columns.filter((own) => best.key.some(({ column }) => column === own)).map(({ name }) => name);
  }
  return [];
}

/** A few durations crossed with a few temperatures are the settings of separate runs, and follow nothing through time. */
export function isExperiment(columns: Column[], rows: Int32Array, time: Ranks, unit: string[]): boolean {
  const keys = columns.filter(({ name }) => unit.includes(name));
  const [durations, units] = [[time], keys.map((key) => ranksOf(key))].map((own) => combinations(rows, own));
  if (keys.some(namesUnits) || Math.max(durations, units) > MOST_LEVELS) return false;
  return columns.some((column) => {
    const setting = ranksOf(column);
    const isCrossed = combinations(rows, [setting, time]) === combinations(rows, [setting]) * durations;
    return column.type === 'number' && setting.count > 1 && isCrossed;
  });
}

/** Under "subject" may stand maths and art, and under 学生 the number of pupils. */
function mayMeanOtherwise(column: Column, rows: Int32Array): boolean {
  if (column.type !== 'text') return isNamed(column, HEAD_COUNT_NAME);
  return isNamed(column, KIND_NAME) && !sampleOf(column, rows).every((text) => /\d|^[A-Z]+$/.test(String(text)));
}

/** Without a time, only its name can say that a column's repeated values are the same patient or city. */
export function repeatedUnit(columns: Column[], rows: Int32Array, rowsAreNamed: boolean): string[] {
  const recurs = (column: Column, fewest: number): boolean => {
    if (!isTextOrWhole(column) || sampleOf(column, rows).length === 0) return false;
    const count = combinations(rows, [ranksOf(column)]);
    return count >= fewest && count <= MOST_DISTINCT * rows.length;
  };
  // A number under "students" or "area" is a measurement.
  const isLabel = (column: Column): boolean => column.type === 'text' || isNamed(column, CODE_NAME);
  const subjects = columns.filter((column) => isNamed(column, SUBJECT_NAME));
  const places = columns.filter((column) => isNamed(column, PLACE_NAME) && isLabel(column));
  const unit =
    subjects.find((column) => !mayMeanOtherwise(column, rows) && recurs(column, FEWEST.subjects)) ??
    [...subjects, ...places].find((column) => !rowsAreNamed && recurs(column, FEWEST.places));
  return unit ? [unit.name] : [];
}
