import { DASHES, MARKERS } from './style';

/** Okabe and Ito's colours, which colour-blind readers can tell apart, led by MATLAB's order for subsets. */
export const COLOURS = [
  '#0072b2',
  '#009e73',
  '#d55e00',
  '#cc79a7',
  '#e69f00',
  '#56b4e9',
  '#7f7f7f',
  '#8c6d31',
  '#5e3c99',
];
const GREYS = ['#000000', '#555555', '#000000', '#777777'];
const GREY_FILLS = ['#bdbdbd', '#ffffff', '#636363', '#ffffff', '#e3e3e3', '#ffffff', '#999999', '#ffffff'];
const PATTERNS = ['', '/', '', 'x', '.', '\\', '', '-', '+', '|'];
const OPEN_FIRST = [0, 5, 2, 6, 3, 1, 4].map((index) => MARKERS[index]);

/** How a series in one slot of the palette is told from the others. */
export interface Pen {
  colour: string;
  fill: string;
  pattern: string;
  dash: (typeof DASHES)[number];
  marker: (typeof MARKERS)[number];
}

const cycle = <T>(list: readonly T[], index: number): T => list[index % list.length];

export function penOf(slot: number, isGrey: boolean): Pen {
  if (isGrey) {
    const [fill, pattern] = [cycle(GREY_FILLS, slot), cycle(PATTERNS, slot)];
    return { colour: cycle(GREYS, slot), fill, pattern, dash: cycle(DASHES, slot), marker: cycle(OPEN_FIRST, slot) };
  }
  const round = Math.floor(slot / COLOURS.length);
  const colour = cycle(COLOURS, slot);
  const pattern = round > 0 ? cycle(PATTERNS.filter(Boolean), round - 1) : '';
  return { colour, fill: colour, pattern, dash: cycle(DASHES, round), marker: cycle(MARKERS.slice(0, 5), slot) };
}
