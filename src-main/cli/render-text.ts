import type { MessageKey } from '@shared/locales/catalogue';
import type { Text } from '@shared/locales/text';
import { paragraph } from '@shared/locales/translate';
import type { Result } from '@shared/output/result';
import type { Block, TableBlock } from '@shared/output/blocks';
import { showTable } from '@shared/output/table-text';
import stringWidth from 'string-width';
import { oneLine, type Terminal } from './terminal';

const GAP = '  ';

function pad(text: string, width: number, right: boolean): string {
  const space = ' '.repeat(Math.max(0, width - stringWidth(text)));
  return right ? space + text : text + space;
}

export function renderTable(block: TableBlock, terminal: Terminal): string {
  const { title, groups, columns, rows, notes } = showTable(block, terminal.language);
  const upper = groups.flatMap(({ text, span }) => Array<string>(span).fill(text));
  const head = [...(upper.length > 0 ? [upper] : []), columns.map(({ text }) => text)];
  const lines = [...head, ...rows.map((row) => row.map(({ text }) => text))].map((line) => line.map(oneLine));
  const widths = columns.map((_, i) => lines.reduce((widest, line) => Math.max(widest, stringWidth(line[i])), 0));
  const laidOut = lines.map((line) =>
    line
      .map((text, i) => pad(text, widths[i], columns[i].numeric))
      .join(GAP)
      .trimEnd(),
  );
  laidOut.splice(head.length, 0, widths.map((width) => '-'.repeat(width)).join(GAP));
  return [oneLine(title), ...laidOut, ...notes.map(oneLine)].join('\n');
}

/** Charts, and folded blocks unless `full`, are only named at the end. */
function renderBlocks(blocks: Block[], terminal: Terminal, full: boolean): string {
  const parts: string[] = [];
  const charts: string[] = [];
  const folded: string[] = [];
  for (const block of blocks) {
    if (block.type === 'note') parts.push(terminal.text(block.text));
    else if (block.type === 'chart') charts.push(terminal.text(block.title));
    else if (block.folded && !full) folded.push(terminal.text(block.title));
    else if (block.type === 'table') parts.push(renderTable(block, terminal));
    else
      parts.push([block.title, ...block.lines, ...(block.notes ?? [])].map((text) => terminal.text(text)).join('\n'));
  }
  if (folded.length > 0) parts.push(terminal.word('cli.folded', { titles: folded }));
  if (charts.length > 0) parts.push(terminal.word('cli.charts', { titles: charts }));
  return parts.join('\n\n');
}

/** A result as `--json` prints it, with its sentences in the reader's language. */
export function resultJson(result: Result, terminal: Terminal): object {
  const words = (texts: Text[]): string[] => texts.map((text) => terminal.text(text));
  const sentences = (texts: Text[]): string[] => texts.map((text) => paragraph([text], terminal.language));
  const { methods, reading, warnings, references = [] } = result;
  return {
    ...result,
    methods: sentences(methods),
    reading: sentences(reading),
    references: words(references),
    warnings: words(warnings),
  };
}

export function renderResult(
  { blocks, reading, methods, references = [] }: Result,
  terminal: Terminal,
  full: boolean,
): string {
  const section = (title: MessageKey, sentences: Text[]): string =>
    sentences.length > 0 ? `${terminal.word(title)}\n${oneLine(paragraph(sentences, terminal.language))}` : '';
  return [
    renderBlocks(blocks, terminal, full),
    section('writeUp.reading', reading),
    section('writeUp.methods', methods),
    references.length > 0 &&
      [terminal.word('writeUp.references'), ...references.map((work) => terminal.text(work))].join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}
