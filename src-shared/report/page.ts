import { figureSize, restyled, type Figure } from '../charts/figure';

/** The room within the margins, in mm. */
export interface Page {
  width: number;
  height: number;
  /** Across the same sheet turned on its side. */
  landscapeWidth: number;
  /** The size of a template's own style for tables. */
  tablePoints?: number;
}

export const A4 = { width: 210, height: 297, margin: 22 };
export const USUAL_PAGE: Page = { width: 166, height: 253, landscapeWidth: 253 };

const LARGEST_FIGURE_POINTS = 11;
/** The rest is for the caption and notes. */
const TALLEST_SHARE = 0.85;

/** Redrawn to fit the page, rather than shrunk, so that its type stays legible. */
export function fittedToPage(figure: Figure, page = USUAL_PAGE): Figure {
  const { width } = figureSize(figure);
  const share = Math.min(1, page.width / width);
  const points =
    figure.style.preset === 'slides' ? Math.min(LARGEST_FIGURE_POINTS, figure.style.points ?? Infinity) : undefined;
  const chosenHeight = figure.style.height && figure.style.height * share;
  const narrowed = restyled(figure, { width: width * share, height: chosenHeight, points, showTitle: false });
  return restyled(narrowed, { height: Math.min(Math.round(TALLEST_SHARE * page.height), figureSize(narrowed).height) });
}
