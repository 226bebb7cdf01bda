import type { ChartMap } from '@shared/output/map';
import { inkOn } from '../plotly/shading';
import type { Sheet, Spot } from '../plotly/sheet';

const MOST_OVERFLOWING = 20;
const AROUND = [
  [1, 0],
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

export interface Labelled {
  place: ChartMap['places'][number];
  /** Its centre, in pixels. */
  x: number;
  y: number;
  fill: string;
  value?: string;
}

/** Every tile has a label: all their names if they fit, and otherwise all their short names. */
function labelTiles(tiles: Labelled[], hasNames: boolean, side: number, sheet: Sheet): void {
  const { look } = sheet;
  const { type } = look;
  const hasValues = tiles.some(({ value }) => value);
  const room = { width: 0.94 * side, height: (hasValues ? 0.5 : 0.9) * side };
  const settings = (['name', 'short'] as const).map((field) =>
    type.fit(
      tiles.map(({ place }) => look.plain(place[field] ?? place.name)),
      room,
    ),
  );
  const { texts, size } = settings.find((own) => own.isWhole && own.width <= room.width) ?? settings[1];
  tiles.forEach(({ x, y, fill, value }, at) => {
    const lines = [...(hasNames ? texts[at] : []), ...(value ? [value] : [])];
    const spot = { x, y, across: 0, down: 0, lines, size, colour: inkOn(fill) };
    const { left, right, top, bottom } = sheet.boxOf(spot);
    if (lines.length > 0 && Math.max(right - left, bottom - top) <= side) sheet.write(spot);
    else if (lines.length > 0) sheet.leftOut++;
  });
}

/** `scale` is the pixels in a unit of the map. */
export function labelRegions(regions: Labelled[], map: ChartMap, scale: number, sheet: Sheet): void {
  if (map.isSchematic) return labelTiles(regions, map.names, scale * map.places[0].room[0], sheet);
  const { look } = sheet;
  const size = look.type.sized(0.75);
  const labels = regions
    .toSorted((a, b) => b.place.room[0] - a.place.room[0])
    .flatMap((region) => {
      const [width, height] = region.place.room.map((length) => length * scale);
      const lines = [map.names ? look.plain(region.place.name) : '', region.value ?? ''].filter(Boolean);
      const fits = height >= size * lines.length && lines.every((line) => size * look.type.emsOf(line) <= width);
      return lines.length > 0 ? [{ ...region, lines, fits }] : [];
    });
  // A few names may overflow their regions, but many would hide the map.
  const isSparse = labels.filter(({ fits }) => !fits).length <= Math.min(MOST_OVERFLOWING, labels.length / 2);
  for (const { x, y, fill, lines, fits } of labels) {
    const centred: Spot = { x, y, across: 0, down: 0, lines, size };
    const beside = AROUND.map(([across, down]): Spot => ({
      ...centred,
      x: x + across * size,
      y: y + down * size,
      across,
      down,
      leader: [x, y],
      isBacked: true,
    }));
    sheet.place(
      fits ? [{ ...centred, colour: inkOn(fill) }] : isSparse ? [{ ...centred, isBacked: true }, ...beside] : [],
    );
  }
}
