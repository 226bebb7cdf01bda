import { figureSize } from '../charts/figure';
import { message } from '../locales/text';
import { translate } from '../locales/translate';
import { escapeHtml } from '../output/clipboard';
import { captionWord, type ElementOf, type ReportDocument, type Run } from './document';
import { parseEquation, type MathNode } from './equation';
import { A4, fittedToPage, USUAL_PAGE } from './page';
import { stretchesOf, type Placed } from './stretches';
import type { TablePiece } from './table-layout';

const STYLE = `
@page { size: A4; margin: ${A4.margin}mm; @bottom-center { content: counter(page); font: 9pt "Times New Roman", serif } }
@page wide { size: A4 landscape }
section { width: ${USUAL_PAGE.width}mm; margin: 0 auto }
.wide { page: wide; width: ${USUAL_PAGE.landscapeWidth}mm }
.report { color: #000; background: #fff; overflow-wrap: anywhere;
  font: 10.5pt/1.5 "Times New Roman", "Liberation Serif", SimSun, "Songti SC", "Noto Serif CJK SC", "Noto Sans CJK SC", serif }
@media screen { .report { padding: ${A4.margin}mm 0 } }
h1 { margin: 0 0 14pt; font-size: 17pt; text-align: center }
h2 { margin: 16pt 0 6pt; font-size: 13pt; white-space: pre-wrap; break-after: avoid }
h3, h4 { margin: 12pt 0 4pt; font-size: 11.5pt; white-space: pre-wrap; break-after: avoid }
h4 { font-size: 10.5pt }
p { margin: 0 0 6pt }
a { color: inherit; text-decoration: none }
.item { margin: 0 0 2pt; padding-left: 2em }
.item > span:first-child { display: inline-block; width: 2em; margin-left: -2em }
.caption { margin: 10pt 0 3pt; font-size: 9.5pt; font-weight: bold; text-align: center; break-after: avoid }
.apa .caption { text-align: left }
.apa .caption span { display: block; font-style: italic; font-weight: normal }
.note { margin: 0 0 2pt; font-size: 8.5pt; line-height: 1.35; break-before: avoid }
.block { margin-bottom: 10pt }
figure, .short { margin-inline: 0; break-inside: avoid }
img { display: block; margin: 0 auto }
figure img + .caption { margin-top: 2pt; break-after: auto }
table { width: 100%; margin-bottom: 3pt; border-block: 1.5pt solid; border-collapse: collapse; table-layout: fixed; line-height: 1.3 }
th, td { padding: 0.6mm var(--padding); font-weight: normal; text-align: left; vertical-align: top }
th { vertical-align: bottom }
tr { break-inside: avoid }
thead tr:last-child { border-bottom: 0.75pt solid }
.group { text-align: center; border-bottom: 0.5pt solid }
.number { text-align: right }
td.number { white-space: nowrap }
.equation { text-align: center }
.fraction { display: inline-flex; flex-direction: column; vertical-align: middle; line-height: 1.2 }
.fraction > :first-child { border-bottom: 0.5pt solid }`;

const MOST_ROWS_KEPT_TOGETHER = 20;
const paragraph = (kind: string, text: string): string => `<p class="${kind}">${escapeHtml(text)}</p>`;
const notesHtml = (notes: string[]): string => notes.map((note) => paragraph('note', note)).join('');

function caption(kind: 'table' | 'figure', number: number, title: string, { language }: ReportDocument): string {
  return `<p class="caption" id="${kind}-${number}">${captionWord(kind, language)} ${number}&ensp;<span>${escapeHtml(title)}</span></p>`;
}

function pieceHtml({ groups, columns, rows, widths, setting }: TablePiece): string {
  const cell = (tag: string, text: string, column: number): string =>
    `<${tag}${columns[column].numeric ? ' class="number"' : ''}>${escapeHtml(text)}</${tag}>`;
  const upper = groups.map(
    ({ text, span }) => `<th colspan="${span}"${text ? ' class="group"' : ''}>${escapeHtml(text)}</th>`,
  );
  const lower = columns.some(({ text }) => text) ? columns.map(({ text }, i) => cell('th', text, i)) : [];
  const line = (cells: string[]): string => (cells.length > 0 ? `<tr>${cells.join('')}</tr>` : '');
  const body = rows.map((row) => line(row.map(({ text }, i) => cell('td', text, i))));
  const cols = widths.map((width) => `<col style="width:${width.toFixed(2)}mm">`);
  const style = `font-size:${setting.points}pt;--padding:${setting.padding}mm`;
  return `<table style="${style}">${cols.join('')}<thead>${line(upper)}${line(lower)}</thead><tbody>${body.join('\n')}</tbody></table>`;
}

