// A workbook that Almanac wrote describes its table on a hidden sheet, which Excel, WPS and LibreOffice all keep.
import { crc32 } from 'node:zlib';
import { structureSchema, withinColumns } from '@shared/structure/structure';
import { convertColumn } from '@shared/table/convert-column';
import { parseDate } from '@shared/table/parse-value';
import { checkTableSize, variableOf, type Column, type Table } from '@shared/table/table';
import { variableSchema, type Variable } from '@shared/table/variable';
import { z } from '@shared/validation';
import { EMPTY, NUMBER, type Grid } from '../grid';
import { parseKept } from '../parse-kept';

export const SHEETS = { data: 'Data', notes: 'Notes', description: '_almanac' };
/** Well within what a cell holds. */
const PIECE = /.{1,15000}/gsu;

const descriptionSchema = z.object({
  version: z.literal(1),
  rowCount: z.int().min(0),
  variables: z.array(variableSchema.omit({ formula: true })),
  structure: structureSchema.optional(),
  notes: z.array(z.string()).optional(),
  /** Of the cells, to tell whether they have been edited since. */
  check: z.number(),
});
export type Description = z.infer<typeof descriptionSchema>;

/** Of the values as a sheet gives them back: text trimmed, and times to the second. */
function checkOf(columns: Column[]): number {
  return columns.reduce((check, column) => {
    if (column.type === 'text')
      return column.values.reduce((sum, text) => crc32(`${text?.trim() ?? ''}\n`, sum), check);
    const isDate = column.type === 'date';
    const plain = column.values.map((value) =>
      Number.isNaN(value) ? Infinity : (isDate ? Math.round(value / 1000) : value) + 0,
    );
    return crc32(plain, check);
  }, 0);
}

/** One cell to a row. Each is in brackets, since a cell's outer spaces are not read. */
export function descriptionCells({ rowCount, columns, structure, notes }: Table): string[] {
  const variables = columns.map((column) => ({ ...variableOf(column), formula: undefined }));
  const description: Description = { version: 1, rowCount, variables, structure, notes, check: checkOf(columns) };
  // Spreadsheets take _x0041_ for the code of a character.
  const json = JSON.stringify(description).replaceAll('_x', '\\u005fx');
  return json.match(PIECE)!.map((piece) => `[${piece}]`);
}

export function readDescription(grid: Grid): Description | undefined {
  const pieces = Array.from({ length: grid.rowCount }, (_, row) => grid.text(row, 0).slice(1, -1));
  return parseKept(pieces.join(''), descriptionSchema);
}

function columnAt(grid: Grid, at: number, variable: Variable, rowCount: number): Column {
  const { type, dateUnit } = variable;
  const textAt = (row: number): string => grid.text(row + 1, at);
  if (type === 'text')
    return { ...variable, type, values: Array.from({ length: rowCount }, (_, row) => textAt(row) || null) };
  const { kinds, numbers } = grid.columns[at];
  const values = new Float64Array(rowCount).fill(NaN);
  for (let row = 0; row < Math.min(rowCount, grid.rowCount - 1); row++) {
    if (kinds[row + 1] === EMPTY) continue;
    const number = kinds[row + 1] === NUMBER ? numbers[row + 1] : undefined;
    const date = (): number | undefined =>
      dateUnit === 'year' ? number && new Date(0).setUTCFullYear(number) : parseDate(textAt(row))?.value;
    // No table holds this, so a cell of another kind fails the check.
    values[row] = (type === 'number' ? number : date()) ?? -Infinity;
  }
  return { ...variable, type, values };
}

const isHeadedAsWritten = (grid: Grid, { variables }: Description): boolean =>
  grid.columns.length === variables.length && variables.every(({ name }, at) => grid.text(0, at) === name.trim());

/** The table that was written, if the sheet still holds just that. Of a `partial` sheet, only the header can be checked. */
export function writtenTable(grid: Grid, description: Description, partial: boolean): Table | undefined {
  const { variables, structure, notes } = description;
  const isCut = partial && grid.rowCount <= description.rowCount;
  const rowCount = isCut ? grid.rowCount - 1 : description.rowCount;
  const names = new Set(variables.map(({ name }) => name));
  if (!isHeadedAsWritten(grid, description) || grid.rowCount > rowCount + 1 || names.size < variables.length)
    return undefined;
  checkTableSize(rowCount, variables.length);
  const columns = variables.map((variable, at) => columnAt(grid, at, variable, rowCount));
  const isSame = isCut
    ? columns.every(({ values }) => !values.includes(-Infinity as never))
    : checkOf(columns) === description.check;
  return isSame ? { rowCount, columns, notes, structure } : undefined;
}

/** Whether most of the written names still head a column, in a plain table that needs no turning. */
export function keepsHeader(grid: Grid, { variables }: Description): boolean {
  const names = new Set(variables.map(({ name }) => name.trim()));
  return 2 * grid.columns.filter((_, at) => names.has(grid.text(0, at))).length > grid.columns.length;
}

/** For a sheet that was edited: a column is described only if it still has its name and its type. */
export function describedByName(table: Table, { variables, structure, notes = [] }: Description): Table {
  const written = new Map(variables.map((variable) => [variable.name.trim(), variable]));
  const described = new Set<string>();
  const columns = table.columns.map((found) => {
    const variable = written.get(found.name);
    const column = variable && asWritten(found, variable);
    if (!column) return found;
    described.add(found.name);
    return { ...variable, name: found.name, dateUnit: column.dateUnit, values: column.values } as Column;
  });
  const allNotes = [...new Set([...notes, ...(table.notes ?? [])])];
  return {
    ...table,
    columns,
    notes: allNotes.length > 0 ? allNotes : undefined,
    structure: structure && withinColumns(structure, (name) => described.has(name)),
  };
}

function asWritten(column: Column, { type, dateUnit }: Variable): Column | undefined {
  const isYear = (value: number): boolean => Number.isNaN(value) || (value % 1 === 0 && value >= 1000 && value < 3000);
  if (column.type === 'number' && dateUnit === 'year' && column.values.every(isYear))
    return convertColumn(column, 'date');
  if (column.type === 'date' && column.dateUnit === 'year' && type === 'number') return convertColumn(column, type);
  return column.type === type ? column : undefined;
}
