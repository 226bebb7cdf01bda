import tiff from 'utif2';

const ENTRY_BYTES = 12;
/** Tags that lead to further directories, none of which a picture needs. */
const BRANCHES = new Set([330, 34_665, 34_853, 37_500, 50_740, 61_440]);

/**
 * A TIFF file's first page. The decoder trusts every count and follows every link, so one damaged byte could exhaust
 * the memory: it is given a copy whose counts are checked and whose links are cut.
 */
export function firstDirectory(bytes: Uint8Array): tiff.IFD {
  const copy = Uint8Array.from(bytes).buffer;
  const view = new DataView(copy);
  const little = bytes[0] === 0x49;
  const first = view.getUint32(4, little) + 2;
  const end = first + ENTRY_BYTES * view.getUint16(first - 2, little);
  let values = 0;
  for (let entry = first; entry < end; entry += ENTRY_BYTES) {
    if (BRANCHES.has(view.getUint16(entry, little))) view.setUint16(entry, 0);
    values += view.getUint32(entry + 4, little);
  }
  if (values > bytes.length) throw new RangeError('More values than bytes');
  view.setUint32(end, 0);
  return tiff.decode(copy)[0];
}

export const tagValues = (page: tiff.IFD, tag: number): number[] => (page[`t${tag}`] as number[] | undefined) ?? [];
