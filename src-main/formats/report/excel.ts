import { figureSize, PIXELS_PER_MM } from '@shared/charts/figure';
import { message } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import type { ShownCell } from '@shared/output/table-text';
import { captionWord, fittedToPage, type Element, type ElementOf, type ReportDocument } from '@shared/report/document';
import type { Print } from '@shared/report/printer';
import { freeName } from '@shared/table/variable';
import ExcelJS from 'exceljs';
import stringWidth from 'string-width';

const ROW_PIXELS = 20;
const PROSE = { columns: 9, characters: 105, linePoints: 15 };
const COLUMN_WIDTHS = { least: 12, most: 40 };

/** The cell holds the whole number, and shows what the viewer does. */
function formatOf({ text }: ShownCell): string {
  if (text.startsWith('<')) return '[<0.001]"<0.001";0.000';
  if (text.includes('e')) return '0.00E+00';
  const decimals = /\.(\d+)/.exec(text)?.[1].length ?? 0;
  return `${text.includes(',') ? '#,##' : ''}${(0).toFixed(decimals)}${text.endsWith('%') ? '%' : ''}`;
}

function addProse(sheet: ExcelJS.Worksheet, text: string, font: Partial<ExcelJS.Font> = {}): void {
  const row = sheet.addRow([text]);
  sheet.mergeCells(row.number, 1, row.number, PROSE.columns);
  Object.assign(row.getCell(1), {
    font: { name: 'Calibri', size: 11, ...font },
    alignment: { wrapText: true, vertical: 'top' },
  });
  row.height = Math.min(
    400,
    Math.ceil(stringWidth(text) / PROSE.characters || 1) * Math.max(PROSE.linePoints, (font.size ?? 0) * 1.5),
  );
}

function addTable(sheet: ExcelJS.Worksheet, { table: { groups, columns, rows } }: ElementOf<'table'>): void {
  const first = sheet.rowCount + 1;
  if (groups.length > 0) {
    const row = sheet.addRow([]);
    let column = 1;
    for (const { text, span } of groups) {
      Object.assign(row.getCell(column), { value: text || null, alignment: { horizontal: 'center' } });
      if (span > 1) sheet.mergeCells(first, column, first, column + span - 1);
      column += span;
    }
  }
  const heading = sheet.addRow(columns.map(({ text }) => text || null));
  for (const cells of rows) {
    const row = sheet.addRow(cells.map(({ text, value }) => value ?? (text || null)));
    cells.forEach((cell, i) => cell.value !== undefined && (row.getCell(i + 1).numFmt = formatOf(cell)));
  }
  const last = sheet.rowCount;
  columns.forEach(({ text, numeric }, i) => {
    const rule = (row: number, side: 'top' | 'bottom', style: ExcelJS.BorderStyle): void => {
      const cell = sheet.getCell(row, i + 1);
      cell.border = { ...cell.border, [side]: { style } };
    };
    rule(first, 'top', 'medium');
    rule(heading.number, 'bottom', 'thin');
    rule(last, 'bottom', 'medium');
    for (let row = heading.number; row <= last; row++)
      sheet.getCell(row, i + 1).alignment = { horizontal: numeric ? 'right' : 'left' };
    const widest = Math.max(stringWidth(text), ...rows.slice(0, 200).map((row) => stringWidth(row[i].text)));
    const column = sheet.getColumn(i + 1);
    column.width = Math.min(COLUMN_WIDTHS.most, Math.max(column.width ?? 0, widest + 2));
  });
}

function addElement(sheet: ExcelJS.Worksheet, element: Element, report: ReportDocument, prints: Print[]): void {
  const caption = (kind: 'table' | 'figure', number: number, title: string): void =>
    addProse(sheet, `${captionWord(kind, report.language)} ${number}  ${title}`, { bold: true });
  if (element.kind === 'heading') addProse(sheet, element.text, { bold: true, size: 14 });
  if (element.kind === 'paragraph') addProse(sheet, (element.lead ?? '') + element.text);
  if (element.kind === 'equation') for (const line of [element.title, ...element.lines]) addProse(sheet, line);
  if (element.kind === 'table') {
    caption('table', element.number, element.table.title);
    addTable(sheet, element);
  }
  if (element.kind === 'figure') {
    caption('figure', element.number, element.title);
    const size = figureSize(fittedToPage(element.figure));
    const ext = { width: size.width * PIXELS_PER_MM, height: size.height * PIXELS_PER_MM };
    const image = sheet.workbook.addImage({ base64: prints[element.number - 1].png, extension: 'png' });
    sheet.addImage(image, { tl: { col: 0, row: sheet.rowCount }, ext });
    for (let row = 0; row < ext.height / ROW_PIXELS; row++) sheet.addRow([]).height = ROW_PIXELS * 0.75;
  }
  const notes = element.kind === 'table' ? element.table.notes : 'notes' in element ? element.notes : [];
  for (const note of notes) addProse(sheet, note, { size: 9 });
  sheet.addRow([]);
}

/** A sheet for each result. Text is stored as text, so that nothing a user wrote becomes a formula. */
export async function excelBytes(report: ReportDocument, prints: Print[]): Promise<Uint8Array> {
  const book = new ExcelJS.Workbook();
  Object.assign(book, { creator: 'Almanac', lastModifiedBy: 'Almanac', title: report.title });
  const addSheet = (wanted: string): ExcelJS.Worksheet => {
    // Excel allows 31 characters, none of these, and keeps the name History for itself.
    const name =
      wanted
        .replace(/[\\/?*:[\]'\s]+/g, ' ')
        .slice(0, 27)
        .toWellFormed()
        .trim() || '1';
    const taken = new Set(['history', ...book.worksheets.map((sheet) => sheet.name.toLowerCase())]);
    const pageSetup = { fitToPage: true, fitToHeight: 0 };
    const sheet = book.addWorksheet(freeName(name, { has: (other) => taken.has(other.toLowerCase()) }), {
      views: [{ showGridLines: false }],
      pageSetup,
    });
    sheet.columns = Array.from({ length: PROSE.columns }, () => ({ width: COLUMN_WIDTHS.least }));
    return sheet;
  };
  let sheet: ExcelJS.Worksheet | undefined;
  for (const element of report.elements) {
    if (element.kind === 'heading') sheet = addSheet(element.text);
    sheet ??= addSheet(translate(message('sidebar.chart'), report.language));
    addElement(sheet, element, report, prints);
  }
  return new Uint8Array(await book.xlsx.writeBuffer());
}
