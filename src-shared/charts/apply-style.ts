import type { Text } from '../locales/text';
import type { Axis, ChartBlock, Series } from '../output/chart';
import { parseCell } from '../table/parse-value';
import type { ChartStyle, SeriesStyle } from './style';

/** By name, so that edits stay with their series when new data adds others before it. */
export function seriesKey(series: Series[], index: number): string {
  const own = series[index];
  if ('attached' in own && own.attached && index > 0) return seriesKey(series, index - 1);
  return JSON.stringify(own.name ?? (own.facet === undefined ? index : own.mark));
}

export function seriesStyleOf(chart: ChartBlock, style: ChartStyle, index: number): SeriesStyle {
  return style.series?.[seriesKey(chart.series, index)] ?? {};
}

/** What a typed place is on this axis; undefined if it is blank or makes no sense there. */
export function placeOn({ scale, percent }: Axis, typed = ''): number | string | undefined {
  const type = scale === 'category' ? 'text' : scale === 'date' ? 'date' : 'number';
  const value = parseCell({ type, unit: percent ? '%' : '' }, typed) ?? undefined;
  if (typeof value !== 'number') return value;
  if (scale === 'log' && value <= 0) return undefined;
  return percent ? value / 100 : value;
}

/** Every position that the series take along an axis. */
export function positionsAlong(series: Series[], along: 'x' | 'y'): (Text | number | null)[] {
  return series.flatMap((each): (Text | number | null)[] => {
    if (along === 'x') return each.x;
    if (each.mark === 'band') return [...each.low, ...each.high];
    return each.mark === 'box' ? [...each.boxes.flat(), ...each.outliers.flat()] : each.y;
  });
}

/** Infinite and the wrong way round if there are no numbers. */
export function extentOf(values: ArrayLike<unknown>): [low: number, high: number] {
  let [low, high] = [Infinity, -Infinity];
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (typeof value !== 'number' || !Number.isFinite(value)) continue;
    if (value < low) low = value;
    if (value > high) high = value;
  }
  return [low, high];
}

/** The axis with the user's title and scale. */
export function styledAxis(axis: Axis, { title, log }: NonNullable<ChartStyle['x']> = {}): Axis {
  const isNumeric = axis.scale !== 'category' && axis.scale !== 'date';
  const scale = isNumeric && log !== undefined ? (log ? 'log' : 'linear') : axis.scale;
  const fits = scale !== 'log' || (axis.range?.[0] ?? 0) > 0;
  return { ...axis, title: title || axis.title, scale, range: fits ? axis.range : undefined };
}
