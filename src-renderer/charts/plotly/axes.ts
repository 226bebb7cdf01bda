import { extentOf, placeOn, positionsAlong } from '@shared/charts/apply-style';
import type { AxisNames } from '@shared/charts/axis-names';
import { roundStep } from '@shared/charts/round-step';
import type { AxisStyle } from '@shared/charts/style';
import type { Axis, ChartBlock, Series, SeriesOf } from '@shared/output/chart';
import { markup, type Look } from './look';
import { valueLabels } from './value-text';

/** Dates in figures, which read the same in both languages, by the gap between ticks. */
const DATE_TICKS = [
  { dtickrange: [null, 86_399_999], value: '%m-%d %H:%M' },
  { dtickrange: [86_400_000, 15 * 86_400_000], value: '%Y-%m-%d' },
  { dtickrange: ['M1', 'M6'], value: '%Y-%m' },
  { dtickrange: ['M12', null], value: '%Y' },
];

export interface AxisRequest {
  chart: ChartBlock;
  axis: Axis;
  along: 'x' | 'y';
  /** Those that are drawn against it. */
  series: Series[];
  edits?: AxisStyle;
  /** About how long it is, in pixels. */
  length: number;
  /** Those of a category axis, and how they are set. */
  names?: AxisNames & { all: string[] };
}

/** A date goes to plotly.js as text, since it would shift a number of milliseconds into the computer's time zone. */
export function plotted<T>({ scale }: Axis, value: T): T | string {
  return scale === 'date' && Number.isFinite(value) ? new Date(value as number).toISOString().slice(0, -1) : value;
}

/** Left to itself, plotly.js labels every digit of a short log axis, one on top of another. */
function logTicks(values: number[]): object {
  const [low, high] = extentOf(values.filter((value) => value > 0));
  const decades = Math.log10(high / low);
  if (decades > 2.5) return { dtick: Math.ceil(decades / 6), minexponent: 3 };
  return {
    tickformat: high < 1e7 && low > 1e-5 ? `${high < 1e4 ? '' : ','}.6~r` : '.4~g',
    minorloglabels: 'complete',
    ...(decades > 0.7 ? { dtick: 'D2' } : { nticks: 6 }),
  };
}

/** What an axis reaches besides the points themselves: the feet of bars, the tops of stacks, error bars and guides. */
function reachOf({ series, along, chart }: AxisRequest, values: number[]): number[] {
  const [low, high] = extentOf(values);
  const measured = series.filter((each) => along === ('horizontal' in each && each.horizontal ? 'x' : 'y'));
  const standing = measured.filter(({ mark }) => mark === 'bars' || mark === 'area').length;
  const error = Math.max(0, extentOf(measured.flatMap((each) => ('errors' in each ? (each.errors ?? []) : [])))[1]);
  const layers = chart.bars ? Math.max(standing, 1) : 1;
  const guides = (chart.guides ?? []).flatMap((guide) => (guide.along === along ? (guide.at ?? 0) : []));
  return [low * layers - error, high * layers + error, standing > 0 ? 0 : low, ...guides];
}

/** Whole numbers get whole ticks, so that a year is never 2,019.5. `limits` must span the axis, or it gets thousands. */
function linearTicks(values: number[], limits: number[], room: number): object {
  if (values.length === 0 || !values.every(Number.isInteger)) return {};
  const [low, high] = extentOf([...values, ...limits]);
  const areYears = low > 0 && values.every((value) => value >= 1000 && value < 3000);
  if (!areYears && high - low > 2 * room) return {};
  return { tick0: 0, dtick: Math.max(1, roundStep((high - low || 1) / room)), tickformat: 'd' };
}

/** Years, quarters and months get no tick between two of them. */
function dateTicks(values: number[], room: number): object {
  const months = values.map((value) => new Date(value)).map((date) => date.getUTCFullYear() * 12 + date.getUTCMonth());
  const areMonths = values.length > 0 && values.every((value, at) => value === Date.UTC(1970, months[at] - 1970 * 12));
  const [first, last] = extentOf(months);
  const period = areMonths ? [12, 3, 1].find((length) => months.every((month) => month % length === 0))! : 0;
  // Over more periods than this, plotly.js's own step is no finer than one.
  const isShort = areMonths && (last - first) / period <= room / (period === 12 ? 1 : 1.5);
  return { tickformatstops: DATE_TICKS, ...(isShort && { tick0: '2000-01-01', dtick: `M${period}` }) };
}

