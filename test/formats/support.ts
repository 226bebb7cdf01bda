import { join } from 'node:path';
import { utils, write } from '@e965/xlsx';
import { readTable } from '@main/formats/read-table';
import { silentContext } from '@shared/jobs/context';
import { translate } from '@shared/locales/translate';
import { cellText } from '@shared/table/cell-text';
import { cellAt } from '@shared/table/table';
import { scratchFile } from '../support/scratch';

/** An import as plain values: each column by name, with dates as text. */
export async function imported(source, options = {}) {
  const { table, warnings, name, sheets } = await readTable(source, options, silentContext);
  const valuesOf = (column) =>
    Array.from(column.values, (_, row) => {
      const value = cellAt(column, row);
      return column.type === 'date' && value !== null ? cellText(column, value) : value;
    });
  return {
    name,
    sheets,
    table,
    names: table.columns.map((column) => column.name),
    types: table.columns.map(({ type }) => type),
    units: table.columns.map(({ unit }) => unit),
    data: Object.fromEntries(table.columns.map((column) => [column.name, valuesOf(column)])),
    totals: [...(table.rowFlags ?? [])].flatMap((flags, row) => (flags ? [row] : [])),
    notes: table.notes ?? [],
    warnings: warnings.map((warning) => translate(warning, 'en')),
  };
}

export const fromText = (text, options = {}) => imported(scratchFile('table.csv', text), options);

/** A sheet from lines with | between cells. Cells that are plain numbers are stored as numbers. */
export function sheetOf(lines: string, merges = '') {
  const cell = (text) =>
    text === '' ? null : String(Number(text)) === text ? Number(text) : text.replaceAll('↵', '\n');
  const sheet = utils.aoa_to_sheet(lines.split('\n').map((line) => line.trimStart().split('|').map(cell)));
  return {
    ...sheet,
    '!merges': merges
      .split(' ')
      .filter(Boolean)
      .map((area) => utils.decode_range(area)),
  };
}

export function workbookBytes(sheets, bookType = 'xlsx') {
  return write(
    { SheetNames: Object.keys(sheets), Sheets: sheets },
    { type: 'buffer', compression: true, bookType: bookType as 'xlsx' },
  );
}

export function fromSheet(lines: string, merges = '', options = {}) {
  return imported(scratchFile('table.xlsx', workbookBytes({ Sheet1: sheetOf(lines, merges) })), options);
}

export const fixture = (name: string) => join(import.meta.dirname, 'fixtures', name);
