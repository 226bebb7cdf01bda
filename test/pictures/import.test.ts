import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { resized } from '@main/core/pictures/resize';
import { below, createRandom } from '@main/core/random';
import { decodePicture } from '@main/formats/pictures/decode';
import { readTable } from '@main/formats/read-table';
import { silentContext } from '@shared/jobs/context';
import { translate } from '@shared/locales/translate';
import { pictureCell, pictureInCell } from '@shared/pictures/picture';
import { columnNamed } from '@shared/table/table';
import { expect, test } from 'vitest';
import { root } from '../support/cli';
import { scratchFolder } from '../support/scratch';

const fixtures = join(root, 'test', 'formats', 'fixtures', 'pictures');
const read = (path: string) => readTable(path, {}, silentContext);

test('every format gives the same upright grey picture', async () => {
  const { table } = await read(fixtures);
  const expected = Array.from({ length: 60 }, (_, at) => (at % 10 < 4 && at < 20 ? 0 : 1));
  expect(table.rowCount).toBe(11);
  columnNamed(table, 'picture').values.forEach((cell, row) => {
    const { pixels, ...shape } = pictureInCell(cell);
    const levels = Array.from(pixels, (level) => Math.round(level / 10) / 26);
    expect([shape, levels.map(Math.round)], table.columns[0].values[row]).toEqual([
      { width: 10, height: 6, channels: 1 },
      expected,
    ]);
  });
});

test.each(readdirSync(fixtures).filter((name) => name !== 'make.sh'))(
  '%s, cut short or with a byte changed, is read or refused',
  (name) => {
    const whole = readFileSync(join(fixtures, name));
    const random = createRandom(1);
    expect(decodePicture(whole.subarray(0, whole.length >> 1))).toBeUndefined();
    for (let trial = 0; trial < 30; trial++) {
      const picture = decodePicture(Buffer.from(whole.with(below(random, whole.length), below(random, 256))));
      expect(picture?.pixels.length).toBe(picture && picture.width * picture.height * picture.channels);
    }
  },
);

test('damaged LZW data does not hang the import', () => {
  expect(decodePicture(readFileSync(join(fixtures, 'lzw.tif')).fill(0, 11, 12))).toBeUndefined();
});

test('subfolders are classes, and a bad image is named and skipped', async () => {
  const folder = scratchFolder();
  for (const part of ['train/裂纹', 'train/clean', 'test/clean']) {
    mkdirSync(join(folder, part), { recursive: true });
    cpSync(join(fixtures, 'palette.png'), join(folder, part, 'a.PNG'));
  }
  writeFileSync(join(folder, 'train/clean/cut.png'), readFileSync(join(fixtures, 'palette.png')).subarray(0, 50));
  writeFileSync(join(folder, 'train/clean/Thumbs.db'), 'x');
  const { table, warnings } = await read(folder);
  expect(columnNamed(table, 'class').values).toEqual(['clean', 'clean', '裂纹']);
  expect(columnNamed(table, 'subset').values).toEqual(['test', 'train', 'train']);
  expect(warnings.map((warning) => translate(warning, 'en'))).toEqual([
    expect.stringMatching(/^1 image.*train\/clean\/cut.png/),
  ]);
  await expect(read(scratchFolder())).rejects.toThrow('holds no images');
});

test.each([
  ['folders inside a class', ['cat', 'cat/more', 'dog/2024'], ['cat', 'cat', 'dog']],
  ['a folder around the classes', ['all/cat', 'all/dog/more'], ['cat', 'dog']],
  ['subsets of any name', ['set_a/cat', 'set_a/dog', 'set_b/cat'], ['cat', 'dog', 'cat']],
  ['a class called test', ['control', 'test'], ['control', 'test']],
  ['unlabelled test images', ['test', 'train/cat', 'train/dog'], [null, 'cat', 'dog']],
])('%s leave the classes right', async (_, parts, classes) => {
  const folder = scratchFolder();
  for (const part of parts) cpSync(join(fixtures, 'palette.png'), join(folder, part, 'a.png'));
  expect(columnNamed((await read(folder)).table, 'class').values).toEqual(classes);
});

test('IDX pictures find their labels, and a false count is refused', async () => {
  const folder = scratchFolder();
  const pictures = Buffer.from('00000803' + '00000002' + '00000001' + '00000002' + '00ff1020', 'hex');
  const path = join(folder, 'a-images-idx3-ubyte.gz');
  writeFileSync(path, gzipSync(pictures));
  writeFileSync(join(folder, 'a-labels-idx1-ubyte.gz'), gzipSync(Buffer.from('00000801000000020703', 'hex')));
  const { table } = await read(path);
  expect([...columnNamed(table, 'class').values]).toEqual([7, 3]);
  expect(pictureInCell(table.columns[1].values[1])).toEqual({
    width: 2,
    height: 1,
    channels: 1,
    pixels: Uint8Array.of(16, 32),
  });
  writeFileSync(path, pictures.fill(255, 4, 8));
  await expect(read(path)).rejects.toThrow('damaged');
});

test('shrinking averages over areas, and a cell that was cut short is no picture', () => {
  const picture = { width: 3, height: 1, channels: 1, pixels: Uint8Array.of(0, 90, 180) };
  expect([...resized(picture, 2, 1).pixels]).toEqual([30, 150]);
  expect(pictureInCell(pictureCell(picture).slice(0, -2))).toBeUndefined();
});
