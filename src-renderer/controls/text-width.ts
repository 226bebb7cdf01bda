import { FONT_FAMILY } from '../app/theme';

const ruler = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
/** Setting the font costs more than measuring. */
let lastFont = '';

/** In pixels. */
export function widthIn(font: string, text: string): number {
  if (font !== lastFont) ruler.font = lastFont = font;
  return ruler.measureText(text).width;
}

/** In pixels, in the window's font. */
export function textWidth(text: string, fontSize = 13): number {
  return widthIn(`500 ${fontSize}px ${FONT_FAMILY}`, text);
}
