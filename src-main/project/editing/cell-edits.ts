import { UserError } from '@shared/errors';
import { finestUnit } from '@shared/formula/vector';
import { message } from '@shared/locales/text';
import type { EditOf } from '@shared/project/edits';
import { cellText } from '@shared/table/cell-text';
import { isTooLong, parseCell, parseDate, parseNumber } from '@shared/table/parse-value';
import { freeName, type DateUnit, type Variable } from '@shared/table/variable';
import type { DatasetDraft } from '../dataset/draft';
import { parseClipboard, startsWithNames } from './clipboard';
import { continueSeries } from './series';
import { checkRangeSize, columnsIn, rowsIn, type DraftSheet } from './sheet';
import { insertColumns } from './structure-edits';

/** The finest unit among `unit` and those of the texts, so that no typed day is shown as a bare year. */
function unitToShow(texts: string[], unit: DateUnit): DateUnit {
  return finestUnit([{ dateUnit: unit }, ...texts.map((text) => ({ dateUnit: parseDate(text)?.unit ?? unit }))]);
}

/** An empty number column, as new ones are, takes its type from what first goes into it. */
function fitVariable(dataset: DatasetDraft, column: number, texts: string[]): Variable {
  const variable = dataset.variable(column);
  if (variable.type === 'date') return { ...variable, dateUnit: unitToShow(texts, variable.dateUnit ?? 'day') };
  const filled = texts.filter((text) => parseCell(variable, text) !== null);
  const isNumber = (text: string): boolean => parseNumber(text) !== undefined && !/^0\d|^\d{16}/.test(text);
  if (variable.type === 'text' || filled.every(isNumber) || !dataset.isBlank(column)) return variable;
  if (filled.every((text) => parseDate(text)))
    return { ...variable, type: 'date', dateUnit: unitToShow(filled, 'year') };
  return { ...variable, type: 'text', level: 'nominal' };
}

export function checkEditable({ name, formula }: Variable): void {
  if (formula) throw new UserError('edit.formulaColumn', { name });
}

/** In a printed table these stand for no figure, but over a figure they are more likely a slip. */
const STRAY_MARK = /^\s*[x×?？*/／:：_]\s*$/i;

/** Reads each text as its column's type; one that does not fit stops the whole edit. */
export function writeTexts(dataset: DatasetDraft, column: number, rows: ArrayLike<number>, texts: string[]): void {
  const variable = fitVariable(dataset, column, texts);
  const values = texts.map((text, i) => {
    const isSlip = variable.type !== 'text' && STRAY_MARK.test(text) && dataset.cells(column, [rows[i]])[0] !== null;
    const parsed = isSlip ? undefined : parseCell(variable, text);
    const value = parsed === undefined ? variable.valueLabels?.find(({ label }) => label === text)?.value : parsed;
    if (value !== undefined) return value;
    const type = message(`type.${variable.type}`);
    const key = variable.type === 'number' && isTooLong(text) ? 'edit.tooManyDigits' : 'edit.wrongType';
    throw new UserError(key, { text: text.slice(0, 60), name: variable.name, row: rows[i] + 1, type });
  });
  if (variable.type !== dataset.variable(column).type) dataset.emptyColumn(column);
  dataset.setVariable(column, variable);
  dataset.setCells(column, rows, values);
}

/** Formula columns are passed over, as they follow their inputs; an edit of nothing else is refused. */
function editableAmong(dataset: DatasetDraft, columns: number[]): number[] {
  const editable = columns.filter((column) => !dataset.variable(column).formula);
  if (editable.length === 0 && columns.length > 0) checkEditable(dataset.variable(columns[0]));
  return editable;
}

