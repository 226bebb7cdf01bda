// Maps are drawn as plain SVG, the same on screen as in a file.
import { extentOf } from '@shared/charts/apply-style';
import type { Panel } from '@shared/charts/figure';
import type { PointAddress } from '@shared/ipc/chart-requests';
import { columnFormatter } from '@shared/output/format-number';
import type { ChartMap } from '@shared/output/map';
import { create } from '../plotly/drawn';
import { Look, type Canvas } from '../plotly/look';
import { rectOf, Sheet, widened, type Box } from '../plotly/sheet';
import { Fills, type Regions } from './fills';
import { drawNorthArrow, drawScaleBar, keyOf, symbolAt, type KeyContent } from './key';
import { labelRegions } from './labels';

const MANY_PLACES = 400;

/** Where the small maps go, each under its heading. */
interface Grid {
  scale: number;
  frames: Box[];
}

function gridIn(box: Box, map: ChartMap, count: number, columns: number, heading: number, gap: number): Grid {
  const rows = Math.ceil(count / columns);
  const scale = Math.max(
    1e-6,
    Math.min(
      (box.right - box.left - (columns - 1) * gap) / columns / map.width,
      ((box.bottom - box.top) / rows - heading) / map.height,
    ),
  );
  const [width, height] = [map.width * scale, map.height * scale];
  const left = (box.left + box.right - columns * (width + gap) + gap) / 2;
  const top = (box.top + box.bottom - rows * (height + heading)) / 2;
  const frames = Array.from({ length: count }, (_, at) => {
    const [x, y] = [
      left + (at % columns) * (width + gap),
      top + Math.floor(at / columns) * (height + heading) + heading,
    ];
    return { left: x, top: y, right: x + width, bottom: y + height };
  });
  return { scale, frames };
}

/** Draws the legend, scale bar and north arrow around the maps, and says where the maps go. */
function layOut({ chart, style }: Panel, content: KeyContent, sheet: Sheet): Grid {
  const { map } = content;
  const { look } = sheet;
  const em = look.fontSize;
  const [hasBar, hasArrow] = [map.scaleBar, map.northArrow].map((wanted) => wanted && map.kilometres !== undefined);
  const whole = widened(sheet.bounds, -em / 2);
  const box = {
    ...whole,
    bottom: whole.bottom - (hasBar ? 1.2 * em : 0),
    right: whole.right - (hasArrow ? 1.4 * em : 0),
  };
  const { titles = [], columns = 1 } = chart.facets ?? {};
  const gridOf = (room: Box): Grid =>
    gridIn(room, map, chart.series.length, columns, titles.length > 0 ? 1.8 * em : 0, em);
  const [column, row] = [keyOf(content, look), keyOf(content, look, whole.right - whole.left)];
  const grids = {
    right: gridOf({ ...box, right: Math.min(box.right, whole.right - column.width - em) }),
    below: gridOf({ ...box, bottom: box.bottom - row.height - em / 2 }),
    top: gridOf({ ...box, top: box.top + row.height + em / 2 }),
  };
  const fitsBeside = column.height < box.bottom - box.top - 4 * em;
  const place = style.legend ?? (fitsBeside && grids.right.scale >= grids.below.scale ? 'right' : 'below');
  const grid = place === 'right' || place === 'below' || place === 'top' ? grids[place] : gridOf(box);
  const { left, top } = grid.frames[0];
  const [{ right }, { bottom }] = [grid.frames[Math.min(columns, grid.frames.length) - 1], grid.frames.at(-1)!];
  const [foot, centred] = [bottom + (hasBar ? 1.2 * em : 0), (whole.left + whole.right - row.width) / 2];
  if (place === 'below') row.draw(sheet, centred, foot + em / 2);
  else if (place === 'top') row.draw(sheet, centred, whole.top);
  else {
    const x = place === 'right' ? right + em : place === 'inside-left' ? left : right - column.width;
    column.draw(sheet, x, Math.max(whole.top, bottom - column.height));
  }
  if (hasBar) drawScaleBar(sheet, left, foot - em / 3, (grid.frames[0].right - left) / 4, grid.scale / map.kilometres!);
  if (hasArrow) drawNorthArrow(sheet, right + 0.8 * em, top);
  return grid;
}

