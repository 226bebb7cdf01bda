export type Point = [x: number, y: number];
/** The path of one finger or pen, from touching to lifting, with y running down. */
export type Stroke = Point[];

const PREFIX = 'strokes:';
export const STROKE_LIMITS = { strokes: 32, characters: 100_000 };

export const holdsStrokes = (cell: unknown): cell is string => typeof cell === 'string' && cell.startsWith(PREFIX);

/** A drawing as a text cell: `strokes:x y x y/x y x y`. */
export function strokesCell(strokes: Stroke[]): string {
  return PREFIX + strokes.map((stroke) => stroke.flat().map(Math.round).join(' ')).join('/');
}

export function strokesInCell(cell: unknown): Stroke[] | undefined {
  if (!holdsStrokes(cell) || cell.length > STROKE_LIMITS.characters) return undefined;
  const lists = cell
    .slice(PREFIX.length)
    .split('/')
    .map((text) => text.trim().split(/\s+/).map(Number));
  const isSound = (list: number[]): boolean => list.length % 2 === 0 && list.every((value) => Math.abs(value) < 1e9);
  if (lists.length > STROKE_LIMITS.strokes || !lists.every(isSound)) return undefined;
  return lists.map((list) => Array.from({ length: list.length / 2 }, (_, at) => [list[2 * at], list[2 * at + 1]]));
}

/** The same drawing, centred on the origin with its longer side 1. */
export function normalised(strokes: Stroke[]): Stroke[] {
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const values = strokes.flat().map((point) => point[axis]);
    return [Math.min(...values), Math.max(...values)];
  });
  const side = Math.max(right - left, bottom - top) || 1;
  return strokes.map((stroke) =>
    stroke.map(([x, y]) => [(x - (left + right) / 2) / side, (y - (top + bottom) / 2) / side]),
  );
}
