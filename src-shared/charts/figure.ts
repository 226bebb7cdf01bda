import { sentenceIf, type Language, type Text } from '../locales/text';
import { translate } from '../locales/translate';
import type { ChartBlock } from '../output/chart';
import { positionsAlong, seriesKey } from './apply-style';
import { limitNotes } from './limit-notes';
import { PRESET_SIZES, SIZE_LIMITS_MM, type ChartStyle } from './style';

export const PIXELS_PER_MM = 96 / 25.4;
export const MOST_ENTRIES_ON_TOP = 12;
const LEGEND_ENTRY_MM = 5.05;
const TALLEST_FOR_LABELS_MM = 210;
const MM_PER_POINT = 25.4 / 72;
export const FIGURE_FORMATS = ['png', 'svg', 'pdf', 'tiff'] as const;
export type FigureFormat = (typeof FIGURE_FORMATS)[number];

export interface Panel {
  chart: ChartBlock;
  style: ChartStyle;
  /** It says so on its face, since a picture travels without its notes. */
  isStale?: boolean;
}

/** One chart, or several in a grid under the letters (a), (b) and so on. `style` is the whole figure's. */
export interface Figure {
  title: Text;
  panels: Panel[];
  columns: number;
  style: ChartStyle;
}

export function figureOf(chart: ChartBlock, style: ChartStyle = {}): Figure {
  return { title: chart.title, panels: [{ chart, style }], columns: 1, style };
}

export function markedIf(isStale: boolean | undefined, figure: Figure): Figure {
  return isStale ? { ...figure, panels: figure.panels.map((panel) => ({ ...panel, isStale })) } : figure;
}

/** A change that is undefined leaves the figure's own setting. */
export function restyled(figure: Figure, changes: ChartStyle): Figure {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return { ...figure, style: { ...figure.style, ...Object.fromEntries(given) } };
}

export function figureTitle({ title, style }: Pick<Figure, 'title' | 'style'>, language: Language): string {
  return style.title || translate(title, language);
}

export function panelLetter(index: number): string {
  return `(${String.fromCodePoint(97 + index)})`;
}

export function figureNotes({ panels }: Figure, language: Language): string[] {
  return panels.flatMap(({ chart, style, isStale }, index) =>
    [
      ...(chart.notes ?? []),
      ...limitNotes(chart, style, language),
      ...sentenceIf(isStale === true, 'recipe.stale.banner'),
    ].map((note) => (panels.length > 1 ? `${panelLetter(index)} ` : '') + translate(note, language)),
  );
}

/** How tall a chart should be, against the usual. */
export function tallness({ large, facets, series, x, y }: ChartBlock): number {
  if (series[0]?.mark === 'images' && x.range && y.range)
    return Math.min(1.4, Math.max(0.5, (1.5 * (y.range[1] - y.range[0])) / (x.range[1] - x.range[0] || 1)));
  if (facets)
    return Math.min(
      2,
      Math.max(1, 0.3 + 0.36 * Math.ceil(facets.titles.length / facets.columns), facets.matrix ? 1.5 : 0),
    );
  const listed = y.scale === 'category' ? Math.max(0, ...series.map((each) => ('y' in each ? each.y.length : 0))) : 0;
  const isRound = series.some(({ mark }) => mark === 'space' || mark === 'radar');
  return Math.min(2, Math.max(large ? 1.4 : isRound ? 1.2 : 1, listed / 20));
}

/** Roughly, where there is no canvas to measure on. */
export function widestInEms(texts: Text[]): number {
  const emsOf = (text: string): number => 0.55 * text.length + 0.45 * (text.match(/\p{sc=Han}/gu)?.length ?? 0);
  return Math.max(0, ...texts.map((text) => emsOf(translate(text, 'en'))));
}

/** What long names take from the plot once they are too crowded to lie flat, in mm. */
function tiltedHeight({ x, series }: ChartBlock, width: number, em: number): number {
  if (x.scale !== 'category' || x.hidden || series[0]?.mark === 'radar') return 0;
  const names = [...new Set(positionsAlong(series, 'x'))].filter((name) => typeof name === 'string');
  const [slot, widest] = [(width / em - 6) / names.length, widestInEms(names)];
  const liesFlat = widest < slot || (slot > 4.5 && widest < 2.5 * slot);
  return liesFlat ? 0 : Math.min(35, Math.max(0, 0.8 * widest - 2) * em);
}

/** A legend at the side is cut off where the figure ends, and its rows cannot shrink. In mm. */
function legendHeight({ chart: { series }, style }: Panel): number {
  const { size } = new Set(series.flatMap(({ name }, index) => (name === undefined ? [] : seriesKey(series, index))));
  const isAtSide = style.legend ? style.legend !== 'top' && style.legend !== 'none' : size > MOST_ENTRIES_ON_TOP;
  return isAtSide ? 30 + size * LEGEND_ENTRY_MM : 0;
}

/** A data label shrinks to the thickness of its bar, so labelled horizontal bars need a line of type each. In mm. */
function labelledHeight({ chart: { series, bars, facets }, style }: Panel, em: number): number {
  if (!style.dataLabels || facets) return 0;
  const counts = series.map((each) => (each.mark === 'bars' && each.horizontal ? each.y.length : 0));
  const lines = bars ? Math.max(0, ...counts) : counts.reduce((sum, count) => sum + count, 0);
  return Math.min(TALLEST_FOR_LABELS_MM, 30 + 1.3 * em * lines);
}

/** In mm. */
export function figureSize({ panels, columns, style }: Figure): { width: number; height: number } {
  const usual = PRESET_SIZES[style.preset ?? 'screen'];
  const width = style.width ?? (columns > 1 ? Math.max(usual.width, 160) : usual.width);
  // A narrow chart needs to be squarer, since its labels take as much room as a wide one's.
  const panelWidth = width / columns;
  const panelHeight = usual.height * (0.3 + (0.7 * panelWidth) / usual.width);
  const em = (style.points ?? usual.points) * MM_PER_POINT;
  const heightOf = (panel: Panel): number =>
    Math.max(
      panelHeight * tallness(panel.chart) + tiltedHeight(panel.chart, panelWidth, em),
      legendHeight(panel),
      labelledHeight(panel, em),
    );
  const tallest = Math.max(panelHeight, ...panels.map(heightOf));
  const height = style.height ?? Math.round(tallest * Math.ceil(panels.length / columns));
  return { width, height: Math.min(Math.max(height, SIZE_LIMITS_MM.min), SIZE_LIMITS_MM.max) };
}
