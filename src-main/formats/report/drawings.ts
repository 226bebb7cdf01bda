import type { Figure } from '@shared/charts/figure';
import { figuresOf, type ReportDocument } from '@shared/report/document';
import { fittedToPage } from '@shared/report/page';
import type { Print } from '@shared/report/printer';
import type { ChartRunOptions } from 'docx/charts';
import { nativeChartOf } from './native-chart';

interface Planned {
  figure: Figure;
  chart?: ChartRunOptions;
}

/** One figure of a report: a chart that Office can edit, or else the printer's picture. */
export type Drawing = Planned & { print: Print };

export function plannedDrawings(report: ReportDocument): Planned[] {
  return figuresOf(report).map((element) => {
    const figure = fittedToPage(element.figure, report.page);
    return { figure, chart: report.hasNativeCharts ? nativeChartOf(figure, report.language) : undefined };
  });
}

/** `prints` are those of the figures that are pictures, in order. */
export function drawingsOf(report: ReportDocument, prints: Print[]): Drawing[] {
  let next = 0;
  return plannedDrawings(report).map((own) => ({ ...own, print: own.chart ? {} : prints[next++] }));
}
