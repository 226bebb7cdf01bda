import { sizeOf, type Shape } from '@shared/pictures/picture';
import { between, type Random } from '../random';
import { LANES, type Maps } from './stage';

/** Pictures of one shape, one after another. */
export interface ImageStack {
  shape: Shape;
  pixels: Uint8Array;
}

/** A network sees (level − centre) / scale. */
export interface Levels {
  centre: number;
  scale: number;
}

/** The largest random changes: in percent of the side, in degrees, and in percent of the size. */
export interface Augmentation {
  shift: number;
  rotate: number;
  zoom: number;
  flip: boolean;
}

export function levelsOf({ shape, pixels }: ImageStack, rows: Int32Array): Levels {
  const size = sizeOf(shape);
  let [sum, squares] = [0, 0];
  for (const row of rows) {
    for (let at = row * size; at < (row + 1) * size; at++) {
      sum += pixels[at];
      squares += pixels[at] * pixels[at];
    }
  }
  const centre = sum / (rows.length * size);
  return { centre, scale: Math.sqrt(Math.max(1, squares / (rows.length * size) - centre ** 2)) };
}

export function feed(
  { values }: Maps,
  lane: number,
  { shape, pixels }: ImageStack,
  row: number,
  { centre, scale }: Levels,
): void {
  const { width, height, channels } = shape;
  const gain = 1 / scale;
  for (let line = 0, from = row * sizeOf(shape); line < channels * height; line++) {
    let to = ((line % height) * channels + Math.floor(line / height)) * width * LANES + lane;
    for (let x = 0; x < width; x++, to += LANES) values[to] = (pixels[from++] - centre) * gain;
  }
}

/** Like `feed`, through a random affine change. The edge pixels continue outwards. */
export function feedAugmented(
  { values }: Maps,
  lane: number,
  { shape, pixels }: ImageStack,
  row: number,
  { centre, scale }: Levels,
  limits: Augmentation,
  random: Random,
): void {
  const { width, height, channels } = shape;
  const within = (limit: number): number => between(random, -limit, limit);
  const [angle, zoom] = [(within(limits.rotate) * Math.PI) / 180, 1 + within(limits.zoom) / 100];
  const [cos, sin] = [zoom * Math.cos(angle), zoom * Math.sin(angle)];
  const [middleX, middleY] = [width, height].map((side) => (side - 1) / 2 + (within(limits.shift) * side) / 100);
  const mirror = limits.flip && random() < 0.5 ? -1 : 1;
  const gain = 1 / scale;
  for (let line = 0; line < channels * height; line++) {
    const channel = Math.floor(line / height);
    const plane = (row * channels + channel) * width * height;
    const down = (line % height) - (height - 1) / 2;
    let to = ((line % height) * channels + channel) * width * LANES + lane;
    for (let x = 0; x < width; x++, to += LANES) {
      const across = mirror * (x - (width - 1) / 2);
      let u = middleX + cos * across - sin * down;
      let v = middleY + sin * across + cos * down;
      u = u < 0 ? 0 : u > width - 1 ? width - 1 : u;
      v = v < 0 ? 0 : v > height - 1 ? height - 1 : v;
      const left = u | 0;
      const top = v | 0;
      const at = plane + top * width + left;
      const right = left < width - 1 ? 1 : 0;
      const below = top < height - 1 ? at + width : at;
      const upper = pixels[at] + (u - left) * (pixels[at + right] - pixels[at]);
      const lower = pixels[below] + (u - left) * (pixels[below + right] - pixels[below]);
      values[to] = (upper + (v - top) * (lower - upper) - centre) * gain;
    }
  }
}
