import { structureChoiceSchema } from '../structure/structure';
import { DATE_ORDERS } from '../table/parse-date';
import { DECIMAL_MARKS } from '../table/parse-number';
import { COLUMN_TYPES } from '../table/variable';
import { z } from '../validation';

export const ORIENTATIONS = ['auto', 'as-is', 'transpose', 'panel', 'series'] as const;
export const DELIMITERS = ['comma', 'semicolon', 'tab', 'pipe', 'space', 'wide-comma', 'none'] as const;
export const EMPTY_LABELS = ['fill', 'keep'] as const;

export type EmptyLabels = (typeof EMPTY_LABELS)[number];
export type Orientation = (typeof ORIENTATIONS)[number];
export type Delimiter = (typeof DELIMITERS)[number];

/** Sheet rows, counted from 1 as a spreadsheet shows them. */
const rowNumber = z.int().min(1);

/** A column or a row's label that a later edition calls `now`, and the project goes on calling `was`. */
export const nameMatchSchema = z.object({ was: z.string().min(1), now: z.string().min(1) });
export type NameMatch = z.infer<typeof nameMatchSchema>;

/** Whatever is left out is guessed from the file. */
export const importOptionsSchema = z.object({
  /** A sheet, or a variable of a MATLAB file. */
  sheet: z.string().optional(),
  /** Which of the tables on that sheet, counted from 1. */
  sheetTable: z.int().min(1).optional(),
  /** Sheets to stack into one table, in place of `sheet`. */
  stack: z.union([z.literal('all'), z.array(z.string())]).optional(),
  encoding: z.string().optional(),
  /** Of a file of boundaries. */
  approval: z.string().max(100).optional(),
  delimiter: z.enum(DELIMITERS).optional(),
  decimalMark: z.enum(DECIMAL_MARKS).optional(),
  dateOrder: z.enum(DATE_ORDERS).optional(),
  /** Null when the table has no header. */
  headerRows: z.object({ first: rowNumber, last: rowNumber }).nullable().optional(),
  dataRows: z.object({ first: rowNumber.optional(), last: rowNumber.optional() }).optional(),
  orient: z.enum(ORIENTATIONS).optional(),
  /** Whether an empty cell among the leading labels takes the label above it. */
  emptyLabels: z.enum(EMPTY_LABELS).optional(),
  /** The labels of the rows that are totals. Labels, unlike row numbers, still hold in next year's edition. */
  totalRows: z.array(z.string()).optional(),
  columnTypes: z.array(z.object({ name: z.string(), type: z.enum(COLUMN_TYPES) })).optional(),
  ...structureChoiceSchema.shape,
  /** When stacking, the headers of each group are one indicator, and those of different groups are not. */
  lineUp: z.array(z.array(z.string()).min(1)).optional(),
  matches: z.array(nameMatchSchema).optional(),
});

export type ImportOptions = z.infer<typeof importOptionsSchema>;

/** A file's path, or text such as the clipboard's. */
export const sourceSchema = z.union([z.string(), z.object({ name: z.string(), text: z.string() })]);
export type Source = z.infer<typeof sourceSchema>;
