import { message, type Message } from '../locales/text';
import { dateOfNumber, DAY_MS, readDate, type DateOrder, type WrittenDate } from './parse-date';
import { isCode, isMissingMark, readNumber, splitFootnote, valueIn, type DecimalMark } from './parse-number';
import { DATE_UNITS, type DateUnit } from './variable';

/** A column before it has a type. */
export interface RawCells {
  /** The cells that are plain numbers already, and NaN elsewhere. */
  numbers: Float64Array;
  /** Any cell's trimmed text, which is empty for an empty cell. */
  text(row: number): string;
}

export interface CellsRead {
  values: Float64Array;
  /** How many cells gave a value. */
  count: number;
  /** The rows that hold something else, and are NaN in `values`. */
  misfits: number[];
}

export interface NumbersRead extends CellsRead {
  symbols: Set<string>;
  flagged: number[];
  bracketed: number[];
  /** Written with 万 or 亿. */
  multiplied: number[];
  /** Inf or ∞, which no analysis can use, and so NaN in `values`. */
  infinite: number[];
}

export interface DatesRead extends CellsRead {
  unit: DateUnit;
  /** The times were in more than one zone, and have been brought to UTC. */
  inUtc: boolean;
  /** Set when day and month could be swapped throughout, with the order whose dates are evenly spaced, if one is. */
  ambiguous?: { row: number; likely?: DateOrder };
}

export interface ReadSettings {
  /** Reading stops once this many cells misfit, and they outnumber the rest. */
  patience?: number;
  /** The user asked for this type, so codes are numbers and numbers are dates. */
  forced?: boolean;
  /** The column's stated unit. */
  unit?: string;
}

const INFINITY = /^[-+−]?(?:inf|infinity|∞)$/i;
const MOST_DATES_KEPT = 50_000;
const CELLS_NAMED = 5;
const LONGEST_QUOTE = 30;

/** The first few cells, each with its text and place, for a message. */
export function nameCells(rows: number[], cells: Pick<RawCells, 'text'>, place: (row: number) => number): Message[] {
  const named = rows.slice(0, CELLS_NAMED).map((row) => {
    const text = cells.text(row);
    const quote = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
    return message('cells.named', { text: quote, row: String(place(row)) });
  });
  return rows.length > CELLS_NAMED ? [...named, message('cells.more', { count: rows.length - CELLS_NAMED })] : named;
}

function nextGap(numbers: Float64Array, from: number): number {
  let row = from;
  while (row < numbers.length && !Number.isNaN(numbers[row])) row++;
  return row;
}

export function readNumbers(cells: RawCells, mark: DecimalMark, settings: ReadSettings = {}): NumbersRead {
  const { numbers } = cells;
  const { patience = Infinity, forced, unit = '' } = settings;
  const read: NumbersRead = {
    values: numbers,
    count: 0,
    misfits: [],
    symbols: new Set(),
    flagged: [],
    bracketed: [],
    multiplied: [],
    infinite: [],
  };
  let count = 0;
  let lastMark = '';
  for (let row = 0; row < numbers.length; row++) {
    const gap = nextGap(numbers, row);
    count += gap - row;
    row = gap;
    if (row === numbers.length) break;
    const text = cells.text(row);
    if (text === '' || text === lastMark) continue;
    if (isMissingMark(text)) {
      lastMark = text;
      continue;
    }
    const written = !forced && isCode(text) ? undefined : readNumber(text, mark);
    if (!written) {
      if (INFINITY.test(text)) read.infinite.push(row);
      else if (read.misfits.push(row) > Math.max(patience, count)) break;
      continue;
    }
    if (read.values === numbers) read.values = numbers.slice();
    read.values[row] = valueIn(unit, written);
    count++;
    if (written.symbol) read.symbols.add(written.symbol);
    if (written.flag) read.flagged.push(row);
    if (written.bracketed) read.bracketed.push(row);
    if (written.power) read.multiplied.push(row);
  }
  // Without a figure beside it, INF is a code like any other.
  return count === 0 && read.infinite.length > 0
    ? { ...read, misfits: [...read.misfits, ...read.infinite], infinite: [] }
    : { ...read, count };
}