function tableHtml({ number, table, pieces: parts }: Placed & ElementOf<'table'>, report: ReportDocument): string {
  const continued = translate(message('report.continued', { title: table.title }), report.language);
  const pieces = parts.map((piece, index, { length }) => {
    const content = caption('table', number, index === 0 ? table.title : continued, report) + pieceHtml(piece);
    const kind = piece.rows.length <= MOST_ROWS_KEPT_TOGETHER ? 'block short' : 'block';
    return `<div class="${kind}">${content}${index === length - 1 ? notesHtml(table.notes) : ''}</div>`;
  });
  return pieces.join('\n');
}

function runHtml({ text, bold, italic, script, refersTo }: Run): string {
  const tags = [bold && 'b', italic && 'i', script && (script === 'upper' ? 'sup' : 'sub')].filter(Boolean);
  const styled = tags.reduce<string>((inner, tag) => `<${tag}>${inner}</${tag}>`, escapeHtml(text));
  return refersTo ? `<a href="#${refersTo.kind}-${refersTo.number}">${styled}</a>` : styled;
}

function mathHtml(node: MathNode): string {
  if (node.kind === 'text') return escapeHtml(node.text);
  if (node.kind === 'fraction') {
    return `<span class="fraction">${[node.top, node.bottom].map((part) => `<span>${part.map(mathHtml).join('')}</span>`).join('')}</span>`;
  }
  const tag = node.kind === 'upper' ? 'sup' : 'sub';
  return `${escapeHtml(node.base)}<${tag}>${escapeHtml(node.script)}</${tag}>`;
}

function elementHtml(element: Placed, report: ReportDocument, svgs: string[]): string {
  switch (element.kind) {
    case 'heading':
      return `<h${element.level + 1}>${escapeHtml(element.text)}</h${element.level + 1}>`;
    case 'paragraph':
      return element.marker
        ? `<p class="item"><span>${escapeHtml(element.marker)}</span>${element.runs.map(runHtml).join('')}</p>`
        : `<p>${element.runs.map(runHtml).join('')}</p>`;
    case 'table':
      return tableHtml(element, report);
    case 'equation': {
      const lines = element.lines.map(
        (line) => `<p class="equation">${parseEquation(line).map(mathHtml).join('')}</p>`,
      );
      return `<div class="block short">${paragraph('caption', element.title)}${lines.join('')}${notesHtml(element.notes)}</div>`;
    }
    case 'figure': {
      const { width } = figureSize(fittedToPage(element.figure));
      const alt = escapeHtml(element.title).replaceAll('"', '&quot;');
      const image = `<img alt="${alt}" style="width:${width}mm" src="data:image/svg+xml;base64,${svgs[element.number - 1]}">`;
      const title = caption('figure', element.number, element.title, report);
      return `<figure class="block">${report.preset === 'apa' ? title + image : image + title}${notesHtml(element.notes)}</figure>`;
    }
  }
}

/** The report with its styles. `svgs` are its figures in base64. */
export function reportMarkup(report: ReportDocument, svgs: string[]): string {
  const sections = stretchesOf(report).map(({ isLandscape, elements }, index) => {
    const title = index === 0 ? `<h1>${escapeHtml(report.title)}</h1>` : '';
    const body = elements.map((element) => elementHtml(element, report, svgs)).join('\n');
    return `<section${isLandscape ? ' class="wide"' : ''}>${title}\n${body}</section>`;
  });
  const language = report.language === 'zh' ? 'zh-CN' : 'en';
  return `<style>${STYLE}</style>\n<main class="report ${report.preset}" lang="${language}">${sections.join('\n')}</main>`;
}

/** One file that needs nothing else and runs nothing. */
export function reportPage(report: ReportDocument, svgs: string[]): string {
  const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">`;
  return `<!doctype html>\n<meta charset="utf-8">\n${policy}\n<title>${escapeHtml(report.title)}</title>\n${reportMarkup(report, svgs)}\n`;
}
