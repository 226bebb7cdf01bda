import type { ChartBlock, SeriesOf } from '@shared/output/chart';
import type { Area, Worked } from './drawn';
import { holds, widened, type Box, type Sheet, type Spot } from './sheet';
import { valueLabels } from './value-text';

/** `i` is its index in a stacked series, which may have gained points. */
export interface Point {
  x: number;
  y: number;
  i?: number | null;
}

export interface DrawnPoints extends Worked<Point> {
  series: SeriesOf<'points'>;
  area: Area;
}

interface Mark {
  x: number;
  y: number;
  radius: number;
}

const SIDES = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
  [1, -1],
  [-1, 1],
  [-1, -1],
  [1, 1],
];
/** How far a name may stand off its point, in ems. */
const REACHES = [0, 1, 2.2, 3.6];
const LONGEST_LINE = 12;
const MOST_AVOIDED = 600;

const touches = ({ left, top, right, bottom }: Box, { x, y, radius }: Mark): boolean =>
  Math.max(left - x, 0, x - right) ** 2 + Math.max(top - y, 0, y - bottom) ** 2 < radius ** 2;

function beside({ x, y, radius }: Mark, [across, down]: number[], reach: number): Omit<Spot, 'lines' | 'size'> {
  const at = (distance: number): [number, number] => {
    const share = distance / Math.hypot(across, down);
    return [x + across * share, y + down * share];
  };
  const [left, top] = at(radius + 1.5 + reach);
  return { x: left, y: top, across, down, leader: reach > 0 ? at(radius) : undefined };
}

/** Beside the point if it can be, then in smaller type, then further off at the end of a line. */
function* spotsForName(mark: Mark, text: string, { look: { type } }: Sheet): Generator<Spot> {
  const settings = [
    type.set([text], type.sized(0.9), 2 * LONGEST_LINE * type.size),
    type.set([text], type.smallest, 2 * LONGEST_LINE * type.size),
    type.set([text], type.smallest, Math.max(6, 0.6 * type.emsOf(text)) * type.smallest),
  ];
  for (const { texts, size, width, height } of settings)
    if (Math.hypot(width, height) < 2 * mark.radius)
      yield { x: mark.x, y: mark.y, across: 0, down: 0, lines: texts[0], size };
  for (const reach of REACHES)
    for (const { texts, size } of settings)
      for (const side of SIDES)
        yield { ...beside(mark, side, reach * type.size), lines: texts[0], size, isBacked: true };
}

/** The markers of lines, which the labels of bars should not cover. */
export function markersOf(sets: DrawnPoints[]): Box[] {
  return sets.flatMap(({ series, area, points, trace }) =>
    (series.mark === 'line-points' ? points : []).map(({ x, y }) =>
      widened(
        { left: area.x(x), right: area.x(x), top: area.y(y), bottom: area.y(y) },
        Number(trace.marker?.size ?? 0) / 2,
      ),
    ),
  );
}

/** No label covers another, or another's mark. */
export function labelPoints(sets: DrawnPoints[], chart: ChartBlock, sheet: Sheet): void {
  const { look } = sheet;
  const textsOf = ({ series }: DrawnPoints): string[] | undefined =>
    series.labels?.map((label) => look.plain(label)) ?? valueLabels(series, chart, look);
  const texts = sets.map(textsOf);
  if (!texts.some(Boolean)) return;
  const marks = sets.flatMap(({ series, area, points, trace }, set) =>
    (texts[set] || (series.mark === 'points' && !series.faint) ? points : []).flatMap(({ x, y, i }, index) => {
      const at = i === undefined ? index : (i ?? -1);
      const { size = 3 * look.scale } = trace.marker ?? {};
      const mark = { x: area.x(x), y: area.y(y), radius: (Array.isArray(size) ? size[at] : size) / 2 };
      const isInView = holds(widened(area, 1), { left: mark.x, right: mark.x, top: mark.y, bottom: mark.y });
      return isInView ? [{ ...mark, area, text: texts[set]?.[at], isName: series.labels !== undefined }] : [];
    }),
  );
  const labelled = marks.filter(({ text }) => text).toSorted((a, b) => b.radius - a.radius);
  const avoided = marks.length > MOST_AVOIDED ? labelled : marks;
  const values = labelled.filter(({ isName }) => !isName);
  const pitch = (sets[0].area.right - sets[0].area.left) / new Set(values.map(({ x }) => x)).size;
  const widest = Math.max(0, ...values.map(({ text }) => look.type.emsOf(text!)));
  const size = Math.max(look.type.smallest, Math.min(0.9 * look.fontSize, pitch / (widest + 0.3)));
  for (const mark of labelled) {
    const spots = mark.isName
      ? spotsForName(mark, mark.text!, sheet)
      : SIDES.map((side) => ({ ...beside(mark, side, 0), lines: [mark.text!], size, isBacked: true }));
    const within = chart.x.hidden ? sheet.bounds : widened(mark.area, mark.isName ? 0 : size);
    sheet.place(spots, (box) => holds(within, box) && !avoided.some((other) => other !== mark && touches(box, other)));
  }
}
