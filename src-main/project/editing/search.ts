import { setImmediate as letEventsRun } from 'node:timers/promises';
import { literalPattern } from '@shared/literal-pattern';
import type { EditOf, Search } from '@shared/project/edits';
import { cellText } from '@shared/table/cell-text';
import type { Column } from '@shared/table/table';
import { writeTexts } from './cell-edits';
import { columnsIn, EVERYTHING, rowsIn, type DraftSheet, type Sheet } from './sheet';

export interface Position {
  row: number;
  column: number;
}

const ROWS_PER_SLICE = 20_000;

function patternOf({ text, matchCase, wholeCell }: Search): RegExp {
  const literal = literalPattern(text);
  return new RegExp(wholeCell ? `^${literal}$` : literal, matchCase ? 'g' : 'gi');
}

/** Spares writing out every number of a large table to look for a word. */
function couldHold({ type }: Pick<Column, 'type'>, { text }: Search): boolean {
  return type === 'text' || /^[\d.:+\- eq]+$/i.test(text);
}

/** The first match after `from`, reading across and then down, and wrapping round. */
export async function findNext(sheet: Sheet, search: Search, from: Position): Promise<Position | undefined> {
  const { dataset, shown } = sheet;
  const pattern = patternOf(search);
  const columns = columnsIn(sheet, EVERYTHING).filter((column) => couldHold(dataset.variable(column), search));
  const step = Math.ceil(ROWS_PER_SLICE / Math.max(1, columns.length));
  const scan = async (top: number, bottom: number, after: number): Promise<Position | undefined> => {
    for (let start = top; start <= bottom; start += step) {
      const rows = rowsIn(sheet, { top: start, bottom: Math.min(bottom, start + step - 1) });
      const values = columns.map((column) => dataset.cells(column, rows));
      for (let i = 0; i < rows.length; i++) {
        const column = columns.find(
          (candidate, c) =>
            (start + i > top || candidate > after) &&
            cellText(dataset.variable(candidate), values[c][i]).search(pattern) >= 0,
        );
        if (column !== undefined) return { row: start + i, column };
      }
      await letEventsRun();
    }
    return undefined;
  };
  return (await scan(from.row, shown.length - 1, from.column)) ?? scan(0, from.row, -1);
}

/** Returns how many cells changed. Formula columns follow their inputs instead. */
export async function replace(sheet: DraftSheet, edit: EditOf<'replace'>): Promise<number> {
  const { search, replacement, range = EVERYTHING } = edit;
  const pattern = patternOf(search);
  const rows = rowsIn(sheet, range);
  let count = 0;
  for (const column of columnsIn(sheet, range)) {
    const variable = sheet.dataset.variable(column);
    if (variable.formula || !couldHold(variable, search)) continue;
    const hits: number[] = [];
    const texts: string[] = [];
    sheet.dataset.cells(column, rows).forEach((value, i) => {
      const text = cellText(variable, value);
      if (text.search(pattern) < 0) return;
      hits.push(rows[i]);
      texts.push(text.replace(pattern, () => replacement));
    });
    if (hits.length > 0) writeTexts(sheet.dataset, column, hits, texts);
    count += hits.length;
    await letEventsRun();
  }
  return count;
}
