import { UserError } from '@shared/errors';
import { cellHtml, tabSeparated, unguarded } from '@shared/output/clipboard';
import type { ClipboardContent } from '@shared/output/clipboard';
import type { Range } from '@shared/project/edits';
import { cellText } from '@shared/table/cell-text';
import { parseNumber } from '@shared/table/parse-value';
import Papa from 'papaparse';
import { checkRangeSize, columnsIn, rowsIn, type Sheet } from './sheet';

export function copyRange(sheet: Sheet, range: Range, withNames: boolean): ClipboardContent {
  const [rows, columns] = [rowsIn(sheet, range), columnsIn(sheet, range)];
  checkRangeSize(rows.length, columns.length);
  const variables = columns.map((column) => sheet.dataset.variable(column));
  const values = columns.map((column) => sheet.dataset.cells(column, rows));
  const lines = Array.from(rows, (_, row) =>
    variables.map((variable, i) => ({ text: cellText(variable, values[i][row]), numeric: variable.type !== 'text' })),
  );
  if (withNames) lines.unshift(variables.map(({ name }) => ({ text: name, numeric: false })));
  const html = lines.map((line) => `<tr>${line.map((cell) => cellHtml(cell)).join('')}</tr>`).join('');
  return { text: tabSeparated(lines), html: `<table>${html}</table>` };
}

/** Cells as spreadsheets copy them. */
export function parseClipboard(text: string): string[][] {
  const body = text.replace(/\r?\n$/, '');
  const quoted = Papa.parse<string[]>(body, { delimiter: '\t' });
  // Excel quotes a cell only for a line break or tab, so a cell may well begin with a quotation mark of its own.
  const lines = quoted.errors.length > 0 ? body.split(/\r?\n/).map((line) => line.split('\t')) : quoted.data;
  if (text === '') throw new UserError('edit.nothingToPaste');
  return (lines.length > 0 ? lines : [['']]).map((line) => line.map(unguarded));
}

const isNumber = (text = ''): boolean => parseNumber(text) !== undefined;
const isYear = (text = ''): boolean => /^(?:19|20)\d\d$/.test(text.normalize('NFKC').trim());

/** Words, or years in their order, above at least one column of numbers. The corner may be blank. */
export function startsWithNames([first, ...body]: string[][]): boolean {
  if (!body.some((line) => line.some(isNumber)) || first.slice(1).some((text) => text.trim() === '')) return false;
  const hasCorner = first[0].trim() !== '';
  if (!hasCorner && first.length === 1) return false;
  const places = [...first.keys()].filter((place) => isNumber(first[place]));
  if (places.length === 0) return !hasCorner || body[0].some(isNumber);
  const years = places.map((place) => parseNumber(first[place])!);
  const directions = new Set(years.slice(1).map((year, at) => Math.sign(year - years[at])));
  const isOrdered = directions.size === 1 ? !directions.has(0) : directions.size === 0 && !hasCorner;
  const yearsGoOn = body.every((line) => places.every((place) => !isNumber(line[place]) || isYear(line[place])));
  return places.every((place) => isYear(first[place])) && isOrdered && !yearsGoOn;
}
