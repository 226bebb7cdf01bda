// Words that belong to the drawing rather than to a value: round a radar or 3D frame, in a tree, under a picture.
import { heightOfLines } from '@shared/charts/lettering';
import type { ChartBlock } from '@shared/output/chart';
import { drawArrows } from './arrows';
import type { Area } from './drawn';
import type { Caption } from './flatten';
import { PICTURE_SIDE } from './images';
import { rectOf, widened, type Sheet, type Spot } from './sheet';

const NODE_PADDING = 2.5;
const sideOf = (part: number): number => (Math.abs(part) > 0.3 ? Math.sign(part) : 0);

/** A name is narrowed, shrunk and moved outwards until it is clear of its neighbours. */
export function writeCaptions(captions: Caption[], area: Area, sheet: Sheet): void {
  const { look, bounds } = sheet;
  const { type, fontSize } = look;
  const placed = captions.map(({ at, away: [right, up], text, distance }) => {
    const [x, y] = [area.x(at[0]) + right * distance * fontSize, area.y(at[1]) - up * distance * fontSize];
    const [across, down] = [sideOf(right), sideOf(-up)];
    const width = (across === 0 ? 2 * Math.min(x, bounds.right - x) : across > 0 ? bounds.right - x : x) - 1;
    return { spot: { x, y, across, down }, width, text: look.plain(text), isTick: distance < 0.5, right, up };
  });
  const names = placed.filter(({ isTick }) => !isTick);
  const height = heightOfLines(names.length > 8 ? 2 : 3, fontSize);
  const largest = Math.min(...names.map(({ text, width }) => type.fit([text], { width, height }).size));
  for (const { spot, width, text, isTick, right, up } of placed) {
    if (isTick) {
      const tick = { ...spot, lines: [text], size: type.sized(0.85), isBacked: true };
      if (sheet.isFree(sheet.boxOf(tick), 2)) sheet.write(tick);
      continue;
    }
    const spots = [0, 1, 2].flatMap((step) =>
      [largest, type.smallest].flatMap((size) =>
        [spot.across, Math.sign(Math.round(100 * right))].flatMap((across) =>
          [1, 0.6, 0.35].flatMap((share): Spot[] => {
            const { texts, isWhole } = type.set([text], size, share * Math.min(width, bounds.right / 2), 4);
            const moved = { y: spot.y - Math.sign(up) * step * size, across, lines: texts[0], size };
            return isWhole || share === 1
              ? [{ ...spot, ...moved, leader: step > 0 ? [spot.x, spot.y] : undefined }]
              : [];
          }),
        ),
      ),
    );
    sheet.place(spots);
  }
}

/** Each node is wrapped to the room between its neighbours, and all are in the largest type that lets them. */
export function writeNodes(chart: ChartBlock, area: Area, sheet: Sheet): void {
  const { look, bounds } = sheet;
  const { type } = look;
  const nodes = chart.series.flatMap((series, index) =>
    series.mark === 'nodes'
      ? series.labels.map((lines, at) => ({
          x: area.x(series.x[at]!),
          y: area.y(series.y[at]!),
          lines: lines.map((line) => look.plain(line)),
          stroke: look.pen(series.colour ?? index).colour,
        }))
      : [],
  );
  const arrows = chart.series.flatMap((series) => (series.mark === 'nodes' && series.arrows) || []);
  const levels = [...new Set(nodes.map(({ y }) => y))].toSorted((a, b) => a - b);
  const tallest = Math.min(bounds.bottom, ...levels.slice(1).map((y, at) => y - levels[at])) - 3 * NODE_PADDING;
  const widths = nodes.map((node) => {
    const gaps = nodes.flatMap((other) => (other !== node && other.y === node.y ? Math.abs(other.x - node.x) : []));
    return (
      Math.min(2 * node.x, 2 * (bounds.right - node.x), ...gaps) -
      (arrows.length > 0 ? 2 * type.size : 3 * NODE_PADDING)
    );
  });
  const setIn = (size: number, most: number): { lines: string[]; fits: boolean }[] =>
    nodes.map((node, at) => {
      const { texts, isWhole } = type.set(node.lines, size, Math.max(size, widths[at]), most);
      return { lines: texts.flat(), fits: isWhole && heightOfLines(texts.flat().length, size) <= tallest };
    });
  const size =
    [0.95, 0.85, 0.75].map((share) => type.sized(share)).find((own) => setIn(own, 2).every(({ fits }) => fits)) ??
    type.smallest;
  const tries = [6, 4, 3, 2, 1].map((most) => setIn(size, most));
  const frames = nodes.map(({ x, y, stroke }, at) => {
    const { lines } = (tries.find((set) => heightOfLines(set[at].lines.length, size) <= tallest) ?? tries.at(-1)!)[at];
    const spot = { x, y, across: 0, down: 0, lines, size };
    const frame = widened(sheet.boxOf(spot), arrows.length > 0 ? size / 1.5 : NODE_PADDING);
    sheet.layer.append(rectOf(frame, { fill: look.ink.paper, stroke }));
    sheet.write(spot);
    return frame;
  });
  drawArrows(arrows, frames, sheet);
}

export function writeUnderPictures({ series }: ChartBlock, area: Area, sheet: Sheet): void {
  const { look } = sheet;
  const pictures = series.flatMap((each) =>
    each.mark === 'images'
      ? each.labels.map((lines, at) => ({
          x: each.x[at]!,
          y: each.y[at]!,
          lines: lines.map((line) => look.plain(line)),
        }))
      : [],
  );
  const room = { width: Math.abs(area.x(1) - area.x(0)) - 3, height: look.fontSize };
  const { size } = look.type.fit(
    pictures.flatMap(({ lines }) => lines),
    room,
    look.type.sized(0.9),
  );
  for (const { x, y, lines } of pictures.filter((picture) => picture.lines.some(Boolean))) {
    const spot = { x: area.x(x), y: area.y(y - PICTURE_SIDE / 2) + 1, across: 0, down: 1, size };
    sheet.place([{ ...spot, lines: look.type.set(lines, size, room.width, 2).texts.flat(), isBacked: true }]);
  }
}
