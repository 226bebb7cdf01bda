import type { ImportOptions, Source } from '@shared/import/options';
import type { ListedTable } from '@shared/import/preview';
import type { Monitor } from '@shared/jobs/context';
import { message } from '@shared/locales/text';
import { titleLine } from './layout/notes';
import { rowCountOf } from './layout/raw-table';
import { sheetTables } from './layout/sheet-tables';
import { openSource, PREVIEW, type OpenedSource } from './open-source';
import { continuationsOf } from './read-parts';

export interface ListRequest {
  source: Source;
  options: ImportOptions;
  /** Read only the start of a large file. */
  preview?: boolean;
}

const LONGEST_TITLE = 120;

function tablesOn(source: OpenedSource, name: string, continued: string[]): Omit<ListedTable, 'sheet' | 'number'>[] {
  const sheet = source.sheet(name);
  if ('table' in sheet)
    return [{ title: '', rows: sheet.table.rowCount, columns: sheet.table.columns.length, partial: source.partial }];
  const { grid } = sheet;
  const isCut = source.partial && (source.sheets.length === 0 || grid.rowCount >= PREVIEW.rows);
  return sheetTables(grid, {}, () => continuationsOf(source, name, grid, continued)).map(({ table, blocks }) => ({
    title: (
      titleLine(blocks[0]) ||
      table
        .map((column) => column.name)
        .filter(Boolean)
        .join(', ')
    )
      .replace(/\s+/g, ' ')
      .slice(0, LONGEST_TITLE),
    rows: rowCountOf(table),
    columns: table.length,
    partial: isCut && blocks.some(({ next }) => next === undefined),
  }));
}

/** Every table of every sheet. One without a title goes by its headings. */
export async function listTables({ source, options, preview }: ListRequest, monitor: Monitor): Promise<ListedTable[]> {
  const opened = await openSource(source, options, monitor, preview);
  const sheets = opened.sheets.length > 0 ? opened.sheets : [''];
  const continued: string[] = [];
  return sheets.flatMap((sheet, place) => {
    monitor.stage(message('import.reading'), place / sheets.length);
    if (continued.includes(sheet)) return [];
    return tablesOn(opened, sheet, continued).map((table, index) => ({ sheet, number: index + 1, ...table }));
  });
}
