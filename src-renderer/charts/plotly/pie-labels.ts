import { sum } from '@shared/arrays/numbers';
import { heightOfLines, LEADING } from '@shared/charts/lettering';
import type { Text } from '@shared/locales/text';
import type { SeriesOf } from '@shared/output/chart';
import { formatNumber } from '@shared/output/format-number';
import type { Look } from './look';
import type { Sheet } from './sheet';
import { labeller } from './value-text';

/** `pxmid` leads from the centre to the middle of its arc. The first slice also holds the centre and radius. */
export interface Slice {
  i: number;
  pxmid?: [number, number];
  cx: number;
  cy: number;
  r: number;
}

/** From the pie to its labels, in ems. */
const REACH = 0.8;
const WIDEST_SHARE = 0.3;

export const sliceNames = ({ x }: SeriesOf<'pie'>, { style }: Look): Text[] =>
  x.map((name) => style.series?.[JSON.stringify(name)]?.name || (name as Text));

function textsOf(series: SeriesOf<'pie'>, look: Look): [name: string, share: string][] {
  const values = series.y.map((value) => value || 0);
  const spell = labeller(values);
  return sliceNames(series, look).map((name, at) => {
    const share = formatNumber(values[at] / sum(values), 'percent');
    return [look.plain(name), look.style.dataLabels ? `${spell(values[at])} (${share})` : share];
  });
}

/** The room to leave on each side of the pie. */
export function pieMargin(series: SeriesOf<'pie'>, look: Look): number {
  const { width } = look.type.set(
    textsOf(series, look).map((parts) => parts.join(' ')),
    look.fontSize,
  );
  return Math.min(WIDEST_SHARE * look.canvas.width, width + (REACH + 0.5) * look.fontSize);
}

/** In a column on each side, moved apart as far as they must be. */
export function labelPie(series: SeriesOf<'pie'>, slices: Slice[], sheet: Sheet): void {
  const { look, bounds } = sheet;
  const [{ cx, cy, r }] = slices;
  const all = textsOf(series, look);
  const reach = r + REACH * look.fontSize;
  const sides = Map.groupBy(
    slices.filter(({ pxmid }) => pxmid),
    ({ pxmid }) => (pxmid![0] < 0 ? -1 : 1),
  );
  const fullest = Math.max(...[...sides.values()].map(({ length }) => length));
  const height = Math.min(heightOfLines(3, look.fontSize), bounds.bottom / fullest - look.fontSize / 3);
  const { type } = look;
  const width = cx - reach - 2;
  const inLine = type.fit(
    all.map((parts) => parts.join(' ')),
    { width, height: Math.min(height, type.size) },
    type.size,
    type.sized(0.85),
  );
  // Where they are too long for one line, the share goes under the name.
  const under = type.fit(
    all.map(([name]) => name),
    { width, height: height - LEADING * type.smallest },
    type.sized(0.85),
  );
  const isInLine = inLine.isWhole || height < heightOfLines(2, type.smallest);
  const { size } = isInLine ? inLine : under;
  const texts = isInLine ? inLine.texts : under.texts.map((lines, at) => [...lines, all[at][1]]);
  for (const [across, own] of sides) {
    const column = own.toSorted((a, b) => a.pxmid![1] - b.pxmid![1]);
    const heights = column.map(({ i }) => heightOfLines(texts[i].length, size) + size / 3);
    const tops = column.map(({ pxmid }, at) => cy + (pxmid![1] * reach) / r - heights[at] / 2);
    for (const at of tops.keys()) tops[at] = Math.max(tops[at], at > 0 ? tops[at - 1] + heights[at - 1] : 0);
    for (let at = tops.length - 1; at >= 0; at--)
      tops[at] = Math.min(tops[at], (tops[at + 1] ?? bounds.bottom) - heights[at]);
    column.forEach(({ i, pxmid }, at) => {
      const nearest = Math.max(0, tops[at] - cy, cy - tops[at] - heights[at]);
      const out = Math.max(Math.abs(pxmid![0]) + size / 2, Math.sqrt(Math.max(0, reach ** 2 - nearest ** 2)));
      const leader: [number, number] = [cx + pxmid![0], cy + pxmid![1]];
      sheet.place([
        { x: cx + across * out, y: tops[at] + heights[at] / 2, across, down: 0, lines: texts[i], size, leader },
      ]);
    });
  }
}
