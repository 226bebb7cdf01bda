import { sum } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import { cellText } from '@shared/table/cell-text';
import { isYear } from '@shared/table/column-clues';
import {
  nameCells,
  readDates,
  readNumbers,
  type CellsRead,
  type DatesRead,
  type NumbersRead,
} from '@shared/table/parse-cells';
import { dateOfNumber, readDate, type DateOrder } from '@shared/table/parse-date';
import { readDurations } from '@shared/table/parse-duration';
import { isCode, isMissingMark, type DecimalMark } from '@shared/table/parse-number';
import { dateColumn, numberColumn, textColumn, type Column } from '@shared/table/table';
import { movePoint, placesBetween } from '@shared/table/units';
import type { RawColumn } from './raw-table';
import { closeUp, DATE_HEADING } from './wording';

export interface TypeSettings {
  decimalMark?: DecimalMark;
  dateOrder?: DateOrder;
  /** The table was laid out for print, and may have been scanned. */
  printed: boolean;
  /** Whether a cell that is no number or date labels a summary row, and so need not make the column text. */
  isSummary?(text: string, amongPeriods: boolean): boolean;
}

export interface TypedColumn {
  column: Column;
  warnings: Message[];
  summaryRows: number[];
}

/** Enough misfits to be sure that a column is text, unless more cells than that have fitted. */
const PATIENCE = 50;
const FEWEST_BESIDE_SLIP = 4;
const MOST_SHARED_TEXTS = 10_000;

function cellsOf(raw: RawColumn, rows: number[]): { name: string; cells: Message[] } {
  return { name: raw.name, cells: nameCells(rows, raw, (row) => raw.place(row)) };
}

function asText(raw: RawColumn, warnings: Message[] = []): TypedColumn {
  // A category's rows share one string.
  const known = new Map<string, string | null>([['', null]]);
  const values = new Array<string | null>(raw.numbers.length);
  for (let row = 0; row < values.length; row++) {
    const text = raw.text(row);
    let value = known.get(text);
    if (value === undefined) {
      value = closeUp(text).replaceAll('\r\n', '\n').replaceAll('\u00a0', ' ');
      if (known.size < MOST_SHARED_TEXTS) known.set(text, value);
    }
    values[row] = value;
  }
  return { column: textColumn(raw.name, values, { label: raw.label ?? '' }), warnings, summaryRows: [] };
}

/** Converts the cells that came under another scale of the unit. Those written with 万 or 亿 are in the column's already. */
function convertCells(
  raw: RawColumn,
  { values, multiplied }: NumbersRead,
): { values: Float64Array; warnings: Message[] } {
  if (!raw.unitAt) return { values, warnings: [] };
  const settled = new Set(multiplied);
  const places = new Map<string, number | undefined>();
  const converted = values.map((value, row) => {
    if (Number.isNaN(value) || settled.has(row)) return value;
    const from = raw.unitAt!(row);
    if (!places.has(from)) places.set(from, placesBetween(from, raw.unit));
    return movePoint(value, places.get(from) ?? 0);
  });
  const warnings = [...places].flatMap(([from, own]) =>
    own === undefined
      ? [message('transform.mixedUnits', { name: raw.name, units: [raw.unit, from] })]
      : sentenceIf(own !== 0, 'units.converted', { names: [raw.name], from, to: raw.unit }),
  );
  return { values: converted, warnings };
}

function asNumbers(raw: RawColumn, read: NumbersRead): TypedColumn {
  const { symbols, flagged, bracketed, multiplied } = read;
  const { values, warnings: converted } = convertCells(raw, read);
  const [unit = raw.unit] = raw.unit && !symbols.has('%') && !symbols.has('‰') ? [] : symbols;
  const warnings = [
    ...converted,
    ...(read.infinite.length > 0 ? [message('import.writtenInfinite', cellsOf(raw, read.infinite))] : []),
    ...(flagged.length > 0 ? [message('import.flagged', cellsOf(raw, flagged))] : []),
    ...(bracketed.length > 0 ? [message('import.bracketed', cellsOf(raw, bracketed))] : []),
    ...(multiplied.length > 0 ? [message('import.multiplied', cellsOf(raw, multiplied))] : []),
  ];
  return { column: numberColumn(raw.name, values, { unit, label: raw.label ?? '' }), warnings, summaryRows: [] };
}

function asDates(raw: RawColumn, { values, unit, ambiguous, inUtc }: DatesRead): TypedColumn {
  const column = { ...dateColumn(raw.name, values, unit), label: raw.label ?? '' };
  const zones = sentenceIf(inUtc, 'import.inUtc', { name: raw.name });
  if (!ambiguous) return { column, warnings: zones, summaryRows: [] };
  const about = { name: raw.name, text: raw.text(ambiguous.row) };
  if (!ambiguous.likely) return asText(raw, [message('import.ambiguousDates', about)]);
  const date = cellText(column, values[ambiguous.row]);
  return { column, warnings: [message('import.likelyDates', { ...about, date }), ...zones], summaryRows: [] };
}

