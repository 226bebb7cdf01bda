import type { ImageStack } from '@main/core/convolution/feed';
import { inShape } from '@main/core/pictures/resize';
import { UserError } from '@shared/errors';
import {
  greyPicture,
  pictureInCell,
  pixelFamily,
  shapeInCell,
  sizeOf,
  type Picture,
  type Shape,
} from '@shared/pictures/picture';
import { holdsStrokes, strokesInCell, type Stroke } from '@shared/pictures/strokes';
import type { Column, Table } from '@shared/table/table';
import { matchInputs } from '../match-inputs';
import type { Source } from './recogniser';

export type Sample = Picture | Stroke[];

const MOST_STACK_BYTES = 2 ** 31;
const WHITES = [1, 16, 100, 255, 1023, 4095, 65_535];

function columnsHolding(kind: 'pictures' | 'strokes', columns: Column[]): Column[] {
  return columns.filter(
    ({ type, values }) =>
      type === 'text' && values.some((cell) => (kind === 'strokes' ? holdsStrokes(cell) : shapeInCell(cell))),
  );
}

/** Among the chosen columns, the first of pictures or gestures; or else those of numbers, as pixels. */
export function sourceAmong(columns: Column[], kind: 'pictures' | 'strokes', width: number | null = null): Source {
  const [whole] = columnsHolding(kind, columns);
  if (whole) return { kind, name: whole.name };
  if (kind === 'strokes') throw new UserError('gestures.noStrokes');
  const numeric = columns.filter((column) => column.type === 'number');
  const all = numeric.map(({ name }) => name);
  const names = (width === null ? pixelFamily(all) : undefined) ?? all;
  const across = width ?? Math.sqrt(names.length);
  if (names.length < 4) throw new UserError('recognition.noPictures');
  if (!Number.isInteger(across) || names.length % across !== 0)
    throw new UserError('recognition.badWidth', { count: names.length });
  let [low, high] = [Infinity, -Infinity];
  for (const { values } of numeric.filter(({ name }) => names.includes(name))) {
    for (const value of values as Float64Array) {
      if (value < low) low = value;
      if (value > high) high = value;
    }
  }
  // Like a file's bit depth, this is the scale that the values are written in, and not a range fitted to the rows.
  const largest = Math.max(high, -low, 1);
  const white = WHITES.find((level) => level >= largest) ?? 2 ** Math.ceil(Math.log2(largest));
  return { kind: 'pixels', names, width: across, low: low < 0 ? -white : 0, high: white };
}

/** A model of pictures takes them as a column of pictures or as columns of pixels, however it was given them. */
export function sourceIn({ columns }: Table, learnt: Source): Source {
  const present = new Set(columns.map(({ name }) => name));
  const kind = learnt.kind === 'strokes' ? 'strokes' : 'pictures';
  const holding = columnsHolding(kind, columns).map(({ name }) => name);
  if (learnt.kind === 'pixels')
    return holding.length === 0 || learnt.names.every((name) => present.has(name))
      ? learnt
      : { kind, name: holding[0] };
  if (holding.length > 0) return holding.includes(learnt.name) ? learnt : { kind, name: holding[0] };
  const numeric = columns.filter(({ type }) => type === 'number').map(({ name }) => name);
  return kind === 'pictures' && pixelFamily(numeric) ? sourceAmong(columns, kind) : learnt;
}

/** One per row; none where the cell is empty or damaged, or a pixel is missing. */
export function readSamples(source: Source, table: Table): (Sample | undefined)[] {
  if (source.kind === 'pixels') {
    const { names, width, low, high } = source;
    const unranged = { label: '', unit: '', kind: 'number', min: low, max: high, typical: low } as const;
    const fields = matchInputs(
      names.map((name) => ({ ...unranged, name })),
      table,
    );
    return Array.from({ length: table.rowCount }, (_, row) => {
      const values = fields.map((field) => field.values[row]);
      return values.includes(NaN) ? undefined : greyPicture(values, width, low, high);
    });
  }
  const column = table.columns.find(({ name }) => name === source.name);
  if (!column) throw new UserError('apply.missingColumns', { names: [source.name] });
  return Array.from<unknown, Sample | undefined>(column.values, (cell) =>
    source.kind === 'strokes' ? strokesInCell(cell) : pictureInCell(cell),
  );
}

/** In memory that threads share. A missing picture is black. */
export function imageStackOf(pictures: (Picture | undefined)[], shape: Shape): ImageStack {
  const size = sizeOf(shape);
  if (size * pictures.length > MOST_STACK_BYTES) throw new UserError('recognition.tooMuch');
  const pixels = new Uint8Array(new SharedArrayBuffer(size * pictures.length));
  pictures.forEach((picture, row) => picture && pixels.set(inShape(picture, shape).pixels, row * size));
  return { shape, pixels };
}
