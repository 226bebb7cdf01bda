// A legend's rows and columns, in pixels. It never drops an entry.
import { sum } from '../arrays/numbers';
import type { Language } from '../locales/text';
import { translate } from '../locales/translate';
import type { ChartBlock } from '../output/chart';
import { seriesKey, seriesStyleOf } from './apply-style';
import { heightOfLines, type Room, type Type } from './lettering';
import type { ChartStyle } from './style';

/** In ems: the sample of a series, the space after it, and the spaces between columns and rows. */
export const SAMPLE = { width: 2.2, after: 0.4 };
const GAPS = { across: 0.9, down: 0.35 };
/** The most of a chart's height or width that its legend may take. */
const SHARES = { top: 0.55, right: 0.4, inside: 0.6 };

export interface Legend extends Room {
  place: Exclude<NonNullable<ChartStyle['legend']>, 'none'>;
  size: number;
  entries: { left: number; top: number; lines: string[] }[];
}

/** Each entry's name, by the key of its series. */
export function legendNames(chart: ChartBlock, style: ChartStyle, language: Language): Map<string, string> {
  const names = new Map<string, string>();
  chart.series.forEach((series, index) => {
    const { hidden, name } = seriesStyleOf(chart, style, index);
    const isShaded =
      'z' in series
        ? series.mark !== 'space'
        : ['hexagons', 'squares'].includes(series.mark) && 'shades' in series && series.shades;
    const key = seriesKey(chart.series, index);
    if (hidden || series.name === undefined || isShaded || ['nodes', 'pie'].includes(series.mark) || names.has(key))
      return;
    names.set(key, name || translate(series.name, language));
  });
  return style.legend === 'none' ? new Map<string, string>() : names;
}

function table(texts: string[][], columns: number, size: number, type: Type): Omit<Legend, 'place'> {
  const widths = new Array<number>(columns).fill(0);
  const heights = new Array<number>(Math.ceil(texts.length / columns)).fill(0);
  texts.forEach((lines, at) => {
    const [row, column] = [Math.floor(at / columns), at % columns];
    const ems = SAMPLE.width + SAMPLE.after + Math.max(...lines.map(type.emsOf)) + GAPS.across;
    widths[column] = Math.max(widths[column], ems * size);
    heights[row] = Math.max(heights[row], heightOfLines(lines.length, size) + GAPS.down * size);
  });
  const entries = texts.map((lines, at) => ({
    lines,
    left: sum(widths.slice(0, at % columns)),
    top: sum(heights.slice(0, Math.floor(at / columns))),
  }));
  return { size, entries, width: sum(widths) - GAPS.across * size, height: sum(heights) - GAPS.down * size };
}

/** In as few rows as the width allows. Names are wrapped to make `fewest` columns. */
function packed(
  names: string[],
  width: number,
  size: number,
  type: Type,
  fewest = 1,
  lines = 3,
): Omit<Legend, 'place'> {
  const around = (SAMPLE.width + SAMPLE.after + GAPS.across) * size;
  const { texts } = type.set(names, size, (width + GAPS.across * size) / fewest - around, lines);
  let columns = Math.max(fewest, Math.min(names.length, Math.floor(width / around)));
  while (columns > fewest && table(texts, columns, size, type).width > width) columns--;
  const even = table(texts, Math.ceil(names.length / Math.ceil(names.length / columns)), size, type);
  return even.width <= width ? even : table(texts, columns, size, type);
}

/** One that has no room beside the plot or inside it goes above. `chart` may be infinitely tall. */
export function legendOf(names: string[], style: ChartStyle, chart: Room, type: Type): Legend | undefined {
  const { legend: place = 'top' } = style;
  if (names.length === 0 || place === 'none') return undefined;
  const sizes = [type.size, type.sized(0.85), type.smallest];
  for (const size of place === 'top' ? [] : sizes) {
    const [width, height] =
      place === 'right'
        ? [SHARES.right * chart.width, chart.height - 2 * type.size]
        : [SHARES.inside * chart.width, chart.height - 8 * type.size];
    const { texts, isWhole } = type.set(names, size, width - (SAMPLE.width + SAMPLE.after) * size);
    const column = table(texts, 1, size, type);
    if (isWhole && column.height <= height) return { ...column, place };
  }
  const [width, height] = [chart.width - type.size, SHARES.top * chart.height];
  // A legend of many rows is set smaller, so as not to outweigh the plot.
  const tallest = [2.5 * type.size, 8 * type.size, Infinity];
  for (const [step, size] of sizes.entries()) {
    const legend = packed(names, width, size, type);
    if (legend.height <= Math.min(height, tallest[step])) return { ...legend, place: 'top' };
  }
  const rows = Math.max(1, Math.floor(height / ((1 + GAPS.down) * type.smallest)));
  const columns = Math.min(Math.ceil(names.length / rows), Math.max(1, Math.floor(width / (6 * type.smallest))));
  return { ...packed(names, width, type.smallest, type, columns, 1), place: 'top' };
}
