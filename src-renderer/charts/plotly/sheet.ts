// plotly.js sets its labels wherever they fall. Ours are written over the finished plot, each where there is room.
import { heightOfLines, LEADING } from '@shared/charts/lettering';
import { create } from './drawn';
import type { Look } from './look';

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Where text might go: beside a point, on the side that `across` and `down` give as -1, 0 or 1. */
export interface Spot {
  x: number;
  y: number;
  across: number;
  down: number;
  lines: string[];
  size: number;
  /** It reads upwards. */
  isTurned?: boolean;
  colour?: string;
  /** On a patch of paper, since lines or patterns may pass behind it. */
  isBacked?: boolean;
  /** A line joins it to this point. */
  leader?: [x: number, y: number];
}

/** From the top of a line to its baseline, in ems. */
const ASCENT = 0.86;

export const overlaps = (a: Box, b: Box, gap = 0): boolean =>
  a.left < b.right + gap && b.left < a.right + gap && a.top < b.bottom && b.top < a.bottom;

export const holds = (outer: Box, inner: Box): boolean =>
  inner.left >= outer.left && inner.right <= outer.right && inner.top >= outer.top && inner.bottom <= outer.bottom;

export const rectOf = ({ left, top, right, bottom }: Box, paint: Record<string, string | number>): Element =>
  create('rect', { x: left, y: top, width: right - left, height: bottom - top, ...paint });

export const widened = ({ left, top, right, bottom }: Box, by: number): Box => ({
  left: left - by,
  top: top - by,
  right: right + by,
  bottom: bottom + by,
});

export class Sheet {
  readonly layer: Element;
  readonly bounds: Box;
  /** How many names and labels found no room. */
  leftOut = 0;
  private readonly taken: Box[] = [];

  constructor(readonly look: Look) {
    const { family, ink, canvas } = look;
    this.layer = create('g', { class: 'lettering', 'font-family': family, fill: ink.text, 'pointer-events': 'none' });
    this.bounds = { left: 0, top: 0, right: canvas.width, bottom: canvas.height };
  }

  boxOf({ x, y, across, down, lines, size, isTurned }: Spot): Box {
    const lengths = [size * Math.max(...lines.map(this.look.type.emsOf)), heightOfLines(lines.length, size)];
    const [width, height] = isTurned ? lengths.toReversed() : lengths;
    const [left, top] = [x + ((across - 1) * width) / 2, y + ((down - 1) * height) / 2];
    return { left, top, right: left + width, bottom: top + height };
  }

  reserve(...boxes: Box[]): void {
    this.taken.push(...boxes);
  }

  isFree(box: Box, gap = 0): boolean {
    return holds(this.bounds, box) && !this.taken.some((other) => overlaps(box, other, gap));
  }

  /** At the first of the spots that is free and that `suits`. */
  place(spots: Iterable<Spot>, suits: (box: Box, spot: Spot) => boolean = () => true): void {
    for (const spot of spots) {
      const box = this.boxOf(spot);
      if (this.isFree(box, spot.isTurned ? -0.07 * spot.size : spot.size / 4) && suits(box, spot))
        return this.write(spot);
    }
    this.leftOut++;
  }

  write(spot: Spot, parent = this.layer): void {
    const { lines, size, isTurned, colour, isBacked, leader } = spot;
    const { ink } = this.look;
    const box = this.boxOf(spot);
    this.reserve(box);
    if (isBacked) parent.append(rectOf(box, { fill: ink.paper, 'fill-opacity': 0.8 }));
    if (leader) {
      const [x1, y1] = leader;
      const end = {
        x2: Math.min(Math.max(x1, box.left - 1), box.right + 1),
        y2: Math.min(Math.max(y1, box.top), box.bottom),
      };
      parent.append(create('line', { x1, y1, ...end, stroke: ink.line, 'stroke-width': 0.5 }));
    }
    const side = isTurned ? -spot.down : spot.across;
    const paint = {
      'font-size': size,
      'text-anchor': ['end', 'middle', 'start'][side + 1],
      ...(colour && { fill: colour }),
    };
    lines.forEach((line, at) => {
      const baseline = (ASCENT + at * LEADING) * size;
      const place: Record<string, string | number> = isTurned
        ? { transform: `translate(${box.left + baseline} ${spot.y}) rotate(-90)` }
        : { x: spot.x, y: box.top + baseline };
      parent.append(create('text', { ...place, ...paint }, line));
    });
  }
}
