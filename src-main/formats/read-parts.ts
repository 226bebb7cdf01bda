import { UserError } from '@shared/errors';
import type { ImportOptions, Source } from '@shared/import/options';
import type { Monitor } from '@shared/jobs/context';
import { message, type Message } from '@shared/locales/text';
import { convertColumn } from '@shared/table/convert-column';
import type { Table } from '@shared/table/table';
import { gridTable, type GridTable } from './layout/grid-table';
import { openSource, type OpenedSource, type Sheet } from './open-source';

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
}

const isEmpty = (error: unknown): boolean => error instanceof UserError && error.detail.key === 'import.empty';

function retyped(table: Table, { columnTypes = [] }: ImportOptions): Table {
  if (table.rowCount === 0) throw new UserError('import.empty');
  const types = new Map(columnTypes.map(({ name, type }) => [name, type]));
  return {
    ...table,
    columns: table.columns.map((column) => convertColumn(column, types.get(column.name) ?? column.type)),
  };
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
  const sheet = source.sheet(sheetName);
  const origin = { source, sheetName, label, sheet };
  if ('table' in sheet) return { ...origin, table: retyped(sheet.table, options), warnings: sheet.warnings };
  const layout = gridTable(
    sheet.grid,
    { ...options, notes: sheet.notes, stackedAs: stacked ? label : undefined },
    monitor,
  );
  return { ...origin, table: layout.table, warnings: [...sheet.warnings, ...layout.warnings], layout };
}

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
    const { sheets } = source;
    const stack = options.stack === 'all' ? sheets : (options.stack ?? []);
    const stacked = sources.length > 1 || stack.length > 1;
    const candidates = stack.length > 0 ? stack : options.sheet ? [options.sheet] : sheets.length > 0 ? sheets : [''];
    const before = parts.length;
    for (const sheet of candidates) {
      const label = stack.length < 2 ? source.name : sources.length > 1 ? `${source.name} ${sheet}` : sheet;
      try {
        parts.push(readPart(source, sheet, label, stacked, options, monitor));
        if (stack.length === 0) break;
      } catch (error) {
        if (!isEmpty(error)) throw error;
        if (stack.length > 1) empty.push(label);
      }
    }
    if (parts.length === before && stack.length < 2) empty.push(source.name);
  }
  if (parts.length === 0) throw new UserError('import.empty');
  if (empty.length > 0) parts[0].warnings.push(message('import.emptyParts', { names: empty }));
  return parts;
}
