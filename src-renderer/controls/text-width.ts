import { FONT_FAMILY } from '../app/theme';

const ruler = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;

/** In pixels, in the window's font. */
export function textWidth(text: string, fontSize = 13): number {
  ruler.font = `500 ${fontSize}px ${FONT_FAMILY}`;
  return ruler.measureText(text).width;
}
