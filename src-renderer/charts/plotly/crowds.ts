// plotly.js makes and styles an element for each point, which for thousands holds the page up for half a second.
// It is told to draw one point of a crowd, and that is stamped at every place. It still knows them all, for
// hovering and selecting. Exported figures get a plain copy for each, which any program can show.
import type { Data } from 'plotly.js';
import { create, type DrawnTrace } from './drawn';

const MOST_DRAWN_SINGLY = 400;
/** As plotly.js dims the points outside a selection. */
const UNSELECTED_OPACITY = 0.2;

interface Trace {
  mode?: string;
  x?: unknown[];
  marker?: { color?: unknown; size?: unknown };
  error_x?: { array?: unknown };
  error_y?: { array?: unknown };
}

function hasLikePoints({ mode, marker, error_x, error_y }: Trace): boolean {
  const varies = [marker?.color, marker?.size, error_x?.array, error_y?.array].some(Array.isArray);
  return mode === 'markers' && !varies;
}

export function withCrowdsLeftOut(data: Data[]): Data[] {
  const crowds = new Set((data as Trace[]).filter(hasLikePoints));
  if ([...crowds].reduce((sum, { x }) => sum + (x?.length ?? 0), 0) <= MOST_DRAWN_SINGLY) return data;
  return (data as Trace[]).map((trace) =>
    crowds.has(trace) ? { ...trace, marker: { ...trace.marker, maxdisplayed: 1 } } : trace,
  ) as Data[];
}

const placesOf = (points: DrawnTrace['points'], pixelsOf: DrawnTrace['pixelsOf']): number[][] =>
  points.map(({ x, y }) => pixelsOf(x, y)).filter((at) => at.every(Number.isFinite));

export function copyCrowd({ group, trace, points, pixelsOf }: DrawnTrace): void {
  const stamp = group.querySelector<SVGElement>('.point');
  if (!stamp || trace.marker?.maxdisplayed !== 1) return;
  const opacity = String(trace.marker.opacity);
  Object.assign(stamp.style, { opacity: '', fillOpacity: opacity, strokeOpacity: opacity });
  const crowd = create('g', { class: 'crowd', style: stamp.style.cssText });
  const d = stamp.getAttribute('d')!;
  for (const at of placesOf(points, pixelsOf))
    crowd.append(create('path', { d, transform: `translate(${at.join()})` }));
  stamp.replaceWith(crowd);
}

let stampCount = 0;

export function stampCrowd({ group, trace, points, pixelsOf }: DrawnTrace): void {
  const drawn = group.querySelector<SVGElement>('.point');
  const stamp = drawn ?? group.querySelector<SVGElement>('.crowd path');
  group.querySelector('.crowd')?.remove();
  if (!stamp || trace.marker?.maxdisplayed !== 1) return;
  for (const name of ['class', 'transform']) stamp.removeAttribute(name);
  const id = `stamp-${stampCount++}`;
  const layer = (members: DrawnTrace['points'], opacity: number): Element => {
    const places = placesOf(members, pixelsOf);
    const style = `fill: none; marker: url(#${id}); opacity: ${opacity}`;
    return create('polyline', { points: places.join(' '), style });
  };
  stamp.style.opacity = String(trace.marker.opacity);
  const selected = trace.selectedpoints?.map((index) => points[index]);
  const layers = selected ? [layer(points, UNSELECTED_OPACITY), layer(selected, 1)] : [layer(points, 1)];
  const marker = create('marker', { id, markerUnits: 'userSpaceOnUse', overflow: 'visible' }, stamp);
  group.append(create('g', { class: 'crowd' }, marker, ...layers));
}