/** Beside written dates, a bare number is a year or a serial that lost its format. */
function cellDate(cells: RawCells, row: number, text: string, order: DateOrder): WrittenDate | undefined {
  if (Number.isNaN(cells.numbers[row])) return readDate(text, order) ?? dateOfNumber(Number(splitFootnote(text)[0]));
  return /^(?:19|20)\d\d\.(?:0\d|1[0-2])$/.test(text)
    ? readDate(text.replace('.', '-'))
    : dateOfNumber(cells.numbers[row]);
}

function readDatesInOrder(cells: RawCells, order: DateOrder, settings: ReadSettings): DatesRead {
  const { patience = Infinity, forced } = settings;
  const values = new Float64Array(cells.numbers.length).fill(NaN);
  const rowsByUnit = new Map<DateUnit, number[]>();
  let offsets: Int32Array | undefined;
  const zones = new Set<number>();
  let misfits: number[] = [];
  // The rows of a large table share their dates.
  const known = new Map<string, WrittenDate | undefined>();
  for (let row = 0; row < values.length; row++) {
    const text = cells.text(row);
    let date = known.get(text);
    if (!date) {
      if (text === '' || isMissingMark(text)) continue;
      date = cellDate(cells, row, text, order);
      if (known.size < MOST_DATES_KEPT) known.set(text, date);
    }
    if (date) {
      values[row] = date.value;
      if (date.offset !== undefined) zones.add(((offsets ??= new Int32Array(values.length))[row] = date.offset));
      const rows = rowsByUnit.get(date.unit);
      if (rows) rows.push(row);
      else rowsByUnit.set(date.unit, [row]);
    } else if (misfits.push(row) > Math.max(patience, row / 2)) break;
  }

  const rowsOf = (unit: DateUnit): number[] => rowsByUnit.get(unit) ?? [];
  let unit = DATE_UNITS.findLast((candidate) => rowsByUnit.has(candidate)) ?? 'day';
  if (!forced) {
    // One format per column: a year among months is a different kind of row, not another January.
    const daily = unit === 'second' ? 'second' : 'day';
    rowsByUnit.set(daily, rowsOf('day').concat(rowsOf('second')));
    const units: DateUnit[] = [daily, 'month', 'quarter', 'year'];
    [unit] = units.toSorted((a, b) => rowsOf(b).length - rowsOf(a).length);
    const strays = units.filter((other) => other !== unit).flatMap(rowsOf);
    for (const row of strays) values[row] = NaN;
    misfits = misfits.concat(strays).sort((a, b) => a - b);
  }
  const inUtc = zones.size > 1;
  if (inUtc) offsets?.forEach((offset, row) => (values[row] -= offset));
  return {
    values,
    unit: inUtc ? 'second' : unit,
    inUtc,
    misfits,
    count: values.reduce((sum, value) => sum + (Number.isNaN(value) ? 0 : 1), 0),
  };
}

/** Whether the distinct days follow each other daily (bar weekends and holidays), weekly or monthly. */
function isEvenlySpaced(values: Float64Array): boolean {
  const days = [...new Set(values.filter((value) => !Number.isNaN(value)).map((value) => Math.floor(value / DAY_MS)))];
  const steps = days.slice(1).map((day, index) => Math.abs(day - days[index]));
  return steps.length > 1 && steps.every((step) => Math.abs(step - steps[0]) <= 4);
}

/** Without an order, takes the one that fits more cells. */
export function readDates(cells: RawCells, order: DateOrder | undefined, settings: ReadSettings = {}): DatesRead {
  const dayFirst = readDatesInOrder(cells, order ?? 'dmy', settings);
  const sample = dayFirst.values.findIndex((value) => !Number.isNaN(value));
  // Dots always put the day first.
  const settled = dayFirst.misfits.length === 0 && /^(?:\d{4}\D|\d\d?\.)/.test(sample < 0 ? '' : cells.text(sample));
  if (order || settled) return dayFirst;

  const monthFirst = readDatesInOrder(cells, 'mdy', settings);
  if (monthFirst.count !== dayFirst.count) return monthFirst.count > dayFirst.count ? monthFirst : dayFirst;
  const row = dayFirst.values.findIndex((value, index) => !Object.is(value, monthFirst.values[index]));
  if (row < 0) return dayFirst;
  const [evenByDay, evenByMonth] = [dayFirst, monthFirst].map(({ values }) => isEvenlySpaced(values));
  if (evenByDay === evenByMonth) return { ...dayFirst, ambiguous: { row } };
  return { ...(evenByDay ? dayFirst : monthFirst), ambiguous: { row, likely: evenByDay ? 'dmy' : 'mdy' } };
}
