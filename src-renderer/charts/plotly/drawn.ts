// What plotly.js keeps on a plot's elements, for drawing into it. It is not public, so an upgrade may change it.
import type { Box } from './sheet';

const SVG = 'http://www.w3.org/2000/svg';

interface DrawnAxis {
  c2p(value: number, clipped?: boolean): number;
  _offset: number;
  _length: number;
}

interface Trace {
  index: number;
  /** The index of its series. */
  meta: number;
  visible: boolean | string;
  xaxis: string;
  yaxis: string;
  legendgroup: string;
  marker?: { maxdisplayed: number; opacity: number; size: number | number[]; color: string };
  selectedpoints?: number[];
}

export interface DrawnTrace {
  group: Element;
  trace: Trace;
  points: { x: number; y: number }[];
  pixelsOf: (x: number, y: number) => number[];
}

/** A pair of axes, in the pixels of the whole chart. */
export interface Area extends Box {
  x(value: number): number;
  y(value: number): number;
}

/** What plotly.js worked out for each point of a trace. Its shape goes by the trace's type. */
export interface Worked<Point = unknown> {
  trace: Trace;
  points: Point[];
}

function axesOf(plot: HTMLElement, { xaxis, yaxis }: Pick<Trace, 'xaxis' | 'yaxis'>): DrawnAxis[] {
  const axes = Reflect.get(plot, '_fullLayout') as Record<string, DrawnAxis>;
  return [xaxis, yaxis].map((id) => axes[`${id[0]}axis${id.slice(1)}`]);
}

/** Undefined for a pie, or where nothing is drawn against the axes. */
export function areaOf(plot: HTMLElement, ids: Pick<Trace, 'xaxis' | 'yaxis'>): Area | undefined {
  const [x, y] = ids.xaxis ? axesOf(plot, ids) : [];
  if (!x?._length || !y?._length) return undefined;
  return {
    left: x._offset,
    top: y._offset,
    right: x._offset + x._length,
    bottom: y._offset + y._length,
    x: (value) => x._offset + x.c2p(value, true),
    y: (value) => y._offset + y.c2p(value, true),
  };
}

/** The room within the margins. */
export function plotBox(plot: HTMLElement): Box {
  const { l, t, w, h } = (Reflect.get(plot, '_fullLayout') as { _size: Record<string, number> })._size;
  return { left: l, top: t, right: l + w, bottom: t + h };
}

export function workedTraces(plot: HTMLElement): Worked[] {
  const traces = (Reflect.get(plot, 'calcdata') ?? []) as { trace: Trace }[][];
  return traces.map((points) => ({ trace: points[0].trace, points })).filter(({ trace }) => trace.visible === true);
}

export function drawnScatters(plot: HTMLElement): DrawnTrace[] {
  return [...plot.querySelectorAll('.scatterlayer .trace')].map((group) => {
    const points = Reflect.get(group, '__data__') as (DrawnTrace['points'][number] & Pick<DrawnTrace, 'trace'>)[];
    const [{ trace }] = points;
    const [xAxis, yAxis] = axesOf(plot, trace);
    return { group, trace, points, pixelsOf: (x, y) => [xAxis.c2p(x), yAxis.c2p(y)] };
  });
}

export function create(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Element | string)[]
): Element {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes))
    element.setAttribute(name, typeof value === 'number' ? String(Math.round(100 * value) / 100) : value);
  element.append(...children);
  return element;
}