function numbersOf(raw: RawColumn, decimalMark: DecimalMark | undefined): NumbersRead {
  const settings = { unit: raw.unit, ...(raw.type ? { forced: true } : { patience: PATIENCE }) };
  const read = readNumbers(raw, decimalMark ?? 'point', settings);
  if (decimalMark || read.misfits.length === 0 || !raw.numbers.every((value) => !(value % 1))) return read;
  const withComma = readNumbers(raw, 'comma', settings);
  return withComma.misfits.length === 0 ? withComma : read;
}

/** Scanned yearbooks have stray spaces inside a few of their figures, as in "621 89". */
function withoutStraySpaces(raw: RawColumn, { count, misfits }: NumbersRead): RawColumn | undefined {
  if (misfits.length === 0 || misfits.length * 3 > count) return undefined;
  if (!misfits.every((row) => /^-?[\d.]+(?: [\d.]+){1,2}$/.test(raw.text(row)))) return undefined;
  return { ...raw, text: (row) => raw.text(row).replace(/(?<=[\d.]) (?=[\d.])/g, '') };
}

/** The few cells of a column of figures in which a scanner took a digit for a letter, as in "7.8S". */
function scanningSlips(raw: RawColumn, { count, misfits, flagged }: NumbersRead): number[] {
  const isSlip = (row: number): boolean => /^-?(?=.*\d)(?=.*[A-Za-z])[\d.,OoSIlBZ]+$/.test(raw.text(row));
  // A letter after a figure is a footnote mark if other figures have marks too.
  const slips = [...misfits, ...(flagged.every(isSlip) ? flagged : [])];
  const areFew = slips.length <= Math.max(1, count / 10) && count >= FEWEST_BESIDE_SLIP;
  return areFew && slips.every(isSlip) ? slips.sort((a, b) => a - b) : [];
}

/** Publishers put a capital for a figure that is withheld, not available or too small to print. */
function symbolsAmong(raw: RawColumn, { count, misfits }: NumbersRead): number[] {
  return count > misfits.length && misfits.every((row) => /^[DNSZ]$/.test(raw.text(row))) ? misfits : [];
}

const GAPS_IN_PRINT = [
  [scanningSlips, 'editions.scanned'],
  [symbolsAmong, 'import.leftMissing'],
] as const;

/** Numbers under a header such as "Date" that all make sense as 20190305, 201903, 2019.03 or a recent serial. */
function numbersAreDates(raw: RawColumn, { values }: NumbersRead): boolean {
  if (!DATE_HEADING.test(raw.name.replace(/([a-z])([A-Z])/g, '$1 $2'))) return false;
  const isDate = (value: number, row: number): boolean => {
    if (value < 3000) return /^\d{4}\.(?:0[1-9]|1[0-2])$/.test(raw.text(row));
    if (value < 1e5) return value >= 20_000 && value < 60_000;
    return isYear(new Date(dateOfNumber(value)?.value ?? NaN).getUTCFullYear());
  };
  return values.every((value, row) => Number.isNaN(value) || isDate(value, row));
}

/** Incomes may lie between 1800 and 2100 too, but they do not run in order. */
function areYearsInOrder({ values }: NumbersRead): boolean {
  const years = values.filter((value) => !Number.isNaN(value));
  const steps = years.subarray(1).map((year, index) => Math.sign(year - years[index]));
  return years.every(isYear) && Math.abs(sum(steps)) >= steps.length / 2;
}

/** 2001-02, 2002-03 and so on are financial years, not months. */
function areYearSpans({ values, unit, count }: DatesRead): boolean {
  const spansYears = (date: Date): boolean => date.getUTCMonth() === date.getUTCFullYear() % 100;
  return unit === 'month' && count > 1 && values.every((value) => Number.isNaN(value) || spansYears(new Date(value)));
}

function forced(raw: RawColumn, type: 'number' | 'date', settings: TypeSettings): TypedColumn {
  const read =
    type === 'number' ? numbersOf(raw, settings.decimalMark) : readDates(raw, settings.dateOrder, { forced: true });
  const typed = 'symbols' in read ? asNumbers(raw, read) : asDates(raw, read);
  if (read.misfits.length > 0) typed.warnings.push(message('import.leftMissing', cellsOf(raw, read.misfits)));
  return typed;
}

