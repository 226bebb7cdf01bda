import { scaledShape, type Picture, type Shape } from '@shared/pictures/picture';

/** For each new position, the old ones under a window one pixel wide, old or new, whichever is the wider. */
function footprints(from: number, to: number): { first: number; shares: number[] }[] {
  const half = Math.max(1, from / to) / 2;
  return Array.from({ length: to }, (_, at) => {
    const centre = ((at + 0.5) * from) / to;
    const [low, high] = [Math.max(0, centre - half), Math.min(from, centre + half)];
    const first = Math.floor(low);
    const share = (step: number): number =>
      (Math.min(high, first + step + 1) - Math.max(low, first + step)) / (high - low);
    return { first, shares: Array.from({ length: Math.ceil(high) - first }, (__, step) => share(step)) };
  });
}

/** Averages over areas when it shrinks, and interpolates when it enlarges. */
export function resized(picture: Picture, width: number, height: number): Picture {
  if (picture.width === width && picture.height === height) return picture;
  const { channels, pixels } = picture;
  const [across, down] = [footprints(picture.width, width), footprints(picture.height, height)];
  const levels = new Uint8ClampedArray(width * height * channels);
  const line = new Float32Array(picture.width);
  for (let row = 0; row < channels * height; row++) {
    const { first, shares } = down[row % height];
    line.fill(0);
    for (let step = 0; step < shares.length; step++) {
      const start = (Math.floor(row / height) * picture.height + first + step) * picture.width;
      for (let x = 0; x < line.length; x++) line[x] += shares[step] * pixels[start + x];
    }
    for (let x = 0; x < width; x++) {
      const own = across[x];
      let sum = 0;
      for (let step = 0; step < own.shares.length; step++) sum += own.shares[step] * line[own.first + step];
      levels[row * width + x] = sum;
    }
  }
  return { width, height, channels, pixels: new Uint8Array(levels.buffer) };
}

export function shrunk(picture: Picture, side: number): Picture {
  const { width, height } = scaledShape(picture, Math.min(side, Math.max(picture.width, picture.height)));
  return resized(picture, width, height);
}

/** Grey is the luma of ITU-R BT.601. */
export function withChannels(picture: Picture, channels: number): Picture {
  if (picture.channels === channels) return picture;
  const area = picture.width * picture.height;
  const from = picture.pixels;
  const pixels = new Uint8Array(area * channels);
  if (channels === 3) for (let plane = 0; plane < 3; plane++) pixels.set(from, plane * area);
  else
    for (let at = 0; at < area; at++)
      pixels[at] = 0.299 * from[at] + 0.587 * from[area + at] + 0.114 * from[2 * area + at] + 0.5;
  return { ...picture, channels, pixels };
}

export const inShape = (picture: Picture, { width, height, channels }: Shape): Picture =>
  withChannels(resized(picture, width, height), channels);
