import { runInNewContext } from 'node:vm';
import { withChannels } from '@main/core/pictures/resize';
import type { Picture } from '@shared/pictures/picture';
import { decode as decodeBmp } from 'bmp-ts';
import { convertIndexedToRgb, decode as decodePng } from 'fast-png';
import jpeg from 'jpeg-js';
import tiff from 'utif2';
import { pictureFormatOf } from './signatures';
import { firstDirectory, tagValues } from './tiff-directory';

const MOST_MEGAPIXELS = 50;
const TIFF_PATIENCE_MS = 2000;
/** JPEG leaves this much colour in a grey picture. */
const GREY_TOLERANCE = 3;

/** Samples pixel by pixel: grey or red, green and blue, then opacity if their number is even. */
interface Decoded {
  width: number;
  height: number;
  samples: number;
  data: ArrayLike<number>;
  /** The value of white. */
  full?: number;
  opaque?: boolean;
  /** As in Exif, from 1 (upright) to 8. */
  orientation?: number;
}

function checkArea(width: number, height: number): void {
  if (!(width * height > 0 && width * height <= MOST_MEGAPIXELS * 1e6)) throw new RangeError('Unusable size');
}

const tagOf = (page: tiff.IFD, tag: number): number => tagValues(page, tag)[0] ?? 0;

function readPng(bytes: Buffer): Decoded {
  checkArea(bytes.readUInt32BE(16), bytes.readUInt32BE(20));
  const png = decodePng(bytes);
  const { width, height, depth, channels, palette } = png;
  if (palette && channels === 1) return { width, height, samples: palette[0].length, data: convertIndexedToRgb(png) };
  const full = 2 ** depth - 1;
  if (depth >= 8) return { width, height, samples: channels, data: png.data, full };
  const rowBytes = Math.ceil((width * depth) / 8);
  const data = new Uint8Array(width * height).map((_, at) => {
    const bit = (at % width) * depth;
    return (png.data[Math.floor(at / width) * rowBytes + (bit >> 3)] >> (8 - depth - (bit % 8))) & full;
  });
  return { width, height, samples: 1, data, full };
}

function readJpeg(bytes: Buffer): Decoded {
  const limits = { maxResolutionInMP: MOST_MEGAPIXELS, maxMemoryUsageInMB: 1500 };
  const image = jpeg.decode(bytes, { useTArray: true, formatAsRGBA: false, ...limits });
  // Exif data is a TIFF directory, after one byte of padding.
  const exif = (image as { exifBuffer?: Uint8Array }).exifBuffer;
  return { ...image, samples: 3, orientation: exif && orientationIn(exif.subarray(1)) };
}

function orientationIn(exif: Uint8Array): number | undefined {
  try {
    return tagOf(firstDirectory(exif), 274);
  } catch {
    // Damaged camera notes do not spoil the picture.
    return undefined;
  }
}

function readTiff(bytes: Buffer): Decoded {
  const page = firstDirectory(bytes);
  checkArea(tagOf(page, 256), tagOf(page, 257));
  const isTiled = tagValues(page, 322).length > 0;
  if (isTiled) checkArea(tagOf(page, 322), tagOf(page, 323));
  // The decoder would paint whatever is missing black.
  const [starts, lengths] = (isTiled ? [324, 325] : [273, 279]).map((tag) => tagValues(page, tag));
  const isWhole = starts.length > 0 && starts.every((start, at) => start + (lengths[at] ?? 0) <= bytes.length);
  if (!isWhole || tagOf(page, 258) > 32 || tagOf(page, 277) > 5) throw new RangeError('Damaged');
  // Damaged LZW data can send it round a loop for ever, which only a script's time limit interrupts.
  const timeout = Math.ceil(TIFF_PATIENCE_MS * (1 + (tagOf(page, 256) * tagOf(page, 257)) / 1e6));
  runInNewContext('decode()', { decode: () => tiff.decodeImage(bytes, page) }, { timeout });
  return {
    width: page.width,
    height: page.height,
    samples: 4,
    data: tiff.toRGBA8(page),
    orientation: tagOf(page, 274),
  };
}

function readBmp(bytes: Buffer): Decoded {
  const { width, height, data } = decodeBmp(bytes, { toRGBA: true, maxResolutionInMP: MOST_MEGAPIXELS });
  return { width, height, samples: 4, data, opaque: true };
}

/** Upright, on white where it is transparent. */
function toPlanes({ width, height, samples, data, full = 255, opaque, orientation = 1 }: Decoded): Picture {
  const channels = samples < 3 ? 1 : 3;
  const turned = orientation >= 5;
  const [flipX, flipY] = [[2, 3, 7, 8].includes(orientation), [3, 4, 6, 7].includes(orientation)];
  const hasAlpha = samples % 2 === 0 && !opaque;
  const levels = new Uint8ClampedArray(width * height * channels);
  for (let y = 0, from = 0; y < height; y++) {
    for (let x = 0; x < width; x++, from += samples) {
      const u = flipX ? width - 1 - x : x;
      const v = flipY ? height - 1 - y : y;
      const to = turned ? u * height + v : v * width + u;
      const alpha = hasAlpha ? data[from + channels] / full : 1;
      for (let plane = 0; plane < channels; plane++)
        levels[plane * width * height + to] = 255 * ((data[from + plane] / full) * alpha + 1 - alpha);
    }
  }
  const pixels = new Uint8Array(levels.buffer);
  return { width: turned ? height : width, height: turned ? width : height, channels, pixels };
}

function isGrey({ width, height, pixels }: Picture): boolean {
  const area = width * height;
  for (let at = area; at < pixels.length; at++)
    if (Math.abs(pixels[at] - pixels[at - area]) > GREY_TOLERANCE) return false;
  return true;
}

const READERS = { png: readPng, jpeg: readJpeg, tiff: readTiff, bmp: readBmp };

/** Nothing if the bytes are not a sound PNG, JPEG, TIFF or BMP file within the size limit. */
export function decodePicture(bytes: Buffer): Picture | undefined {
  const format = pictureFormatOf(bytes);
  if (!format || format === 'idx') return undefined;
  try {
    const picture = toPlanes(READERS[format](bytes));
    return isGrey(picture) ? withChannels(picture, 1) : picture;
  } catch {
    return undefined;
  }
}
