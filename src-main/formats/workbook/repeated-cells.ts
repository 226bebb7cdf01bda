import { IMPORT_LIMITS, tooLarge } from '../limits';

/** About what a cell takes in a workbook's XML when it is written out. */
const BYTES_PER_CELL = 40;

const repeats = (tag: string, what: string): number =>
  Number(new RegExp(`number-${what}-repeated=["'](\\d+)`).exec(tag)?.[1] ?? 1);

/** OpenDocument can say that a cell recurs a million times, which is one more way for a small file to unpack hugely. */
export function checkRepeatedCells(xml: Buffer): void {
  if (!xml.includes('-repeated=')) return;
  let [rows, cells] = [1, 0];
  for (const [tag, kind] of xml.toString('latin1').matchAll(/<table:(?:covered-)?table-(row|cell)(?:\s[^<>]*)?>/g)) {
    if (kind === 'row') rows = repeats(tag, 'rows');
    else if (tag.includes('value-type') || !tag.endsWith('/>')) cells += rows * repeats(tag, 'columns');
  }
  if (cells * BYTES_PER_CELL > IMPORT_LIMITS.workbook) throw tooLarge(IMPORT_LIMITS.workbook);
}
