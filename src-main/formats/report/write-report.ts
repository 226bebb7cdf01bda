import type { ReportDocument, ReportFormat } from '@shared/report/document';
import { reportPage } from '@shared/report/html';
import type { Print } from '@shared/report/printer';
import type { Template } from '@shared/report/template';
import { writeWhole } from '../write-file';
import { drawingsOf } from './drawings';

export interface ReportFile {
  path: string;
  format: ReportFormat;
  report: ReportDocument;
  /** What the printer made of `reportOrder`. */
  prints: Print[];
  template?: Template;
}

export async function writeReportFile({ path, format, report, prints, template }: ReportFile): Promise<void> {
  const writers = {
    docx: async () =>
      (await import('./word')).wordBytes(
        report,
        drawingsOf(report, prints),
        template && Buffer.from(template.docx, 'base64'),
      ),
    xlsx: async () => (await import('./excel')).excelBytes(report, drawingsOf(report, prints)),
    html: () =>
      reportPage(
        report,
        prints.map(({ svg }) => svg!),
      ),
    pdf: () => Buffer.from(prints[0].pdf!, 'base64'),
  };
  await writeWhole(path, await writers[format]());
}
