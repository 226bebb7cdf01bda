import { extentOf } from '@shared/charts/apply-style';
import type { SeriesStyle } from '@shared/charts/style';
import type { Text } from '@shared/locales/text';
import type { Axis, ChartBlock, Series, SeriesOf } from '@shared/output/chart';
import { formatNumber } from '@shared/output/format-number';
import { plotted } from './axes';
import type { Look } from './look';
import { sliceNames } from './pie-labels';
import { blend, tileOutlines, type Shading } from './shading';

const CROWDED_POINTS = 300;
const MOST_MARKED_POINTS = 40;
/** More bars than this are too thin to be seen without an outline of their own colour. */
const MOST_PLAIN_BARS = 200;
const LARGEST_BUBBLE = 40;

/** What a series is drawn with. */
export interface Brush {
  chart: ChartBlock;
  look: Look;
  shading: Shading;
  slot: number;
  edits: SeriesStyle;
}

const placed = (values: (Text | number | null)[], axis: Axis, look: Look): unknown[] =>
  values.map((value) => (value === null || typeof value === 'number' ? plotted(axis, value) : look.words(value)));

type Pen = Omit<Brush, 'chart'>;

const colourOf = ({ look, slot, edits }: Pen): string => edits.colour ?? look.pen(slot).colour;

function filling({ look, slot, edits }: Pen, tone?: number): { color: string; pattern: object; line: object } {
  const pen = tone === undefined ? look.pen(slot) : { fill: blend(look.tones, tone), pattern: '' };
  const color = edits.colour ?? pen.fill;
  const fgcolor = look.isGrey ? look.ink.line : look.ink.paper;
  return {
    color,
    pattern: { shape: pen.pattern, bgcolor: color, fgcolor, size: 5 * look.scale, solidity: 0.15 },
    line: { color: look.ink.line, width: look.isGrey ? 0.75 : 0 },
  };
}

function markerOf(series: SeriesOf<'points'>, brush: Brush): object {
  const { look, chart, edits } = brush;
  const crowded = series.x.length > CROWDED_POINTS || chart.facets?.matrix;
  const [, largest] = extentOf(chart.series.flatMap((other) => ('sizes' in other ? (other.sizes ?? []) : [])));
  const bubble = (size: number | null): number =>
    Math.sqrt(Math.max(0, size ?? 0) / largest) * Math.min(LARGEST_BUBBLE * look.scale, look.canvas.width / 11);
  return {
    color: colourOf(brush),
    size: (crowded ? 4.5 : 6.5) * look.scale,
    opacity: crowded && !series.shades ? 0.55 : look.isPrint ? 1 : 0.85,
    symbol: edits.marker ?? (series.sizes && !look.isGrey ? 'circle' : look.pen(brush.slot).marker),
    ...(series.shades && { color: series.shades, coloraxis: 'coloraxis' }),
    ...(series.sizes && { size: series.sizes.map(bubble), opacity: 0.6 }),
  };
}

function plainTrace(series: SeriesOf<'points'>, brush: Brush): object {
  const { look, chart, edits } = brush;
  const { mark, horizontal } = series;
  const errors = series.errors && { type: 'data', array: series.errors, thickness: 1, width: 3 * look.scale };
  const common = { y: placed(series.y, chart.y, look), hovertext: series.labels?.map((label) => look.words(label)) };
  if (mark === 'bars') {
    const marker = filling(brush, series.tone);
    return {
      ...common,
      type: 'bar',
      ...(series.bases && { base: series.bases }),
      orientation: horizontal ? 'h' : 'v',
      marker:
        series.upper || series.x.length > MOST_PLAIN_BARS
          ? { ...marker, line: { color: marker.color, width: 0.75 } }
          : marker,
      [horizontal ? 'error_x' : 'error_y']: errors ? { ...errors, color: look.ink.text } : {},
    };
  }
  if (series.faint) {
    const faint = {
      line: { color: look.ink.line, width: 0.6, ...(series.dashed && { dash: 'dash' }) },
      marker: { color: look.ink.line, size: 4 },
      opacity: 0.55,
    };
    return {
      ...common,
      ...faint,
      type: 'scatter',
      mode: mark === 'points' ? 'markers' : 'lines',
      hoverinfo: 'skip',
      zorder: -1,
    };
  }
  const isMarked =
    edits.marker && !series.attached ? edits.marker !== 'none' : mark === 'line-points' || series.x.length === 1;
  const mode = [mark !== 'points' && 'lines', (mark === 'points' || isMarked) && 'markers'];
  const dash = edits.dash ?? (series.dashed ? 'dash' : look.pen(brush.slot).dash);
  const { color, pattern } = filling(brush);
  const stacks = chart.bars === 'stacked';
  return {
    ...common,
    type: 'scatter',
    mode: mode.filter(Boolean).join('+'),
    line: {
      color: colourOf(brush),
      width: (look.isPrint ? 1.2 : 1.75) * look.scale,
      dash,
      shape: mark === 'steps' ? 'hv' : 'linear',
    },
    marker: { ...markerOf(series, brush), ...(mark !== 'points' && { maxdisplayed: MOST_MARKED_POINTS }) },
    [horizontal ? 'error_x' : 'error_y']: errors ? { ...errors, color: colourOf(brush) } : {},
    ...(mark === 'area' && (stacks ? { stackgroup: 'all', fillpattern: pattern } : { fill: 'tozeroy' })),
    ...(mark === 'area' && { fillcolor: stacks ? color : `${colourOf(brush)}40` }),
  };
}

