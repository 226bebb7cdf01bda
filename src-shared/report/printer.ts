import type { Figure, FigureFormat } from '../charts/figure';
import type { Language } from '../locales/text';
import type { ReportDocument } from './document';

export const DPI_LIMITS = { min: 72, max: 1200, usual: 300, unit: 'dpi' as const };
export const MOST_PIXELS = 100_000_000;

/** Work that needs a browser: drawing figures in some formats, or printing a report as a PDF. */
export type PrintJob =
  { figures: Figure[]; formats: FigureFormat[]; dpi: number; language: Language } | { report: ReportDocument };

/** One figure or report, in base64 by format. */
export type Print = Partial<Record<FigureFormat, string>>;

export type Printer = (order: PrintJob) => Promise<Print[]>;

/** What the printer's page offers the main process. */
export interface PrinterPage {
  /** If a PDF is asked for, the figure is left on the page to be printed. */
  figure(figure: Figure, formats: FigureFormat[], dpi: number, language: Language): Promise<Print>;
  report(report: ReportDocument): Promise<void>;
}
