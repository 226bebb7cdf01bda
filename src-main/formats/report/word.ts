import { figureSize, PIXELS_PER_MM } from '@shared/charts/figure';
import { message } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import {
  captionWord,
  fittedToPage,
  PAGE,
  type Element,
  type ElementOf,
  type ReportDocument,
} from '@shared/report/document';
import { parseEquation, type MathNode } from '@shared/report/equation';
import type { Print } from '@shared/report/printer';
import { piecesOf } from '@shared/report/table-layout';
import * as docx from 'docx';
import { convertMillimetersToTwip as twips, Paragraph, TextRun } from 'docx';
import { printable, wordTable } from './word-tables';

const FONT = { ascii: 'Times New Roman', hAnsi: 'Times New Roman', cs: 'Times New Roman', eastAsia: '宋体' };

/** Sizes are in half points, and spacing in twentieths of one. */
function stylesOf({ language, preset }: ReportDocument): docx.IStylesOptions {
  const heading = (size: number): docx.IRunStylePropertiesOptions => ({
    font: { ...FONT, eastAsia: '黑体' },
    size,
    bold: true,
    color: '000000',
  });
  const style = (
    id: string,
    name: string,
    run: docx.IRunStylePropertiesOptions,
    paragraph: docx.IParagraphStylePropertiesOptions,
  ): docx.IParagraphStyleOptions => ({
    id,
    name,
    basedOn: 'Normal',
    quickFormat: true,
    run,
    paragraph,
  });
  return {
    default: {
      document: {
        run: { font: FONT, size: 21, language: { value: 'en-GB', eastAsia: language === 'zh' ? 'zh-CN' : undefined } },
        paragraph: { spacing: { after: 120, line: 288, lineRule: 'auto' } },
      },
      title: { run: heading(34), paragraph: { alignment: 'center', spacing: { after: 280 } } },
      heading1: {
        run: heading(26),
        paragraph: { keepNext: true, outlineLevel: 0, spacing: { before: 320, after: 120 } },
      },
    },
    paragraphStyles: [
      { id: 'Normal', name: 'Normal', quickFormat: true },
      style(
        'Caption',
        'caption',
        { size: 19, bold: true },
        { alignment: preset === 'apa' ? 'left' : 'center', spacing: { before: 160, after: 60 } },
      ),
      style('TableText', 'Table Text', { size: 18 }, { spacing: { after: 0, line: 240, lineRule: 'auto' } }),
      style('Note', 'Note', { size: 17 }, { spacing: { before: 40, after: 40, line: 240, lineRule: 'auto' } }),
    ],
  };
}

const plain = (text: string, options: docx.IParagraphOptions = {}): Paragraph =>
  new Paragraph({ ...options, children: [new TextRun(printable(text))] });

/** The last paragraph leaves room below, since a table cannot. */
function closing(notes: string[]): Paragraph[] {
  if (notes.length === 0) return [new Paragraph({ style: 'Note', spacing: { line: 120, lineRule: 'auto' } })];
  return notes.map((note, index) =>
    plain(note, { style: 'Note', ...(index === notes.length - 1 && { spacing: { after: 160 } }) }),
  );
}

/** The number is a SEQ field, so that Word renumbers it and can refer to it. */
function caption(
  kind: 'table' | 'figure',
  number: number,
  title: string,
  report: ReportDocument,
  continues = false,
): Paragraph {
  const word = captionWord(kind, report.language);
  const isApa = report.preset === 'apa';
  const field = new docx.SimpleField(
    String.raw`SEQ ${word} ${continues ? String.raw`\c ` : ''}\* ARABIC`,
    String(number),
  );
  const text = isApa
    ? new TextRun({ text: printable(title), break: 1, italics: true, bold: false })
    : new TextRun(`  ${printable(title)}`);
  return new Paragraph({
    style: 'Caption',
    keepNext: kind === 'table' || isApa,
    children: [new TextRun(`${word} `), field, text],
  });
}

