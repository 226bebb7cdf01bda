import { open, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { constants, gunzipSync } from 'node:zlib';
import { UserError } from '@shared/errors';
import type { Delimiter, ImportOptions, Source } from '@shared/import/options';
import type { Monitor } from '@shared/jobs/context';
import { message, type Message } from '@shared/locales/text';
import type { Table } from '@shared/table/table';
import type { Grid } from './grid';
import { IMPORT_LIMITS, tooLarge, unpack } from './limits';
import { pictureFormatOf } from './pictures/signatures';
import { detectEncoding, toUtf8 } from './text/decode';
import { readDelimited } from './text/read-delimited';
import type { Description } from './workbook/description';
import { holdsFile } from './workbook/unzip';
import type { Workbook } from './workbook/read-workbook';

/** Cells in which a table has yet to be found, or, from a format that has types, the table itself. */
export type Sheet = { warnings: Message[] } & (
  | { grid: Grid; notes?: string[]; delimiter?: Delimiter; description?: Description }
  | {
      table: Table;
      /** Almanac wrote it, with its structure and roles, which are not to be guessed again. */
      isSettled?: boolean;
    }
);

export interface OpenedSource {
  name: string;
  sheets: string[];
  /** Those of the sheets that a spreadsheet would not show. */
  hidden?: string[];
  encoding?: string;
  /** Only the start was read. */
  partial: boolean;
  sheet(name: string): Sheet;
}

/** How much of a large file a preview reads. */
export const PREVIEW = { bytes: 1 << 20, rows: 1000 };

/** How files of each kind begin. The last three workbooks are Excel 2 to 4, and q to s are Stata's formats 113 to 115. */
const SIGNATURES = [
  ['gzip', ['\x1f\x8b']],
  ['workbook', ['PK\x03\x04', '\xd0\xcf\x11\xe0', '\x09\x00\x04\x00', '\x09\x02\x06\x00', '\x09\x04\x06\x00']],
  ['spss', ['$FL2', '$FL3']],
  ['stata', ['<stata_dta>', ...['q', 'r', 's'].flatMap((release) => [`${release}\x01\x01`, `${release}\x02\x01`])]],
  ['matlab', ['MATLAB 5.0 MAT', 'MATLAB 7.3 MAT']],
  ['shapefile', ['\x00\x00\x27\x0a']],
  ['other', ['%PDF', 'SQLite format', 'Rar!\x1a', '7z\xbc\xaf']],
] as const;

function formatOf(bytes: Buffer): (typeof SIGNATURES)[number][0] | 'text' {
  const start = bytes.toString('latin1', 0, 16);
  return SIGNATURES.find(([, starts]) => starts.some((signature) => start.startsWith(signature)))?.[0] ?? 'text';
}

const isMarkup = (utf8: Buffer): boolean =>
  /^\s*<(?:[!?]|(?:html|head|body|meta|style|table|div|span|workbook)\b)/i.test(utf8.toString('utf8', 0, 4096));

const isGeoJson = (utf8: Buffer): boolean =>
  /^\s*\{[^]*"(?:features|geometry|FeatureCollection|Topology)"/.test(utf8.toString('utf8', 0, 4096));

const boundaryReader = (): Promise<typeof import('./boundaries/read-boundaries')> =>
  import('./boundaries/read-boundaries');

/** Whole lines from the start of a large text file, or nothing if the file is of another kind. */
function textStart(start: Buffer): Buffer | undefined {
  const partly = { finishFlush: constants.Z_SYNC_FLUSH };
  const packed = start.subarray(0, PREVIEW.bytes / 4);
  const bytes =
    formatOf(start) === 'gzip'
      ? unpack((limit) => gunzipSync(packed, { ...limit, ...partly }), IMPORT_LIMITS.file)
      : start;
  const end = bytes.lastIndexOf('\n', PREVIEW.bytes);
  if (formatOf(bytes) !== 'text' || pictureFormatOf(bytes) || isMarkup(bytes) || isGeoJson(bytes) || end < 0)
    return undefined;
  // In UTF-16 a line feed has a second byte.
  return bytes.subarray(0, bytes[end + 1] === 0 ? end : end + 1);
}

async function readBytes(path: string, preview: boolean): Promise<{ bytes: Buffer; partial: boolean }> {
  await using file = await open(path);
  const stats = await file.stat();
  if (stats.size > IMPORT_LIMITS.file) throw tooLarge(IMPORT_LIMITS.file);
  if (preview && stats.size > 2 * PREVIEW.bytes) {
    const { buffer } = await file.read(Buffer.alloc(PREVIEW.bytes), { position: 0 });
    const bytes = textStart(buffer);
    if (bytes) return { bytes, partial: true };
  }
  const stored = await file.readFile().catch((error: Error) => Promise.reject(Object.assign(error, { path })));
  const bytes = formatOf(stored) === 'gzip' ? unpack((limit) => gunzipSync(stored, limit), IMPORT_LIMITS.file) : stored;
  return { bytes, partial: false };
}

async function openPictures(
  path: string,
  name: string,
  monitor: Monitor,
  preview: boolean,
  encoding?: string,
): Promise<OpenedSource> {
  const { readPictures } = await import('./pictures/read-pictures');
  const read = async (file: string): Promise<Buffer> => (await readBytes(file, false)).bytes;
  const { partial, ...sheet } = await readPictures(path, read, monitor, preview, encoding);
  return { name, sheets: [], partial, sheet: () => sheet };
}

/** Tells the format from the content, since files named .xls or .csv are often something else. */
export async function openSource(
  source: Source,
  options: ImportOptions,
  monitor: Monitor,
  preview = false,
): Promise<OpenedSource> {
  monitor.stage(message('import.reading'));
  const isFile = typeof source === 'string';
  const name = isFile ? basename(source).replace(/(?<=.)(?:\.(?:\w{1,5}|geojson))?(?:\.gz)?$/i, '') : source.name;
  if (isFile && (await stat(source)).isDirectory())
    return openPictures(source, basename(source), monitor, preview, options.encoding);
  const { bytes, partial } = isFile
    ? await readBytes(source, preview)
    : { bytes: Buffer.from(source.text), partial: false };
  if (isFile && pictureFormatOf(bytes)) return openPictures(source, name, monitor, preview);
  const rows = preview && bytes.length > PREVIEW.bytes ? PREVIEW.rows : undefined;
  const ofWorkbook = (book: Workbook, encoding?: string): OpenedSource => ({
    name,
    sheets: book.sheets,
    hidden: book.hidden,
    encoding,
    partial: rows !== undefined,
    sheet: (sheet) => ({
      grid: book.grid(sheet, options.decimalMark),
      notes: book.notes,
      description: book.description(sheet),
      warnings: [],
    }),
  });

  const format = isFile ? formatOf(bytes) : 'text';
  if (format === 'other' || format === 'gzip') throw new UserError('import.notATable');
  const reading = { name, options, preview };
  if (format === 'shapefile') return (await boundaryReader()).openShapefile(source as string, bytes, reading);
  if (format === 'workbook' && holdsFile(bytes, /\.shp$/i))
    return (await boundaryReader()).openZippedShapefiles(bytes, reading);
  if (format === 'workbook')
    return ofWorkbook(await (await import('./workbook/read-workbook')).readWorkbook(bytes, rows));
  if (format === 'spss') {
    const { encoding, ...sav } = await (await import('./spss/read-sav')).readSav(bytes, options.encoding, rows);
    return {
      name,
      sheets: [],
      encoding,
      partial: sav.table.rowCount === rows,
      sheet: () => ({ ...sav, warnings: [] }),
    };
  }
  if (format === 'stata') {
    const { encoding, ...dta } = await (await import('./stata/read-dta')).readDta(bytes, options.encoding, rows);
    return { name, sheets: [], encoding, partial: dta.table.rowCount === rows, sheet: () => dta };
  }
  if (format === 'matlab') {
    const mat = (await import('./matlab/read-mat')).readMat(bytes);
    return { name, sheets: mat.sheets, partial: false, sheet: (sheet) => mat.open(sheet, options.orient) };
  }

  const encoding = isFile ? (options.encoding ?? (await detectEncoding(bytes))) : undefined;
  const utf8 = await toUtf8(bytes, encoding ?? 'utf-8');
  if (isGeoJson(utf8)) return (await boundaryReader()).openGeoJson(utf8, reading);
  if (isMarkup(utf8)) return ofWorkbook((await import('./workbook/read-workbook')).readMarkup(utf8, rows), encoding);
  const sheet = (): Sheet =>
    readDelimited(utf8, options, (fraction) => monitor.stage(message('import.reading'), fraction));
  return { name, sheets: [], encoding, partial, sheet };
}
