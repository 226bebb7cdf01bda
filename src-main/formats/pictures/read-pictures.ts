import { readdir, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { shrunk } from '@main/core/pictures/resize';
import { UserError } from '@shared/errors';
import type { Monitor } from '@shared/jobs/context';
import { sentenceIf } from '@shared/locales/text';
import { pictureCell } from '@shared/pictures/picture';
import { numberColumn, tableOf, textColumn } from '@shared/table/table';
import { tabulateFiles, type FolderFiles, type FolderSheet } from '../class-folders';
import { DOCUMENT_NAME, readDocuments } from '../read-documents';
import { decodePicture } from './decode';
import { readIdx } from './read-idx';
import { pictureFormatOf } from './signatures';

const PICTURE_NAME = /\.(png|jpe?g|jfif|bmp|tiff?)$/i;
/** Pictures that cannot be read, and so are named among those skipped. */
const OTHER_PICTURE_NAME = /\.(gif|webp|hei[cf]|avif|p[gpb]m)$/i;
const IDX_NAME = /images.idx3.ubyte(\.gz)?$/i;
const LIMITS = { pictures: 200_000, depth: 4, previewed: 24 };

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

async function fromIdx(paths: string[], read: Read, preview: boolean): Promise<FolderSheet> {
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

async function fromFiles(folder: FolderFiles): Promise<FolderSheet> {
  if (folder.paths.length > LIMITS.pictures) throw new UserError('pictures.tooMany', { max: LIMITS.pictures });
  const side = storedSide(folder.paths.length);
  let shrunkCount = 0;
  const { skipped, ...sheet } = await tabulateFiles(folder, 'picture', (bytes) => {
    const picture = decodePicture(bytes);
    if (picture && Math.max(picture.width, picture.height) > side) shrunkCount++;
    return picture && pictureCell(shrunk(picture, side));
  });
  if (sheet.table.rowCount === 0) throw new UserError('pictures.noneReadable', skipped);
  const warnings = [
    ...sentenceIf(skipped.count > 0, 'pictures.skipped', skipped),
    ...sentenceIf(shrunkCount > 0, 'pictures.shrunk', { side }),
  ];
  return { ...sheet, warnings };
}

/** A picture, an IDX file, or a folder of either or of text files. */
export async function readPictures(
  path: string,
  read: Read,
  monitor: Monitor,
  preview: boolean,
  encoding?: string,
): Promise<FolderSheet> {
  const root = resolve(path);
  const listed = (paths: string[]): FolderFiles => ({ root, paths, read, monitor, preview });
  if (!(await stat(root)).isDirectory()) {
    const isIdx = pictureFormatOf(await read(root)) === 'idx';
    return isIdx ? fromIdx([root], read, preview) : fromFiles(listed([root]));
  }
  const files = (await filesIn(root)).sort(new Intl.Collator('en', { numeric: true }).compare);
  const pictures = files.filter((file) => PICTURE_NAME.test(file) || OTHER_PICTURE_NAME.test(file));
  const texts = files.filter((file) => DOCUMENT_NAME.test(file));
  // Pictures often come with a note each, and texts with a stray picture.
  if (pictures.length > 0 && texts.length <= 2 * pictures.length) return fromFiles(listed(pictures));
  // An archive often lies beside its unpacked copy.
  const idx = files.filter(
    (file) => IDX_NAME.test(file) && !(file.endsWith('.gz') && files.includes(file.slice(0, -3))),
  );
  if (idx.length === 0 && texts.length > 0) return readDocuments(listed(texts), encoding);
  if (idx.length === 0) throw new UserError('pictures.noneInFolder', { path });
  return fromIdx(idx, read, preview);
}
