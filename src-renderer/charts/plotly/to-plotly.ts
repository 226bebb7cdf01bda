import { seriesKey, seriesStyleOf } from '@shared/charts/apply-style';
import type { Panel } from '@shared/charts/figure';
import { legendNames, legendOf, type Legend } from '@shared/charts/legend';
import { message, type Text } from '@shared/locales/text';
import type { ChartBlock, SeriesOf } from '@shared/output/chart';
import type { Data, Layout } from 'plotly.js';
import { flatten, type Caption } from './flatten';
import { gridOf, type Grid } from './grid';
import { layoutImages } from './images';
import { Look, type Canvas } from './look';
import { guideShapes, ownAnnotations, slopingTitles } from './overlays';
import type { Sampled } from './paint-legend';
import { pieMargin } from './pie-labels';
import { Shading } from './shading';
import { tracesOf } from './traces';

const STAMP_COLOUR = '#c4500b';

/** What plotly.js is to draw, and what is needed to write the legend and labels over it. */
export interface Plan {
  data: Data[];
  layout: Partial<Layout>;
  chart: ChartBlock;
  look: Look;
  grid: Grid;
  shading: Shading;
  captions: Caption[];
  legend?: Legend;
  /** The trace behind each entry of the legend. */
  samples: Sampled[];
}

/** Axes widen these as they need. A chart with none must be given room for the words around it. */
function marginsOf({ x, series }: ChartBlock, look: Look): Record<'t' | 'r' | 'b' | 'l', number> {
  const { fontSize: em, canvas, style } = look;
  const [first] = series;
  if (first?.mark === 'pie') {
    const side = pieMargin(first as SeriesOf<'pie'>, look);
    return { t: 1.5 * em, b: 1.5 * em, l: side, r: side };
  }
  if (first?.mark === 'radar') {
    const widest = Math.max(...first.x.map((name) => look.type.emsOf(look.plain(name as Text))));
    const side = Math.min(0.24 * canvas.width, (widest + 1) * em);
    const end = (widest * em > side ? 3 : 2) * em;
    return { t: end, b: end, l: side, r: side };
  }
  // A 3D scatter's titles stand outside its box: below it, or above when it is seen from beneath.
  if (first?.mark === 'space')
    return { t: 4, b: 4, r: 3 * em, l: 6.5 * em, [(style.view?.tilt ?? 0) < 0 ? 't' : 'b']: 4 * em };
  return x.hidden ? { t: 4, r: 4, b: 4, l: 4 } : { t: em, r: (x.scale === 'category' ? 0.4 : 1.5) * em, b: em, l: em };
}

function staleStamp(look: Look): object {
  const place = { xref: 'paper', yref: 'paper', x: 0.5, y: 0.5, showarrow: false };
  const font = { size: 1.6 * look.fontSize, color: STAMP_COLOUR };
  return {
    ...place,
    text: look.words(message('recipe.stale')),
    font,
    bordercolor: STAMP_COLOUR,
    borderpad: 4,
    opacity: 0.75,
  };
}

/** Points that summarise groups stand side by side within a category, as bars do. */
function dodges({ x, series }: ChartBlock): boolean {
  return x.scale === 'category' && series.length > 1 && series.every((each) => each.mark === 'points' && each.errors);
}

/** This folder alone knows plotly.js's figure format. Each trace's `meta` is the index of its series. */
export function toPlotly({ chart: described, style, isStale }: Panel, canvas: Canvas): Plan {
  const look = new Look(style, canvas);
  const { chart, captions } = flatten(described, style);
  const names = legendNames(chart, style, canvas.language);
  const legend = legendOf([...names.values()], style, canvas, look.type);
  const above = legend?.place === 'top' ? legend.height + look.fontSize / 2 : 0;
  const width = canvas.width - (legend?.place === 'right' ? legend.width + look.fontSize : 0);
  const grid = gridOf(chart, { width, height: canvas.height - above }, look);
  const shading = new Shading(chart, look);
  const keys = chart.series.map((_, index) => seriesKey(chart.series, index));
  const samples = new Map<string, Sampled>();
  const data = chart.series.flatMap((series, index) => {
    const [key, edits] = [String(keys.indexOf(keys[index])), seriesStyleOf(chart, style, index)];
    if (edits.hidden) return [];
    const name = look.words(edits.name || (series.name ?? ''));
    const common = {
      ...grid.placeOf(series),
      name,
      legendgroup: key,
      meta: index,
      offsetgroup: chart.bars ? 'all' : key,
    };
    return tracesOf(series, { chart, look, shading, slot: series.colour ?? index, edits }).map((trace) => {
      const whole = { ...common, ...trace };
      if (series.name !== undefined && !samples.has(keys[index]) && !('showlegend' in trace))
        samples.set(keys[index], whole as unknown as Sampled);
      return whole;
    });
  });
  const margin = marginsOf(described, look);
  const layout = {
    width,
    height: canvas.height,
    font: { family: look.family, size: look.fontSize, color: look.ink.text },
    paper_bgcolor: look.ink.paper,
    plot_bgcolor: look.ink.paper,
    margin: { ...margin, t: margin.t + above },
    minreducedwidth: 2 * look.fontSize,
    minreducedheight: 2 * look.fontSize,
    ...grid.axes,
    showlegend: false,
    coloraxis: shading.axis(grid.height),
    barmode: chart.bars ? 'relative' : 'group',
    boxmode: samples.size > 1 ? 'group' : 'overlay',
    scattermode: dodges(chart) ? 'group' : 'overlay',
    scattergap: 0.6,
    bargap: chart.bars === 'histogram' ? 0.04 : 0.25,
    hovermode: 'closest',
    shapes: guideShapes(chart, grid, look),
    images: layoutImages(chart),
    annotations: [
      ...slopingTitles(captions, Math.min(width - margin.l - margin.r, grid.height) / 1.8, look),
      ...ownAnnotations(chart, grid, look),
      ...(isStale ? [staleStamp(look)] : []),
    ],
  };
  return {
    data: data as Data[],
    layout: layout as Partial<Layout>,
    chart,
    look,
    grid,
    shading,
    captions: captions.filter(({ slope }) => slope === undefined),
    legend,
    samples: [...names.keys()].map((key) => samples.get(key)!),
  };
}
