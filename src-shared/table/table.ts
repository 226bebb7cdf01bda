import { UserError } from '../errors';
import type { Message } from '../locales/text';
import type { Structure } from '../structure/structure';
import type { DateUnit, Variable } from './variable';

interface Described extends Variable {
  /** Of a column that a procedure or model is adding. It becomes the label as the column leaves them. */
  caption?: Message;
}

/** Missing is NaN. A date is milliseconds since 1970 on the UTC clock, so no time zone ever shifts it. */
export interface NumericColumn extends Described {
  type: 'number' | 'date';
  values: Float64Array;
}

/** Missing is null, never the empty string. */
export interface TextColumn extends Described {
  type: 'text';
  values: (string | null)[];
}

export type Column = NumericColumn | TextColumn;
export type CellValue = number | string | null;

/** Bits that say why a row stays in the data but out of analyses. */
export const ROW_FLAG = { total: 1, deselected: 2 } as const;

/** Column names are unique and case-sensitive. Tables are never changed in place. */
export interface Table {
  rowCount: number;
  columns: Column[];
  /** `ROW_FLAG` bits per row; absent when no row has any. */
  rowFlags?: Uint8Array;
  /** Title, footnotes and sources from the file. */
  notes?: string[];
  /** Absent until it has been looked for. */
  structure?: Structure;
}

export const TABLE_LIMITS = { rows: 10_000_000, columns: 16_384, cells: 250_000_000 };

type Details = Partial<Omit<Described, 'name' | 'type'>>;
const PLAIN = { label: '', unit: '', role: 'input' } as const;

export function numberColumn(name: string, values: ArrayLike<number>, details: Details = {}): NumericColumn {
  const stored = values instanceof Float64Array ? values : Float64Array.from(values);
  return { ...PLAIN, level: 'scale', ...details, name, type: 'number', values: stored };
}

export function dateColumn(name: string, values: ArrayLike<number>, dateUnit: DateUnit): NumericColumn {
  return { ...numberColumn(name, values), type: 'date', dateUnit };
}

export function textColumn(name: string, values: (string | null)[], details: Details = {}): TextColumn {
  return { ...PLAIN, level: 'nominal', ...details, name, type: 'text', values };
}

export function tableOf(columns: Column[]): Table {
  return { rowCount: columns[0]?.values.length ?? 0, columns };
}

export function variableOf({ values: _values, ...variable }: Column): Variable {
  return variable;
}

export function columnNamed(table: Pick<Table, 'columns'>, name: string): Column {
  const column = table.columns.find((candidate) => candidate.name === name);
  if (column) return column;
  throw new UserError('table.noSuchColumn', { name, columns: table.columns.map((other) => other.name) });
}

export const isMissing = (value: CellValue): boolean => value === null || Number.isNaN(value);

export const hasGaps = ({ values }: Column): boolean =>
  Array.isArray(values) ? values.includes(null) : values.includes(NaN);

export function cellAt(column: Column, row: number): CellValue {
  const value = column.values[row];
  return Number.isNaN(value) ? null : value;
}

export function checkTableSize(rows: number, columns: number): void {
  if (rows > TABLE_LIMITS.rows || columns > TABLE_LIMITS.columns || rows * columns > TABLE_LIMITS.cells) {
    throw new UserError('table.tooLarge', TABLE_LIMITS);
  }
}
