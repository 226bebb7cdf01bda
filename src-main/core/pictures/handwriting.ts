import { greyPicture, type Picture, type Shape } from '@shared/pictures/picture';
import { paperLevel } from './filters';
import { PEN_SHARE, type Handwriting } from './gestures';
import { resized, withChannels } from './resize';

/** Paper further than this from the training pictures' is another kind of paper. */
export const OTHER_PAPER = 64;
const MOST_INK = 0.45;
/** Strokes are thickened at this many times the final size. */
const FINER = 4;

interface Look extends Handwriting {
  /** Of the pixels, the share that is inked. */
  share: number;
  box: Record<'left' | 'top' | 'width' | 'height', number>;
}

export function lookOf(coloured: Picture): Look {
  const picture = withChannels(coloured, 1);
  const { width, height, pixels } = picture;
  const paper = paperLevel(picture);
  const ink = pixels.reduce((far, level) => (Math.abs(level - paper) > Math.abs(far - paper) ? level : far));
  let [left, top, right, bottom, count] = [width, height, 0, 0, 0];
  pixels.forEach((level, at) => {
    if (Math.abs(level - paper) < Math.abs(ink - paper) / 3) return;
    const [x, y] = [at % width, Math.floor(at / width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
    count++;
  });
  const box = { left, top, width: right - left + 1, height: bottom - top + 1 };
  const extent = Math.max(box.width, box.height) / Math.max(width, height);
  return { paper, ink, extent, share: count / pixels.length, box };
}

export const isWriting = ({ paper, ink, share }: Omit<Look, 'box' | 'extent'>, leastContrast: number): boolean =>
  Math.abs(ink - paper) >= leastContrast && share <= MOST_INK;

/** The part of a grey picture from a corner, which is black beyond its edges. */
function cut({ width, height, pixels }: Picture, box: Look['box']): Picture {
  const part = new Uint8Array(box.width * box.height).map((_, at) => {
    const [x, y] = [box.left + (at % box.width), box.top + Math.floor(at / box.width)];
    return x >= 0 && x < width && y >= 0 && y < height ? pixels[y * width + x] : 0;
  });
  return { width: box.width, height: box.height, channels: 1, pixels: part };
}

/** White strokes on black, widened to `pen` pixels. A stroke's width is twice its area over its outline. */
function thickened(cover: Picture, pen: number): Picture {
  const { width } = cover;
  const darkest = cover.pixels.reduce((most, level) => Math.max(most, level));
  let pixels = cover.pixels.map((level) => (level > darkest / 3 ? 255 : 0));
  const around = (at: number, steps: number[]): number[] => steps.map((step) => pixels[at + step] ?? 0);
  const sides = [-1, 1, -width, width];
  const inked = [...pixels.keys()].filter((at) => pixels[at] > 0);
  const outline = inked.filter((at) => around(at, sides).includes(0)).length;
  for (let own = (2 * inked.length) / outline, round = 0; own + 1 < pen; own += 2, round++) {
    const steps = round % 2 ? [...sides, -width - 1, -width + 1, width - 1, width + 1] : sides;
    pixels = pixels.map((level, at) => Math.max(level, ...around(at, steps)));
  }
  return { ...cover, pixels };
}

/** In the middle, at the size and with the pen of a drawing. */
function reframed(cover: Picture, box: Look['box'], shape: Shape, extent: number): Picture {
  const [width, height] = [FINER * shape.width, FINER * shape.height];
  const span = extent * Math.max(width, height);
  const scale = ((1 - PEN_SHARE / 2) * span) / Math.max(box.width, box.height);
  const [across, down] = [box.width, box.height].map((side) => Math.max(1, Math.round(side * scale)));
  const frame = { left: (across - width) >> 1, top: (down - height) >> 1, width, height };
  const placed = cut(resized(cut(cover, box), across, down), frame);
  return resized(thickened(placed, PEN_SHARE * span), shape.width, shape.height);
}

/**
 * Writing on another kind of paper, such as black on white for a model of white on black, in the model's own levels.
 * If it is of another size too, it is framed as a drawing is. Any other picture is returned as it is.
 */
export function inHandwriting(picture: Picture, shape: Shape, { paper, ink, extent }: Handwriting): Picture {
  const grey = withChannels(picture, 1);
  if (Math.abs(paperLevel(grey) - paper) <= OTHER_PAPER) return picture;
  const own = lookOf(grey);
  if (!isWriting(own, OTHER_PAPER)) return picture;
  const cover = greyPicture(grey.pixels, grey.width, own.paper, own.ink);
  const isFramed = picture.width === shape.width && picture.height === shape.height;
  const framed = isFramed ? cover : reframed(cover, own.box, shape, extent);
  return { ...framed, pixels: framed.pixels.map((level) => Math.round(paper + (level / 255) * (ink - paper))) };
}
