// The arrows of a path diagram, from the edge of one frame to the edge of another.
import type { SeriesOf } from '@shared/output/chart';
import { create } from './drawn';
import type { Box, Sheet } from './sheet';

type Point = [x: number, y: number];

/** How far along an arrow its label may stand, best first. */
const LABEL_PLACES = [0.5, 0.35, 0.65, 0.25, 0.75];

const centreOf = ({ left, top, right, bottom }: Box): Point => [(left + right) / 2, (top + bottom) / 2];

function edgeTowards(frame: Box, other: Box): Point {
  const [[x, y], [toX, toY]] = [centreOf(frame), centreOf(other)];
  const share = Math.min((frame.right - x) / Math.abs(toX - x), (frame.bottom - y) / Math.abs(toY - y));
  return [x + share * (toX - x), y + share * (toY - y)];
}

export function drawArrows(arrows: NonNullable<SeriesOf<'nodes'>['arrows']>, frames: Box[], sheet: Sheet): void {
  const { look, layer } = sheet;
  const [head, colour] = [0.7 * look.fontSize, look.ink.text];
  const drawn = arrows
    .filter(({ from, to }) => from !== to && Math.max(from, to) < frames.length)
    .map(({ from, to, label, dashed }) => {
      const [[x1, y1], [x2, y2]] = [edgeTowards(frames[from], frames[to]), edgeTowards(frames[to], frames[from])];
      const angle = Math.atan2(y2 - y1, x2 - x1);
      const barbs = [-0.35, 0.35].map((turn) => [
        x2 - head * Math.cos(angle + turn),
        y2 - head * Math.sin(angle + turn),
      ]);
      layer.append(
        create('line', {
          x1,
          y1,
          x2,
          y2,
          stroke: colour,
          'stroke-width': 1,
          ...(dashed && { 'stroke-dasharray': '4 3' }),
        }),
        create('polygon', { points: [[x2, y2], ...barbs].join(' '), fill: colour }),
      );
      return {
        label,
        places: LABEL_PLACES.map((share): Point => [x1 + share * (x2 - x1), y1 + share * (y2 - y1)]),
        angle,
      };
    });
  const size = look.type.sized(0.95);
  for (const { label, places, angle } of drawn) {
    // Above the line, and to the side from which it slopes away.
    const across = Math.abs(Math.sin(angle)) < 0.1 ? 0 : Math.sign(Math.tan(angle));
    sheet.place(
      places.map(([x, y]) => ({ x, y: y - 2, across, down: -1, lines: [look.plain(label)], size, isBacked: true })),
    );
  }
}
