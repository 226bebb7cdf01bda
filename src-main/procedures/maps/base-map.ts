// An atlas laid flat, in whole units from the top left.
import { extent, indexOfGreatest } from '@shared/arrays/numbers';
import { bilingual } from '@shared/locales/text';
import type { BaseMap } from '@shared/output/map';
import type { Province } from '@shared/regions/provinces';
import { STEPS_PER_DEGREE, type Position } from '@shared/regions/shapes';
import { geoConicEqualArea, geoEqualEarth, geoPath, type GeoProjection } from 'd3-geo';
import type { Area, Atlas } from './atlas';

export const EARTH_KM = 6371;
/** Across the longer side of a map that stands alone: finer than 300 dots an inch on a page. */
const UNITS = 2400;
const TILE = { pitch: 100, side: 94 };
const WIDEST_CONIC = 160;
/** The projection of China's official maps. */
const CHINA = { meridian: 105, parallels: [25, 47] as [number, number] };

type Point = [number, number];

function tileMap(all: Province[]): BaseMap {
  const { pitch, side } = TILE;
  const [width, height] = [0, 1].map((axis) => pitch * extent(all.map(({ tile }) => tile[axis])).max + side);
  return {
    width,
    height,
    isSchematic: true,
    places: all.map(({ region, short, tile: [column, row] }) => ({
      name: bilingual(...region.name),
      short: bilingual(...short),
      outline: `M${column * pitch} ${row * pitch}l${side} 0 0 ${side} ${-side} 0z`,
      centre: [column * pitch + side / 2, row * pitch + side / 2],
      room: [side, side],
    })),
  };
}

/** Equal in area, so that no region's fill weighs more than its ground. A scale bar holds only for the conic one. */
function projectionFor(points: Position[]): { projection: GeoProjection; isConic: boolean } {
  const span = (values: number[]): Point => {
    const { min, max } = extent(values);
    return [min / STEPS_PER_DEGREE, max / STEPS_PER_DEGREE];
  };
  const [south, north] = span(points.map(([, y]) => y));
  // The Aleutians and Fiji lie on both sides of 180°.
  const [[west, east]] = [
    span(points.map(([x]) => x)),
    span(points.map(([x]) => (x < 0 ? x + 360 * STEPS_PER_DEGREE : x))),
  ].sort((a, b) => a[1] - a[0] - (b[1] - b[0]));
  if (east - west > WIDEST_CONIC) return { projection: geoEqualEarth(), isConic: false };
  const isChina = west > 70 && west < 76 && east > 132 && east < 138 && south > 0 && north < 56;
  const sixth = (north - south) / 6;
  const { meridian, parallels } = isChina
    ? CHINA
    : { meridian: (west + east) / 2, parallels: [south + sixth, north - sixth] as Point };
  return { projection: geoConicEqualArea().parallels(parallels).rotate([-meridian, 0]), isConic: true };
}

/** Points that fall together are drawn once. A path of one point shows as a dot, so no islet is lost. */
function pathText(path: Point[], end: string): string {
  const steps = path
    .slice(1)
    .flatMap(([x, y], at) => (x === path[at][0] && y === path[at][1] ? [] : `${x - path[at][0]} ${y - path[at][1]}`));
  return `M${path[0].join(' ')}l${steps.join(' ') || '0 0'}${end}`;
}

/** Where a name goes: in the largest ring, at the middle of its widest stretch on the level of its centroid. */
function labelSpot(rings: Point[][]): Pick<BaseMap['places'][number], 'centre' | 'room'> {
  const plane = geoPath();
  const polygons = rings.map((ring) => ({ type: 'Polygon' as const, coordinates: [ring] }));
  const largest = indexOfGreatest(polygons.map((polygon) => plane.area(polygon)));
  const ring = rings[largest];
  const level = Math.floor(plane.centroid(polygons[largest])[1]) + 0.5;
  const crossings = ring
    .flatMap(([x, y], at) => {
      const [nextX, nextY] = ring[(at + 1) % ring.length];
      return y < level === nextY < level ? [] : x + ((level - y) * (nextX - x)) / (nextY - y);
    })
    .sort((a, b) => a - b);
  if (crossings.length === 0) return { centre: ring[0], room: [0, 0] };
  const widths = crossings.map((x, at) => (at % 2 ? -1 : crossings[at + 1] - x));
  const widest = indexOfGreatest(widths);
  const { min, max } = extent(ring.map(([, y]) => y));
  return {
    centre: [Math.round(crossings[widest] + widths[widest] / 2), Math.round(level)],
    room: [Math.round(widths[widest]), max - min],
  };
}

function boundaryMap(areas: Area[], lines: Position[][], units: number): BaseMap {
  const all = [...areas.map(({ rings }) => rings), lines];
  const { projection, isConic } = projectionFor(all.flat(2));
  const flat = all.map((paths) =>
    paths.map((path) => path.map(([x, y]) => projection([x / STEPS_PER_DEGREE, y / STEPS_PER_DEGREE])!)),
  );
  const points = flat.flat(2);
  const [across, down] = [0, 1].map((axis) => extent(points.map((point) => point[axis])));
  const scale = units / (Math.max(across.max - across.min, down.max - down.min) || 1);
  for (const point of points) {
    point[0] = Math.round((point[0] - across.min) * scale);
    point[1] = Math.round((point[1] - down.min) * scale);
  }
  const [width, height] = [across, down].map(({ min, max }) => Math.max(1, Math.round((max - min) * scale)));
  return {
    width,
    height,
    places: areas.map(({ name }, place) => ({
      name,
      outline: flat[place].map((ring) => pathText(ring, 'z')).join(''),
      ...labelSpot(flat[place]),
    })),
    lines: flat
      .at(-1)!
      .map((line) => pathText(line, ''))
      .join(''),
    kilometres: isConic ? EARTH_KM / (projection.scale() * scale) : undefined,
  };
}

/** `abreast` maps share the page's width, and need less detail. */
export const baseMapOf = (atlas: Atlas, abreast: number): BaseMap =>
  'provinces' in atlas ? tileMap(atlas.provinces) : boundaryMap(atlas.areas, atlas.lines, UNITS / abreast);
