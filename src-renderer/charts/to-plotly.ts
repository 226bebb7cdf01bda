import type { Language, Text } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import type { ChartBlock, Guide, Series } from '@shared/output/chart';
import { escapeHtml } from '@shared/output/clipboard';
import type { Data, Layout } from 'plotly.js';
import { FONT_FAMILY } from '../app/theme';

export interface Figure {
  data: Data[];
  layout: Partial<Layout>;
}

/** Okabe and Ito's colours, which colour-blind readers can tell apart, led by MATLAB's order for subsets. */
const PALETTE = ['#0072b2', '#009e73', '#d55e00', '#cc79a7', '#e69f00', '#56b4e9', '#7f7f7f', '#8c6d31', '#5e3c99'];
const SYMBOLS = ['circle', 'diamond', 'square', 'triangle-up', 'cross'];
const INK = {
  light: { text: '#333333', line: '#8a8a8a', grid: '#ededed', paper: '#ffffff' },
  dark: { text: '#d6d6d6', line: '#8a8a8a', grid: '#3d3d3d', paper: '#292929' },
};
const CROWDED_POINTS = 300;
/** Dates in figures, which read the same in both languages, by the gap between ticks. */
const DATE_TICKS = [
  { dtickrange: [null, 86_399_999], value: '%m-%d %H:%M' },
  { dtickrange: [86_400_000, 15 * 86_400_000], value: '%Y-%m-%d' },
  { dtickrange: ['M1', 'M6'], value: '%Y-%m' },
  { dtickrange: ['M12', null], value: '%Y' },
];

/** plotly.js reads every label as markup, so each passes through here. */
type Words = (text: Text) => string;
type Ink = (typeof INK)['light'];

function tracesOf(series: Series, index: number, words: Words, dark: boolean): object[] {
  const slot = series.colour ?? index;
  const color = dark && slot % PALETTE.length === 0 ? '#3d9fd9' : PALETTE[slot % PALETTE.length];
  const place = (values: (Text | number | null)[]): unknown[] =>
    values.map((value) => (value === null || typeof value === 'number' ? value : words(value)));
  const common = { name: words(series.name ?? ''), showlegend: series.name !== undefined, x: place(series.x) };
  if (series.mark === 'band') {
    const edge = { ...common, type: 'scatter', mode: 'lines', line: { width: 0, color } };
    return [
      { ...edge, y: series.low, showlegend: false },
      { ...edge, y: series.high, fill: 'tonexty', fillcolor: `${color}33` },
    ];
  }
  if ('z' in series) {
    const colorbar = { thickness: 12, outlinewidth: 0, title: { text: common.name, side: 'right' } };
    return [
      {
        ...common,
        type: series.mark,
        y: place(series.y),
        z: series.z,
        colorscale: 'Viridis',
        colorbar,
        showlegend: false,
      },
    ];
  }
  if (series.mark !== 'bars' && series.mark !== 'line' && series.mark !== 'points' && series.mark !== 'line-points')
    return [];
  const errors = series.errors && {
    type: 'data',
    array: series.errors,
    thickness: 1,
    width: 3,
    color: INK[dark ? 'dark' : 'light'].text,
  };
  const valued = {
    ...common,
    ...(series.upper && { yaxis: 'y2' }),
    y: place(series.y),
    [series.horizontal ? 'error_x' : 'error_y']: errors ?? {},
  };
  if (series.mark === 'bars')
    return [
      {
        ...valued,
        type: 'bar',
        orientation: series.horizontal ? 'h' : 'v',
        marker: { color, ...(series.upper && { line: { color, width: 0.75 } }) },
      },
    ];
  const crowded = series.x.length > CROWDED_POINTS;
  return [
    {
      ...valued,
      type: 'scatter',
      mode: { line: series.x.length > 1 ? 'lines' : 'markers', points: 'markers', 'line-points': 'lines+markers' }[
        series.mark
      ],
      ...(series.labels && {
        mode: 'markers+text',
        text: series.labels.map(words),
        textposition: 'top center',
        cliponaxis: false,
      }),
      line: { color, width: 1.75, dash: series.dashed ? 'dash' : 'solid' },
      marker: {
        color,
        size: crowded ? 4.5 : 6.5,
        opacity: crowded ? 0.55 : 0.85,
        symbol: SYMBOLS[slot % SYMBOLS.length],
      },
    },
  ];
}

