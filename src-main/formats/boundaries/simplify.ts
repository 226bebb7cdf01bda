import { sum } from '@shared/arrays/numbers';
import type { Position, Shape } from '@shared/regions/shapes';
import type { FeatureCollection, GeometryCollection, MultiLineString, Polygon } from 'geojson';
import { feature } from 'topojson-client';
import { topology } from 'topojson-server';
import { presimplify, quantile, simplify } from 'topojson-simplify';

/** More than a printed page can show. */
const MOST_POINTS_KEPT = 200_000;

export const pointsIn = (shapes: Shape[]): number =>
  sum(shapes.flatMap(({ paths }) => paths.map(({ length }) => length)));

/** By Visvalingam's method, on borders that are held once, so that neighbours still meet. No island is lost. */
export function simplified(shapes: Shape[]): Shape[] {
  const count = pointsIn(shapes);
  if (count <= MOST_POINTS_KEPT) return shapes;
  const geometries = shapes.map(({ kind, paths }): Polygon | MultiLineString => ({
    type: kind === 'area' ? 'Polygon' : 'MultiLineString',
    coordinates: paths,
  }));
  const all: GeometryCollection = { type: 'GeometryCollection', geometries };
  const weighed = presimplify(topology({ all }) as Parameters<typeof presimplify>[0]);
  for (const arc of weighed.arcs) {
    // Its two weightiest inner points keep a small ring from closing up.
    const isRing = arc[0][0] === arc.at(-1)![0] && arc[0][1] === arc.at(-1)![1];
    for (const point of isRing
      ? arc
          .slice(1, -1)
          .sort((a, b) => b[2] - a[2])
          .slice(0, 2)
      : [])
      point[2] = Infinity;
  }
  // Weights are areas in halves of a square step, and those that tie with the limit go too.
  const thinned = simplify(weighed, quantile(weighed, MOST_POINTS_KEPT / count) + 0.25);
  const { features } = feature(thinned, thinned.objects.all) as FeatureCollection<Polygon>;
  return shapes.map(({ kind }, at) => ({ kind, paths: features[at].geometry.coordinates as Position[][] }));
}
