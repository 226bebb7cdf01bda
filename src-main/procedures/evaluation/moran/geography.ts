// Where the places of an atlas lie, and which of them touch.
import { indices, thinned } from '@shared/arrays/indices';
import { indexOfGreatest, indexOfLeast } from '@shared/arrays/numbers';
import { STEPS_PER_DEGREE, type Position } from '@shared/regions/shapes';
import { geoDistance, geoPath } from 'd3-geo';
import type { Area, Atlas } from '../../maps/atlas';

/** An island's nearest coast is looked for in this many regions, at this many points of each. */
const COASTS = { regions: 8, points: 300 };

export interface Geography {
  /** In radians. */
  distance(this: void, from: number, to: number): number;
  borders(this: void, place: number): Iterable<number>;
  /** The place in `others` of the one that an island is joined to. */
  nearestCoast(this: void, island: number, others: number[]): number;
}

const inDegrees = ([x, y]: Position): Position => [x / STEPS_PER_DEGREE, y / STEPS_PER_DEGREE];

/** Of its largest ring. */
function centreOf({ rings }: Area): Position {
  const plane = geoPath();
  const polygons = rings.map((ring) => ({ type: 'Polygon' as const, coordinates: [ring] }));
  const centre = plane.centroid(polygons[indexOfGreatest(polygons.map((polygon) => plane.area(polygon)))]);
  return inDegrees(Number.isNaN(centre[0]) ? rings[0][0] : centre);
}

/** Queen's contiguity: areas touch if they share a point. */
function bordersOf(areas: Area[]): Set<number>[] {
  const owners = new Map<number, Set<number>>();
  areas.forEach(({ rings }, place) => {
    for (const [x, y] of rings.flat()) {
      const key = x * 200 * STEPS_PER_DEGREE + y;
      owners.set(key, (owners.get(key) ?? new Set<number>()).add(place));
    }
  });
  const borders = areas.map(() => new Set<number>());
  for (const sharing of owners.values())
    for (const a of sharing) for (const b of sharing) if (a !== b) borders[a].add(b);
  return borders;
}

export function geographyOf(atlas: Atlas): Geography {
  const centres = 'provinces' in atlas ? atlas.provinces.map(({ capital }) => capital) : atlas.areas.map(centreOf);
  const distance = (from: number, to: number): number => geoDistance(centres[from], centres[to]);
  if ('provinces' in atlas) {
    const { provinces } = atlas;
    return {
      distance,
      borders: (place) => provinces[place].borders,
      nearestCoast: (island, others) =>
        indexOfLeast(others.map((other) => (other === provinces[island].across ? 0 : distance(island, other)))),
    };
  }
  const borders = bordersOf(atlas.areas);
  const coastOf = (place: number): Position[] => {
    const points = atlas.areas[place].rings.flat();
    return Array.from(thinned(indices(points.length), COASTS.points), (at) => inDegrees(points[at]));
  };
  return {
    distance,
    borders: (place) => borders[place],
    nearestCoast(island, others) {
      const distances = others.map((other) => distance(island, other));
      const near = [...others.keys()].sort((a, b) => distances[a] - distances[b]).slice(0, COASTS.regions);
      const own = coastOf(island);
      const gapTo = (place: number): number =>
        Math.min(...coastOf(place).map((point) => Math.min(...own.map((mine) => geoDistance(mine, point)))));
      return near[indexOfLeast(near.map((at) => gapTo(others[at])))];
    },
  };
}
