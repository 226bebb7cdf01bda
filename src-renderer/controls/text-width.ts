import { FONT_FAMILY } from '../app/theme';

const ruler = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
const MOST_LINES = 3;

/** In pixels. */
export function widthIn(font: string, text: string): number {
  ruler.font = font;
  return ruler.measureText(text).width;
}

/** In pixels, in the window's font. */
export function textWidth(text: string, fontSize = 13): number {
  return widthIn(`500 ${fontSize}px ${FONT_FAMILY}`, text);
}

/**
 * Breaks after a space or hyphen, or between Chinese characters outside a bracketed unit.
 * What three lines cannot hold ends in an ellipsis.
 */
export function wrapText(text: string, room: number, font: string): string[] {
  const lines = [''];
  for (const [piece] of text.matchAll(
    /(?:[(（]\p{sc=Han}{1,5}[)）]|\p{sc=Han}|[^\s\p{sc=Han}_-]{1,24})?[\s_，、）-]*/gu,
  )) {
    const line = lines.at(-1)!;
    if (line && piece && widthIn(font, (line + piece).trimEnd()) > room) lines.push(piece);
    else lines[lines.length - 1] += piece;
    if (lines.length > MOST_LINES) break;
  }
  const kept = lines.slice(0, MOST_LINES).map((line) => line.trimEnd());
  return lines.length > MOST_LINES ? kept.with(-1, `${kept.at(-1)}…`) : kept;
}
