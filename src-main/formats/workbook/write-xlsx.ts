import { PassThrough, type Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { UserError } from '@shared/errors';
import { cellText } from '@shared/table/cell-text';
import { cellAt, type Column, type Table } from '@shared/table/table';
import ExcelJS from 'exceljs';
import stringWidth from 'string-width';

const EXCEL_LIMITS = { rows: 1_048_575, text: 32_767 };
/** Excel's calendar is wrong before this day, and has nothing before 1900. */
const FIRST_DATE = Date.UTC(1900, 2, 1);
const DATE_FORMATS = { year: '0', quarter: '@', month: 'yyyy-mm', day: 'yyyy-mm-dd', second: 'yyyy-mm-dd hh:mm:ss' };

function cellOf(column: Column, row: number): ExcelJS.CellValue {
  const value = cellAt(column, row);
  if (column.type !== 'date' || typeof value !== 'number') return value;
  if (column.dateUnit === 'year') return new Date(value).getUTCFullYear();
  return column.dateUnit === 'quarter' || value < FIRST_DATE ? cellText(column, value) : new Date(value);
}

function layoutOf(column: Column, rowCount: number): Partial<ExcelJS.Column> {
  const shown = Array.from({ length: Math.min(rowCount, 100) }, (_, row) => cellText(column, cellAt(column, row)));
  const widest = Math.max(...[column.name, ...shown].map((text) => stringWidth(text.slice(0, 40))));
  const decimals = column.decimals === undefined ? undefined : (0).toFixed(column.decimals);
  const numFmt = { text: undefined, number: decimals, date: DATE_FORMATS[column.dateUnit ?? 'day'] }[column.type];
  return { width: Math.min(Math.max(widest + 2, 9), 40), style: { numFmt } };
}

async function writeWorkbook({ columns, rowCount, notes = [] }: Table, stream: PassThrough): Promise<void> {
  // Shared strings are typed as text, so that nothing a user wrote can be taken for a formula.
  const book = new ExcelJS.stream.xlsx.WorkbookWriter({ stream, useStyles: true, useSharedStrings: true });
  book.creator = book.lastModifiedBy = 'Almanac';
  const sheet = book.addWorksheet('Data', { views: [{ state: 'frozen', ySplit: 1 }] });
  sheet.columns = columns.map((column) => layoutOf(column, rowCount));
  const header = sheet.addRow(columns.map(({ name }) => name));
  header.font = { bold: true };
  header.commit();
  for (let row = 0; row < rowCount; row++) {
    sheet.addRow(columns.map((column) => cellOf(column, row))).commit();
    // Lets the rows so far be compressed and written.
    if (row % 200 === 0) await setImmediate();
  }
  sheet.commit();
  const units = columns.filter(({ name, unit }) => unit && !name.includes(unit)).map(({ name, unit }) => [name, unit]);
  if (notes.length + units.length > 0) {
    const notesSheet = book.addWorksheet('Notes');
    for (const line of [...notes.map((note) => [note]), ...units]) notesSheet.addRow(line).commit();
  }
  await book.commit();
}

export function xlsxStream(table: Table): Readable {
  if (table.rowCount > EXCEL_LIMITS.rows) throw new UserError('export.tooManyRows', { limit: EXCEL_LIMITS.rows });
  const long = table.columns.find(
    (column) => column.type === 'text' && column.values.some((text) => (text?.length ?? 0) > EXCEL_LIMITS.text),
  );
  if (long) throw new UserError('export.textTooLong', { name: long.name, limit: EXCEL_LIMITS.text });
  const stream = new PassThrough();
  writeWorkbook(table, stream).catch((error: Error) => stream.destroy(error));
  return stream;
}
