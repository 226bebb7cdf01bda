import type { ShownTable } from './table-text';

/** Word and Excel read the HTML; everything else reads the text. */
export interface ClipboardContent {
  text: string;
  html: string;
}

interface CopiedCell {
  text: string;
  numeric: boolean;
}

/** What a spreadsheet takes for the start of a formula. */
export const FORMULA_START = /^[=+\-@\t\r]/;

/** Less the apostrophe that kept it from becoming a formula. */
export const unguarded = (text: string): string =>
  text.startsWith("'") && FORMULA_START.test(text.slice(1)) ? text.slice(1) : text;

const RULE = { outer: '1.5pt solid black', inner: '0.75pt solid black' };

export function escapeHtml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** The number format `\@` makes Excel keep text as text, be it =1+1 or 007. */
export function cellHtml({ text, numeric }: CopiedCell, style = '', span = 1): string {
  const css = (numeric ? '' : String.raw`mso-number-format:'\@';`) + style;
  const content = escapeHtml(text).replaceAll('\n', '<br style="mso-data-placement:same-cell">');
  return `<td${span > 1 ? ` colspan="${span}"` : ''}${css && ` style="${css}"`}>${content}</td>`;
}

export function tabSeparated(lines: CopiedCell[][]): string {
  const field = ({ text, numeric }: CopiedCell): string => {
    const safe = !numeric && FORMULA_START.test(text) ? `'${text}` : text;
    return /^"|[\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
  };
  return lines.map((line) => line.map(field).join('\t')).join('\n');
}

/** A result table with its title and notes, ruled as a three-line table. */
export function copyOfTable({ title, groups, columns, rows, notes }: ShownTable): ClipboardContent {
  const words = (text: string): CopiedCell => ({ text, numeric: false });
  const align = (column: number): string => `text-align:${columns[column].numeric ? 'right' : 'left'};`;
  const top = `border-top:${RULE.outer};`;
  const body = rows.map((row) =>
    row.map(({ text, value, isComposed }) => ({ text, numeric: value !== undefined && !isComposed })),
  );
  const across = (text: string, style = ''): string[] => [cellHtml(words(text), style, columns.length)];
  const htmlRows = [
    across(title, 'font-weight:bold;'),
    groups.map(({ text, span }) => cellHtml(words(text), `${top}text-align:center;`, span)),
    columns.map(({ text }, i) =>
      cellHtml(words(text), `${groups.length > 0 ? '' : top}border-bottom:${RULE.inner};${align(i)}`),
    ),
    ...body.map((row, r) =>
      row.map((cell, i) => cellHtml(cell, (r === body.length - 1 ? `border-bottom:${RULE.outer};` : '') + align(i))),
    ),
    ...notes.map((note) => across(note)),
  ];
  const textRows = [
    [words(title)],
    groups.flatMap(({ text, span }) => Array.from({ length: span }, (_, i) => words(i === 0 ? text : ''))),
    columns.map(({ text }) => words(text)),
    ...body,
    ...notes.map((note) => [words(note)]),
  ];
  const html = htmlRows.flatMap((cells) => (cells.length > 0 ? [`<tr>${cells.join('')}</tr>`] : [])).join('');
  return {
    text: tabSeparated(textRows.filter((cells) => cells.length > 0)),
    html: `<table cellpadding="3" style="border-collapse:collapse">${html}</table>`,
  };
}
