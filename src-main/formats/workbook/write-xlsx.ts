import type { Readable } from 'node:stream';
import { UserError } from '@shared/errors';
import type { Language } from '@shared/locales/text';
import { cellText } from '@shared/table/cell-text';
import { columnLetters } from '@shared/table/column-letters';
import { DAY_MS, SERIAL_OF_1970 } from '@shared/table/parse-date';
import { cellAt, type CellValue, type Column, type Table } from '@shared/table/table';
import stringWidth from 'string-width';
import { descriptionCells, SHEETS } from './description';
import { noteRows } from './notes-sheet';
import { emptyContent, xlsxPackage, type XlsxContent } from './xlsx-package';
import { viewXml } from './xlsx-sheet';

const EXCEL_LIMITS = { rows: 1_048_575, text: 32_767 };
/** Excel's calendar is wrong before this day, and has nothing before 1900. */
const FIRST_DATE = Date.UTC(1900, 2, 1);
const DATE_FORMATS = { year: '0', quarter: '@', month: 'yyyy-mm', day: 'yyyy-mm-dd', second: 'yyyy-mm-dd hh:mm:ss' };

function cellOf(column: Column, row: number): CellValue {
  const value = cellAt(column, row);
  if (column.type !== 'date' || typeof value !== 'number') return value;
  if (column.dateUnit === 'year') return new Date(value).getUTCFullYear();
  return column.dateUnit === 'quarter' || value < FIRST_DATE
    ? cellText(column, value)
    : SERIAL_OF_1970 + value / DAY_MS;
}

function widthOf(column: Column): number {
  const shown = Array.from({ length: Math.min(column.values.length, 100) }, (_, row) =>
    cellText(column, cellAt(column, row)),
  );
  const widest = Math.max(...[column.name, ...shown].map((text) => stringWidth(text.slice(0, 40))));
  return Math.min(Math.max(widest + 2, 9), 40);
}

function formatOf({ type, decimals, dateUnit = 'day' }: Column): string | undefined {
  if (type === 'date') return DATE_FORMATS[dateUnit];
  return type === 'number' && decimals !== undefined ? (0).toFixed(decimals) : undefined;
}

/** Writes rows of one style for each column. Text is a shared string, so that none can be taken for a formula. */
function rowWriter(
  styles: number[],
  strings: XlsxContent['strings'],
): (row: number, valueAt: (column: number) => CellValue) => string {
  const starts = styles.map((_, column) => `<c r="${columnLetters(column)}`);
  const styled = styles.map((style) => (style > 0 ? `" s="${style}"` : '"'));
  const [numberStarts, textStarts] = ['><v>', ' t="s"><v>'].map((rest) => styled.map((style) => style + rest));
  return (row, valueAt) => {
    const number = String(row + 1);
    let xml = `<row r="${number}">`;
    for (let column = 0; column < starts.length; column++) {
      const value = valueAt(column);
      if (value === null) continue;
      if (typeof value === 'string' && !strings.has(value)) strings.set(value, strings.size);
      const content =
        typeof value === 'string' ? textStarts[column] + strings.get(value) : numberStarts[column] + value;
      xml += `${starts[column]}${number}${content}</v></c>`;
    }
    return `${xml}</row>`;
  };
}

function* dataSheet({ columns, rowCount }: Table, { styles: known, strings }: XlsxContent): Generator<string> {
  const styles = columns.map(formatOf).map((format) => known.indexOf({ format }));
  const layout = columns.map(
    (column, at) =>
      `<col min="${at + 1}" max="${at + 1}" width="${widthOf(column)}" style="${styles[at]}" customWidth="1"/>`,
  );
  yield `<dimension ref="A1:${columnLetters(Math.max(columns.length - 1, 0))}${rowCount + 1}"/>${viewXml({ frozenRows: 1 })}`;
  if (layout.length > 0) yield `<cols>${layout.join('')}</cols>`;
  const [header, line] = [styles.map(() => known.indexOf({ bold: true })), styles].map((each) =>
    rowWriter(each, strings),
  );
  yield `<sheetData>${header(0, (column) => columns[column].name)}`;
  for (let row = 0; row < rowCount; row++) yield line(row + 1, (column) => cellOf(columns[column], row));
  yield '</sheetData>';
}

function* textSheet(rows: string[][], { strings }: XlsxContent): Generator<string> {
  const line = rowWriter(
    Array.from({ length: rows.at(-1)?.length ?? 0 }, () => 0),
    strings,
  );
  yield '<cols><col min="1" max="5" width="24" customWidth="1"/></cols><sheetData>';
  for (const [row, cells] of rows.entries()) yield line(row, (at) => cells[at]?.slice(0, EXCEL_LIMITS.text) || null);
  yield '</sheetData>';
}

function contentOf(table: Table, language: Language): XlsxContent {
  const content = emptyContent();
  const notes = noteRows(table, language);
  const description = descriptionCells(table).map((cell) => [cell]);
  content.sheets.push({ name: SHEETS.data, xml: dataSheet(table, content) });
  if (notes.length > 0) content.sheets.push({ name: SHEETS.notes, xml: textSheet(notes, content) });
  content.sheets.push({ name: SHEETS.description, xml: textSheet(description, content), isHidden: true });
  return content;
}

export function xlsxStream(table: Table, language: Language): Readable {
  if (table.rowCount > EXCEL_LIMITS.rows) throw new UserError('export.tooManyRows', { limit: EXCEL_LIMITS.rows });
  const long = table.columns.find(
    (column) => column.type === 'text' && column.values.some((text) => (text?.length ?? 0) > EXCEL_LIMITS.text),
  );
  if (long) throw new UserError('export.textTooLong', { name: long.name, limit: EXCEL_LIMITS.text });
  return xlsxPackage(contentOf(table, language));
}
