import type { ImportOptions } from '@shared/import/options';
import { sentenceIf, type Message } from '@shared/locales/text';
import { NUMBER } from '../grid';
import type { Block } from './blocks';
import { range } from './panel';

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