/** Writes a block at a position on screen, adding rows and columns where it passes the edge. Undefined skips a cell. */
function writeBlock(sheet: DraftSheet, top: number, left: number, block: (string | undefined)[][]): void {
  const { dataset, shown } = sheet;
  const width = block.reduce((widest, line) => Math.max(widest, line.length), 0);
  checkRangeSize(block.length, width);
  const firstNewRow = dataset.rowCount - shown.length;
  const rows = block.map((_, offset) => shown[top + offset] ?? firstNewRow + top + offset);
  dataset.growTo(rows[rows.length - 1] + 1);
  const lacking = left + width - dataset.columnCount;
  if (lacking > 0) insertColumns(sheet, { at: dataset.columnCount, count: lacking });
  for (const column of editableAmong(dataset, columnsIn(sheet, { left, right: left + width - 1 }))) {
    const offset = column - left;
    const texts = block.flatMap((line) => line[offset] ?? []);
    if (texts.length > 0)
      writeTexts(
        dataset,
        column,
        rows.filter((_, i) => block[i][offset] !== undefined),
        texts,
      );
  }
}

export function type(sheet: DraftSheet, { row, column, text }: EditOf<'type'>): void {
  const outside = row >= sheet.shown.length || column >= sheet.dataset.columnCount;
  if (!outside || text !== '') writeBlock(sheet, row, column, [[text]]);
}

function addNamedColumns({ dataset }: DraftSheet, headings: string[]): void {
  const names = new Set<string>();
  for (const heading of headings) names.add(freeName(heading.trim() || 'V1', names));
  dataset.insertColumns(0, [...names]);
}

/** A table pasted into an empty dataset brings its column names along. */
export function paste(sheet: DraftSheet, { range, text }: EditOf<'paste'>): void {
  const block = parseClipboard(text);
  if (sheet.dataset.columnCount === 0 && startsWithNames(block)) addNamedColumns(sheet, block.splice(0, 1)[0]);
  const [height, width] = [range.bottom - range.top + 1, range.right - range.left + 1];
  const single = block.length === 1 && block[0].length === 1;
  if (single) checkRangeSize(height, width);
  writeBlock(sheet, range.top, range.left, single ? Array(height).fill(Array(width).fill(block[0][0])) : block);
}

export function clear(sheet: DraftSheet, { range }: EditOf<'clear'>): void {
  const rows = rowsIn(sheet, range);
  for (const column of editableAmong(sheet.dataset, columnsIn(sheet, range))) {
    if (rows.length === sheet.dataset.rowCount) sheet.dataset.emptyColumn(column);
    else sheet.dataset.setCells(column, rows, []);
  }
}

export function fill(sheet: DraftSheet, { source, target }: EditOf<'fill'>): void {
  const [height, width] = [target.bottom - target.top + 1, target.right - target.left + 1];
  checkRangeSize(height, width);
  const rows = rowsIn(sheet, source);
  const columns = columnsIn(sheet, source).map((column) => ({
    variable: sheet.dataset.variable(column),
    values: sheet.dataset.cells(column, rows),
  }));
  if (rows.length === 0 || columns.length === 0) return;
  const series = columns.map(({ variable, values }) => continueSeries(variable, values));
  const [{ variable: first }] = columns;
  const areAlike = columns.every(
    ({ variable }) => variable.type === first.type && variable.dateUnit === first.dateUnit,
  );
  const sideways =
    areAlike && width > columns.length
      ? Array.from(rows, (_, row) =>
          continueSeries(
            first,
            columns.map(({ values }) => values[row]),
          ),
        )
      : [];
  const block = Array.from({ length: height }, (_, down) =>
    Array.from({ length: width }, (_, across) => {
      const [row, column] = [target.top + down - source.top, target.left + across - source.left];
      if (row >= 0 && row < rows.length && column >= 0 && column < columns.length) return undefined;
      if (sideways[row]) return cellText(first, sideways[row](column));
      const from = ((column % columns.length) + columns.length) % columns.length;
      return cellText(columns[from].variable, series[from](row));
    }),
  );
  writeBlock(sheet, target.top, target.left, block);
}
