import { figureAcross, figureSize, figureWords, PIXELS_PER_MM, type Figure } from '@shared/charts/figure';
import { LEADING } from '@shared/charts/lettering';
import type { Language } from '@shared/locales/text';
import { escapeHtml } from '@shared/output/clipboard';
import { svgOfMap } from './map/draw-map';
import { Look } from './plotly/look';
import { svgOf } from './plotly/plotly';

function centredLines(lines: string[], centre: number, top: number, size: number, weight = 400): string {
  const line = (text: string, index: number): string =>
    `<text x="${centre}" y="${top + size * (1 + LEADING * index)}" font-size="${size}" font-weight="${weight}" text-anchor="middle">${escapeHtml(text)}</text>`;
  return lines.map(line).join('');
}

/** Always on white, at its size in mm, with the number of labels that found no room. */
export async function drawFigure(figure: Figure, language: Language): Promise<{ svg: string; leftOut: number }> {
  const { panels, style } = figure;
  const { columns, points } = figureAcross(figure);
  const size = figureSize(figure);
  const [width, height] = [size.width, size.height].map((length) => Math.round(length * PIXELS_PER_MM));
  const look = new Look({ ...style, points }, { language, dark: false, width, height });
  const { title, captions } = figureWords(figure, language, look.type);
  const [top, below] = [title, captions].map((words) => (words ? words.height + words.size / 2 + 4 : 0));
  const cell = {
    width: Math.floor(width / columns),
    height: Math.floor((height - top) / Math.ceil(panels.length / columns)),
  };
  const drawn = title ? [centredLines(title.texts[0], width / 2, 4, title.size, 600)] : [];
  let leftOut = 0;
  for (const [index, panel] of panels.entries()) {
    const canvas = { ...look.canvas, width: cell.width, height: Math.max(40, Math.floor(cell.height - below)) };
    const own = await (panel.chart.map ? svgOfMap : svgOf)(
      { ...panel, style: { ...panel.style, preset: style.preset, points } },
      canvas,
    );
    const [left, down] = [(index % columns) * cell.width, top + Math.floor(index / columns) * cell.height];
    const content = own.svg.slice(own.svg.indexOf('>') + 1, own.svg.lastIndexOf('</svg>'));
    const caption = captions ? centredLines(captions.texts[index], cell.width / 2, canvas.height, captions.size) : '';
    drawn.push(`<g class="panel" transform="translate(${left} ${down})">${content}${caption}</g>`);
    leftOut += own.leftOut;
  }
  const whole = [
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="${size.width}mm" height="${size.height}mm" viewBox="0 0 ${width} ${height}">`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    `<g font-family='${look.family}'>${drawn.join('')}</g></svg>`,
  ];
  // XML cannot hold these characters, which a pasted label may.
  const svg = whole.join('').replace(/(?![\t\n\r])[\p{Cc}\uFFFE\uFFFF]/gu, '');
  return { svg: svg.toWellFormed(), leftOut };
}

export const svgSource = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

export async function rasterOf(svg: string, figure: Figure, dpi: number): Promise<HTMLCanvasElement> {
  const { width, height } = figureSize(figure);
  const image = new Image();
  image.src = svgSource(svg);
  await image.decode();
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [width, height].map((length) => Math.round((length * dpi) / 25.4));
  canvas.getContext('2d', { willReadFrequently: true })!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}
