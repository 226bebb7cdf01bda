// The cells of heat maps, and the tiles of other maps.
import type { ChartBlock, SeriesOf } from '@shared/output/chart';
import { create, type Area } from './drawn';
import { inkOn, type Shading } from './shading';
import { holds, widened, type Box, type Sheet } from './sheet';
import { labeller, MOST_LABELLED_POINTS } from './value-text';

/** The edges of a heat map's columns and rows, and its values. */
export interface Cells {
  x: number[];
  y: number[];
  z: (number | undefined)[][];
}

const MOST_LABELLED_UNASKED = 64;
const HEAT_STEPS = 128;

function boxAround(area: Area, xs: number[], ys: number[]): Box {
  const [left, right] = xs.map((x) => area.x(x)).toSorted((a, b) => a - b);
  const [top, bottom] = ys.map((y) => area.y(y)).toSorted((a, b) => a - b);
  return { left, top, right, bottom };
}

function cellsOf({ x, y, z }: Cells, area: Area): { box: Box; value: number }[] {
  return z.flatMap((row, j) =>
    row.flatMap((value, i) =>
      Number.isFinite(value) ? [{ value: value!, box: boxAround(area, x.slice(i, i + 2), y.slice(j, j + 2)) }] : [],
    ),
  );
}

/** All or none, since a map with some of its values written would draw the eye to those. */
function labelAlike(cells: { box: Box; text: string; colour: string }[], area: Area, sheet: Sheet): void {
  const seen = cells.filter(({ box, text }) => text && holds(widened(area, 1), box));
  const width = Math.min(...seen.map(({ box }) => box.right - box.left)) - 2;
  const height = Math.min(...seen.map(({ box }) => box.bottom - box.top)) - 1;
  const { type } = sheet.look;
  const { texts, size, isWhole } = type.fit(
    seen.map(({ text }) => text),
    { width, height },
    type.sized(0.9),
  );
  if (!isWhole || size > height + 1) return void (sheet.leftOut += seen.length);
  seen.forEach(({ box, colour }, at) => {
    const centre = { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2, across: 0, down: 0 };
    sheet.write({ ...centre, lines: texts[at], size, colour: inkOn(colour) });
  });
}

export function labelCells(cells: Cells, area: Area, chart: ChartBlock, shading: Shading, sheet: Sheet): void {
  const count = cells.z.length * cells.z[0].length;
  if (count > MOST_LABELLED_POINTS || !(sheet.look.style.dataLabels ?? count <= MOST_LABELLED_UNASKED)) return;
  const spell = labeller(cells.z.flat(), chart.z?.percent);
  const labels = cellsOf(cells, area).map(({ box, value }) => ({
    box,
    text: spell(value),
    colour: shading.colourOf(value),
  }));
  labelAlike(labels, area, sheet);
}

export function labelTiles(
  { x, y, labels = [] }: SeriesOf<'hexagons'>,
  colours: string[],
  area: Area,
  sheet: Sheet,
): void {
  const tiles = labels.map((label, at) => ({
    box: boxAround(area, [x[at]! - 0.5, x[at]! + 0.5], [y[at]! - 0.4, y[at]! + 0.4]),
    text: sheet.look.plain(label),
    colour: colours[at],
  }));
  labelAlike(tiles, area, sheet);
}

/** plotly.js makes a picture with one pixel to a cell, which most programs blur. These are shapes, one for each colour. */
export function sharpCells(cells: Cells, area: Area, shading: Shading): Element {
  const outline = ({ box }: { box: Box }): string => {
    const [left, right] = [box.left, box.right].map((at) => (at - area.left).toFixed(2));
    const [top, bottom] = [box.top, box.bottom].map((at) => (at - area.top).toFixed(2));
    return `M${left},${top}H${right}V${bottom}H${left}Z`;
  };
  const byColour = Map.groupBy(cellsOf(cells, area), ({ value }) => shading.colourOf(value, HEAT_STEPS));
  // The stroke closes the hairlines that smoothing leaves between neighbours.
  const shapes = [...byColour].map(([fill, own]) =>
    create('path', { d: own.map(outline).join(''), fill, stroke: fill }),
  );
  return create('g', { class: 'cells', 'stroke-width': 0.3 }, ...shapes);
}
