import { isUnit } from '@shared/table/unit-text';
import { isFigure, type Panel } from './panel';
import { CONTINUED, TABLE_NUMBER, UNIT_LINE } from './wording';

const LONGEST_PREAMBLE = 100;

/** How many cells a row of the table fills. */
export function tableWidth(panel: Panel, rows: number[]): number {
  const counts = rows.map((row) => panel.filled(row).length).filter((count) => count > 1);
  return counts.sort((a, b) => a - b)[Math.floor(counts.length * 0.75)] ?? 1;
}

function hasNoNumbers(panel: Panel, rows: number[]): boolean {
  return rows.every((row) => panel.columns.every((column) => !isFigure(panel.sort(row, column))));
}

const hasNumbers = (panel: Panel, row: number): boolean =>
  panel.columns.some((column) => panel.sort(row, column) === 'number');

/** A unit at the right-hand end of a line of its own, where a printed table states that of all its figures. */
export function isLoneUnit(panel: Panel, row: number): boolean {
  const [column, ...others] = panel.filled(row);
  const last = panel.filled(panel.rowsFrom(row + 1, 1)[0] ?? row).at(-1)!;
  const isAtEnd = last > 2 && (panel.mergeAt(row, column)?.right ?? column) >= last;
  return others.length === 0 && isAtEnd && isUnit(panel.grid.text(row, column));
}

function isCaption(panel: Panel, row: number, width: number): boolean {
  const cells = panel.filled(row);
  const texts = panel.texts(row);
  if (cells.length === 1) return panel.sort(row, cells[0]) !== 'number' || /^[(（](?:19|20)\d\d[)）]$/.test(texts[0]);
  if (cells.length <= width / 2 && /^https?:\/\//.test(texts[0]) && !hasNumbers(panel, row)) return true;
  const isAside = (text: string): boolean => UNIT_LINE.test(text) || (cells.length < width && CONTINUED.test(text));
  if (texts.some(isAside)) return texts.filter((text) => !isAside(text)).length <= 2;
  if (texts[0].startsWith('# ') && (cells.length !== width || hasNoNumbers(panel, panel.rowsFrom(row + 1, 1))))
    return true;
  const isPair = cells.length === 2 && width > 2 && panel.sort(row, cells[1]) === 'word';
  const isNumbered = /^\d\d?(?:\.\d\d?)*$/.test(texts[0]) && /\S\s+\S+\s|\p{sc=Han}{5}/u.test(texts[1] ?? '');
  if (isPair && (/[:：]$/.test(texts[0]) || (isNumbered && !hasNumbers(panel, panel.rowsFrom(row + 1, 1)[0] ?? row))))
    return true;
  if (cells.length >= width || hasNumbers(panel, row)) return false;
  const isTitle = cells.length === 2 && TABLE_NUMBER.test(texts[0]);
  return isTitle || texts.every((text) => /^[^\d]{1,20}[:：]|^[(（].*[)）]$/.test(text));
}

/** With one column, a title differs from a header only in what it says, or in the gap under it. */
function oneColumnTop(panel: Panel, rows: number[]): number {
  const sortOf = (row: number) => panel.sort(row, panel.filled(row)[0]);
  const firstFigure = rows.findIndex((row) => isFigure(sortOf(row)));
  const header = firstFigure - 1;
  if (header < 1 || header > 6 || rows.slice(firstFigure, firstFigure + 20).some((row) => sortOf(row) === 'word'))
    return 0;
  const isTitle = (row: number): boolean => panel.isBlank(row + 1) || /\s|[:：]|^.{10}/.test(panel.texts(row)[0]);
  return sortOf(rows[header]) === 'word' && rows.slice(0, header).some(isTitle) ? header : 0;
}

/** Where the table starts among the rows, after any titles and any preamble of names and values. */
export function tableTop(panel: Panel, rows: number[], width: number): number {
  if (width === 1) return oneColumnTop(panel, rows);
  const first = Math.max(
    0,
    rows.findIndex((row) => !isCaption(panel, row, width)),
  );
  let widest = 0;
  for (let index = first; index < Math.min(first + LONGEST_PREAMBLE, rows.length - 2); index++) {
    const [row, next, afterNext] = rows.slice(index, index + 3);
    const cells = panel.filled(row);
    if (!isCaption(panel, row, width)) {
      const merge = panel.mergeAt(row, cells[0]);
      const isEntry =
        cells.length <= Math.max(2, width / 2) && cells[1] <= cells[0] + 2 && !(merge && merge.bottom > row);
      if (!isEntry || cells[0] > panel.filled(rows.at(-1) ?? row)[0] || isFigure(panel.sort(row, cells[0]))) break;
      widest = Math.max(widest, cells.length);
    }

    const heads = panel.filled(next);
    if (heads.length < Math.max(2, width * 0.8) || hasNumbers(panel, next) || heads[0] > cells[0]) continue;
    const headsFigures = rows.slice(index + 2, index + 8).some((below) => hasNumbers(panel, below));
    const setApart =
      next > row + 1 && panel.sort(next, heads[0]) === 'word' && isFigure(panel.sort(afterNext, heads[0]));
    if (headsFigures && (heads.length > widest || setApart)) return index + 1;
  }
  return first;
}
