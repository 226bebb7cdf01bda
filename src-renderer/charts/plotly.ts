import type { Language } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import type { ChartBlock } from '@shared/output/chart';
import { escapeHtml } from '@shared/output/clipboard';
import Plotly from 'plotly.js/dist/plotly-cartesian.min.js';
import { toPlotly } from './to-plotly';

// The mode bar would bring a button that sends the chart to a cloud service, and tips that we cannot translate.
const CONFIG = { displayModeBar: false, showSendToCloud: false, showTips: false, typesetMath: false };
const EXPORT_SIZE = { width: 720, height: 480 };
const PNG_SCALE = 3;

export async function draw(element: HTMLElement, chart: ChartBlock, language: Language, dark: boolean): Promise<void> {
  const { data, layout } = toPlotly(chart, language, dark);
  await Plotly.react(element, data, { ...layout, width: element.clientWidth, height: element.clientHeight }, CONFIG);
}

export function erase(element: HTMLElement): void {
  Plotly.purge(element);
}

/** Always on white and with its title, whatever the window looks like. */
export async function imageOf(
  chart: ChartBlock,
  language: Language,
  format: 'png' | 'svg',
): Promise<Uint8Array<ArrayBuffer>> {
  const { data, layout } = toPlotly(chart, language, false);
  const title = {
    text: escapeHtml(translate(chart.title, language)),
    y: 0.98,
    yanchor: 'top' as const,
    font: { size: 15 },
  };
  const figure = { data, layout: { ...layout, title, margin: { t: 72, r: 24, b: 52, l: 64 } }, config: CONFIG };
  const url = await Plotly.toImage(figure, { ...EXPORT_SIZE, format, scale: format === 'png' ? PNG_SCALE : 1 });
  const payload = url.slice(url.indexOf(',') + 1);
  if (format === 'svg') return new TextEncoder().encode(decodeURIComponent(payload));
  return Uint8Array.from(atob(payload), (character) => character.charCodeAt(0));
}
