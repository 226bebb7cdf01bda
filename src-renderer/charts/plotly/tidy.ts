// Puts right the text that plotly.js has set, and tells the sheet where it lies.
import { LEADING } from '@shared/charts/lettering';
import { holds, overlaps, widened, type Box, type Sheet } from './sheet';

const TICKS = 'g[class$="tick"] > text';
/** The height of the letters themselves, in ems. A font's own box is up to half as tall again. */
const INK = 0.88;

interface Measured {
  text: SVGTextElement;
  size: number;
  /** In its own frame, from which `matrix` leads to the chart's. */
  box: Box;
  matrix: DOMMatrix;
}

const sizeOf = (text: SVGTextElement): number => Number.parseFloat(text.style.fontSize);

function measured(text: SVGTextElement): Measured {
  const { x, y, width, height } = text.getBBox();
  const size = sizeOf(text);
  const lines = Math.max(1, text.querySelectorAll('.line').length);
  const spare = (height - (INK + (lines - 1) * LEADING) * size) / 2;
  const box = { left: x, right: x + width, top: y + spare, bottom: y + height - spare };
  return { text, size, box, matrix: DOMMatrix.fromMatrix(text.getCTM() ?? undefined) };
}

function around({ left, top, right, bottom }: Box, { a, b, c, d, e, f }: DOMMatrix): Box {
  const xs = [left, right].flatMap((x) => [top, bottom].map((y) => a * x + c * y + e));
  const ys = [left, right].flatMap((x) => [top, bottom].map((y) => b * x + d * y + f));
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

/** Slanting text is covered by a chain of small boxes. */
function coverOf({ box, matrix, size }: Measured): Box[] {
  const count = Math.abs(matrix.a * matrix.b) < 0.01 ? 1 : Math.ceil((2 * (box.right - box.left)) / size);
  const step = (box.right - box.left) / count;
  return Array.from({ length: count }, (_, at) =>
    around({ ...box, left: box.left + at * step, right: box.left + (at + 1) * step }, matrix),
  );
}

/** The least step at which an axis's labels are clear of each other. */
function strideOf(ticks: Measured[]): number {
  const { a, b } = ticks[0].matrix;
  const upright = new DOMMatrix([a, -b, b, a, 0, 0]);
  const boxes = ticks.map(({ box, matrix }) => around(box, upright.multiply(matrix)));
  const collides = (stride: number): boolean =>
    boxes.some((box, at) => at % stride === 0 && at >= stride && overlaps(box, boxes[at - stride], ticks[0].size / 4));
  let stride = 1;
  while (collides(stride)) stride++;
  return stride;
}

/** Facets share a title, which plotly.js can only centre on one of them. */
export function centreTitles(plot: HTMLElement, on: Box): void {
  for (const text of plot.querySelectorAll<SVGTextElement>('.infolayer > [class^="g-"] > text')) {
    const { box, matrix } = measured(text);
    const { left, right, top, bottom } = around(box, matrix);
    const shift = text.matches('[class^="x"]')
      ? [(on.left + on.right - left - right) / 2, 0]
      : [0, (on.top + on.bottom - top - bottom) / 2];
    text.setAttribute('transform', `translate(${shift.join()}) ${text.getAttribute('transform') ?? ''}`);
  }
}

export function tidyText(plot: HTMLElement, sheet: Sheet): void {
  const texts = [...plot.querySelectorAll<SVGTextElement>('.cartesianlayer text, .infolayer text')];
  const { smallest } = sheet.look.type;
  for (const text of texts) {
    if (text.style.visibility) text.style.visibility = '';
    for (const power of text.querySelectorAll<SVGElement>('tspan[style*="70%"]'))
      power.style.fontSize = `${Math.max(smallest, 0.7 * sizeOf(text))}px`;
  }
  const all = texts.filter(({ textContent }) => textContent).map(measured);
  const axes = Map.groupBy(all, ({ text }) => (text.matches(TICKS) ? text.parentElement!.parentElement : undefined));
  const [contours, fixed] = [true, false].map((wanted) =>
    (axes.get(undefined) ?? []).filter(({ text }) => text.matches('.contourlabels text') === wanted),
  );
  sheet.reserve(...fixed.flatMap(coverOf));
  const show = (labels: Measured[], stride: number): void => {
    const kept = labels.filter(
      (label, at) =>
        at % stride === 0 &&
        coverOf(label).every((box) => holds(widened(sheet.bounds, 0.5), box) && sheet.isFree(widened(box, -0.5), 2)),
    );
    for (const { text } of labels.filter((label) => !kept.includes(label))) {
      text.style.visibility = 'hidden';
      // A reader can fill in a number or a date, but not a name.
      if (/^\p{L}/u.test(text.textContent)) sheet.leftOut++;
    }
    sheet.reserve(...kept.flatMap(coverOf));
  };
  for (const [axis, ticks] of axes) if (axis) show(ticks, strideOf(ticks));
  for (const label of contours) show([label], 1);
}
