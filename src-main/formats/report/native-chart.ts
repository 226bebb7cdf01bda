// A figure as a chart that Word and Excel can edit, where such a chart can show all that the figure does.
import { placeOn, positionsAlong, seriesStyleOf, styledAxis } from '@shared/charts/apply-style';
import { figureSize, PIXELS_PER_MM, type Figure, type Panel } from '@shared/charts/figure';
import { penOf } from '@shared/charts/pens';
import { PRESET_SIZES, type AxisStyle, type ChartStyle } from '@shared/charts/style';
import type { Language, Text } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import type { Axis, ChartBlock, SeriesOf } from '@shared/output/chart';
import { isoDate, periodText } from '@shared/table/cell-text';
import type { ChartFont, ChartLine, ChartMarker, ChartRunOptions, ChartValueAxis } from 'docx/charts';
import { printable } from './printable';

const MOST_POINTS = 5000;
const MARKS = ['line', 'points', 'line-points', 'bars', 'area'];
const DASHES = { solid: 'solid', dash: 'dash', dot: 'shortDot', dashdot: 'dashDot', longdash: 'longDash' } as const;
const MARKERS = {
  diamond: 'diamond',
  square: 'square',
  'triangle-up': 'triangle',
  cross: 'plus',
  'circle-open': 'x',
  'square-open': 'star',
} as const;
const LEGENDS = { top: 'top', right: 'right', 'inside-left': 'top', 'inside-right': 'topRight' } as const;
/** Office's charts take no hatching from us, so bars in a journal's style differ by their greys alone. */
const GREY_FILLS = ['404040', 'BFBFBF', '7F7F7F', 'E3E3E3', '000000', '9E9E9E'];

type Plain = SeriesOf<'points'>;
type Place = Plain['x'][number];

/** One visible series, in words and Office's terms. */
interface Drawn {
  series: Plain;
  name: string;
  color: string;
  line: ChartLine;
  marker: ChartMarker;
  isMarked: boolean;
}

interface Context {
  chart: ChartBlock;
  style: ChartStyle;
  font: ChartFont;
  say: (text: Text) => string;
}

const isNumber = (value: unknown): value is number => Number.isFinite(value);

function fillOf({ preset }: ChartStyle, slot: number): string {
  return preset === 'journal' ? GREY_FILLS[slot % GREY_FILLS.length] : penOf(slot, false).fill.slice(1);
}

function drawnSeries({ chart, style, say }: Context): Drawn[] {
  return (chart.series as Plain[]).flatMap((series, index) => {
    const edits = seriesStyleOf(chart, style, index);
    const slot = series.colour ?? index;
    const pen = penOf(slot, style.preset === 'journal');
    const isFilled = series.mark === 'bars' || series.mark === 'area';
    const marker = edits.marker ?? pen.marker;
    const drawn: Drawn = {
      series,
      name: say(edits.name || series.name || (series.horizontal ? chart.x : chart.y).title),
      color: edits.colour?.slice(1) ?? (isFilled ? fillOf(style, slot) : pen.colour.slice(1)),
      line: { width: 1.5, dash: DASHES[edits.dash ?? (series.dashed ? 'dash' : pen.dash)] },
      marker: { shape: Object.hasOwn(MARKERS, marker) ? MARKERS[marker as keyof typeof MARKERS] : 'circle' },
      isMarked: series.mark === 'points' || (edits.marker ? edits.marker !== 'none' : series.mark === 'line-points'),
    };
    return edits.hidden ? [] : [drawn];
  });
}

function axisOf(given: Axis, edits: AxisStyle | undefined, { font, say }: Context, gridlines: boolean): ChartValueAxis {
  const axis = styledAxis(given, edits);
  const [minimum, maximum] = [edits?.min, edits?.max].map((typed, end) => {
    const place = placeOn(axis, typed);
    return isNumber(place) ? place : axis.range?.[end];
  });
  const text = say(axis.title);
  const labelled = { font, gridlines, reverseOrder: axis.reversed, ...(text && { title: { text, font } }) };
  if (axis.scale === 'category' || axis.scale === 'date') return labelled;
  return {
    ...labelled,
    minimum,
    maximum,
    logarithmicBase: axis.scale === 'log' ? 10 : undefined,
    numberFormat: axis.percent ? '0%' : undefined,
  };
}

