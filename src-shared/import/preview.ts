import type { Message } from '../locales/text';
import type { DecimalMark } from '../table/parse-number';
import type { Table } from '../table/table';
import type { Delimiter, ImportOptions, EmptyLabels, Orientation } from './options';
import type { RowSpan } from './row-span';

export const CELL_ROLES = ['title', 'header', 'data', 'total', 'note', 'leftOut'] as const;
export type CellRole = (typeof CELL_ROLES)[number];

export interface SheetCell {
  text: string;
  /** Absent for a cell that the import does not use. */
  role?: CellRole;
  span: number;
  isNumber: boolean;
}

/** The start and end of a sheet as it lies. */
export interface SheetSample {
  columnCount: number;
  rows: { number: number; cells: SheetCell[] }[];
}

/** What was in effect, chosen or guessed. What is absent does not apply to the format. */
export interface Findings {
  encoding?: string;
  delimiter?: Delimiter;
  decimalMark?: DecimalMark;
  headerRows?: RowSpan | null;
  dataRows?: RowSpan;
  orient?: Orientation;
  /** Set only where a leading label has gaps. */
  emptyLabels?: EmptyLabels;
  totalRows: string[];
}

/** The wordings of one indicator's header, each with its first cell in every edition, or null where that has no such column. */
export type LinedUpIndicator = { name: string; samples: (string | null)[] }[];

export interface LinedUp {
  editions: string[];
  indicators: LinedUpIndicator[];
}

/** One of the tables in a file, with its size as it is printed. */
export interface ListedTable {
  sheet: string;
  /** Its place among the tables of its sheet, from 1. */
  number: number;
  title: string;
  rows: number;
  columns: number;
  /** It goes on past the rows that were read. */
  partial: boolean;
}

export interface ImportPreview {
  name: string;
  sheets: string[];
  /** The sheets or files that went into the table. */
  parts: { label: string; sheet: string }[];
  /** Absent for a format that has no layout to find. */
  sheet?: SheetSample;
  /** Unknown when only the start of the file was read. */
  sheetRowCount?: number;
  /** How many tables the sheet that is shown holds. */
  tableCount: number;
  /** How many of its numbers are neither in the table nor in its header. */
  numbersLeftOut: number;
  findings: Findings;
  /** Only the start of the file was read, so the counts are too low. */
  partial: boolean;
  rowCount: number;
  columnCount: number;
  /** The first and last rows of the first columns. */
  sample: Table;
  /** Each sample row's place in the table, and the label by which it can be marked as a total. */
  sampleRows: { row: number; label: string }[];
  warnings: Message[];
  /** Set when tables are stacked. */
  lineUp?: LinedUp;
  /** Set when no choices were given: what identifies this layout, and any choices that were made for it before. */
  recall?: { layout: string; from?: string; options?: ImportOptions };
}
