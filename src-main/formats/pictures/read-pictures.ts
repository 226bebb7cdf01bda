import { readdir, stat } from 'node:fs/promises';
import { basename, join, relative, resolve, sep } from 'node:path';
import { indices, thinned } from '@main/core/algebra/matrix';
import { shrunk } from '@main/core/pictures/resize';
import { UserError } from '@shared/errors';
import type { Monitor } from '@shared/jobs/context';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import { pictureCell } from '@shared/pictures/picture';
import { numberColumn, tableOf, textColumn, type Table } from '@shared/table/table';
import { decodePicture } from './decode';
import { readIdx } from './read-idx';
import { pictureFormatOf } from './signatures';

const PICTURE_NAME = /\.(png|jpe?g|jfif|bmp|tiff?)$/i;
/** Pictures that cannot be read, and so are named among those skipped. */
const OTHER_PICTURE_NAME = /\.(gif|webp|hei[cf]|avif|p[gpb]m)$/i;
const IDX_NAME = /images.idx3.ubyte(\.gz)?$/i;
const LIMITS = { pictures: 200_000, depth: 4, previewed: 24, named: 20 };

export interface PictureSheet {
  table: Table;
  warnings: Message[];
  partial: boolean;
}

type Read = (path: string) => Promise<Buffer>;

/** The more pictures, the smaller they are stored, so that a project stays within some hundreds of megabytes. */
const storedSide = (count: number): number => (count <= 600 ? 256 : count <= 3000 ? 128 : count <= 30_000 ? 64 : 32);

async function filesIn(folder: string, depth = LIMITS.depth): Promise<string[]> {
  const found: string[][] = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (/^(\.|__MACOSX)/.test(entry.name)) continue;
    const path = join(folder, entry.name);
    if (entry.isFile()) found.push([path]);
    else if (entry.isDirectory() && depth > 0) found.push(await filesIn(path, depth - 1));
  }
  return found.flat();
}

async function fromIdx(paths: string[], read: Read, preview: boolean): Promise<PictureSheet> {
  const most = preview ? LIMITS.previewed : LIMITS.pictures + 1;
  const files = await Promise.all(
    paths.map(async (path) => ({ name: basename(path), ...(await readIdx(path, await read(path), most, read)) })),
  );
  const count = files.reduce((sum, file) => sum + file.count, 0);
  if (count > LIMITS.pictures) throw new UserError('pictures.tooMany', { max: LIMITS.pictures });
  const classes = files.flatMap(({ cells, labels }) => labels ?? cells.map(() => NaN));
  const subsets = files.flatMap(({ cells, name }) => cells.map(() => (/t10k|test/i.test(name) ? 'test' : 'train')));
  const labelled = files.some(({ labels }) => labels);
  const table = tableOf([
    ...(labelled ? [numberColumn('class', classes, { role: 'target', level: 'nominal' })] : []),
    ...(new Set(subsets).size > 1 ? [textColumn('subset', subsets, { role: 'none' })] : []),
    textColumn(
      'picture',
      files.flatMap(({ cells }) => cells),
    ),
  ]);
  return { table, warnings: sentenceIf(!labelled, 'pictures.noLabels'), partial: table.rowCount < count };
}

async function fromFiles(
  root: string,
  paths: string[],
  read: Read,
  monitor: Monitor,
  preview: boolean,
): Promise<PictureSheet> {
  if (paths.length > LIMITS.pictures) throw new UserError('pictures.tooMany', { max: LIMITS.pictures });
  const side = storedSide(paths.length);
  const chosen = thinned(indices(paths.length), preview ? LIMITS.previewed : paths.length);
  const rows: { parts: string[]; cell: string }[] = [];
  const skipped: string[] = [];
  let shrunkCount = 0;
  for (const index of chosen) {
    monitor.stage(message('import.reading'), index / paths.length);
    const parts = (relative(root, paths[index]) || basename(root)).split(sep);
    const picture = await read(paths[index]).then(decodePicture, () => undefined);
    if (picture) rows.push({ parts, cell: pictureCell(shrunk(picture, side)) });
    else skipped.push(parts.join('/'));
    if (picture && Math.max(picture.width, picture.height) > side) shrunkCount++;
  }
  const bad = { count: skipped.length, names: skipped.slice(0, LIMITS.named) };
  if (rows.length === 0) throw new UserError('pictures.noneReadable', bad);
  const [classes, subsets] = [-2, -3].map((level) => rows.map(({ parts }) => parts.at(level) ?? null));
  return {
    table: tableOf([
      textColumn(
        'file',
        rows.map(({ parts }) => parts.join('/')),
        { role: 'id' },
      ),
      ...(classes.some(Boolean) ? [textColumn('class', classes, { role: 'target' })] : []),
      ...(new Set(subsets).size > 1 ? [textColumn('subset', subsets, { role: 'none' })] : []),
      textColumn(
        'picture',
        rows.map(({ cell }) => cell),
      ),
    ]),
    warnings: [
      ...sentenceIf(skipped.length > 0, 'pictures.skipped', bad),
      ...sentenceIf(shrunkCount > 0, 'pictures.shrunk', { side }),
    ],
    partial: chosen.length < paths.length,
  };
}

/** A picture, an IDX file, or a folder of either. Each picture's class is the name of the subfolder that holds it. */
export async function readPictures(
  path: string,
  read: Read,
  monitor: Monitor,
  preview: boolean,
): Promise<PictureSheet> {
  const root = resolve(path);
  if (!(await stat(root)).isDirectory()) {
    const isIdx = pictureFormatOf(await read(root)) === 'idx';
    return isIdx ? fromIdx([root], read, preview) : fromFiles(root, [root], read, monitor, preview);
  }
  const files = (await filesIn(root)).sort(new Intl.Collator('en', { numeric: true }).compare);
  const pictures = files.filter((file) => PICTURE_NAME.test(file) || OTHER_PICTURE_NAME.test(file));
  if (pictures.length > 0) return fromFiles(root, pictures, read, monitor, preview);
  // An archive often lies beside its unpacked copy.
  const idx = files.filter(
    (file) => IDX_NAME.test(file) && !(file.endsWith('.gz') && files.includes(file.slice(0, -3))),
  );
  if (idx.length === 0) throw new UserError('pictures.noneInFolder', { path });
  return fromIdx(idx, read, preview);
}
