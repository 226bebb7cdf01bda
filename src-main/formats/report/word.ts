import { figureSize, PIXELS_PER_MM } from '@shared/charts/figure';
import { message } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import { captionWord, type ElementOf, type ReportDocument, type Run } from '@shared/report/document';
import { parseEquation, type MathNode } from '@shared/report/equation';
import { stretchesOf, type Placed } from '@shared/report/stretches';
import * as docx from 'docx';
import { Paragraph, TextRun } from 'docx';
import { ChartRun } from 'docx/charts';
import type { Drawing } from './drawings';
import { printable } from './printable';
import { WordPackage } from './word-package';
import { usualTemplate, type StyleIds } from './word-styles';
import { wordTable } from './word-tables';
import { adoptStyles, openTemplate, PLACEHOLDERS, replaceSection, sectionFor } from './word-template';

const LIST_INDENT = { left: 480, hanging: 480, firstLineChars: 0 };

interface Writing {
  report: ReportDocument;
  styles: StyleIds;
  drawings: Drawing[];
}

type Numbered = NonNullable<Run['refersTo']>;

const plain = (text: string, options: docx.IParagraphOptions): Paragraph =>
  new Paragraph({ ...options, children: [new TextRun(printable(text))] });

/** Word hides a bookmark whose name starts with an underscore. */
const bookmarkOf = ({ kind, number }: Numbered): string => `_Ref_${kind}_${number}`;

/** The last paragraph leaves room below, since a table cannot. */
function closing(notes: string[], { styles: { Note: style } }: Writing): Paragraph[] {
  if (notes.length === 0) return [new Paragraph({ style, spacing: { line: 120, lineRule: 'auto' } })];
  return notes.map((note, index) =>
    plain(note, { style, ...(index === notes.length - 1 && { spacing: { after: 160 } }) }),
  );
}

/** The number is a SEQ field within a bookmark, so that Word renumbers it and whatever refers to it. */
function caption({ kind, number }: Numbered, title: string, { report, styles }: Writing, continues = false): Paragraph {
  const word = captionWord(kind, report.language);
  const isApa = report.preset === 'apa';
  const field = new docx.SimpleField(
    String.raw`SEQ ${word} ${continues ? String.raw`\c ` : ''}\* ARABIC`,
    String(number),
  );
  const label = [new TextRun(`${word} `), field];
  const text = isApa
    ? new TextRun({ text: printable(title), break: 1, italics: true, bold: false })
    : new TextRun(`  ${printable(title)}`);
  return new Paragraph({
    style: styles.Caption,
    keepNext: kind === 'table' || isApa,
    children: [
      ...(continues ? label : [new docx.Bookmark({ id: bookmarkOf({ kind, number }), children: label })]),
      text,
    ],
  });
}

function runOf({ text, bold, italic, script, refersTo }: Run): docx.ParagraphChild {
  if (refersTo) return new docx.SimpleField(String.raw`REF ${bookmarkOf(refersTo)} \h \* MERGEFORMAT`, printable(text));
  const scripts = script && { superScript: script === 'upper', subScript: script === 'lower' };
  return new TextRun({ text: printable(text), bold, italics: italic, ...scripts });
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

function figureParagraphs(element: ElementOf<'figure'>, writing: Writing): Paragraph[] {
  const { number, title, notes } = element;
  const drawing = writing.drawings[number - 1];
  const altText = { name: `Figure ${number}`, description: printable(title) };
  const { width, height } = figureSize(drawing.figure);
  const drawn = drawing.chart
    ? new ChartRun({ ...drawing.chart, altText })
    : new docx.ImageRun({
        type: 'svg',
        data: Buffer.from(drawing.print.svg!, 'base64'),
        fallback: { type: 'png', data: Buffer.from(drawing.print.png!, 'base64') },
        transformation: { width: width * PIXELS_PER_MM, height: height * PIXELS_PER_MM },
        altText,
      });
  const isApa = writing.report.preset === 'apa';
  const picture = new Paragraph({ style: writing.styles.Figure, keepNext: !isApa, children: [drawn] });
  const heading = caption(element, title, writing);
  return [...(isApa ? [heading, picture] : [picture, heading]), ...closing(notes, writing)];
}

function contentOf(element: Placed, writing: Writing): docx.FileChild[] {
  const { report, styles } = writing;
  switch (element.kind) {
    case 'heading':
      return [plain(element.text, { style: styles[`Heading${element.level}`] })];
    case 'paragraph': {
      const { runs, marker } = element;
      const opening = marker ? [new TextRun({ children: [marker, new docx.Tab()] })] : [];
      return [new Paragraph({ indent: marker ? LIST_INDENT : undefined, children: [...opening, ...runs.map(runOf)] })];
    }
    case 'table': {
      const { title, notes } = element.table;
      const continued = translate(message('report.continued', { title }), report.language);
      const pieces = element.pieces.flatMap((piece, index) => [
        caption(element, index === 0 ? title : continued, writing, index > 0),
        wordTable(piece, styles.TableText, report.page?.tablePoints),
      ]);
      return [...pieces, ...closing(notes, writing)];
    }
    case 'figure':
      return figureParagraphs(element, writing);
    case 'equation':
      return [
        plain(element.title, { style: styles.Caption, keepNext: true }),
        ...element.lines.map(
          (line) =>
            new Paragraph({
              style: styles.Figure,
              children: [new docx.Math({ children: parseEquation(line).map(mathOf) })],
            }),
        ),
        ...closing(element.notes, writing),
      ];
  }
}

/** A section ends with a paragraph that holds its set-up. */
const sectionEnd = (section: string): docx.FileChild =>
  docx.ImportedXmlComponent.fromXmlString(`<w:p><w:pPr>${section}</w:pPr></w:p>`) as unknown as docx.FileChild;

/** The report within the user's template, or else Almanac's own. */
export async function wordBytes(report: ReportDocument, drawings: Drawing[], given?: Buffer): Promise<Buffer> {
  const usual = await usualTemplate(report);
  const template = openTemplate(given ?? usual);
  const writing = { report, drawings, styles: adoptStyles(template.file, new WordPackage(usual)) };
  const stretches = stretchesOf(report);
  const sections = stretches.map(({ isLandscape }, index) => sectionFor(template.section, index === 0, isLandscape));
  replaceSection(template, sections.at(-1)!);
  const children = [
    ...(template.placesTitle ? [] : [plain(report.title, { style: writing.styles.Title })]),
    ...stretches.flatMap(({ elements }, index) => [
      ...elements.flatMap((element) => contentOf(element, writing)),
      ...(index < stretches.length - 1 ? [sectionEnd(sections[index])] : []),
    ]),
  ];
  const title = printable(report.title);
  const patch = async (data: Buffer, names: string[], own: docx.IPatch): Promise<Buffer> =>
    docx.patchDocument({
      outputType: 'nodebuffer',
      data,
      patches: Object.fromEntries(names.map((name) => [name, own])),
      properties: { title },
      recursive: false,
    });
  // The title goes in first, so that nothing in the report's own text is taken for its placeholder.
  const titled = await patch(await template.file.bytes(), PLACEHOLDERS.title, {
    type: docx.PatchType.PARAGRAPH,
    children: [new TextRun(title)],
  });
  return patch(titled, [template.placeholder], { type: docx.PatchType.DOCUMENT, children });
}
