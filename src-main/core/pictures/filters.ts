import { greyPicture, type Picture } from '@shared/pictures/picture';

// Everything here takes grey pictures.

export function histogramOf({ pixels }: Picture): Float64Array {
  const shares = new Float64Array(256);
  for (let at = 0; at < pixels.length; at++) shares[pixels[at]]++;
  return shares.map((count) => count / pixels.length);
}

export function levelAtShare(histogram: Float64Array, share: number): number {
  let below = 0;
  return histogram.findIndex((own) => (below += own) >= share);
}

/** Replaces each pixel by a summary of its 3 × 3 neighbourhood, which repeats the edge. */
function filtered(picture: Picture, summary: (window: Uint8Array) => number): Picture {
  const { width, height, pixels } = picture;
  const window = new Uint8Array(9);
  const within = (at: number, length: number): number => Math.max(0, Math.min(length - 1, at));
  const changed = pixels.map((_, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    for (let tap = 0; tap < 9; tap++)
      window[tap] = pixels[within(y + Math.floor(tap / 3) - 1, height) * width + within(x + (tap % 3) - 1, width)];
    return summary(window);
  });
  return { ...picture, pixels: changed };
}

const unchanged = (picture: Picture): Picture => picture;

export const denoisers = {
  none: unchanged,
  median: (picture: Picture): Picture => filtered(picture, (window) => window.sort()[4]),
  gaussian: (picture: Picture): Picture =>
    filtered(picture, (w) => (w[0] + w[2] + w[6] + w[8] + 2 * (w[1] + w[3] + w[5] + w[7]) + 4 * w[4] + 8) >> 4),
};

export const enhancers = {
  none: unchanged,
  stretch(picture: Picture): Picture {
    const histogram = histogramOf(picture);
    return greyPicture(picture.pixels, picture.width, levelAtShare(histogram, 0.01), levelAtShare(histogram, 0.99));
  },
  equalise(picture: Picture): Picture {
    let below = 0;
    const levels = histogramOf(picture).map((share) => Math.round(255 * ((below += share) - share / 2)));
    return { ...picture, pixels: picture.pixels.map((level) => levels[level]) };
  },
};

/** `across` × `across` tiles of nearly equal size, row by row. */
export function tilesOf({ width, height, pixels }: Picture, across: number): Picture[] {
  const span = (at: number, length: number): number[] =>
    [at, at + 1].map((edge) => Math.ceil((edge * length) / across));
  return Array.from({ length: across * across }, (_, tile) => {
    const [[left, right], [top, bottom]] = [span(tile % across, width), span(Math.floor(tile / across), height)];
    const own = new Uint8Array((right - left) * (bottom - top));
    for (let y = top; y < bottom; y++)
      own.set(pixels.subarray(y * width + left, y * width + right), (y - top) * (right - left));
    return { width: right - left, height: bottom - top, channels: 1, pixels: own };
  });
}

/** The picture with each tile as red as its share, from 0 to 1. */
export function tinted({ width, height, pixels }: Picture, shares: number[]): Picture {
  const across = Math.sqrt(shares.length);
  const area = width * height;
  const coloured = new Uint8Array(3 * area).map((_, to) => {
    const at = to % area;
    const tile =
      Math.floor((Math.floor(at / width) * across) / height) * across + Math.floor(((at % width) * across) / width);
    return pixels[at] + 0.4 * shares[tile] * ((to < area ? 255 : 0) - pixels[at]);
  });
  return { width, height, channels: 3, pixels: coloured };
}

/** The median level around the edge. */
export function paperLevel({ width, height, pixels }: Picture): number {
  const edge = pixels.filter((_, at) => at < width || at >= width * (height - 1) || (at + 1) % width < 2);
  return edge.sort()[edge.length >> 1];
}
