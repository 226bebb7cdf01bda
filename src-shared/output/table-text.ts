import type { Language } from '../locales/text';
import { translate } from '../locales/translate';
import type { Cell, TableBlock } from './blocks';
import { formatNumber, type NumberFormat } from './format-number';

export interface ShownCell {
  text: string;
  /** The unrounded number behind the text, if there is one. */
  value?: number;
}

/** A table block in words: what the viewer, the terminal and the clipboard lay out. */
export interface ShownTable {
  title: string;
  /** The upper heading row; empty when no column is grouped. */
  groups: { text: string; span: number }[];
  columns: { text: string; numeric: boolean }[];
  rows: ShownCell[][];
  notes: string[];
}

function showCell(cell: Cell, format: NumberFormat | undefined, language: Language): ShownCell {
  if (cell === null || typeof cell === 'number') {
    return { text: formatNumber(cell, format), value: cell !== null && Number.isFinite(cell) ? cell : undefined };
  }
  if (typeof cell === 'object' && 'format' in cell) return showCell(cell.value, cell.format, language);
  return { text: translate(cell, language) };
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

export function showTable(block: TableBlock, language: Language): ShownTable {
  const rows = block.rows.map((row) =>
    block.columns.map(({ format }, i) => showCell(i < row.length ? row[i] : '', format, language)),
  );
  const isNumeric = (i: number): boolean =>
    block.rows.every(
      (row, r) => row[i] === null || Number.isNaN(row[i]) || rows[r][i].value !== undefined || !rows[r][i].text,
    );
  return {
    title: translate(block.title, language),
    groups: showGroups(block, language),
    columns: block.columns.map(({ label }, i) => ({ text: translate(label, language), numeric: isNumeric(i) })),
    rows,
    notes: (block.notes ?? []).map((note) => translate(note, language)),
  };
}
