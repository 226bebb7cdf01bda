// What SPSS cannot state is kept in custom attributes, beside a check of what was stated in its place.
// Whatever has since been changed in SPSS fails its check, and stands as SPSS has it.
import { crc32 } from 'node:zlib';
import type { Column } from '@shared/table/table';
import { variableSchema, type Variable } from '@shared/table/variable';
import { z } from '@shared/validation';

const ASPECTS: (keyof Variable)[][] = [
  ['name'],
  ['label', 'unit'],
  ['level'],
  ['decimals', 'dateUnit'],
  ['valueLabels'],
  ['missingCodes', 'missingRange'],
  ['sources', 'isCopy'],
];
const LAST_YEAR = 9999;

export const keptVariableSchema = z.object({
  /** SPSS has no format for a year, so a year is its number. */
  isYear: z.boolean().optional(),
  /** By the first field of each aspect that differs. */
  checks: z.record(z.string(), z.number()),
  own: variableSchema.partial(),
  /** The cells that were emptied, because SPSS has no room for their missing code. */
  emptied: z.array(z.object({ code: z.union([z.number(), z.string()]), rows: z.array(z.int()) })).optional(),
});
export type KeptVariable = z.infer<typeof keptVariableSchema>;

export const keptTableSchema = z.object({
  rowCount: z.int(),
  /** Whether the unit, the time and the roles had been settled. */
  hasStructure: z.boolean(),
  spacing: z.number().positive().optional(),
  notes: z.array(z.string()).optional(),
  notesCheck: z.number(),
  /** Of all the cases, where any were emptied: row numbers hold only while nothing is sorted or edited. */
  casesCheck: z.number().optional(),
});
export type KeptTable = z.infer<typeof keptTableSchema>;

export const notesCheckOf = (lines: string[]): number => crc32(lines.join('').replace(/\s/g, ''));

function checkOf(variable: Variable, fields: (keyof Variable)[]): number {
  const stated = fields.map((field) => variable[field]).map((own) => (Array.isArray(own) && !own.length ? null : own));
  return crc32(JSON.stringify(stated));
}

export function keptOf(column: Column, legal: Column): KeptVariable {
  const differing = ASPECTS.filter((fields) => checkOf(column, fields) !== checkOf(legal, fields));
  return {
    isYear: legal.dateUnit === 'year' || undefined,
    checks: Object.fromEntries(differing.map((fields) => [fields[0], checkOf(legal, fields)])),
    own: Object.fromEntries(differing.flat().map((field) => [field, column[field]])),
  };
}

function asYears(column: Column): Column {
  const isYear = (value: number): boolean =>
    Number.isNaN(value) || (value % 1 === 0 && value >= 0 && value <= LAST_YEAR);
  if (column.type !== 'number' || column.decimals !== 0 || !column.values.every(isYear)) return column;
  const start = (year: number | string): number => new Date(0).setUTCFullYear(Number(year));
  const end = (year: number | null): number | null => (year === null ? null : start(year));
  const { values, valueLabels, missingCodes, missingRange } = column;
  return {
    ...column,
    type: 'date',
    dateUnit: 'year',
    decimals: undefined,
    values: values.map(start),
    valueLabels: valueLabels?.map(({ value, label }) => ({ value: start(value), label })),
    missingCodes: missingCodes?.map(start),
    missingRange: missingRange && { low: end(missingRange.low), high: end(missingRange.high) },
  };
}

/** The column as Almanac had it, as far as SPSS has left it alone. Its values are filled in where they lie. */
export function restored(
  read: Column,
  { isYear, checks, own, emptied = [] }: KeptVariable,
  areCasesSame: boolean,
): Column {
  const column = isYear ? asYears(read) : read;
  const intact = ASPECTS.filter((fields) => checks[fields[0]] === checkOf(column, fields)).flat();
  const fields = Object.fromEntries(intact.map((field) => [field, own[field]]));
  const whole = { ...column, ...fields };
  if (!variableSchema.safeParse(whole).success) return column;
  for (const { code, rows } of areCasesSame && intact.includes('missingCodes') ? emptied : []) {
    if ((typeof code === 'string') !== (column.type === 'text')) continue;
    for (const row of rows) if (row >= 0 && row < column.values.length) column.values[row] = code;
  }
  return whole;
}
