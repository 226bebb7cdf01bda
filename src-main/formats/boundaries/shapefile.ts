import { UserError } from '@shared/errors';
import { parseDbf, parseShp } from 'shpjs';
import { damaged } from '../limits';
import { detectEncoding } from '../text/decode';
import { BOUNDARY_LIMITS, featuresOf, tooDetailed, type Feature } from './features';

const HEADER_BYTES = 100;
/** ESRI's codes for lines and polygons, plain and with heights or measures. */
const KINDS = new Map<number, 'line' | 'area'>(
  [3, 13, 23].flatMap((line) => [
    [line, 'line'],
    [line + 2, 'area'],
  ]),
);
/** Holes are matched to their rings pair by pair, which this bounds. */
const MOST_PAIRS_OF_RINGS = 1e9;

export interface Layer {
  shp: Buffer;
  dbf?: Buffer;
  prj?: Buffer;
  cpg?: Buffer;
}

export const kindOfLayer = ({ shp }: Layer): 'line' | 'area' | undefined =>
  shp.length >= HEADER_BYTES ? KINDS.get(shp.readInt32LE(32)) : undefined;

/** The parser trusts the counts in a file, and stops without a word where one is cut short. Returns its records. */
function checkShapes(shp: Buffer): number {
  let [records, points, pairs] = [0, 0, 0];
  for (let at = HEADER_BYTES; at + 8 <= shp.length; records++) {
    const length = 2 * shp.readInt32BE(at + 4);
    if (length < 0 || at + 8 + length > shp.length) throw damaged();
    if (length >= 44) {
      pairs += shp.readInt32LE(at + 44) ** 2;
      points += length / 16;
    }
    if (records >= BOUNDARY_LIMITS.features || points > 2 * BOUNDARY_LIMITS.points || pairs > MOST_PAIRS_OF_RINGS)
      throw tooDetailed();
    at += 8 + length;
  }
  return records;
}

async function readAttributes({ dbf, cpg }: Layer, records: number, chosen?: string): Promise<unknown[]> {
  if (!dbf) throw new UserError('boundaries.noAttributes');
  if (dbf.length < 32) throw damaged();
  const [count, start, width] = [dbf.readUInt32LE(4), dbf.readUInt16LE(8), dbf.readUInt16LE(10)];
  if (count !== records || start + count * width > dbf.length) throw damaged();
  if (start > 32 * (BOUNDARY_LIMITS.fields + 10)) throw tooDetailed();
  const text = Buffer.from(dbf.subarray(start).filter((byte) => byte >= 32));
  const encoding = chosen ?? (/utf|65001/i.test(cpg?.toString() ?? '') ? 'utf-8' : await detectEncoding(text));
  return parseDbf(dbf, Buffer.from(encoding));
}

/** In longitude and latitude, whatever projection its .prj file names. */
export async function readLayer(layer: Layer, encoding?: string): Promise<Feature[]> {
  const records = checkShapes(layer.shp);
  try {
    const attributes = await readAttributes(layer, records, encoding);
    const geometries = parseShp(layer.shp, layer.prj?.toString());
    return featuresOf(geometries.map((geometry, at) => ({ geometry, properties: attributes[at] })));
  } catch (error) {
    throw error instanceof UserError ? error : damaged();
  }
}
