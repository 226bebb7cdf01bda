import { format as formatPath, parse } from 'node:path';
import { figureSize, type FigureFormat } from '@shared/charts/figure';
import { UserError } from '@shared/errors';
import type { ReportDocument, ReportFormat } from '@shared/report/document';
import { MOST_PIXELS, type Printer, type PrintJob } from '@shared/report/printer';
import type { Template } from '@shared/report/template';
import { writeWhole } from '../write-file';
import { plannedDrawings } from './drawings';

/** Word shows the vector figure; this is for older programs, and for Excel. */
const FALLBACK_DPI = 192;
const FIGURES_IN: Record<Exclude<ReportFormat, 'pdf'>, FigureFormat[]> = {
  docx: ['svg', 'png'],
  html: ['svg'],
  xlsx: ['png'],
};

/** Only Word takes a template, and only Word and Excel have charts of their own. */
export function forFormat(
  report: ReportDocument,
  format: ReportFormat,
  template?: Template,
  nativeCharts = false,
): ReportDocument {
  return {
    ...report,
    page: format === 'docx' ? template?.page : undefined,
    hasNativeCharts: nativeCharts && (format === 'docx' || format === 'xlsx'),
  };
}

/** What the printer must make for a report in this format. */
export function reportOrder(report: ReportDocument, format: ReportFormat): PrintJob {
  if (report.elements.length === 0) throw new UserError('report.empty');
  if (format === 'pdf') return { report };
  const figures = plannedDrawings(report).flatMap(({ figure, chart }) => (chart ? [] : figure));
  return { figures, formats: FIGURES_IN[format], dpi: FALLBACK_DPI, language: report.language };
}

/** `figure.png` gives `figure-1.png`, `figure-2.png` and so on, numbered as in the report. */
export function numberedPaths(path: string, count: number): string[] {
  if (count === 0) throw new UserError('report.noCharts');
  const { dir, name, ext } = parse(path);
  return Array.from({ length: count }, (_, index) => formatPath({ dir, ext, name: `${name}-${index + 1}` }));
}

/** One file for each figure, in the order's one format. */
export async function writeFigures(
  order: Exclude<PrintJob, { report: unknown }>,
  paths: string[],
  printer: Printer,
): Promise<void> {
  const [format] = order.formats;
  for (const { width, height } of format === 'png' || format === 'tiff' ? order.figures.map(figureSize) : []) {
    if (width * height * (order.dpi / 25.4) ** 2 > MOST_PIXELS)
      throw new UserError('figure.tooLarge', { most: MOST_PIXELS / 1e6 });
  }
  for (const [index, print] of (await printer(order)).entries())
    await writeWhole(paths[index], Buffer.from(print[format]!, 'base64'));
}