function mathOf(node: MathNode): docx.MathComponent {
  const run = (text: string): docx.MathRun[] => [new docx.MathRun(printable(text))];
  switch (node.kind) {
    case 'text':
      return run(node.text)[0];
    case 'upper':
      return new docx.MathSuperScript({ children: run(node.base), superScript: run(node.script) });
    case 'lower':
      return new docx.MathSubScript({ children: run(node.base), subScript: run(node.script) });
    case 'fraction':
      return new docx.MathFraction({ numerator: node.top.map(mathOf), denominator: node.bottom.map(mathOf) });
  }
}

function figureParagraphs(
  { number, title, figure, notes }: ElementOf<'figure'>,
  report: ReportDocument,
  { svg, png }: Print,
): Paragraph[] {
  const { width, height } = figureSize(fittedToPage(figure));
  const image = new docx.ImageRun({
    type: 'svg',
    data: Buffer.from(svg!, 'base64'),
    fallback: { type: 'png', data: Buffer.from(png!, 'base64') },
    transformation: { width: width * PIXELS_PER_MM, height: height * PIXELS_PER_MM },
    altText: { name: `Figure ${number}`, description: printable(title) },
  });
  const isApa = report.preset === 'apa';
  const picture = new Paragraph({
    alignment: 'center',
    keepNext: !isApa,
    spacing: { before: 120, after: 0, line: 240, lineRule: 'auto' },
    children: [image],
  });
  const heading = caption('figure', number, title, report);
  return [...(isApa ? [heading, picture] : [picture, heading]), ...closing(notes)];
}

function contentOf(element: Element, report: ReportDocument, prints: Print[]): (Paragraph | docx.Table)[] {
  switch (element.kind) {
    case 'heading':
      return [plain(element.text, { heading: docx.HeadingLevel.HEADING_1 })];
    case 'paragraph':
      return [
        new Paragraph({
          children: element.runs.map(({ text, bold }) => new TextRun({ text: printable(text), bold })),
        }),
      ];
    case 'table': {
      const { number, table } = element;
      const continued = translate(message('report.continued', { title: table.title }), report.language);
      const pieces = piecesOf(table).flatMap((piece, index) => [
        caption('table', number, index === 0 ? table.title : continued, report, index > 0),
        wordTable(piece),
      ]);
      return [...pieces, ...closing(table.notes)];
    }
    case 'figure':
      return figureParagraphs(element, report, prints[element.number - 1]);
    case 'equation':
      return [
        plain(element.title, { style: 'Caption', keepNext: true }),
        ...element.lines.map(
          (line) =>
            new Paragraph({
              alignment: 'center',
              children: [new docx.Math({ children: parseEquation(line).map(mathOf) })],
            }),
        ),
        ...closing(element.notes),
      ];
  }
}

/** `prints` holds each figure as SVG and PNG. */
export function wordBytes(report: ReportDocument, prints: Print[]): Promise<Buffer> {
  const margin = twips(PAGE.margin);
  const page = {
    size: { width: twips(PAGE.width), height: twips(PAGE.height) },
    margin: { top: margin, right: margin, bottom: margin, left: margin },
  };
  const pageNumber = new Paragraph({
    alignment: 'center',
    children: [new TextRun({ children: [docx.PageNumber.CURRENT], size: 18 })],
  });
  const children = [
    plain(report.title, { heading: docx.HeadingLevel.TITLE }),
    ...report.elements.flatMap((element) => contentOf(element, report, prints)),
  ];
  const sections = [
    { properties: { page }, footers: { default: new docx.Footer({ children: [pageNumber] }) }, children },
  ];
  const about = { title: printable(report.title), creator: 'Almanac', lastModifiedBy: 'Almanac' };
  return docx.Packer.toBuffer(new docx.Document({ ...about, styles: stylesOf(report), sections }));
}
