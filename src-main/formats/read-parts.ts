import { UserError } from '@shared/errors';
import type { ImportOptions, Source } from '@shared/import/options';
import type { Monitor } from '@shared/jobs/context';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import { convertColumn } from '@shared/table/convert-column';
import type { Table } from '@shared/table/table';
import { isAllText, isCover } from './layout/covers';
import { continuesOn } from './layout/continuations';
import { gridTable, type GridTable } from './layout/grid-table';
import { openSource, type OpenedSource, type Sheet } from './open-source';
import { asQuestionnaire, questionnaireChoices, questionnaireRow } from './questionnaire/wenjuanxing';
import { withMarksRead } from './row-marks';
import { describedByName, keepsHeader, writtenTable, type Description } from './workbook/description';
import type { Grid } from './grid';

/** The table of one sheet, with where it came from. */
export interface Part {
  source: OpenedSource;
  sheetName: string;
  /** Tells it from the other parts of a stack. */
  label: string;
  sheet: Sheet;
  table: Table;
  warnings: Message[];
  layout?: GridTable;
  /** The later sheets that hold the rest of its table. */
  continuedOn?: string[];
}

const MOST_PRINTED_ROWS = 2000;

function retyped(table: Table, { columnTypes = [] }: ImportOptions): Table {
  if (table.rowCount === 0) throw new UserError('import.empty');
  const types = new Map(columnTypes.map(({ name, type }) => [name, type]));
  return {
    ...table,
    columns: table.columns.map((column) => convertColumn(column, types.get(column.name) ?? column.type)),
  };
}

/** A sheet that Almanac wrote needs no guessing, unless it has been edited or the user asks to read it otherwise. */
function asWritten(sheet: Sheet, options: ImportOptions, partial: boolean): Sheet {
  const { headerRows, dataRows, totalRows, emptyLabels, orient = 'auto' } = options;
  const isLaidOut = [headerRows, dataRows, totalRows, emptyLabels].some((own) => own !== undefined);
  if ('table' in sheet || !sheet.description || isLaidOut || (orient !== 'auto' && orient !== 'as-is')) return sheet;
  const table = writtenTable(sheet.grid, sheet.description, partial);
  return table ? { table, isSettled: table.structure !== undefined, warnings: sheet.warnings } : sheet;
}

/** What was written about a sheet tells how to read it, where the user has not. */
function withWrittenChoices(options: ImportOptions, grid: Grid, description?: Description): ImportOptions {
  if (!description || !keepsHeader(grid, description)) return options;
  const header = new Set(grid.columns.map((_, at) => grid.text(0, at)));
  const texts = description.variables.filter(({ name, type }) => type === 'text' && header.has(name));
  const { orient = 'auto', headerRows = { first: 1, last: 1 }, emptyLabels = 'keep', columnTypes = [] } = options;
  return {
    ...options,
    headerRows,
    emptyLabels,
    orient: orient === 'auto' ? 'as-is' : orient,
    columnTypes: [...texts.map(({ name, type }) => ({ name, type })), ...columnTypes],
  };
}

/** The sheets straight after this one that say they continue it. Their names are added to `taken`. */
export function continuationsOf(source: OpenedSource, name: string, first: Grid, taken: string[]): Grid[] {
  const grids: Grid[] = [];
  if (first.rowCount > MOST_PRINTED_ROWS) return grids;
  for (const next of source.sheets.slice(source.sheets.indexOf(name) + 1)) {
    const sheet = source.sheet(next);
    if (!('grid' in sheet) || !continuesOn(first, sheet.grid)) break;
    grids.push(sheet.grid);
    taken.push(next);
  }
  return grids;
}

