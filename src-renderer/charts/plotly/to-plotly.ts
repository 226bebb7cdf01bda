import { seriesKey, seriesStyleOf } from '@shared/charts/apply-style';
import { MOST_ENTRIES_ON_TOP, type Panel } from '@shared/charts/figure';
import { message } from '@shared/locales/text';
import type { ChartBlock } from '@shared/output/chart';
import type { Data, Layout } from 'plotly.js';
import { flatten } from './flatten';
import { gridOf } from './grid';
import { imageCaptions, layoutImages } from './images';
import { Look, type Canvas } from './look';
import { captionAnnotations, guideShapes, nodeAnnotations, ownAnnotations } from './overlays';
import { Shading } from './shading';
import { tracesOf } from './traces';

const STAMP_COLOUR = '#c4500b';

function legendOf(entries: number, look: Look): object {
  const place = look.style.legend ?? (entries > MOST_ENTRIES_ON_TOP ? 'right' : 'top');
  const places = {
    top: {
      orientation: 'h',
      x: 0.5,
      xanchor: 'center',
      y: 1.02,
      yanchor: 'bottom',
      maxheight: 0.45,
      // In a journal's single column, smaller type keeps two entries to a line.
      ...(entries > 2 && look.canvas.width < 28 * look.fontSize && { font: { size: 0.8 * look.fontSize } }),
    },
    right: { x: 1.02, y: 1, font: { size: Math.max(7, Math.min(look.fontSize, look.canvas.height / entries / 1.7)) } },
    'inside-left': { x: 0.02, y: 0.98 },
    'inside-right': { x: 0.98, y: 0.98, xanchor: 'right' },
    none: {},
  };
  const legend = { ...places[place], traceorder: 'normal', tracegroupgap: 0, bgcolor: 'rgba(0,0,0,0)' };
  return { legend, showlegend: entries > 0 && place !== 'none' };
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
export function toPlotly(
  { chart: described, style, isStale }: Panel,
  canvas: Canvas,
): { data: Data[]; layout: Partial<Layout> } {
  const look = new Look(style, canvas);
  const { chart, captions } = flatten(described, style);
  const grid = gridOf(chart, look);
  const shading = new Shading(chart, look);
  const keys = chart.series.map((_, index) => seriesKey(chart.series, index));
  const listed = new Set<string>();
  const data = chart.series.flatMap((series, index) => {
    const [key, edits] = [String(keys.indexOf(keys[index])), seriesStyleOf(chart, style, index)];
    if (edits.hidden) return [];
    const name = look.words(edits.name || (series.name ?? ''), canvas.width * 0.7);
    const isNamed = series.name !== undefined && series.mark !== 'nodes';
    const common = {
      ...grid.placeOf(series),
      name,
      legendgroup: key,
      meta: index,
      offsetgroup: chart.bars ? 'all' : key,
    };
    return tracesOf(series, { chart, look, shading, slot: series.colour ?? index, edits }).map((trace) => {
      const showlegend = isNamed && !listed.has(key) && !('showlegend' in trace);
      if (showlegend) listed.add(key);
      return { ...common, ...trace, showlegend };
    });
  });
  const gap = look.fontSize;
  const isSpace = described.series.some(({ mark }) => mark === 'space');
  // A 3D scatter's titles stand outside its box: below it, or above when it is seen from beneath.
  const titled = { r: 3 * gap, l: 6.5 * gap, [(style.view?.tilt ?? 0) < 0 ? 't' : 'b']: 3.5 * gap };
  const bare = { t: 4, r: 4, b: 4, l: 4, ...(isSpace && titled) };
  const layout = {
    width: canvas.width,
    height: canvas.height,
    font: { family: look.family, size: look.fontSize, color: look.ink.text },
    paper_bgcolor: look.ink.paper,
    plot_bgcolor: look.ink.paper,
    margin: chart.x.hidden ? bare : { t: gap, r: 1.5 * gap, b: gap, l: gap },
    ...grid.axes,
    ...legendOf(listed.size, look),
    coloraxis: shading.axis,
    barmode: chart.bars ? 'relative' : 'group',
    boxmode: listed.size > 1 ? 'group' : 'overlay',
    scattermode: dodges(chart) ? 'group' : 'overlay',
    scattergap: 0.6,
    bargap: chart.bars === 'histogram' ? 0.04 : 0.25,
    hovermode: 'closest',
    shapes: guideShapes(chart, grid, look),
    images: layoutImages(chart),
    annotations: [
      ...grid.headings,
      ...captionAnnotations(captions, look),
      ...nodeAnnotations(chart, look),
      ...imageCaptions(chart, look),
      ...ownAnnotations(chart, look),
      ...(isStale ? [staleStamp(look)] : []),
    ],
  };
  return { data: data as Data[], layout: layout as Partial<Layout> };
}
