export interface Shape {
  width: number;
  height: number;
  channels: number;
}

/** One plane of bytes per channel (grey, or red, green and blue), each row by row from the top. */
export interface Picture extends Shape {
  pixels: Uint8Array;
}

export const LONGEST_SIDE = 1024;
const HEADER = /^picture:([1-9]\d{0,3})x([1-9]\d{0,3})x([13]):/;

export const sizeOf = ({ width, height, channels }: Shape): number => width * height * channels;

/** The same proportions, with the longer side `side`. */
export function scaledShape({ width, height, channels }: Shape, side: number): Shape {
  const scaled = (length: number): number => Math.max(1, Math.round((length * side) / Math.max(width, height)));
  return { width: scaled(width), height: scaled(height), channels };
}

export const upperMedian = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The pictures' median shape, with the longer side `side`, or else at most `usual`. It has colour if any of them has. */
export function workingShape(pictures: Shape[], side: number | null, usual: number): Shape {
  const [width, height] = (['width', 'height'] as const).map((length) =>
    upperMedian(pictures.map((picture) => picture[length])),
  );
  const channels = pictures.some((picture) => picture.channels === 3) ? 3 : 1;
  return scaledShape({ width, height, channels }, side ?? Math.min(usual, Math.max(width, height)));
}

/** The shape that a text cell declares, if it holds a picture. */
export function shapeInCell(cell: unknown): Shape | undefined {
  const match = typeof cell === 'string' && HEADER.exec(cell);
  return match ? { width: Number(match[1]), height: Number(match[2]), channels: Number(match[3]) } : undefined;
}

/** A picture as a text cell: `picture:WIDTHxHEIGHTxCHANNELS:` and its bytes in base64. */
export function pictureCell({ width, height, channels, pixels }: Picture): string {
  const parts: string[] = [];
  for (let at = 0; at < pixels.length; at += 8192)
    parts.push(String.fromCharCode.apply(null, pixels.subarray(at, at + 8192) as unknown as number[]));
  return `picture:${width}x${height}x${channels}:${btoa(parts.join(''))}`;
}

/** Nothing if the cell holds no picture, or one that has been cut short. */
export function pictureInCell(cell: unknown): Picture | undefined {
  const shape = shapeInCell(cell);
  if (!shape || Math.max(shape.width, shape.height) > LONGEST_SIDE) return undefined;
  const text = (cell as string).slice((cell as string).indexOf(':', 'picture:'.length) + 1);
  let bytes: string;
  try {
    bytes = atob(text);
  } catch {
    return undefined;
  }
  if (bytes.length !== sizeOf(shape)) return undefined;
  const pixels = new Uint8Array(bytes.length);
  for (let at = 0; at < pixels.length; at++) pixels[at] = bytes.charCodeAt(at);
  return { ...shape, pixels };
}

/** Grey levels with `low` as black and `high` as white. A missing value is black. */
export function greyPicture(values: ArrayLike<number>, width: number, low: number, high: number): Picture {
  const levels = new Uint8ClampedArray(values.length);
  const gain = 255 / (high - low || 1);
  for (let at = 0; at < levels.length; at++) levels[at] = (values[at] - low) * gain;
  return { width, height: values.length / width, channels: 1, pixels: new Uint8Array(levels.buffer) };
}

const FEWEST_PIXELS = 16;

/** The largest family of names such as p1, p2… or 1x1, 1x2…, if they are enough for a square picture. */
export function pixelFamily(names: string[]): string[] | undefined {
  const families = [...Map.groupBy(names, (name) => name.replace(/\d+/g, '#')).values()];
  const largest = families.toSorted((a, b) => b.length - a.length).at(0) ?? [];
  return largest.length >= FEWEST_PIXELS && Number.isInteger(Math.sqrt(largest.length)) ? largest : undefined;
}