/** `isLive` gives each region a tip and an address for picking. Returns it with how many labels found no room. */
function mapElement(panel: Panel, canvas: Canvas, isLive: boolean): { element: Element; leftOut: number } {
  const { chart, style } = panel;
  const map = chart.map!;
  const series = chart.series.filter((each): each is Regions => each.mark === 'regions');
  const look = new Look(style, canvas);
  const sheet = new Sheet(look);
  const fills = new Fills(chart, map, look);
  const spell = columnFormatter(series.flatMap(({ y }) => y.filter((value) => value !== null)));
  const largest = {
    size: extentOf(series.flatMap(({ sizes = [] }) => sizes))[1],
    radius:
      Math.min(canvas.width / (chart.facets?.columns ?? 1), canvas.height) /
      (map.places.length > MANY_PLACES ? 50 : 24),
  };
  const sheets = series.map((own) => {
    const members = new Map(own.places.map((place, at) => [place, at]));
    return map.places.map((place, index) => {
      const at = members.get(index) ?? -1;
      const value = Number.isFinite(own.y[at]) ? spell(own.y[at]) : undefined;
      return { place, at, fill: fills.of(own, at), value };
    });
  });
  const hasBlanks = sheets.some((regions) => regions.some(({ fill }) => !fill));
  const title = style.z?.title || (chart.z?.title ?? '');
  const { scale, frames } = layOut(panel, { map, title, fills, hasBlanks, largest }, sheet);
  const { ink } = look;
  const drawn = sheets.flatMap((regions, facet) => {
    const { left, top, right } = frames[facet];
    const { sizes = [], classes = [] } = series[facet];
    const ground = create('g', {
      transform: `translate(${left} ${top}) scale(${scale})`,
      stroke: ink.line,
      'stroke-width': String((map.places.length > MANY_PLACES ? 0.15 : 0.5) / scale),
      'stroke-linejoin': 'round',
      'stroke-linecap': 'round',
      'fill-rule': 'evenodd',
    });
    for (const { place, at, fill = fills.blank, value } of regions) {
      const path = create('path', { d: place.outline, fill });
      const tip = [place.name, value ?? '', map.classes?.[classes[at] ?? -1] ?? ''];
      if (isLive)
        path.append(
          create(
            'title',
            {},
            tip
              .map((text) => look.plain(text))
              .filter(Boolean)
              .join('\n'),
          ),
        );
      if (isLive && at >= 0) path.setAttribute('data-point', `${facet} ${at}`);
      ground.append(path);
    }
    if (map.lines)
      ground.append(
        create('path', { d: map.lines, fill: 'none', stroke: ink.text, 'stroke-width': String(0.8 / scale) }),
      );
    const placed = regions.map(({ place, at, fill = fills.blank, value }) => ({
      place,
      fill,
      value: style.dataLabels ? value : undefined,
      size: sizes[at] ?? NaN,
      x: left + scale * place.centre[0],
      y: top + scale * place.centre[1],
    }));
    const symbols = create('g', { 'pointer-events': 'none' });
    for (const { x, y, size } of placed.filter((own) => own.size > 0).sort((a, b) => b.size - a.size))
      symbols.append(symbolAt(x, y, largest.radius * Math.sqrt(size / largest.size), look));
    const heading = chart.facets?.titles[facet];
    if (heading !== undefined) {
      const { texts, size } = look.type.fit([look.plain(heading)], { width: right - left, height: look.fontSize });
      sheet.write({ x: (left + right) / 2, y: top - size / 3, across: 0, down: -1, lines: texts[0], size });
    }
    labelRegions(placed, map, scale, sheet);
    return [ground, symbols];
  });
  const { width, height } = canvas;
  const element = create(
    'svg',
    { class: 'map', width, height },
    rectOf(sheet.bounds, { fill: ink.paper }),
    ...drawn,
    sheet.layer,
  );
  return { element, leftOut: sheet.leftOut };
}

export function drawMap(
  box: HTMLElement,
  panel: Panel,
  canvas: Canvas,
  onPick?: (points: PointAddress[]) => void,
): void {
  const { element } = mapElement(panel, canvas, true);
  element.addEventListener('click', ({ target }) => {
    const point = (target as Element).getAttribute('data-point');
    if (point) onPick?.([point.split(' ').map(Number) as PointAddress]);
  });
  box.replaceChildren(element);
}

export function svgOfMap(panel: Panel, canvas: Canvas): { svg: string; leftOut: number } {
  const { element, leftOut } = mapElement(panel, canvas, false);
  return { svg: new XMLSerializer().serializeToString(element), leftOut };
}
