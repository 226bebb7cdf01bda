import { figureSize, PIXELS_PER_MM, type Figure } from '@shared/charts/figure';
import type { ChartAddress } from '@shared/charts/stored-chart';
import { message } from '@shared/locales/text';
import { DPI_LIMITS } from '@shared/report/printer';
import { request } from '../app/api';
import { runJob } from '../app/jobs';
import { notify, reportWritten } from '../app/notices';
import { openDialog, useApp } from '../app/store';

export async function editChart(id: number): Promise<void> {
  openDialog({ type: 'chart', start: { id, chart: await request('chart.read', { id }) } });
}

/** The clipboard drops a picture's dpi, so HTML goes with it to tell Word the size. */
export async function copyFigure(figure: Figure): Promise<void> {
  const { drawFigure, rasterOf } = await import('./pictures');
  const { svg } = await drawFigure(figure, useApp.getState().language);
  const canvas = await rasterOf(svg, figure, DPI_LIMITS.usual);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  const source = `data:image/png;base64,${(await png!.bytes()).toBase64()}`;
  const html = `<img width="${Math.round(figureSize(figure).width * PIXELS_PER_MM)}" height="${Math.round(figureSize(figure).height * PIXELS_PER_MM)}" src="${source}">`;
  await navigator.clipboard.write([
    new ClipboardItem({ 'image/png': png!, 'text/html': new Blob([html], { type: 'text/html' }) }),
  ]);
  notify('success', message('output.copied'));
}

export async function saveChartData(address: ChartAddress): Promise<void> {
  reportWritten(await runJob(message('job.exporting'), (jobId) => request('chart.exportData', { jobId, address })));
}