/** With no figure to stand among, dashes still mean nothing, but a tick or a word such as "none" is a value. */
function withoutFigures(raw: RawColumn): TypedColumn {
  const typed = asText(raw);
  const isBlank = (text: unknown): boolean =>
    typeof text !== 'string' ||
    (isMissingMark(text) && (raw.holdsFigures || /^(?:[^\p{L}*?×]+|#?N\/?A|NaN|:.*)$/u.test(text)));
  const { values } = typed.column;
  return [...values].every(isBlank)
    ? {
        ...typed,
        column: textColumn(
          raw.name,
          Array.from(values as unknown[], () => null),
        ),
      }
    : typed;
}

/** Gives the column the type that every one of its cells fits. */
export function typeColumn(raw: RawColumn, settings: TypeSettings): TypedColumn {
  if (raw.type) return raw.type === 'text' ? asText(raw) : forced(raw, raw.type, settings);
  const fitting = (read: CellsRead, amongPeriods: () => boolean, build: () => TypedColumn): TypedColumn | undefined => {
    const { misfits, count } = read;
    if (misfits.length === 0) return count > 0 ? build() : undefined;
    const periods = count >= 2 * misfits.length && amongPeriods();
    if (count <= misfits.length || !misfits.every((row) => settings.isSummary?.(raw.text(row), periods)))
      return undefined;
    const typed = build();
    return {
      ...typed,
      summaryRows: misfits,
      warnings: [...typed.warnings, message('import.summaryRows', cellsOf(raw, misfits))],
    };
  };

  const numbers = numbersOf(raw, settings.decimalMark);
  if (numbers.count + numbers.misfits.length === 0) return withoutFigures(raw);
  const seconds = numbers.count === 0 && readDurations(raw);
  if (seconds)
    return {
      column: numberColumn(raw.name, seconds, { unit: 's' }),
      warnings: [message('import.durations', { name: raw.name })],
      summaryRows: [],
    };
  const mended = settings.printed && withoutStraySpaces(raw, numbers);
  const retyped = mended && typeColumn(mended, { ...settings, printed: false });
  if (retyped && retyped.column.type === 'number') {
    return {
      ...retyped,
      warnings: [...retyped.warnings, message('import.straySpaces', cellsOf(raw, numbers.misfits))],
    };
  }
  // The first column's letters belong to its labels.
  for (const [find, key] of settings.printed && !settings.isSummary ? GAPS_IN_PRINT : []) {
    const slips = find(raw, numbers);
    if (slips.length === 0) continue;
    const spoilt = new Set(slips);
    const text = (row: number): string => (spoilt.has(row) ? '' : raw.text(row));
    const rest = typeColumn({ ...raw, text }, { ...settings, printed: false });
    if (rest.column.type === 'number')
      return { ...rest, warnings: [...rest.warnings, message(key, cellsOf(raw, slips))] };
  }
  const readAsDates = (): DatesRead => readDates(raw, settings.dateOrder, { patience: PATIENCE });
  // If every cell has the same letter after it, that is a unit or part of a code, not a flag.
  const allFlagged =
    numbers.flagged.length === numbers.count && !raw.period && /^[^(]*[a-z]$/i.test(raw.text(numbers.flagged[0] ?? 0));
  // 2019年 among bare years is one more year, not a summary of them.
  const hasWrittenYears = numbers.misfits.some((row) => readDate(raw.text(row))?.unit === 'year');
  const areNumbers =
    !allFlagged && !hasWrittenYears && numbers.bracketed.length < numbers.count && numbers.symbols.size <= 1;
  const asNumber =
    areNumbers &&
    fitting(
      numbers,
      () => areYearsInOrder(numbers),
      () => (numbersAreDates(raw, numbers) ? asDates(raw, readAsDates()) : asNumbers(raw, numbers)),
    );
  if (asNumber) return asNumber;

  // Bare numbers may stand among written dates, but one written date does not make a column of numbers into dates.
  const dates = readAsDates();
  const areDates =
    dates.count > numbers.count &&
    !areYearSpans(dates) &&
    // Excel's count of days never has zeros before it.
    !numbers.misfits.some((row) => /^0\d{1,6}$/.test(raw.text(row))) &&
    (numbers.count === 0 ||
      dates.unit === 'year' ||
      dates.count >= 1.25 * numbers.count ||
      DATE_HEADING.test(raw.name));
  const asDate =
    areDates &&
    fitting(
      dates,
      // Among days, a cell that does not fit is a slip rather than a summary.
      () => dates.unit !== 'day' && dates.unit !== 'second',
      () => asDates(raw, dates),
    );
  if (asDate) return asDate;

  const [closest, key] = areDates ? ([dates, 'import.notDates'] as const) : ([numbers, 'import.notNumbers'] as const);
  const nearlyFits =
    closest.count >= closest.misfits.length &&
    closest.misfits.length > 0 &&
    !closest.misfits.some((row) => isCode(raw.text(row)));
  return asText(raw, nearlyFits ? [message(key, cellsOf(raw, closest.misfits))] : []);
}
