import { figureSize, figureTitle, panelLetter, PIXELS_PER_MM, type Figure } from '@shared/charts/figure';
import type { Language } from '@shared/locales/text';
import { escapeHtml } from '@shared/output/clipboard';
import { wrapText } from '../controls/text-width';
import { Look } from './plotly/look';
import { svgOf } from './plotly/plotly';

const LINE_HEIGHT = 1.35;

function centredLines(lines: string[], centre: number, top: number, size: number, weight = 400): string {
  const line = (text: string, index: number): string =>
    `<text x="${centre}" y="${top + size * (1 + LINE_HEIGHT * index)}" font-size="${size}" font-weight="${weight}" text-anchor="middle">${escapeHtml(text)}</text>`;
  return lines.map(line).join('');
}

/** Always on white, at its size in mm. Journals set the title as a caption, so their presets leave it out. */
export async function figureSvg(figure: Figure, language: Language): Promise<string> {
  const { panels, columns, style } = figure;
  const size = figureSize(figure);
  const [width, height] = [size.width, size.height].map((length) => Math.round(length * PIXELS_PER_MM));
  const look = new Look(style, { language, dark: false, width, height });
  const titleSize = look.fontSize * 1.2;
  const title =
    (style.showTitle ?? !look.isPrint)
      ? wrapText(figureTitle(figure, language), width - 16, `600 ${titleSize}px ${look.family}`)
      : [];
  const top = title.length * titleSize * LINE_HEIGHT + (title.length > 0 ? 6 : 0);
  const cell = {
    width: Math.floor(width / columns),
    height: Math.floor((height - top) / Math.ceil(panels.length / columns)),
  };
  const captions = panels.map(({ chart, style: own }, index) => {
    const caption = `${panelLetter(index)} ${figureTitle({ title: chart.title, style: own }, language)}`;
    return panels.length > 1 ? wrapText(caption, cell.width - 12, `${look.fontSize}px ${look.family}`) : [];
  });
  const below = Math.max(...captions.map(({ length }) => (length > 0 ? length * look.fontSize * LINE_HEIGHT + 8 : 0)));
  const drawn: string[] = [];
  for (const [index, panel] of panels.entries()) {
    const shared = { ...panel.style, preset: style.preset, points: style.points };
    const canvas = { ...look.canvas, width: cell.width, height: Math.max(40, Math.floor(cell.height - below)) };
    const svg = await svgOf({ ...panel, style: shared }, canvas);
    const [left, down] = [(index % columns) * cell.width, top + Math.floor(index / columns) * cell.height];
    const content = svg.slice(svg.indexOf('>') + 1, svg.lastIndexOf('</svg>'));
    const caption = centredLines(captions[index], cell.width / 2, canvas.height, look.fontSize);
    drawn.push(`<g transform="translate(${left} ${down})">${content}${caption}</g>`);
  }
  const whole = [
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="${size.width}mm" height="${size.height}mm" viewBox="0 0 ${width} ${height}">`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    `<g font-family='${look.family}'>${centredLines(title, width / 2, 4, titleSize, 600)}${drawn.join('')}</g></svg>`,
  ];
  // XML cannot hold control characters, which a pasted label may.
  return whole
    .join('')
    .replace(/(?![\t\n\r])\p{Cc}/gu, '')
    .toWellFormed();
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