function extentOf(
  chart: ChartBlock,
  along: 'x' | 'y',
  keep: (value: number) => boolean = () => true,
): [number, number] {
  const values = chart.series
    .flatMap((series): unknown[] =>
      along === 'x' ? series.x : 'y' in series ? series.y : 'low' in series ? [...series.low, ...series.high] : [],
    )
    .filter((value): value is number => Number.isFinite(value) && keep(value as number));
  return [values.reduce((a, b) => Math.min(a, b), Infinity), values.reduce((a, b) => Math.max(a, b), -Infinity)];
}

/** Left to itself, plotly.js labels every digit of a short log axis, one on top of another. */
function logTicks(chart: ChartBlock, along: 'x' | 'y'): object {
  const [low, high] = extentOf(chart, along, (value) => value > 0);
  const decades = Math.log10(high / low);
  if (decades > 2.5) return { dtick: Math.ceil(decades / 6), minexponent: 3 };
  return { tickformat: '.4~g', minorloglabels: 'complete', ...(decades > 0.7 ? { dtick: 'D2' } : { nticks: 6 }) };
}

function axisOf(chart: ChartBlock, along: 'x' | 'y', words: Words, ink: Ink): object {
  const { title, scale = 'linear', range, reversed } = chart[along];
  const limits = scale === 'log' ? range?.map(Math.log10) : range;
  return {
    type: scale,
    title: { text: words(title), standoff: 8, font: { size: 12 } },
    ...(limits ? { range: reversed ? limits.toReversed() : limits } : { autorange: reversed ? 'reversed' : true }),
    automargin: true,
    showline: true,
    zeroline: false,
    ticks: 'outside',
    ticklen: 4,
    exponentformat: 'power',
    minexponent: 6,
    ...(scale === 'log' && logTicks(chart, along)),
    ...(scale === 'date' && { tickformatstops: DATE_TICKS }),
    linecolor: ink.line,
    tickcolor: ink.line,
    gridcolor: ink.grid,
    showgrid: scale !== 'category',
  };
}

function shapeOf({ along, at = 0, label }: Guide, chart: ChartBlock, words: Words, ink: Ink): object {
  const style = {
    type: 'line',
    line: { color: ink.line, width: 1, dash: 'dash' },
    label: {
      text: words(label ?? ''),
      textposition: 'end',
      textangle: 0,
      font: { size: 11 },
      xanchor: 'right',
      yanchor: 'top',
    },
  };
  if (along === 'x') return { ...style, x0: at, x1: at, yref: 'paper', y0: 0, y1: 1 };
  if (along === 'y') return { ...style, y0: at, y1: at, xref: 'paper', x0: 0, x1: 1 };
  const [low, high] = extentOf(chart, 'x');
  return { ...style, x0: low, y0: low, x1: high, y1: high };
}

/** The only place that knows plotly.js's figure format. */
export function toPlotly(chart: ChartBlock, language: Language, dark: boolean): Figure {
  const words: Words = (text) => escapeHtml(translate(text, language));
  const ink = dark ? INK.dark : INK.light;
  const layout = {
    font: { family: FONT_FAMILY, size: 12, color: ink.text },
    paper_bgcolor: ink.paper,
    plot_bgcolor: ink.paper,
    margin: { t: 12, r: 12, b: 40, l: 48 },
    xaxis: axisOf(chart, 'x', words, ink),
    yaxis: { ...axisOf(chart, 'y', words, ink), ...(chart.upperY && { domain: [0, 0.7] }) },
    ...(chart.upperY && { yaxis2: { ...axisOf({ ...chart, y: chart.upperY }, 'y', words, ink), domain: [0.75, 1] } }),
    legend: { orientation: 'h', x: 0, y: 1.02, yanchor: 'bottom', traceorder: 'normal' },
    showlegend: chart.series.some((series) => series.name !== undefined && !('z' in series)),
    barmode: chart.bars ? 'stack' : 'group',
    bargap: chart.bars === 'histogram' ? 0.04 : 0.25,
    hovermode: 'closest',
    shapes: (chart.guides ?? []).map((guide) => shapeOf(guide, chart, words, ink)),
  };
  const data = chart.series.flatMap((series, index) => tracesOf(series, index, words, dark));
  return { data: data as Data[], layout: layout as Partial<Layout> };
}
