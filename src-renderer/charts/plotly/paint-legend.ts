import { SAMPLE, type Legend } from '@shared/charts/legend';
import type { SeriesStyle } from '@shared/charts/style';
import { create } from './drawn';
import { rectOf, widened, type Box, type Sheet } from './sheet';

interface Pattern {
  shape: string;
  fgcolor: string;
  size: number;
  solidity: number;
}

/** The trace that an entry stands for. */
export interface Sampled {
  type: string;
  legendgroup: string;
  mode?: string;
  opacity?: number;
  fillcolor?: string;
  fillpattern?: Pattern;
  line?: { color: string; width: number; dash?: SeriesStyle['dash'] };
  marker?: { color: string | number[]; size?: number | number[]; symbol?: string; opacity?: number; pattern?: Pattern };
}

// The next three are as plotly.js draws them: dashes in units of the line's width, markers around a unit radius, and
// hatching across a unit tile.
const DASHES = { solid: [], dash: [3, 3], dot: [1, 1], dashdot: [3, 1, 1, 1], longdash: [5, 5] };
const MARKERS: Record<string, string> = {
  circle: 'M1,0A1,1 0 1,1 0,-1A1,1 0 0,1 1,0Z',
  diamond: 'M1.3,0L0,1.3L-1.3,0L0,-1.3Z',
  square: 'M1,1H-1V-1H1Z',
  'triangle-up': 'M-1.15,.5H1.15L0,-1Z',
  cross: 'M1.2,.4H.4V1.2H-.4V.4H-1.2V-.4H-.4V-1.2H.4V-.4H1.2Z',
};
const HATCHES: Record<string, [path: string, angle: number]> = {
  '-': ['M0,.5H1', 0],
  '|': ['M.5,0V1', 0],
  '+': ['M0,.5H1M.5,0V1', 0],
  '/': ['M.5,0V1', 45],
  '\\': ['M0,.5H1', 45],
  x: ['M0,.5H1M.5,0V1', 45],
};

let patternCount = 0;

function hatching(box: Box, { shape, fgcolor, size, solidity }: Pattern): Element[] {
  const id = `sample-${patternCount++}`;
  const [d, angle] = HATCHES[shape] ?? ['', 0];
  const transform = `scale(${size})`;
  const mark = d
    ? create('path', { d, transform, stroke: fgcolor, 'stroke-width': solidity / (d.split('M').length - 1) })
    : create('circle', { cx: 0.5, cy: 0.5, r: Math.sqrt(solidity / Math.PI), transform, fill: fgcolor });
  const tile = { id, width: size, height: size, patternUnits: 'userSpaceOnUse', patternTransform: `rotate(${angle})` };
  return [create('pattern', tile, mark), rectOf(box, { fill: `url(#${id})` })];
}

/** Office ignores the opacity in a colour of eight digits. */
const fillOf = (colour: string): Record<string, string | number> => ({
  fill: colour.slice(0, 7),
  'fill-opacity': Number.parseInt(colour.slice(7) || 'ff', 16) / 255,
});

function sampleOf(
  { type, mode = '', fillcolor, fillpattern, line, marker }: Sampled,
  box: Box,
  { look }: Sheet,
): Element[] {
  const colour = typeof marker?.color === 'string' ? marker.color : look.ink.line;
  const fill = type === 'bar' ? colour : fillcolor;
  if (fill) {
    const pattern = fillpattern ?? marker?.pattern;
    const stroke = type === 'bar' ? (look.isGrey ? look.ink.line : 'none') : line?.width ? line.color : 'none';
    return [
      rectOf(box, { ...fillOf(fill), stroke, 'stroke-width': 0.75 }),
      ...(pattern?.shape ? hatching(box, pattern) : []),
    ];
  }
  const [x, y] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
  const parts: Element[] = [];
  if (line && mode.includes('lines')) {
    const dashes =
      DASHES[line.dash ?? 'solid'].map((length) => length * Math.max(3, line.width) * 0.7).join() || 'none';
    const pen = { stroke: line.color, 'stroke-width': line.width, 'stroke-dasharray': dashes };
    parts.push(create('line', { x1: box.left, x2: box.right, y1: y, y2: y, ...pen }));
  }
  if (marker && mode.includes('markers')) {
    const [shape, open] = (marker.symbol ?? 'circle').split(/(?=-open)/);
    const radius = Math.min(3.25 * look.scale, 0.4 * (box.bottom - box.top));
    const paint = { fill: open ? 'none' : colour, stroke: open ? colour : 'none', 'stroke-width': 1 / radius };
    parts.push(create('path', { d: MARKERS[shape], transform: `translate(${x} ${y}) scale(${radius})`, ...paint }));
  }
  return parts;
}

/** Each entry is a group that names its traces, so that a click can hide them. */
export function paintLegend(legend: Legend, traces: Sampled[], shown: Set<string>, plot: Box, sheet: Sheet): void {
  const { canvas, fontSize, ink } = sheet.look;
  const { place, size, width, height } = legend;
  const centred = Math.min((plot.left + plot.right - width) / 2, canvas.width - width - fontSize / 2);
  const [left, top] = {
    top: [Math.max(fontSize / 2, centred), fontSize / 2],
    right: [canvas.width - width - fontSize / 2, fontSize],
    'inside-left': [plot.left + fontSize, plot.top + fontSize / 2],
    'inside-right': [plot.right - width - fontSize, plot.top + fontSize / 2],
  }[place];
  const whole = { left, top, right: left + width, bottom: top + height };
  // The plot's own paper stops short of a legend on its right.
  const paper = place === 'right' ? { ...sheet.bounds, left } : widened(whole, 2);
  sheet.layer.append(rectOf(paper, { fill: ink.paper, 'fill-opacity': place === 'right' ? 1 : 0.8 }));
  sheet.reserve(whole);
  legend.entries.forEach(({ lines, ...at }, index) => {
    const trace = traces[index];
    const [x, y] = [left + at.left, top + at.top];
    const box = { left: x, right: x + SAMPLE.width * size, top: y + 0.05 * size, bottom: y + 0.95 * size };
    const opacity = shown.has(trace.legendgroup) ? 1 : 0.4;
    const marks = { class: 'legend-entry', 'data-group': trace.legendgroup, opacity, 'pointer-events': 'bounding-box' };
    const entry = create('g', marks, ...sampleOf(trace, box, sheet));
    sheet.write({ x: box.right + SAMPLE.after * size, y, across: 1, down: 1, lines, size }, entry);
    sheet.layer.append(entry);
  });
}
