import { readFile } from 'node:fs/promises';
import { parse } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { UserError } from '@shared/errors';
import type { ImportOptions } from '@shared/import/options';
import type { Monitor } from '@shared/jobs/context';
import { message, type Message } from '@shared/locales/text';
import { readNumbers } from '@shared/table/parse-cells';
import { numberColumn, tableOf, textColumn, type Table } from '@shared/table/table';
import { freeName } from '@shared/table/variable';
import { NUMBER, type Grid } from './grid';
import { IMPORT_LIMITS, unpack } from './limits';
import { detectEncoding, toUtf8 } from './text/decode';
import { readDelimited } from './text/read-delimited';

export interface ImportedTable {
  /** A name for the dataset. */
  name: string;
  table: Table;
  sheets: string[];
  warnings: Message[];
}

function plainTable(grid: Grid): Table {
  if (grid.rowCount < 2) throw new UserError('import.empty');
  const names = new Set<string>();
  const columns = grid.columns.map(({ kinds, numbers }, column) => {
    const name = freeName(grid.text(0, column) || `V${column + 1}`, names);
    names.add(name);
    const stored = numbers.map((value, row) => (kinds[row] === NUMBER ? value : NaN)).slice(1, grid.rowCount);
    const text = (row: number): string => grid.text(row + 1, column);
    const { values, misfits } = readNumbers({ numbers: stored, text }, grid.decimalMark ?? 'point', { patience: 0 });
    if (misfits.length === 0) return numberColumn(name, values);
    return textColumn(
      name,
      Array.from(stored, (_, row) => text(row) || null),
    );
  });
  return tableOf(columns);
}

/** Reads a table with one header row. */
export async function readTable(path: string, options: ImportOptions, monitor: Monitor): Promise<ImportedTable> {
  const stored = await readFile(path);
  const bytes = path.endsWith('.gz') ? unpack((limit) => gunzipSync(stored, limit), IMPORT_LIMITS.file) : stored;
  const { name, ext } = parse(path);
  if (/^\.xlsx?$/i.test(ext)) {
    const book = await (await import('./workbook/read-workbook')).readWorkbook(bytes);
    const { sheets } = book;
    const sheet = options.sheet ?? sheets[0];
    if (!sheets.includes(sheet)) throw new UserError('import.noSuchSheet', { sheet, sheets });
    return { name, table: plainTable(book.grid(sheet)), sheets, warnings: [] };
  }
  const utf8 = await toUtf8(bytes, options.encoding ?? (await detectEncoding(bytes)));
  const { grid, warnings } = readDelimited(utf8, options, (done) => monitor.stage(message('import.reading'), done));
  return { name, table: plainTable(grid), sheets: [], warnings };
}
