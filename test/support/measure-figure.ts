// Runs in the printer's page, and so uses nothing from outside its one function.

/** Draws a figure as it is exported, and measures every line of its text. */
export async function measureFigure({ figure, language, formats }) {
  const print = await globalThis.printer.figure(figure, formats, 130, language);
  const source = new TextDecoder().decode(Uint8Array.fromBase64(print.svg));
  const svg = new DOMParser().parseFromString(source, 'image/svg+xml').documentElement;
  document.getElementById('paper').replaceChildren(svg);
  const page = svg.getBoundingClientRect();

  const lines = [...svg.querySelectorAll('text')]
    .flatMap((text) => (text.querySelector('.line') ? [...text.querySelectorAll('.line')] : text))
    .filter((line) => line.textContent.trim())
    .map((line) => {
      const { x, y, width, height } = line.getBBox();
      const matrix = line.getScreenCTM();
      const sizes = [line, ...line.children].map((part) => Number.parseFloat(getComputedStyle(part).fontSize));
      // The letters fill about 0.85 em in the middle of the font's box.
      const [top, bottom] = [-0.425, 0.425].map((ems) => y + height / 2 + ems * sizes[0]);
      const corners = [
        [x, top],
        [x + width, top],
        [x + width, bottom],
        [x, bottom],
      ].map(([left, down]) => new DOMPoint(left, down).matrixTransform(matrix));
      return { text: line.textContent, corners, points: 0.75 * Math.min(...sizes) * Math.hypot(matrix.a, matrix.b) };
    });

  // Two rectangles are apart if their shadows are, along a side of either.
  const apartAlong = (sides, a, b) =>
    [1, 3].some((corner) => {
      const [dx, dy] = [sides[corner].x - sides[0].x, sides[corner].y - sides[0].y];
      const [one, other] = [a, b].map((corners) => corners.map(({ x, y }) => (x * dx + y * dy) / Math.hypot(dx, dy)));
      return Math.min(Math.max(...one) - Math.min(...other), Math.max(...other) - Math.min(...one)) < 0.3;
    });
  const isOutside = ({ x, y }) => x < page.left - 1 || x > page.right + 1 || y < page.top - 1 || y > page.bottom + 1;
  const faults = lines.flatMap(({ text, corners, points }, at) => [
    ...(points < 5.95 ? [`${points.toFixed(1)} points: ${text}`] : []),
    ...(corners.some(isOutside) ? [`cut: ${text}`] : []),
    ...lines
      .slice(0, at)
      .filter((other) => ![corners, other.corners].some((sides) => apartAlong(sides, corners, other.corners)))
      .map((other) => `overlap: ${other.text} | ${text}`),
  ]);
  const textOf = (selector) =>
    [...svg.querySelectorAll(selector)].map(({ textContent }) => textContent.replace(/[\s\u200B]/g, ''));
  return {
    faults,
    text: textOf('text').join(''),
    legend: textOf('.legend-entry'),
    ticks: textOf('.xtick text'),
    counts: Object.fromEntries(
      ['image', '.cells path', '.point', '.crowd path', '.slice'].map((selector) => [
        selector,
        svg.querySelectorAll(selector).length,
      ]),
    ),
    rules: [...svg.querySelectorAll('.shapelayer path')].map(
      (rule) => (rule.getBoundingClientRect().top - page.top) / page.height,
    ),
    png: print.png,
  };
}
