import type { ReportFile } from '@main/formats/report/write-report';
import type { ChartRequest } from '@main/procedures/charts/build-chart';
import type { PointAddress } from '@shared/ipc/chart-requests';
import type { ChartBlock } from '@shared/output/chart';
import type { Template } from '@shared/report/template';

export async function buildChart(request: ChartRequest): Promise<ChartBlock> {
  return (await import('@main/procedures/charts/build-chart')).buildChart(request);
}

export async function rowsBehind(request: ChartRequest & { points: PointAddress[] }): Promise<Int32Array> {
  return (await import('@main/procedures/charts/build-chart')).rowsBehind(request);
}

export async function writeReportFile(file: ReportFile): Promise<void> {
  await (await import('@main/formats/report/write-report')).writeReportFile(file);
}

export async function readTemplate(path: string): Promise<Template> {
  return (await import('@main/formats/report/word-template')).readTemplate(path);
}