/** Numbers and dates serve as categories only at equal steps, since categories are evenly spaced. */
function categoriesOf(places: Place[], { scale }: Axis, say: Context['say']): Map<string, string> | undefined {
  const keyed = (own: Place[], name: (place: Place) => string): Map<string, string> =>
    new Map(own.map((place) => [JSON.stringify(place), name(place)]));
  if (scale === 'category') return keyed(places, (place) => (isNumber(place) ? String(place) : say(place ?? '')));
  if (scale === 'log' || !places.every(isNumber)) return undefined;
  const sorted = [...new Set(places)].sort((a, b) => a - b);
  const all = (pattern: RegExp): boolean =>
    scale === 'date' && sorted.every((time) => pattern.test(isoDate(time, 'second')));
  const unit = all(/-01-01 00:00:00/) ? 'year' : all(/-01 00:00:00/) ? 'month' : all(/00:00:00/) ? 'day' : 'second';
  const isMonthly = scale === 'date' && (unit === 'year' || unit === 'month');
  const ticks = sorted.map((place) =>
    isMonthly ? 12 * new Date(place).getUTCFullYear() + new Date(place).getUTCMonth() : place,
  );
  const isEven = ticks.every((tick, i) => i < 2 || tick - ticks[i - 1] === ticks[1] - ticks[0]);
  if (!isEven || !sorted.every(Number.isInteger)) return undefined;
  return keyed(sorted, (place) => (scale === 'date' ? periodText(place as number, unit) : String(place as number)));
}

const errorBarsOf = (
  errors: (number | null)[],
): { type: 'custom'; plus: (number | null)[]; minus: (number | null)[] } => ({
  type: 'custom',
  plus: errors,
  minus: errors,
});

function categoryChart(drawn: Drawn[], context: Context): ChartRunOptions | undefined {
  const { chart, style } = context;
  const isHorizontal = drawn.every(({ series }) => series.horizontal);
  const [along, up] = isHorizontal ? (['y', 'x'] as const) : (['x', 'y'] as const);
  const categories = categoriesOf(
    positionsAlong(
      drawn.map(({ series }) => series),
      along,
    ),
    chart[along],
    context.say,
  );
  const isCropped = Boolean(style[along]?.min || style[along]?.max);
  const isUnlike = ({ series }: Drawn): boolean =>
    series.mark === 'points' ||
    series.labels !== undefined ||
    Boolean(series.horizontal) !== isHorizontal ||
    new Set(series[along].map((place) => JSON.stringify(place))).size < series[along].length;
  if (!categories || isCropped || drawn.some(isUnlike) || drawn.every(({ series }) => series.second)) return undefined;
  const typeOf = ({ mark }: Plain): 'column' | 'area' | 'line' =>
    mark === 'bars' ? 'column' : mark === 'area' ? mark : 'line';
  const series = drawn.map(({ series: own, name, color, line, marker, isMarked }) => {
    const rows = new Map(own[along].map((place, row) => [JSON.stringify(place), row]));
    const aligned = (values: unknown[]): (number | null)[] =>
      Array.from(categories.keys(), (key) => values[rows.get(key) ?? -1]).map((value) =>
        isNumber(value) ? value : null,
      );
    return {
      name,
      color,
      values: aligned(own[up]),
      ...(!isHorizontal && { type: typeOf(own), axis: own.second ? ('secondary' as const) : undefined }),
      ...(typeOf(own) === 'line' && { line, markers: isMarked && marker }),
      ...(own.errors && { errorBars: errorBarsOf(aligned(own.errors)) }),
    };
  });
  const kinds = drawn.map((own) => typeOf(own.series));
  return {
    type: isHorizontal ? 'bar' : kinds.includes('column') ? 'column' : kinds.includes('area') ? 'area' : 'line',
    categories: [...categories.values()],
    series,
    stacking: chart.bars === 'stacked' ? 'stacked' : 'none',
    ...(kinds.includes('column') && { gapWidth: 60, overlap: chart.bars === 'stacked' ? 100 : 0 }),
    categoryAxis: axisOf({ ...chart[along], scale: 'category' }, style[along], context, false),
    // Reversing the categories would otherwise take the values' labels to the far side.
    valueAxis: {
      ...axisOf(chart[up], style[up], context, style.grid ?? style.preset !== 'journal'),
      crossesAt: chart[along].reversed ? 'maximum' : 'auto',
    },
    ...(chart.secondY &&
      drawn.some((own) => own.series.second) && {
        secondaryValueAxis: axisOf(chart.secondY, style.secondY, context, false),
      }),
  } as ChartRunOptions;
}

