import { extname } from 'node:path';
import { UserError } from '@shared/errors';
import type { Language } from '@shared/locales/text';
import type { Table } from '@shared/table/table';
import { withMarkColumn } from './row-marks';
import { csvPieces } from './write-csv';
import { writeWhole } from './write-file';

export const EXPORT_EXTENSIONS = ['xlsx', 'csv', 'tsv', 'sav', 'dta'];
/** Formats that Almanac does not write. CSV under one of these names would only mislead. */
const UNWRITTEN = /^\.(?:xls[bm]?|ods|zsav|mat|json|gz|zip|almanac)$/;

const isPlainAscii = (text: string | null): boolean => !text || Buffer.byteLength(text) === text.length;

/** Excel needs a byte order mark to read UTF-8. Plain ASCII goes without, since some programs trip on one. */
function* textFile(table: Table, delimiter: string): Generator<string> {
  const ascii = table.columns.every(
    (column) => isPlainAscii(column.name) && (column.type !== 'text' || column.values.every(isPlainAscii)),
  );
  if (!ascii) yield '\uFEFF';
  yield* csvPieces(table, delimiter);
}

/** The format that the extension names, and delimited text under any other name. */
export function tableFormatOf(path: string): 'xlsx' | 'sav' | 'dta' | 'text' {
  const extension = extname(path).toLowerCase();
  if (UNWRITTEN.test(extension)) throw new UserError('export.unknownFormat', { extension, formats: EXPORT_EXTENSIONS });
  return (['xlsx', 'sav', 'dta'] as const).find((format) => extension === `.${format}`) ?? 'text';
}

export async function writeTable(table: Table, path: string, language: Language = 'en'): Promise<void> {
  const writers = {
    xlsx: async () => (await import('./workbook/write-xlsx')).xlsxStream(withMarkColumn(table), language),
    sav: async () => (await import('./spss/write-sav')).savPieces(withMarkColumn(table)),
    dta: async () => (await import('./stata/write-dta')).dtaPieces(withMarkColumn(table)),
    text: () => textFile(table, /\.tsv$/i.test(path) ? '\t' : ','),
  };
  return writeWhole(path, await writers[tableFormatOf(path)]());
}
