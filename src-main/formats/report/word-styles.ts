import type { ReportDocument } from '@shared/report/document';
import { A4 } from '@shared/report/page';
import * as docx from 'docx';

/** By id, each style that a report uses, with the name by which a template's own is known in any language of Word. */
export const STYLE_NAMES = {
  Normal: 'Normal',
  Title: 'Title',
  Heading1: 'heading 1',
  Heading2: 'heading 2',
  Heading3: 'heading 3',
  Caption: 'caption',
  Figure: 'Figure',
  TableText: 'Table Text',
  Note: 'Note',
} as const;

export type StyleIds = Record<keyof typeof STYLE_NAMES, string>;

const FONT = { ascii: 'Times New Roman', hAnsi: 'Times New Roman', cs: 'Times New Roman', eastAsia: '宋体' };
const SINGLE = { line: 240, lineRule: 'auto' } as const;

/** Sizes are in half points, and spacing in twentieths of one. */
function stylesOf({ language, preset }: Pick<ReportDocument, 'language' | 'preset'>): docx.IStylesOptions {
  const bold = (size: number): docx.IRunStylePropertiesOptions => ({
    font: { ...FONT, eastAsia: '黑体' },
    size,
    bold: true,
    color: '000000',
  });
  const heading = (size: number, outlineLevel: number, before: number): docx.IBaseParagraphStyleOptions => ({
    run: bold(size),
    paragraph: { keepNext: true, outlineLevel, spacing: { before, after: 120 } },
  });
  const style = (
    id: keyof StyleIds,
    run: docx.IRunStylePropertiesOptions,
    paragraph: docx.IParagraphStylePropertiesOptions,
  ): docx.IParagraphStyleOptions => ({
    id,
    name: STYLE_NAMES[id],
    basedOn: 'Normal',
    quickFormat: true,
    run,
    // A Chinese template's body text is usually indented by two characters.
    paragraph: { indent: { firstLine: 0, firstLineChars: 0 }, ...paragraph },
  });
  return {
    default: {
      document: {
        run: { font: FONT, size: 21, language: { value: 'en-GB', eastAsia: language === 'zh' ? 'zh-CN' : undefined } },
        paragraph: { spacing: { after: 120, line: 288, lineRule: 'auto' } },
      },
      title: { run: bold(34), paragraph: { alignment: 'center', spacing: { after: 280 } } },
      heading1: heading(26, 0, 320),
      heading2: heading(23, 1, 240),
      heading3: heading(21, 2, 200),
    },
    paragraphStyles: [
      { id: 'Normal', name: 'Normal', quickFormat: true },
      style(
        'Caption',
        { size: 19, bold: true },
        { alignment: preset === 'apa' ? 'left' : 'center', spacing: { before: 160, after: 60, ...SINGLE } },
      ),
      style('Figure', {}, { alignment: 'center', spacing: { before: 120, after: 0, ...SINGLE } }),
      style('TableText', { size: 18 }, { spacing: { before: 0, after: 0, ...SINGLE } }),
      style('Note', { size: 17 }, { spacing: { before: 40, after: 40, ...SINGLE } }),
    ],
  };
}

/** Almanac's own template: A4, with a page number. */
export function usualTemplate(report: Pick<ReportDocument, 'language' | 'preset'>): Promise<Buffer> {
  const [width, height, margin] = [A4.width, A4.height, A4.margin].map(docx.convertMillimetersToTwip);
  const page = { size: { width, height }, margin: { top: margin, right: margin, bottom: margin, left: margin } };
  const number = new docx.Paragraph({
    alignment: 'center',
    children: [new docx.TextRun({ children: [docx.PageNumber.CURRENT], size: 18 })],
  });
  const sections = [
    { properties: { page }, footers: { default: new docx.Footer({ children: [number] }) }, children: [] },
  ];
  return docx.Packer.toBuffer(
    new docx.Document({ creator: 'Almanac', lastModifiedBy: 'Almanac', styles: stylesOf(report), sections }),
  );
}
