import { extname } from 'node:path';
import { UserError } from '@shared/errors';
import type { Table } from '@shared/table/table';
import { csvPieces } from './write-csv';
import { writeWhole } from './write-file';

export const EXPORT_EXTENSIONS = ['xlsx', 'csv', 'tsv', 'sav'];
/** Formats that Almanac does not write. CSV under one of these names would only mislead. */
const UNWRITTEN = /^\.(?:xls[bm]?|ods|zsav|mat|dta|json|gz|zip|almanac)$/;

const isPlainAscii = (text: string | null): boolean => !text || Buffer.byteLength(text) === text.length;

/** Excel needs a byte order mark to read UTF-8. Plain ASCII goes without, since some programs trip on one. */
function* textFile(table: Table, delimiter: string): Generator<string> {
  const ascii = table.columns.every(
    (column) => isPlainAscii(column.name) && (column.type !== 'text' || column.values.every(isPlainAscii)),
  );
  if (!ascii) yield '\uFEFF';
  yield* csvPieces(table, delimiter);
}

/** Writes the format that the extension names, and CSV under any other name. */
export async function writeTable(table: Table, path: string): Promise<void> {
  const extension = extname(path).toLowerCase();
  if (UNWRITTEN.test(extension)) throw new UserError('export.unknownFormat', { extension, formats: EXPORT_EXTENSIONS });
  if (extension === '.xlsx') return writeWhole(path, (await import('./workbook/write-xlsx')).xlsxStream(table));
  if (extension === '.sav') return writeWhole(path, (await import('./spss/write-sav')).savPieces(table));
  return writeWhole(path, textFile(table, extension === '.tsv' ? '\t' : ','));
}