export function tileColours({ x, shades }: SeriesOf<'hexagons'>, pen: Pen): string[] {
  const shadeOf = (value: number | null): string =>
    Number.isFinite(value) ? pen.shading.colourOf(value!) : pen.look.ink.grid;
  return shades?.map(shadeOf) ?? x.map(() => filling(pen).color);
}

function tileTraces(series: SeriesOf<'hexagons'>, brush: Brush): object[] {
  const { look } = brush;
  const { shades } = series;
  const colours = tileColours(series, brush);
  const line = { color: look.isGrey ? look.ink.line : look.ink.paper, width: 0.5 };
  const tiles = [...tileOutlines(series, colours)].map(([fillcolor, outline]) => ({
    ...outline,
    type: 'scatter',
    mode: 'lines',
    fill: 'toself',
    fillcolor,
    line,
    hoverinfo: 'skip',
    ...(shades ? { showlegend: false } : { fillpattern: filling(brush).pattern }),
  }));
  const centres = {
    type: 'scatter',
    y: series.y,
    mode: 'markers',
    hovertext: shades?.map((value) => formatNumber(value)),
    hoverinfo: 'text',
    // Unseen markers are there to be hovered over, for which they need not be drawn.
    marker: {
      opacity: 0,
      maxdisplayed: 2,
      ...(shades && { color: shades, coloraxis: 'coloraxis' }),
    },
    showlegend: false,
  };
  return [...tiles, centres];
}

function boxTrace({ boxes, outliers }: SeriesOf<'box'>, brush: Brush): object {
  const [lowerfence, q1, median, q3, upperfence] = [0, 1, 2, 3, 4].map((at) => boxes.map((box) => box[at]));
  const color = brush.look.isGrey ? brush.look.ink.line : colourOf(brush);
  const fillcolor = brush.look.isGrey ? filling(brush).color : `${color}55`;
  const drawn = {
    line: { color, width: 1.2 * brush.look.scale },
    marker: { color, size: 4 * brush.look.scale },
    fillcolor,
  };
  // plotly.js drops a box that has no points, and hides those within the whiskers.
  const y = outliers.map((own, at) => [median[at], ...own]);
  return { type: 'box', lowerfence, q1, median, q3, upperfence, y, boxpoints: 'outliers', ...drawn };
}

function pieTrace(series: SeriesOf<'pie'>, brush: Brush): object {
  const { x, y } = series;
  const { look } = brush;
  const pens = x.map((_, slot) => look.pen(slot));
  const colors = x.map((name, slot) => look.style.series?.[JSON.stringify(name)]?.colour ?? pens[slot].fill);
  return {
    type: 'pie',
    labels: sliceNames(series, look).map((name) => look.words(name)),
    values: y,
    sort: false,
    direction: 'clockwise',
    textinfo: 'none',
    marker: {
      colors,
      pattern: { ...filling(brush).pattern, shape: pens.map(({ pattern }) => pattern), bgcolor: colors },
      line: { color: look.isGrey ? look.ink.line : look.ink.paper, width: 1 },
    },
  };
}

/** The traces of one series, less their axes and name. Nodes are written afterwards, and only reserve their room here. */
export function tracesOf(series: Series, brush: Brush): object[] {
  const { look } = brush;
  const traces = (): object[] => {
    switch (series.mark) {
      case 'band': {
        const edge = { type: 'scatter', mode: 'lines', line: { width: 0, color: colourOf(brush) } };
        // In grey, only its depth tells an inner interval from the outer one.
        const isInner = series.name !== undefined && brush.chart.series.find(({ mark }) => mark === 'band') !== series;
        const opacity = look.isGrey ? (isInner ? '44' : '1c') : '33';
        return [
          { ...edge, y: series.low, showlegend: false },
          { ...edge, y: series.high, fill: 'tonexty', fillcolor: `${colourOf(brush)}${opacity}` },
        ];
      }
      case 'heatmap':
      case 'contour':
        return [
          {
            type: series.mark,
            y: placed(series.y, brush.chart.y, look),
            z: series.z,
            coloraxis: 'coloraxis',
            contours: { showlabels: look.style.dataLabels, labelfont: { size: look.type.sized(0.8) } },
          },
        ];
      case 'hexagons':
      case 'squares':
        return tileTraces(series, brush);
      case 'box':
        return [boxTrace(series, brush)];
      case 'pie':
        return [pieTrace(series, brush)];
      case 'images':
      case 'nodes':
        return [
          {
            type: 'scatter',
            mode: 'markers',
            y: series.y,
            marker: { opacity: 0, size: 5 * look.fontSize },
            hoverinfo: 'skip',
          },
        ];
      case 'radar':
      case 'regions':
      case 'space':
        return [];
      default:
        return [plainTrace(series, brush)];
    }
  };
  return traces().map((trace) => ({ x: placed(series.x, brush.chart.x, look), ...trace }));
}
