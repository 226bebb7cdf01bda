import { isUtf8 } from 'node:buffer';
import { constants, inflateRawSync } from 'node:zlib';
import { damaged, IMPORT_LIMITS, tooLarge, unpack } from '../limits';
import { checkRepeatedCells } from './repeated-cells';

const DIRECTORY_END = Buffer.from('PK\x05\x06');
const ZIP64_LOCATOR = 0x0706_4b50;
const ZIP64_FIELD = 1;
const STORED = 0;
const DEFLATED = 8;
const SIZE_IS_ELSEWHERE = 0xffff_ffff;

interface Entry {
  name: string;
  method: number;
  size: number;
  headerOffset: number;
}

/** Those of an entry's size, packed size and offset that it keeps in 64 bits (APPNOTE 4.5.3). */
function zip64Values(extra: Buffer): number[] {
  for (let at = 0; at + 4 <= extra.length; at += 4 + extra.readUInt16LE(at + 2))
    if (extra.readUInt16LE(at) === ZIP64_FIELD)
      return Array.from({ length: extra.readUInt16LE(at + 2) >> 3 }, (_, place) =>
        Number(extra.readBigUInt64LE(at + 4 + 8 * place)),
      );
  return [];
}

/** The central directory, as laid out in PKWARE's APPNOTE, section 4.3. */
function entriesOf(zip: Buffer): Entry[] {
  const end = zip.lastIndexOf(DIRECTORY_END);
  if (end < 0) throw damaged();
  const wide = (offset: number): number => Number(zip.readBigUInt64LE(offset));
  const end64 = end >= 20 && zip.readUInt32LE(end - 20) === ZIP64_LOCATOR ? wide(end - 12) : undefined;
  let at = end64 === undefined ? zip.readUInt32LE(end + 16) : wide(end64 + 48);
  const count = end64 === undefined ? zip.readUInt16LE(end + 8) : wide(end64 + 32);
  if (count * 46 > zip.length) throw damaged();
  return Array.from({ length: count }, () => {
    const nameEnd = at + 46 + zip.readUInt16LE(at + 28);
    const extra = zip64Values(zip.subarray(nameEnd, nameEnd + zip.readUInt16LE(at + 30)));
    const [size, , headerOffset] = [24, 20, 42]
      .map((offset) => zip.readUInt32LE(at + offset))
      .map((value) => (value === SIZE_IS_ELSEWHERE ? (extra.shift() ?? value) : value));
    const name = zip.subarray(at + 46, nameEnd);
    const entry = {
      // Windows in China writes names in its own code page.
      name: isUtf8(name) ? name.toString() : new TextDecoder('gb18030').decode(name),
      method: zip.readUInt16LE(at + 10),
      size,
      headerOffset,
    };
    at += 46 + zip.readUInt16LE(at + 28) + zip.readUInt16LE(at + 30) + zip.readUInt16LE(at + 32);
    return entry;
  });
}

/** False for an archive that cannot be read. */
export function holdsFile(zip: Buffer, name: RegExp): boolean {
  try {
    return entriesOf(zip).some((entry) => name.test(entry.name));
  } catch {
    return false;
  }
}

function partsOf(zip: Buffer, limit: number): [name: string, content: Buffer][] {
  const entries = entriesOf(zip);
  const declared = entries.reduce((sum, { size }) => sum + (size === SIZE_IS_ELSEWHERE ? 0 : size), 0);
  if (declared > limit) throw tooLarge(limit);
  let room = limit;
  return entries.map(({ name, method, size, headerOffset: at }) => {
    const packed = zip.subarray(at + 30 + zip.readUInt16LE(at + 26) + zip.readUInt16LE(at + 28));
    const isKnown = size !== SIZE_IS_ELSEWHERE;
    // One chunk of the declared size spares a copy.
    const chunkSize = constants.Z_DEFAULT_CHUNK + (isKnown ? size : 0);
    const part =
      method === DEFLATED
        ? unpack((options) => inflateRawSync(packed, { ...options, chunkSize }), room, limit)
        : packed.subarray(0, size);
    if ((method !== DEFLATED && method !== STORED) || (isKnown && part.length < size)) throw damaged();
    checkRepeatedCells(part);
    room -= part.length;
    return [name, part];
  });
}

/** The parts by name. Refuses an archive that unpacks past the limit, whether or not it admits to that, or that does not unpack at all. */
export function unzip(zip: Buffer, limit = IMPORT_LIMITS.workbook): [name: string, content: Buffer][] {
  try {
    return partsOf(zip, limit);
  } catch (error) {
    // An offset that points outside the file.
    throw error instanceof RangeError ? damaged() : error;
  }
}
