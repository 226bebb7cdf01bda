// Worksheets that are laid out cell by cell (ECMA-376, 18.3). A dataset's rows are streamed instead, in write-xlsx.ts.
import { buffer } from 'node:stream/consumers';
import { columnLetters } from '@shared/table/column-letters';
import { emptyContent, xlsxPackage, type Picture, type XlsxContent } from './xlsx-package';
import { placeIn, type Style } from './xlsx-styles';
import { xmlEscaped } from './xlsx-text';

/** Text is always text. A formula's `value` is for viewers that do not calculate. */
export interface SheetCell {
  value: string | number | null;
  formula?: string;
  style?: Style;
  /** How many columns it is merged across. */
  span?: number;
}

export interface SheetLayout {
  name: string;
  /** Heights are in points. */
  rows: { cells: SheetCell[]; height?: number }[];
  /** Widths are in characters. */
  columns: { width: number; isFolded?: boolean }[];
  frozenRows?: number;
  /** It has no gridlines, and prints one page wide. */
  isPage?: boolean;
  /** Ranges whose cells offer the values of another range. */
  choices?: { range: string; list: string }[];
  pictures?: Picture[];
}

const address = (row: number, column: number): string => `${columnLetters(column)}${row + 1}`;
const listXml = (tag: string, items: string[]): string =>
  items.length > 0 ? `<${tag}>${items.join('')}</${tag}>` : '';

export function viewXml({ frozenRows, isPage }: Pick<SheetLayout, 'frozenRows' | 'isPage'>): string {
  const pane = frozenRows
    ? `<pane ySplit="${frozenRows}" topLeftCell="${address(frozenRows, 0)}" activePane="bottomLeft" state="frozen"/>`
    : '';
  return `<sheetViews><sheetView${isPage ? ' showGridLines="0"' : ''} workbookViewId="0">${pane}</sheetView></sheetViews>`;
}

function cellXml({ value, formula, style }: SheetCell, at: string, { strings, styles }: XlsxContent): string {
  const start = `<c r="${at}"${style ? ` s="${styles.indexOf(style)}"` : ''}`;
  const calculated = formula ? `<f>${xmlEscaped(formula)}</f>` : '';
  const holding = (type: string, stored: string | number): string =>
    `${start}${type && ` t="${type}"`}>${calculated}<v>${stored}</v></c>`;
  if (value === null) return `${start}/>`;
  if (typeof value === 'number') return Number.isFinite(value) ? holding('', value) : holding('e', '#NUM!');
  return formula ? holding('str', xmlEscaped(value)) : holding('s', placeIn(strings, value));
}

/** In the order that the schema requires. */
function* sheetXml(sheet: SheetLayout, content: XlsxContent): Generator<string> {
  const { rows, columns, isPage, choices = [] } = sheet;
  if (isPage) yield '<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>';
  yield viewXml(sheet);
  if (columns.some(({ isFolded }) => isFolded)) yield '<sheetFormatPr defaultRowHeight="15" outlineLevelCol="1"/>';
  const widths = columns.map(
    ({ width, isFolded }, at) =>
      `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"${isFolded ? ' hidden="1" outlineLevel="1"' : ''}/>`,
  );
  yield `${listXml('cols', widths)}<sheetData>`;
  const merges: string[] = [];
  for (const [row, { cells, height }] of rows.entries()) {
    yield `<row r="${row + 1}"${height ? ` ht="${height}" customHeight="1"` : ''}>`;
    for (const [column, cell] of cells.entries()) {
      const { span = 1 } = cell;
      if (span > 1) merges.push(`<mergeCell ref="${address(row, column)}:${address(row, column + span - 1)}"/>`);
      yield cellXml(cell, address(row, column), content);
    }
    yield '</row>';
  }
  const validations = choices.map(
    ({ range, list }) =>
      `<dataValidation type="list" allowBlank="1" sqref="${range}"><formula1>${xmlEscaped(list)}</formula1></dataValidation>`,
  );
  yield `</sheetData>${listXml('mergeCells', merges)}${listXml('dataValidations', validations)}`;
  if (isPage) yield '<pageSetup fitToHeight="0"/>';
}

export function xlsxBytes(sheets: SheetLayout[], title: string): Promise<Buffer> {
  const content = { ...emptyContent(), title };
  for (const sheet of sheets)
    content.sheets.push({ name: sheet.name, xml: sheetXml(sheet, content), pictures: sheet.pictures });
  return buffer(xlsxPackage(content));
}
