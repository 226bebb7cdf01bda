import type { ReportDocument, ReportFormat } from '@shared/report/document';
import { reportPage } from '@shared/report/html';
import type { Print } from '@shared/report/printer';
import { writeWhole } from '../write-file';

export interface ReportFile {
  path: string;
  format: ReportFormat;
  report: ReportDocument;
  /** What the printer made of `reportOrder`. */
  prints: Print[];
}

export async function writeReportFile({ path, format, report, prints }: ReportFile): Promise<void> {
  const writers = {
    docx: async () => (await import('./word')).wordBytes(report, prints),
    xlsx: async () => (await import('./excel')).excelBytes(report, prints),
    html: () =>
      reportPage(
        report,
        prints.map(({ svg }) => svg!),
      ),
    pdf: () => Buffer.from(prints[0].pdf!, 'base64'),
  };
  await writeWhole(path, await writers[format]());
}
