import type { ImportOptions } from '@shared/import/options';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import { NUMBER } from '../grid';
import type { Block } from './blocks';
import { range } from './panel';
import type { SheetTable } from './sheet-tables';

const MOST_NAMED = 50;

/** The rows that look like data, but lie outside the chosen data rows. */
export interface LeftOut {
  count: number;
  /** The first cells of the first of them. */
  labels: string[];
}

export function rowsLeftOut(
  { panel, header, firstData, figureColumns, width, stub }: Block,
  { dataRows }: ImportOptions,
): LeftOut {
  const { grid } = panel;
  const above = dataRows?.first && header.length > 0 ? range(Math.max(...header) + 1, firstData - 1) : [];
  const below = dataRows?.last ? panel.rowsFrom(dataRows.last, Infinity) : [];
  const holdsData = (row: number): boolean =>
    figureColumns.some((column) => grid.columns[column].kinds[row] === NUMBER) ||
    (width > 1 && panel.filled(row).length >= width && (figureColumns.length === 0 || row >= firstData));
  const rows = [...above, ...below].filter(holdsData);
  return { count: rows.length, labels: rows.slice(0, MOST_NAMED).map((row) => grid.text(row, stub)) };
}

export const leftOutWarning = ({ count, labels }: LeftOut): Message[] =>
  sentenceIf(count > 0, 'import.rowsLeftOut', { count, labels: labels.slice(0, 3) });

export function otherTableWarning({ blocks }: SheetTable): Message {
  const [{ header, rows }] = blocks;
  const last = blocks.findLast(({ panel }) => panel === blocks[0].panel)!.rows.at(-1) ?? 0;
  return message('import.otherTable', { first: String((header[0] ?? rows[0]) + 1), last: String(last + 1) });
}

/** Counts the numbers on the blocks' sheets that are in no row of their data or headers. */
export function numbersLeftOut(blocks: Block[]): number {
  let count = 0;
  for (const [grid, onSheet] of Map.groupBy(blocks, ({ panel }) => panel.grid)) {
    const unusedRows = new Map<number, number[]>();
    for (const [panel, own] of Map.groupBy(onSheet, (block) => block.panel)) {
      const used = new Uint8Array(grid.rowCount);
      for (const { rows, header, repeatedHeaders, wraps } of own)
        for (const list of [rows, header, repeatedHeaders, ...wraps.values()]) for (const row of list) used[row] = 1;
      const unused: number[] = [];
      for (let row = used.indexOf(0); row >= 0; row = used.indexOf(0, row + 1)) unused.push(row);
      for (const column of panel.columns) unusedRows.set(column, unused);
    }
    for (const [column, { kinds }] of grid.columns.entries())
      for (const row of unusedRows.get(column) ?? kinds.keys()) count += Number(kinds[row] === NUMBER);
  }
  return count;
}
