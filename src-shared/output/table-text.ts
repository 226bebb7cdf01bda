import type { Language, Text } from '../locales/text';
import { translate } from '../locales/translate';
import type { Cell, TableBlock } from './blocks';
import { columnFormatter, formatNumber, type NumberFormat } from './format-number';

export interface ShownCell {
  text: string;
  /** The unrounded number behind the text, if there is one. */
  value?: number;
  /** The text says more than the value, as 0.52** does, so a spreadsheet must take it as text. */
  isComposed?: boolean;
}

/** A table block in words: what the viewer, the terminal and the clipboard lay out. */
export interface ShownTable {
  title: string;
  /** The upper heading row; empty when no column is grouped. */
  groups: { text: string; span: number }[];
  /** `isTest` marks p values, which must stay beside the figures that they test. */
  columns: { text: string; numeric: boolean; isTest?: boolean }[];
  rows: ShownCell[][];
  notes: string[];
}

type Valued = Extract<Cell, { format: NumberFormat }>;

const isValued = (cell: Cell): cell is Valued => typeof cell === 'object' && cell !== null && 'format' in cell;

function numberIn(cell: Cell, format: NumberFormat): Valued | undefined {
  if (cell === null || typeof cell === 'number') return { value: cell, format };
  return isValued(cell) ? cell : undefined;
}

function cellWriter(
  block: TableBlock,
  column: number,
  language: Language,
  decimals?: number,
): (cell: Cell) => ShownCell {
  const { format = 'number', decimals: ofColumn } = block.columns[column];
  const plain = block.rows.flatMap((row) => {
    const number = numberIn(row[column] ?? '', format);
    return number?.format === 'number' ? (number.value ?? []) : [];
  });
  const writePlain = columnFormatter(plain, decimals);
  return (cell) => {
    const number = numberIn(cell, format);
    if (!number) return { text: translate(cell as Text, language) };
    const { value, format: own, decimals: fixed = ofColumn, pattern, others = [] } = number;
    const followsColumn = own === 'number' && format !== 'mixed' && fixed === undefined;
    const text = followsColumn ? writePlain(value) : formatNumber(value, own, decimals ?? fixed);
    const shown = { text, value: value !== null && Number.isFinite(value) ? value : undefined };
    if (pattern === undefined) return shown;
    const parts = [text, ...others.map((other) => formatNumber(other.value, other.format, decimals ?? fixed))];
    return {
      ...shown,
      text: pattern.replace(/\{(\d)\}/g, (_, at: string) => parts[Number(at)] ?? ''),
      isComposed: true,
    };
  };
}

function showGroups(block: TableBlock, language: Language): ShownTable['groups'] {
  if (!block.columns.some((column) => column.group)) return [];
  const groups: ShownTable['groups'] = [];
  for (const column of block.columns) {
    const text = translate(column.group ?? '', language);
    const last = groups.at(-1);
    if (last?.text === text) last.span++;
    else groups.push({ text, span: 1 });
  }
  return groups;
}

/** Rows past `limit` are left out. */
export function showTable(block: TableBlock, language: Language, decimals?: number, limit?: number): ShownTable {
  const writers = block.columns.map((_, column) => cellWriter(block, column, language, decimals));
  const shown = block.rows.slice(0, limit);
  const rows = shown.map((row) => writers.map((write, i) => write(i < row.length ? row[i] : '')));
  const isNumeric = (i: number): boolean =>
    rows.some((row) => row[i].isComposed) ||
    shown.every(
      (row, r) => row[i] === null || Number.isNaN(row[i]) || rows[r][i].value !== undefined || !rows[r][i].text,
    );
  return {
    title: translate(block.title, language),
    groups: showGroups(block, language),
    columns: block.columns.map(({ label, format }, i) => ({
      text: translate(label, language),
      numeric: isNumeric(i),
      ...(format === 'p' && { isTest: true }),
    })),
    rows,
    notes: (block.notes ?? []).map((note) => translate(note, language)),
  };
}
