import type { ChartBlock, SeriesOf } from '@shared/output/chart';
import type { Area, Worked } from './drawn';
import { inkOn } from './shading';
import { holds, overlaps, widened, type Box, type Sheet, type Spot } from './sheet';
import { valueLabels } from './value-text';

/** A bar's edges along its category axis, and its foot and tip. */
export type Bar = Record<'p0' | 'p1' | 's0' | 's1', number>;

export interface DrawnBars extends Worked<Bar> {
  series: SeriesOf<'bars'>;
  area: Area;
}

const GAP = 2;
/** In ems of the smallest type. */
const THINNEST = 0.65;

/** All in one size and direction: level if the bars are wide enough, and otherwise reading upwards. */
export function labelBars(sets: DrawnBars[], avoided: Box[], chart: ChartBlock, sheet: Sheet): void {
  const { look } = sheet;
  const { type } = look;
  const bars = sets.flatMap(({ series, area, points, trace }) => {
    const texts = series.labels?.map((label) => look.plain(label)) ?? valueLabels(series, chart, look) ?? [];
    const [along, up] = series.horizontal ? (['y', 'x'] as const) : (['x', 'y'] as const);
    return texts.flatMap((text, at) => {
      const { p0, p1, s0, s1 } = points[at] ?? {};
      if (!text || !Number.isFinite(s1)) return [];
      const beyond = s1 + (s1 < s0 ? -1 : 1) * (series.errors?.[at] || 0);
      const sides = [p0, p1].map((value) => area[along](value));
      const [foot, tip, end] = [s0, s1, beyond].map((value) => area[up](value));
      const [[left, right], [top, bottom]] = (series.horizontal ? [[foot, tip], sides] : [sides, [foot, tip]]).map(
        (pair) => pair.toSorted((a, b) => a - b),
      );
      const box = { left, right, top, bottom };
      const outward = Math.sign(tip - foot) || (series.horizontal ? 1 : -1);
      const own = { text, box, tip, end, outward, area, fill: trace.marker!.color, isLying: series.horizontal };
      return overlaps(widened(box, 1), area) ? [{ ...own, thickness: Math.abs(sides[1] - sides[0]) }] : [];
    });
  });
  if (bars.length === 0) return;
  const isStacked =
    chart.bars !== undefined &&
    (!sets[0].series.bases || sets[0].series.tone !== undefined) &&
    new Set(sets.map(({ trace }) => trace.legendgroup)).size > 1;
  const isAlone = !isStacked && Map.groupBy(sets, ({ series }) => series.facet).size === sets.length;
  // A lone bar's label may reach over the gaps beside it.
  const room = Math.min(...bars.map(({ thickness }) => thickness)) / (isAlone && !chart.bars ? 0.75 : 1);
  // Over thinner bars, a label would hide its neighbours and belong to none.
  if (room < THINNEST * type.smallest) return void (sheet.leftOut += bars.length);
  const level = room / (Math.max(...bars.map(({ text }) => type.emsOf(text))) + 0.3);
  const isTurned = !bars[0].isLying && level < type.smallest;
  const size = Math.max(type.smallest, Math.min(0.9 * type.size, isTurned || bars[0].isLying ? 0.95 * room : level));
  for (const { text, box, tip, end, outward, area, fill, isLying } of bars) {
    const [x, y] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
    const spot = (place: number, side: number): Spot => ({
      ...(isLying ? { x: place, y, across: side, down: 0 } : { x, y: place, across: 0, down: side }),
      lines: [text],
      size,
      isTurned,
    });
    const within = isStacked ? spot(isLying ? x : y, 0) : spot(tip - GAP * outward, -outward);
    const inside = { ...within, ...(look.isGrey ? { isBacked: true } : { colour: inkOn(fill) }) };
    const outside = spot(end + GAP * outward, outward);
    sheet.place(
      isStacked ? [inside] : [outside, inside],
      (own, tried) =>
        holds(tried === inside ? widened(box, 0.5) : widened(area, size), own) &&
        !avoided.some((other) => overlaps(own, other)),
    );
  }
}
