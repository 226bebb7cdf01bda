import { UserError } from '../errors';
import { message } from '../locales/text';
import type { Structure } from '../structure/structure';
import { cellText } from '../table/cell-text';
import { isMissing, type CellValue, type Column } from '../table/table';
import { DATE_UNITS, type DateUnit } from '../table/variable';
import { FORMULA_LIMITS } from './tokens';

const FIRST_DATE = Date.parse('0001-01-01');
const LAST_DATE = Date.parse('9999-12-31T23:59:59Z');

/** What any part of a formula comes to: one value per row, stored as in a column. Truth is 1 or 0. */
export type Vector = (
  { type: 'number' | 'date'; values: Float64Array } | { type: 'text'; values: (string | null)[] }
) & {
  dateUnit?: DateUnit;
  /** Present when it depends on no row. Null is the missing value, which passes for any type. */
  constant?: CellValue;
  /** The column that it is, for messages. */
  name?: string;
};

export interface Rows {
  rowCount: number;
  rowFlags?: Uint8Array;
  structure?: Structure;
  /** For the columns of the structure. */
  read?: (name: string) => Column;
  /** A series with a period twice is an error. Live formulas leave it as a gap, so as not to block an edit. */
  refusesRepeats?: boolean;
}

/** Whatever is not finite, such as a division by zero, becomes missing. */
export function numberVector(rowCount: number, valueAt: (row: number) => number): Vector {
  const values = new Float64Array(rowCount);
  for (let row = 0; row < rowCount; row++) {
    const value = valueAt(row);
    values[row] = Number.isFinite(value) ? value + 0 : NaN;
  }
  return { type: 'number', values };
}

export function dateVector(rowCount: number, dateUnit: DateUnit, valueAt: (row: number) => number): Vector {
  const values = new Float64Array(rowCount).map((_, row) => {
    const value = Math.round(valueAt(row));
    return value >= FIRST_DATE && value <= LAST_DATE ? value : NaN;
  });
  return { type: 'date', dateUnit, values };
}

export function checkTextLength(length: number): void {
  if (length > FORMULA_LIMITS.text) throw new UserError('formula.textTooLong', { max: FORMULA_LIMITS.text });
}

export function textVector(rowCount: number, valueAt: (row: number) => string | null): Vector {
  const values = Array.from({ length: rowCount }, (_, row) => {
    const value = valueAt(row) || null;
    checkTextLength(value?.length ?? 0);
    return value;
  });
  return { type: 'text', values };
}

export function constantVector(value: CellValue, rowCount: number): Vector {
  if (typeof value === 'string' && value !== '') {
    return { type: 'text', constant: value, values: new Array<string>(rowCount).fill(value) };
  }
  const constant = typeof value === 'number' && Number.isFinite(value) ? value : null;
  return { type: 'number', constant, values: new Float64Array(rowCount).fill(constant ?? NaN) };
}

export function isMissingAt({ values }: Vector, row: number): boolean {
  return isMissing(values[row]);
}

function wrongType(vector: Vector, key: 'formula.needsNumber' | 'formula.needsDate'): UserError {
  const what = vector.name ?? (vector.type === 'text' ? vector.constant : undefined);
  return new UserError(key, {
    what: typeof what === 'string' ? message('formula.quoted', { text: what }) : message('formula.aPart'),
    type: message(`type.${vector.type}`),
  });
}

/** A column of years counts as numbers, so that `year >= 2015` and `year - 2000` mean what they say. */
export function isNumeric({ type, dateUnit }: Vector): boolean {
  return type === 'number' || dateUnit === 'year';
}

export function numbersOf(vector: Vector): Float64Array {
  if (vector.type === 'text' || !isNumeric(vector)) throw wrongType(vector, 'formula.needsNumber');
  return vector.type === 'date' ? vector.values.map((time) => new Date(time).getUTCFullYear()) : vector.values;
}

export function datesOf(vector: Vector): Float64Array {
  if (vector.type !== 'date') throw wrongType(vector, 'formula.needsDate');
  return vector.values;
}

export function textsOf(vector: Vector): (string | null)[] {
  return vector.type === 'text' ? vector.values : Array.from(vector.values, (value) => cellText(vector, value) || null);
}

/** Each row's value from one of the options, in that row or another. An option or row of -1 gives a missing value. */
export function gather(options: Vector[], optionAt: (row: number) => number, rowAt = (row: number) => row): Vector {
  const rowCount = options[0].values.length;
  const typed = options.filter(({ constant }) => constant !== null);
  if (typed.some(({ type }) => type === 'text')) {
    const texts = options.map(textsOf);
    return textVector(rowCount, (row) => texts[optionAt(row)]?.[rowAt(row)] ?? null);
  }
  const areDates = typed.length > 0 && typed.every(({ type }) => type === 'date');
  const numbers = options.map((option) => (areDates ? (option.values as Float64Array) : numbersOf(option)));
  const valueAt = (row: number): number => numbers[optionAt(row)]?.[rowAt(row)] ?? NaN;
  if (!areDates) return numberVector(rowCount, valueAt);
  return dateVector(rowCount, finestUnit(typed), valueAt);
}

export function finestUnit(dates: Pick<Vector, 'dateUnit'>[]): DateUnit {
  return DATE_UNITS.findLast((unit) => dates.some(({ dateUnit = 'day' }) => dateUnit === unit)) ?? 'day';
}
