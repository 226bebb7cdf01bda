import { sentenceIf, type Language, type Text } from '../locales/text';
import { translate } from '../locales/translate';
import type { ChartBlock } from '../output/chart';
import { chartHeight } from './chart-height';
import { heightOfLines, PIXELS_PER_POINT, Type, type Room, type Setting } from './lettering';
import { limitNotes } from './limit-notes';
import { PRESET_SIZES, SIZE_LIMITS_MM, type ChartStyle } from './style';

export const PIXELS_PER_MM = 96 / 25.4;
const NARROWEST_PANEL_MM = 38;
/** Unless the user chose its size, type is no larger than lets a panel be this many mm wide for each point. */
const MM_FOR_A_POINT = 8;
const LEAST_USUAL_POINTS = 7;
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

/** That totals are no cases goes without saying in a paper. */
const isForPaper = (note: Text): boolean => typeof note === 'string' || note.key !== 'builder.totalsLeftOut';

export function figureNotes({ panels }: Figure, language: Language, reader?: 'paper'): string[] {
  return panels.flatMap(({ chart, style, isStale }, index) =>
    [
      ...(chart.notes ?? []).filter((note) => !reader || isForPaper(note)),
      ...limitNotes(chart, style, language),
      ...sentenceIf(isStale === true, 'recipe.stale.banner'),
    ].map((note) => (panels.length > 1 ? `${panelLetter(index)} ` : '') + translate(note, language)),
  );
}

/** How tall a chart should be, against the usual. */
export function tallness({ large, facets, series, x, y, map }: ChartBlock): number {
  if (map) {
    const { columns = 1, titles = [] } = facets ?? {};
    const rows = Math.max(1, Math.ceil(titles.length / columns));
    return Math.min(
      2.1,
      Math.max(
        0.7,
        facets
          ? 0.3 + rows * (0.06 + (1.45 * map.height) / map.width / columns)
          : 0.15 + (1.15 * map.height) / map.width,
      ),
    );
  }
  if (series[0]?.mark === 'images' && x.range && y.range)
    return Math.min(1.4, Math.max(0.5, (1.5 * (y.range[1] - y.range[0])) / (x.range[1] - x.range[0] || 1)));
  if (facets)
    return Math.min(
      2,
      Math.max(1, 0.3 + 0.36 * Math.ceil(facets.titles.length / facets.columns), facets.matrix ? 1.5 : 0),
    );
  const listed = y.scale === 'category' ? Math.max(0, ...series.map((each) => ('y' in each ? each.y.length : 0))) : 0;
  const isRound = series.some(({ mark }) => mark === 'space' || mark === 'radar');
  // Named rows cannot be thinned, since each name stands for its own line.
  const named = y.names ? 0.35 + y.names.length / 22 : 0;
  return Math.max(named, Math.min(2, Math.max(large ? 1.4 : isRound ? 1.2 : 1, listed / 20)));
}

/** How a figure is laid out across: its width in mm, the panels in a row, and the size of its type. */
export function figureAcross({ columns: wanted, style }: Figure): { width: number; columns: number; points: number } {
  const usual = PRESET_SIZES[style.preset ?? 'screen'];
  const width = style.width ?? (wanted > 1 ? Math.max(usual.width, 160) : usual.width);
  const columns = Math.max(1, Math.min(wanted, Math.floor(width / NARROWEST_PANEL_MM)));
  const fitting = Math.max(LEAST_USUAL_POINTS, Math.floor(width / columns / MM_FOR_A_POINT));
  return { width, columns, points: style.points ?? Math.min(usual.points, fitting) };
}

/** The title above a figure and the captions under its panels. Journals set the title as a caption of their own. */
export function figureWords(
  figure: Figure,
  language: Language,
  type: Type,
): Record<'title' | 'captions', Setting | undefined> {
  const { panels, style } = figure;
  const { width, columns } = figureAcross(figure);
  const room = (share: number): Room => ({
    width: share * width * PIXELS_PER_MM,
    height: Math.min(heightOfLines(4, type.size), 0.2 * (style.height ?? Infinity) * PIXELS_PER_MM),
  });
  const captions = panels.map(
    ({ chart, style: own }, index) =>
      `${panelLetter(index)} ${figureTitle({ title: chart.title, style: own }, language)}`,
  );
  const isTitled = style.showTitle ?? (style.preset !== 'apa' && style.preset !== 'journal');
  return {
    // Bold type is wider than the ruler says.
    title: isTitled ? type.fit([figureTitle(figure, language)], room(0.88), 1.2 * type.size) : undefined,
    captions: panels.length > 1 ? type.fit(captions, room(0.94 / columns)) : undefined,
  };
}

/** In mm. Unless its height was chosen, it grows to hold its words. */
export function figureSize(figure: Figure): { width: number; height: number } {
  const { panels, style } = figure;
  const { width, columns, points } = figureAcross(figure);
  const grown = (): number => {
    const usual = PRESET_SIZES[style.preset ?? 'screen'];
    const type = new Type(points * PIXELS_PER_POINT);
    // A narrow chart needs to be squarer, since its labels take as much room as a wide one's.
    const height = usual.height * (0.3 + (0.7 * width) / columns / usual.width) * PIXELS_PER_MM;
    const heightOf = ({ chart, style: own }: Panel): number =>
      chartHeight(chart, own, { width: (width / columns) * PIXELS_PER_MM, height: height * tallness(chart) }, type);
    const { title, captions } = figureWords(figure, 'en', type);
    const row = Math.max(height, ...panels.map(heightOf)) + (captions?.height ?? 0);
    return Math.round(
      (row * Math.ceil(panels.length / columns) + (title ? title.height - title.size : 0)) / PIXELS_PER_MM,
    );
  };
  return { width, height: Math.min(Math.max(style.height ?? grown(), SIZE_LIMITS_MM.min), SIZE_LIMITS_MM.max) };
}