function categoryTicks({ axis, names }: AxisRequest, look: Look): object {
  const { all, texts, size, angle, stride } = names!;
  const thinned = <T>(list: T[]): T[] => list.filter((_, at) => at % stride === 0);
  return {
    tickvals: thinned(all).map((name) => look.words(name)),
    ticktext: thinned(texts).map(markup),
    tickfont: { size },
    tickangle: angle,
    ...(axis.order && { categoryarray: all.map((name) => look.words(name)) }),
  };
}

/** Values that the axis must reach, for there to be room for labels beyond the ends of the bars. */
function labelRoom({ chart, axis, along, series, length }: AxisRequest, look: Look): number[] {
  const bars = series.filter(
    (each): each is SeriesOf<'bars'> => each.mark === 'bars' && along === (each.horizontal ? 'x' : 'y'),
  );
  const labels = bars.flatMap(
    (each) => each.labels?.map((label) => look.plain(label)) ?? valueLabels(each, chart, look) ?? [],
  );
  if (labels.length === 0 || axis.scale === 'log' || (chart.bars && bars.length > 1)) return [];
  const { width, size } = look.type.set(labels, look.type.sized(0.9));
  const liesLevel = along === 'y' && labels.length * width < 0.6 * look.canvas.width;
  const share = Math.min(0.3, ((liesLevel ? size : width) + size / 2) / length);
  const tips = bars.flatMap((each) =>
    positionsAlong([each], along).map(
      (value, at) => typeof value === 'number' && value + Math.sign(value) * (each.errors?.[at] || 0),
    ),
  );
  const [low, high] = extentOf([0, ...tips]);
  const room = ((high - low) * share) / (1 - share * (low < 0 && high > 0 ? 2 : 1));
  return [low < 0 ? low - room : 0, high > 0 ? high + room : 0];
}

function rangeOf({ axis, edits }: AxisRequest): [number | undefined, number | undefined] {
  const typed = [edits?.min, edits?.max].map((text) => placeOn(axis, text));
  const [low, high] = typed.map((value, end) => (typeof value === 'number' ? value : axis.range?.[end]));
  return low !== undefined && high !== undefined && low >= high ? [undefined, undefined] : [low, high];
}

export function axisOf(request: AxisRequest, look: Look): object {
  const { axis, along, series, length } = request;
  const { scale = 'linear', reversed } = axis;
  // A fitted curve passes between the years.
  const measured = series.filter((each) => !('attached' in each && each.attached));
  const values = positionsAlong(measured, along).filter((value): value is number => Number.isFinite(value));
  const limits = rangeOf(request);
  const [low, high] = limits.map((limit) => (limit !== undefined && scale === 'log' ? Math.log10(limit) : limit));
  const include = labelRoom(request, look);
  const extent =
    low !== undefined && high !== undefined
      ? { range: (reversed ? [high, low] : [low, high]).map((limit) => plotted(axis, limit)) }
      : {
          autorange: reversed ? 'reversed' : true,
          autorangeoptions: { minallowed: low, maxallowed: high, ...(include.length > 0 && { include }) },
        };
  if (axis.hidden) return { type: scale, ...extent, visible: false };
  const room = Math.max(2, Math.floor(length / (look.fontSize * (along === 'x' ? 4.2 : 2.8))));
  const ticks = {
    linear: () =>
      axis.percent
        ? { tickformat: '~%' }
        : linearTicks(values, [...(limits as number[]), ...reachOf(request, values)], room),
    log: () => logTicks([...values, ...(limits as number[])]),
    date: () => dateTicks(values, room),
    category: () => categoryTicks(request, look),
  };
  const { ink } = look;
  return {
    type: scale,
    ...extent,
    automargin: true,
    showline: true,
    mirror: look.isGrey,
    zeroline: false,
    ticks: look.isGrey ? 'inside' : 'outside',
    ticklen: 4 * look.scale,
    ticklabelstandoff: look.isGrey ? 3 : 0,
    exponentformat: 'power',
    minexponent: 6,
    tickangle: 0,
    // Left alone, a short axis gets more labels than fit.
    ...(scale === 'linear' && room < 5 && { nticks: room + (along === 'x' ? 1 : 2) }),
    ...(request.chart.facets && length < 9 * look.fontSize && { tickfont: { size: look.type.sized(0.8) } }),
    ...ticks[scale](),
    ...(axis.names && {
      tickvals: [...axis.names.keys()],
      ticktext: axis.names.map((name) => look.words(name)),
      tickfont: { size: look.type.sized(0.85) },
    }),
    linecolor: ink.line,
    tickcolor: ink.line,
    gridcolor: ink.grid,
    showgrid: scale !== 'category' && !axis.names && (look.style.grid ?? !look.isPrint),
  };
}
