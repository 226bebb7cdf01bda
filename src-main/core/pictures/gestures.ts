import { sum } from '@shared/arrays/numbers';
import type { Picture, Shape } from '@shared/pictures/picture';
import { normalised, type Point, type Stroke } from '@shared/pictures/strokes';

const POINTS = 12;
const ZONES = 3;
const DIRECTIONS = 8;
const STEPS_PER_STROKE = 24;
const MOST_COUNTED = 4;
export const GESTURE_FEATURES = 2 * POINTS + ZONES * ZONES * DIRECTIONS + MOST_COUNTED + 1;

const gap = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
const between = (a: Point, b: Point, share: number): Point => [
  a[0] + share * (b[0] - a[0]),
  a[1] + share * (b[1] - a[1]),
];
const centreOf = (points: Point[]): Point =>
  [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length) as Point;

/** Points at equal distances along a path, so that the speed of drawing does not count. */
function resampled(path: Point[], count: number): Point[] {
  let length = 0;
  const reached = path.map((point, at) => (length += gap(point, path[Math.max(0, at - 1)])));
  return Array.from({ length: count }, (_, step) => {
    const wanted = length * (step / (count - 1));
    const next = reached.findIndex((distance) => distance >= wanted);
    return next < 1
      ? path[0]
      : between(path[next - 1], path[next], (wanted - reached[next - 1]) / (reached[next] - reached[next - 1]));
  });
}

/** How far the pen travels in each direction in each zone, with each step shared among its neighbours. */
function directionsByZone(strokes: Stroke[]): number[] {
  const travel = new Float64Array(ZONES * ZONES * DIRECTIONS);
  const share = (distance: number): number => Math.max(0, 1 - Math.abs(distance));
  for (const stroke of strokes) {
    stroke.slice(1).forEach((to, at) => {
      const from = stroke[at];
      const [x, y] = between(from, to, 0.5).map((place) => (place + 0.5) * (ZONES - 1));
      const heading = (Math.atan2(to[1] - from[1], to[0] - from[0]) / (2 * Math.PI)) * DIRECTIONS;
      const length = gap(from, to);
      for (let cell = 0; cell < travel.length; cell++) {
        const zone = Math.floor(cell / DIRECTIONS);
        const turn = ((heading - (cell % DIRECTIONS) + 2.5 * DIRECTIONS) % DIRECTIONS) - DIRECTIONS / 2;
        travel[cell] += length * share(turn) * share(x - (zone % ZONES)) * share(y - Math.floor(zone / ZONES));
      }
    });
  }
  const total = sum(travel) || 1;
  return Array.from(travel, (length) => 3 * Math.sqrt(length / total));
}

/** The same wherever, however large and however fast it is drawn, and whichever finger touches first. */
export function gestureFeatures(drawn: Stroke[]): number[] {
  const strokes = normalised(drawn).map((stroke) => resampled(stroke, STEPS_PER_STROKE));
  const course = Array.from({ length: POINTS }, (_, step) =>
    centreOf(strokes.map((stroke) => resampled(stroke, POINTS)[step])),
  );
  const spread = (points: Point[]): number =>
    points.reduce((sum, point) => sum + gap(point, centreOf(points)), 0) / points.length;
  return [
    ...course.flat(),
    ...directionsByZone(strokes),
    ...Array.from({ length: MOST_COUNTED }, (_, count) => Number(Math.min(strokes.length, MOST_COUNTED) === count + 1)),
    2 * (spread(strokes.map((stroke) => stroke.at(-1)!)) - spread(strokes.map(([first]) => first))),
  ];
}

/** How a set of handwritten pictures looks: its two levels, and the share of the side that the writing spans. */
export interface Handwriting {
  paper: number;
  ink: number;
  extent: number;
}

export const PEN_SHARE = 0.14;

/** A drawing as such a picture. */
export function drawnPicture(drawn: Stroke[], { width, height }: Shape, { paper, ink, extent }: Handwriting): Picture {
  const span = extent * Math.max(width, height);
  const [radius, reach] = [(PEN_SHARE * span) / 2, (1 - PEN_SHARE) * span];
  const dots = normalised(drawn).flatMap((stroke) =>
    resampled(stroke, 200).map(([x, y]): Point => [x * reach + (width - 1) / 2, y * reach + (height - 1) / 2]),
  );
  const cover = new Float32Array(width * height);
  for (const dot of dots) {
    for (let y = Math.max(0, Math.floor(dot[1] - radius)); y <= Math.min(height - 1, dot[1] + radius + 1); y++) {
      for (let x = Math.max(0, Math.floor(dot[0] - radius)); x <= Math.min(width - 1, dot[0] + radius + 1); x++)
        cover[y * width + x] = Math.max(cover[y * width + x], Math.min(1, radius + 0.5 - gap(dot, [x, y])));
    }
  }
  return { width, height, channels: 1, pixels: Uint8Array.from(cover, (share) => paper + share * (ink - paper)) };
}
