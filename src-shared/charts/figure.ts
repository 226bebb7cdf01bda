import type { Language, Text } from '../locales/text';
import { translate } from '../locales/translate';
import type { ChartBlock } from '../output/chart';
import { PRESET_SIZES, SIZE_LIMITS_MM, type ChartStyle } from './style';

export const PIXELS_PER_MM = 96 / 25.4;
export const FIGURE_FORMATS = ['png', 'svg', 'pdf', 'tiff'] as const;
export type FigureFormat = (typeof FIGURE_FORMATS)[number];

export interface Panel {
  chart: ChartBlock;
  style: ChartStyle;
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
  return panels.flatMap(({ chart }, index) =>
    (chart.notes ?? []).map((note) => (panels.length > 1 ? `${panelLetter(index)} ` : '') + translate(note, language)),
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

/** In mm. */
export function figureSize({ panels, columns, style }: Figure): { width: number; height: number } {
  const usual = PRESET_SIZES[style.preset ?? 'screen'];
  const width = style.width ?? (columns > 1 ? Math.max(usual.width, 160) : usual.width);
  // A narrow chart needs to be squarer, since its labels take as much room as a wide one's.
  const panelWidth = width / columns;
  const panelHeight = usual.height * (0.3 + (0.7 * panelWidth) / usual.width);
  const tallest = Math.max(1, ...panels.map(({ chart }) => tallness(chart)));
  const height = style.height ?? Math.round(panelHeight * tallest * Math.ceil(panels.length / columns));
  return { width, height: Math.min(Math.max(height, SIZE_LIMITS_MM.min), SIZE_LIMITS_MM.max) };
}
