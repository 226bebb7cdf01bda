import type { Panel } from '@shared/charts/figure';
import type { PointAddress } from '@shared/ipc/chart-requests';
import type { Data, PlotDatum, PlotlyHTMLElement } from 'plotly.js';
import { copyCrowd, stampCrowd, withCrowdsLeftOut } from './crowds';
import { drawnScatters } from './drawn';
import { finish, sharpenHeatMaps } from './finish';
import { library } from './library';
import type { Canvas } from './look';
import { paintTiles, withTilesLeftOut } from './tiles';
import { toPlotly } from './to-plotly';

// The mode bar would bring a button that sends the chart to a cloud service, and tips that we cannot translate.
const CONFIG = { displayModeBar: false, showSendToCloud: false, showTips: false, typesetMath: false };

/** The first chart costs twice what later ones do, as code is compiled. These share that out in short steps. */
const REHEARSALS: Partial<Data>[][] = [
  [],
  [
    { type: 'bar', y: [1, 2] },
    { type: 'scatter', y: [1, 2] },
  ],
];

export async function rehearse(): Promise<void> {
  const axis = { title: { text: 'x' }, automargin: true };
  for (const data of REHEARSALS) {
    const layout = data.length > 0 ? { xaxis: { ...axis }, yaxis: { ...axis } } : {};
    await (await library).toImage({ data, layout, config: CONFIG }, { width: 200, height: 200, format: 'svg' });
  }
}

/** A click on an entry of the legend hides its series for the moment, or brings it back. */
async function toggle(plot: PlotlyHTMLElement, group?: string): Promise<void> {
  const traces = plot.data as { legendgroup?: string; visible?: boolean | string }[];
  const own = traces.flatMap(({ legendgroup }, index) => (legendgroup === group ? index : []));
  await (await library).restyle(plot, { visible: traces[own[0]].visible === 'legendonly' ? true : 'legendonly' }, own);
}

/** With `onPick`, a drag selects points instead of zooming. A drag on a 3D scatter is left for turning it. */
export async function draw(
  element: HTMLElement,
  panel: Panel,
  canvas: Canvas,
  onPick?: (points: PointAddress[]) => void,
): Promise<void> {
  const plan = toPlotly(panel, canvas);
  const { data, layout } = plan;
  const lightened = withTilesLeftOut(withCrowdsLeftOut(data));
  const isRound = panel.chart.series.some(({ mark }) => mark === 'space' || mark === 'radar');
  const dragmode = isRound ? false : onPick ? 'select' : 'zoom';
  // The last chart's listeners would write its labels over this one.
  for (const event of ['plotly_selected', 'plotly_click', 'plotly_afterplot', 'plotly_deselect'])
    (element as Partial<PlotlyHTMLElement>).removeAllListeners?.(event);
  const plot: PlotlyHTMLElement = await (await library).react(element, lightened, { ...layout, dragmode }, CONFIG);
  const pick = (event?: { points: PlotDatum[] }): void =>
    event &&
    onPick?.(event.points.map(({ data: trace, pointNumber }) => [(trace as { meta: number }).meta, pointNumber]));
  const stamp = (): void => {
    for (const drawn of drawnScatters(element)) {
      stampCrowd(drawn);
      paintTiles(drawn, lightened);
    }
  };
  const complete = (): void => {
    stamp();
    finish(element, plan);
    for (const entry of element.querySelectorAll<SVGElement>('.legend-entry'))
      entry.addEventListener('click', () => void toggle(plot, entry.dataset.group));
  };
  complete();
  plot.on('plotly_afterplot', complete);
  plot.on('plotly_selected', stamp);
  plot.on('plotly_deselect', stamp);
  plot.on('plotly_selected', pick);
  plot.on('plotly_click', pick);
}

export async function erase(element: HTMLElement): Promise<void> {
  (await library).purge(element);
}

/** With the number of labels that found no room. */
export async function svgOf(panel: Panel, canvas: Canvas): Promise<{ svg: string; leftOut: number }> {
  const Plotly = await library;
  const plan = toPlotly(panel, canvas);
  const plot = document.createElement('div');
  plot.style.cssText = 'position: fixed; left: -10000px; top: 0';
  plot.ariaHidden = 'true';
  document.body.append(plot);
  try {
    await Plotly.newPlot(plot, withCrowdsLeftOut(plan.data), plan.layout, { ...CONFIG, staticPlot: true });
    const leftOut = finish(plot, plan);
    for (const drawn of drawnScatters(plot)) copyCrowd(drawn);
    sharpenHeatMaps(plot, plan);
    const { toSVG } = Reflect.get(Plotly, 'Snapshot') as { toSVG: (plot: HTMLElement) => string };
    return { svg: toSVG(plot), leftOut };
  } finally {
    Plotly.purge(plot);
    plot.remove();
  }
}