function readPart(
  source: OpenedSource,
  sheetName: string,
  label: string,
  stacked: boolean,
  options: ImportOptions,
  monitor: Monitor,
): Part {
  if (sheetName !== '' && !source.sheets.includes(sheetName)) {
    if (source.sheets.length === 0) throw new UserError('import.noSheets', { name: source.name });
    throw new UserError('import.noSuchSheet', { sheet: sheetName, sheets: source.sheets });
  }
  const sheet = asWritten(source.sheet(sheetName), options, source.partial);
  const origin = { source, sheetName, label, sheet };
  if ('table' in sheet)
    return { ...origin, table: retyped(withMarksRead(sheet.table, false), options), warnings: sheet.warnings };
  const { grid, notes, description } = sheet;
  const taken: string[] = [];
  const headerRow = description ? undefined : questionnaireRow(grid, options);
  const layout = gridTable(
    grid,
    {
      ...(headerRow === undefined
        ? withWrittenChoices(options, grid, description)
        : questionnaireChoices(headerRow, options)),
      notes,
      stackedAs: stacked ? label : undefined,
      continuations: () => continuationsOf(source, sheetName, grid, taken),
    },
    monitor,
  );
  if (headerRow !== undefined) {
    const table = retyped(asQuestionnaire(layout.table, grid, headerRow), options);
    return {
      ...origin,
      table,
      warnings: [...sheet.warnings, ...layout.warnings, message('import.questionnaire')],
      layout,
    };
  }
  const isDescribed = description !== undefined && layout.shape === 'as-is';
  const described = isDescribed ? retyped(describedByName(layout.table, description), options) : layout.table;
  return {
    ...origin,
    table: withMarksRead(described, options.totalRows !== undefined),
    warnings: [...sheet.warnings, ...layout.warnings, ...sentenceIf(isDescribed, 'import.describedByName')],
    layout,
    continuedOn: taken,
  };
}

function unlessEmpty(read: () => Part): Part | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof UserError && error.detail.key === 'import.empty') return undefined;
    throw error;
  }
}

/** The first sheet with a table. A cover gives way to a visible sheet that has figures or more rows. */
function firstTable({ sheets, hidden }: OpenedSource, read: (sheet: string) => Part | undefined): Part | undefined {
  let cover: Part | undefined;
  for (const sheet of sheets.length > 0 ? sheets : ['']) {
    if (cover && hidden?.includes(sheet)) break;
    const part = read(sheet);
    if (!part) continue;
    if (isCover(sheet, part.table, part.layout)) cover ??= part;
    else if (!cover || !isAllText(part.table) || part.table.rowCount > cover.table.rowCount) return part;
  }
  return cover;
}

/** Detection cannot tell some code pages apart, and only the reader can see that the text is garbled. */
const assumedEncoding = ({ encoding = 'utf-8' }: OpenedSource, options: ImportOptions): Message[] =>
  sentenceIf(!options.encoding && !/^utf-?8$/i.test(encoding), 'import.assumedEncoding', { encoding });

/** The sheets that the options name, or else the first with a table, from each source. */
export async function readParts(
  sources: Source[],
  options: ImportOptions,
  monitor: Monitor,
  preview = false,
): Promise<Part[]> {
  const parts: Part[] = [];
  const empty: string[] = [];
  for (const each of sources) {
    const source = await openSource(each, options, monitor, preview);
    const stack = options.stack === 'all' ? source.sheets : (options.stack ?? []);
    const stacked = sources.length > 1 || stack.length > 1;
    const labelOf = (sheet: string): string =>
      stack.length < 2 ? source.name : sources.length > 1 ? `${source.name} ${sheet}` : sheet;
    const read = (sheet: string): Part | undefined =>
      unlessEmpty(() => readPart(source, sheet, labelOf(sheet), stacked, options, monitor));
    for (const sheet of stack.length > 0 ? stack : [options.sheet ?? '']) {
      if (parts.some((own) => own.source === source && own.continuedOn?.includes(sheet))) continue;
      const part = sheet ? read(sheet) : firstTable(source, read);
      if (part) parts.push(part);
      else empty.push(labelOf(sheet));
    }
  }
  for (const { source, warnings } of new Map(parts.toReversed().map((part) => [part.source, part])).values())
    warnings.push(...assumedEncoding(source, options));
  if (parts.length === 0) throw new UserError('import.empty');
  if (empty.length > 0) parts[0].warnings.push(message('import.emptyParts', { names: empty }));
  return parts;
}