/** Either every series is joined by lines or none is, and a line with a gap would be joined across it. */
function scatterChart(drawn: Drawn[], context: Context): ChartRunOptions | undefined {
  const { chart, style, say } = context;
  const isJoined = drawn[0].series.mark !== 'points';
  const isUnlike = ({ series }: Drawn): boolean =>
    !(isJoined ? ['line', 'line-points'] : ['points']).includes(series.mark) ||
    Boolean(series.second) ||
    ![...series.x, ...series.y].every(isNumber);
  if (chart.x.scale === 'date' || chart.y.scale === 'date' || drawn.some(isUnlike)) return undefined;
  const grid = style.grid ?? style.preset !== 'journal';
  return {
    type: 'scatter',
    lines: isJoined ? 'straight' : 'none',
    series: drawn.map(({ series, name, color, line, marker, isMarked }) => ({
      name,
      color,
      points: series.x.map((x, row) => ({ x: x as number, y: series.y[row] as number })),
      markers: isMarked && marker,
      ...(isJoined && { line }),
      ...(series.labels && { pointLabels: series.labels.map((label) => ({ text: say(label), font: context.font })) }),
      ...(series.errors && { yErrorBars: errorBarsOf(series.errors) }),
    })),
    xAxis: { ...axisOf(chart.x, style.x, context, false), crossesAt: 'minimum' },
    yAxis: { ...axisOf(chart.y, style.y, context, grid), crossesAt: 'minimum' },
  };
}

function pieChart({ x, y }: SeriesOf<'pie'>, { chart, style, font, say }: Context): ChartRunOptions {
  const values = y.map((value) => (isNumber(value) ? value : null));
  return {
    type: 'pie',
    categories: x.map((place) => (isNumber(place) ? place : say(place ?? ''))),
    series: [{ name: say(chart.y.title || chart.title), values, colors: y.map((_, slot) => fillOf(style, slot)) }],
    dataLabels: { percentage: true, category: true, position: 'outsideEnd', numberFormat: '0.0%', font },
    legend: false,
  };
}

function hasOnlyPlainParts({ chart, style, isStale }: Panel): boolean {
  const extras = [chart.guides, chart.x.order, style.guides, style.annotations].some((own) => own && own.length > 0);
  const isPlain = (series: ChartBlock['series'][number]): boolean => {
    const { mark, sizes, shades, upper, faint, attached, bases } = series as Plain;
    return (
      (MARKS.includes(mark) || series.mark === 'pie') && ![sizes, shades, upper, faint, attached, bases].some(Boolean)
    );
  };
  const points = positionsAlong(chart.series, 'x').length;
  return (
    !(extras || isStale || chart.facets || chart.bars === 'histogram' || chart.x.hidden || chart.y.hidden) &&
    points > 0 &&
    points <= MOST_POINTS &&
    chart.series.every(isPlain)
  );
}

/** Undefined for a figure that must stay a picture. */
export function nativeChartOf(figure: Figure, language: Language): ChartRunOptions | undefined {
  const [panel, ...others] = figure.panels;
  if (!panel || others.length > 0 || !hasOnlyPlainParts(panel)) return undefined;
  const { chart } = panel;
  const style = { ...panel.style, ...figure.style };
  const font = { size: style.points ?? PRESET_SIZES[style.preset ?? 'screen'].points, color: '000000' };
  const context = { chart, style, font, say: (text: Text) => printable(translate(text, language)) };
  const drawn = drawnSeries(context);
  if (drawn.length === 0) return undefined;
  const [first] = chart.series;
  const own =
    first.mark === 'pie' ? pieChart(first, context) : (categoryChart(drawn, context) ?? scatterChart(drawn, context));
  const { width, height } = figureSize(figure);
  const legend = style.legend ?? (drawn.length > 1 ? 'top' : 'none');
  return (
    own && {
      legend: legend !== 'none' && { position: LEGENDS[legend], font },
      ...(style.dataLabels && {
        dataLabels: { value: true, font, numberFormat: chart.y.percent ? '0.0%' : undefined },
      }),
      font: { name: style.preset === 'journal' ? 'Times New Roman' : 'Arial' },
      chartArea: { border: 'none' },
      transformation: { width: width * PIXELS_PER_MM, height: height * PIXELS_PER_MM },
      ...own,
    }
  );
}
