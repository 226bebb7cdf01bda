import { figureSize, PIXELS_PER_MM } from '@shared/charts/figure';
import { message } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import type { ShownCell } from '@shared/output/table-text';
import { captionWord, type Element, type ElementOf, type ReportDocument } from '@shared/report/document';
import { freeName } from '@shared/table/variable';
import stringWidth from 'string-width';
import type { Picture } from '../workbook/xlsx-package';
import { xlsxBytes, type SheetCell, type SheetLayout } from '../workbook/xlsx-sheet';
import type { Style } from '../workbook/xlsx-styles';
import type { Drawing } from './drawings';
import { excelChart } from './excel-chart';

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

function addProse(sheet: SheetLayout, text: string, font: Pick<Style, 'bold' | 'size'> = {}): void {
  const lines = Math.ceil(stringWidth(text) / PROSE.characters || 1);
  sheet.rows.push({
    cells: [{ value: text, span: PROSE.columns, style: { ...font, wraps: true, vertical: 'top' } }],
    height: Math.min(400, lines * Math.max(PROSE.linePoints, (font.size ?? 0) * 1.5)),
  });
}

function addTable(sheet: SheetLayout, { table: { groups, columns, rows } }: ElementOf<'table'>): void {
  const aligned = (column: number): Style => ({ horizontal: columns[column].numeric ? 'right' : 'left' });
  const upper = groups.flatMap(({ text, span }): SheetCell[] => [
    { value: text || null, span, style: { horizontal: 'center' } },
    ...Array.from({ length: span - 1 }, () => ({ value: null })),
  ]);
  const heading = columns.map(({ text }, column): SheetCell => ({ value: text || null, style: aligned(column) }));
  const body = rows.map((cells) =>
    cells.map((cell, column): SheetCell => ({
      value: cell.isComposed ? cell.text : (cell.value ?? (cell.text || null)),
      style: { ...aligned(column), format: cell.value === undefined || cell.isComposed ? undefined : formatOf(cell) },
    })),
  );
  const lines = [...(upper.length > 0 ? [upper] : []), heading, ...body];
  const rule = (cells: SheetCell[], border: Style['border']): void => {
    for (const cell of cells) cell.style = { ...cell.style, border: { ...cell.style?.border, ...border } };
  };
  rule(lines[0], { top: 'medium' });
  rule(heading, { bottom: 'thin' });
  rule(lines.at(-1)!, { bottom: 'medium' });
  for (const cells of lines) sheet.rows.push({ cells });
  columns.forEach(({ text }, i) => {
    const widest = Math.max(stringWidth(text), ...rows.slice(0, 200).map((row) => stringWidth(row[i].text)));
    sheet.columns[i] = { width: Math.min(COLUMN_WIDTHS.most, Math.max(sheet.columns[i]?.width ?? 0, widest + 2)) };
  });
}

/** A figure's size in pixels, with its picture or chart. */
type Drawn = Omit<Picture, 'row'>;

function addElement(sheet: SheetLayout, element: Element, report: ReportDocument, drawn: Drawn[]): void {
  const caption = (kind: 'table' | 'figure', number: number, title: string): void =>
    addProse(sheet, `${captionWord(kind, report.language)} ${number}  ${title}`, { bold: true });
  if (element.kind === 'heading') addProse(sheet, element.text, { bold: true, size: 14 });
  if (element.kind === 'paragraph')
    addProse(sheet, (element.marker ? `${element.marker} ` : '') + element.runs.map(({ text }) => text).join(''));
  if (element.kind === 'equation') for (const line of [element.title, ...element.lines]) addProse(sheet, line);
  if (element.kind === 'table') {
    caption('table', element.number, element.table.title);
    addTable(sheet, element);
  }
  if (element.kind === 'figure') {
    caption('figure', element.number, element.title);
    const own = drawn[element.number - 1];
    (sheet.pictures ??= []).push({ ...own, row: sheet.rows.length });
    for (let row = 0; row < own.height / ROW_PIXELS + 1; row++)
      sheet.rows.push({ cells: [], height: ROW_PIXELS * 0.75 });
  }
  const notes = element.kind === 'table' ? element.table.notes : 'notes' in element ? element.notes : [];
  for (const note of notes) addProse(sheet, note, { size: 9 });
  sheet.rows.push({ cells: [] });
}

/** A sheet for each section, then one for each chart's data. Text is stored as text, so that nothing a user wrote becomes a formula. */
export async function excelBytes(report: ReportDocument, drawings: Drawing[]): Promise<Uint8Array> {
  const sheets: SheetLayout[] = [];
  const data: SheetLayout[] = [];
  const drawn: Drawn[] = [];
  for (const { figure, chart, print } of drawings) {
    const { width, height } = figureSize(figure);
    const native = chart && (await excelChart(chart, `${captionWord('figure', report.language)}_${drawn.length + 1}`));
    if (native) data.push(native.sheet);
    drawn.push({
      width: width * PIXELS_PER_MM,
      height: height * PIXELS_PER_MM,
      content: native?.xml ?? Buffer.from(print.png!, 'base64'),
    });
  }
  const addSheet = (wanted: string): SheetLayout => {
    // Excel allows 31 characters, none of these, and keeps the name History for itself.
    const name =
      wanted
        .replace(/[\\/?*:[\]'\s]+/g, ' ')
        .slice(0, 27)
        .toWellFormed()
        .trim() || '1';
    const taken = new Set(['history', ...[...sheets, ...data].map((sheet) => sheet.name.toLowerCase())]);
    const columns = Array.from({ length: PROSE.columns }, () => ({ width: COLUMN_WIDTHS.least }));
    sheets.push({
      name: freeName(name, { has: (other) => taken.has(other.toLowerCase()) }),
      rows: [],
      columns,
      isPage: true,
    });
    return sheets.at(-1)!;
  };
  let sheet: SheetLayout | undefined;
  for (const element of report.elements) {
    if (element.kind === 'heading' && element.level === 1) sheet = addSheet(element.text);
    sheet ??= addSheet(translate(message('sidebar.chart'), report.language));
    addElement(sheet, element, report, drawn);
  }
  return new Uint8Array(await xlsxBytes([...sheets, ...data], report.title));
}
