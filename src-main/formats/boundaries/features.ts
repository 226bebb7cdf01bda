// What both kinds of boundary file are read into.
import { UserError } from '@shared/errors';
import { isOnEarth, STEPS_PER_DEGREE, type Position, type Shape } from '@shared/regions/shapes';
import { damaged } from '../limits';

export const BOUNDARY_LIMITS = {
  bytes: 150 * 2 ** 20,
  features: 20_000,
  points: 5_000_000,
  rings: 200_000,
  fields: 255,
};

export interface Feature {
  shape: Shape;
  properties: Record<string, unknown>;
}

export const tooDetailed = (): UserError => {
  const { features, points, rings, fields } = BOUNDARY_LIMITS;
  return new UserError('boundaries.tooDetailed', { features, points, rings, fields });
};

/** What a type of geometry is, and how many lists deep its paths lie. */
const GEOMETRIES = new Map<unknown, [Shape['kind'], number]>([
  ['Polygon', ['area', 1]],
  ['MultiPolygon', ['area', 2]],
  ['LineString', ['line', 0]],
  ['MultiLineString', ['line', 1]],
]);

export const fieldsOf = (value: unknown): Record<string, unknown> =>
  typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};

function listIn(value: unknown): unknown[] {
  if (!Array.isArray(value)) throw damaged();
  return value;
}

function positionOf(value: unknown): Position {
  const [x, y] = listIn(value);
  if (typeof x !== 'number' || typeof y !== 'number') throw damaged();
  const position: Position = [Math.round(x * STEPS_PER_DEGREE), Math.round(y * STEPS_PER_DEGREE)];
  if (!isOnEarth(position)) throw new UserError('boundaries.notDegrees');
  return position;
}

/** The areas and lines among GeoJSON's features (RFC 7946), checked. Points and empty features are passed over. */
export function featuresOf(given: unknown): Feature[] {
  const features = listIn(given);
  if (features.length > BOUNDARY_LIMITS.features) throw tooDetailed();
  let [points, rings] = [0, 0];
  const pathOf = (path: unknown): Position[] => {
    points += listIn(path).length;
    if (points > BOUNDARY_LIMITS.points || ++rings > BOUNDARY_LIMITS.rings) throw tooDetailed();
    return listIn(path).map(positionOf);
  };
  return features.flatMap((feature) => {
    const { geometry, properties, id } = fieldsOf(feature);
    const parts = listIn(fieldsOf(geometry).geometries ?? [geometry]).map(fieldsOf);
    const shapes = (['area', 'line'] as const).map((kind) => ({
      kind,
      paths: parts
        .flatMap(({ type, coordinates }) => {
          const [own, depth] = GEOMETRIES.get(type) ?? [];
          return own === kind ? [coordinates].flat(depth).map(pathOf) : [];
        })
        .filter(({ length }) => length > 1),
    }));
    const shape = shapes.find(({ paths }) => paths.length > 0);
    return shape
      ? [
          {
            shape,
            properties: { ...fieldsOf(properties), ...(id !== undefined && { id: fieldsOf(properties).id ?? id }) },
          },
        ]
      : [];
  });
}
