import { readFile } from 'node:fs/promises';
import { parse } from 'node:path';
import type { ImportOptions } from '@shared/import/options';
import type { Monitor } from '@shared/jobs/context';
import type { Message } from '@shared/locales/text';
import { numberColumn, tableOf, textColumn, type Table } from '@shared/table/table';
import Papa from 'papaparse';

export interface ImportedTable {
  /** A name for the dataset. */
  name: string;
  table: Table;
  sheets: string[];
  warnings: Message[];
}

/** Reads a plain UTF-8 table with one header row. */
export async function readTable(path: string, _options: ImportOptions, _monitor: Monitor): Promise<ImportedTable> {
  const [header, ...rows] = Papa.parse<string[]>(await readFile(path, 'utf8'), { skipEmptyLines: true }).data;
  const columns = header.map((name, index) => {
    const cells = rows.map((row) => row[index] || null);
    const numbers = cells.map((cell) => (cell === null ? NaN : Number(cell)));
    const numeric = cells.every((cell, row) => cell === null || Number.isFinite(numbers[row]));
    return numeric ? numberColumn(name, numbers) : textColumn(name, cells);
  });
  return { name: parse(path).name, table: tableOf(columns), sheets: [], warnings: [] };
}
