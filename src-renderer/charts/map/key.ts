// A map's legend, scale bar and north arrow.
import { LEADING, type Room } from '@shared/charts/lettering';
import { message, type Text } from '@shared/locales/text';
import type { ChartMap } from '@shared/output/map';
import { formatNumber } from '@shared/output/format-number';
import { create } from '../plotly/drawn';
import type { Look } from '../plotly/look';
import { blend } from '../plotly/shading';
import { rectOf, type Box, type Sheet } from '../plotly/sheet';
import type { Fills } from './fills';

const RAMP_STEPS = 24;

/** A line of the legend, drawn from its top left. */
interface Entry extends Room {
  draw(sheet: Sheet, left: number, top: number): void;
}

export interface KeyContent {
  map: ChartMap;
  title: Text;
  fills: Fills;
  hasBlanks: boolean;
  /** The largest symbol's value and radius. */
  largest: { size: number; radius: number };
}

export const symbolAt = (x: number, y: number, radius: number, { ink, isGrey }: Look): Element =>
  create('circle', {
    cx: x,
    cy: y,
    r: radius,
    fill: isGrey ? ink.paper : '#d55e00',
    'fill-opacity': 0.6,
    stroke: ink.text,
    'stroke-width': 0.6,
  });

/** The largest of 1, 2 and 5 times a power of ten that is no more than the value. */
function roundDown(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value));
  return Number((power * ([5, 2].find((step) => step * power <= value) ?? 1)).toPrecision(1));
}

function entriesOf({ map, title, fills, hasBlanks, largest }: KeyContent, look: Look, widest: number): Entry[] {
  const size = look.type.sized(0.9);
  const line = LEADING * size;
  const edge = { stroke: look.ink.line, 'stroke-width': 0.5 };
  const entry = (text: Text, sign: Room, drawSign?: (box: Box) => Element): Entry => {
    const indent = sign.width && sign.width + size / 2;
    const { texts, width, height } = look.type.set([look.plain(text)], size, widest - indent);
    const whole = Math.max(sign.height, height) + size / 3;
    return {
      width: indent + width,
      height: whole,
      draw(sheet, left, top) {
        const y = top + whole / 2;
        if (drawSign)
          sheet.layer.append(
            drawSign({ left, right: left + sign.width, top: y - sign.height / 2, bottom: y + sign.height / 2 }),
          );
        sheet.write({ x: left + indent, y, across: 1, down: 0, lines: texts[0], size });
      },
    };
  };
  const heading = (text: Text): Entry[] => (look.plain(text) ? [entry(text, { width: 0, height: line })] : []);
  const swatch = (text: Text, fill: string): Entry =>
    entry(text, { width: 1.6 * size, height: size }, (box) => rectOf(box, { fill, ...edge }));
  const ramp: Entry = {
    width: 9 * size,
    height: 2.6 * size,
    draw(sheet, left, top) {
      const step = this.width / RAMP_STEPS;
      for (let at = 0; at < RAMP_STEPS; at++) {
        const box = {
          left: left + at * step,
          right: left + (at + 1.05) * step,
          top: top + size / 6,
          bottom: top + 1.16 * size,
        };
        sheet.layer.append(rectOf(box, { fill: blend(fills.ramp, at / (RAMP_STEPS - 1)) }));
      }
      [fills.low, fills.high].forEach((end, side) =>
        sheet.write({
          x: left + side * this.width,
          y: top + line,
          across: 1 - 2 * side,
          down: 1,
          lines: [formatNumber(end)],
          size,
        }),
      );
    },
  };
  const circles = largest.size > 0 ? [1, 0.25].map((share) => roundDown(share * largest.size)) : [];
  const isFilled = map.classes !== undefined || fills.high >= fills.low;
  return [
    ...(isFilled
      ? [...heading(title), ...(map.classes?.map((name, at) => swatch(name, fills.classes[at])) ?? [ramp])]
      : []),
    ...(isFilled && hasBlanks ? [swatch(message('map.noData'), fills.blank)] : []),
    ...heading(map.sizeTitle ?? ''),
    ...circles.map((value) => {
      const radius = largest.radius * Math.sqrt(value / largest.size);
      return entry(formatNumber(value), { width: 2 * largest.radius, height: 2 * radius }, ({ left, top }) =>
        symbolAt(left + largest.radius, top + radius, radius, look),
      );
    }),
  ];
}

/** In one column, or in rows no wider than `across`. */
export function keyOf(content: KeyContent, look: Look, across?: number): Entry {
  const entries = look.style.legend === 'none' ? [] : entriesOf(content, look, across ?? 0.3 * look.canvas.width);
  const rows: Entry[][] = [];
  const widthOf = (row: Entry[]): number =>
    row.reduce((total, { width }) => total + width + look.fontSize, -look.fontSize);
  for (const entry of entries) {
    const row = rows.at(-1);
    if (row && across !== undefined && widthOf([...row, entry]) <= across) row.push(entry);
    else rows.push([entry]);
  }
  const heights = rows.map((row) => Math.max(...row.map(({ height }) => height)));
  return {
    width: Math.max(0, ...rows.map(widthOf)),
    height: heights.reduce((total, height) => total + height, 0),
    draw(sheet, left, top) {
      let y = top;
      rows.forEach((row, at) => {
        row.forEach((entry, place) =>
          entry.draw(sheet, left + widthOf(row.slice(0, place)) + look.fontSize, y + (heights[at] - entry.height) / 2),
        );
        y += heights[at];
      });
    },
  };
}

/** From the left end of its baseline. `pixels` is the length of a kilometre. */
export function drawScaleBar(sheet: Sheet, left: number, bottom: number, longest: number, pixels: number): void {
  const { ink, type } = sheet.look;
  const size = type.sized(0.8);
  const kilometres = roundDown(longest / pixels);
  const half = (kilometres * pixels) / 2;
  [ink.text, ink.paper].forEach((fill, at) => {
    const box = { left: left + at * half, right: left + (at + 1) * half, top: bottom - size / 3, bottom };
    sheet.layer.append(rectOf(box, { fill, stroke: ink.text, 'stroke-width': 0.5 }));
  });
  const lines = [`${formatNumber(kilometres)} km`];
  sheet.write({ x: left + 2 * half + size / 2, y: bottom - size / 6, across: 1, down: 0, lines, size });
}

export function drawNorthArrow(sheet: Sheet, x: number, top: number): void {
  const { ink, type } = sheet.look;
  const size = type.sized(0.9);
  sheet.write({ x, y: top, across: 0, down: 1, lines: ['N'], size });
  [ink.text, ink.paper].forEach((fill, side) => {
    const d = `M${x} ${top + 1.2 * size}l${(side - 0.5) * size} ${1.7 * size}L${x} ${top + 2.5 * size}z`;
    sheet.layer.append(create('path', { d, fill, stroke: ink.text, 'stroke-width': 0.5 }));
  });
}
