// Boundaries are a dataset with a row for each region, and its outline in a text cell.
import type { Variable } from '../table/variable';

/** Its label is the map's approval number. */
export const SHAPE_COLUMN = 'geometry';
/** Places are kept in whole steps of about a metre. */
export const STEPS_PER_DEGREE = 100_000;

const CELL = /^(area|line):[-\d /]*$/;

export type Position = [longitude: number, latitude: number];

/** An area's rings, holes among them, or a line's pieces. Positions are in steps. */
export interface Shape {
  kind: 'area' | 'line';
  paths: Position[][];
}

export const isShapeColumn = ({ name, type }: Pick<Variable, 'name' | 'type'>): boolean =>
  name === SHAPE_COLUMN && type === 'text';

/** `area:x y dx dy …/x y dx dy …` */
export function shapeCell({ kind, paths }: Shape): string {
  const spelt = paths.map((path) =>
    path.map(([x, y], at) => (at === 0 ? `${x} ${y}` : `${x - path[at - 1][0]} ${y - path[at - 1][1]}`)).join(' '),
  );
  return `${kind}:${spelt.join('/')}`;
}

export const isOnEarth = ([x, y]: Position): boolean =>
  Math.abs(x) <= 360.01 * STEPS_PER_DEGREE && Math.abs(y) <= 90.01 * STEPS_PER_DEGREE;

export function outlineInCell(cell: unknown): Shape | undefined {
  if (typeof cell !== 'string' || !CELL.test(cell)) return undefined;
  const paths = cell
    .slice(5)
    .split('/')
    .map((text) => {
      const steps = text.split(' ').map(Number);
      let [x, y] = [0, 0];
      return Array.from({ length: steps.length >> 1 }, (_, at): Position => [
        (x += steps[2 * at]),
        (y += steps[2 * at + 1]),
      ]);
    });
  const isSound = paths.every((path) => path.length > 0 && path.every(isOnEarth));
  return isSound ? { kind: cell.slice(0, 4) as Shape['kind'], paths } : undefined;
}
