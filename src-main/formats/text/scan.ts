// Our own scanner, because it turns digits into numbers without making a string of each cell.
import { unguarded } from '@shared/output/clipboard';
import type { DecimalMark } from '@shared/table/parse-number';
import { checkTableSize } from '@shared/table/table';
import { emptyColumn, NUMBER, TEXT, type Grid, type GridColumn } from '../grid';
import { COMMA, CR, EQUALS, LF, POINT, QUOTE, SPACE, TAB, ZERO } from './ascii';
import { scanNumber } from './scan-number';

const ROWS_PER_REPORT = 4096;
const RECENT = { slots: 1024, longest: 32 };

function countLines(bytes: Buffer): number {
  let lines = 0;
  for (let at = bytes.indexOf(LF); at >= 0; at = bytes.indexOf(LF, at + 1)) lines++;
  for (let at = bytes.indexOf(CR); at >= 0; at = bytes.indexOf(CR, at + 1)) if (bytes[at + 1] !== LF) lines++;
  return lines;
}

/** The bytes must end with a line break, which stops every loop. */
class Scanner {
  readonly columns: GridColumn[] = [];
  readonly rowStarts: Uint32Array;
  readonly fieldCounts: Uint16Array;
  /** Short texts by a hash of their bytes, so that a category or NA is decoded once. */
  readonly recent = new Array<{ bytes: Uint8Array; text: string } | undefined>(RECENT.slots).fill(undefined);
  /** For each column with text, one more than each cell's slot among those, or 0 if it has none. */
  readonly slots: (Uint16Array | undefined)[] = [];

  constructor(
    private readonly bytes: Buffer,
    private readonly delimiter: number,
    private readonly decimal: number,
  ) {
    const lines = countLines(bytes);
    checkTableSize(lines - 1, 1);
    this.rowStarts = new Uint32Array(lines);
    this.fieldCounts = new Uint16Array(lines);
  }

  private endsField(at: number): boolean {
    const byte = this.bytes[at];
    return byte === this.delimiter || byte === LF || byte === CR;
  }

  private skipSpaces(start: number): number {
    const { bytes } = this;
    let at = start;
    while (bytes[at] === SPACE || (bytes[at] === TAB && this.delimiter !== TAB)) at++;
    return at;
  }

  /** The closing quote of a field that opens with one, or -1 if the quote is only part of the text. */
  private closingQuote(opening: number): number {
    const { bytes } = this;
    if (bytes[opening] !== QUOTE) return -1;
    for (let at = opening + 1; at < bytes.length; at++) {
      if (bytes[at] !== QUOTE) continue;
      if (bytes[at + 1] !== QUOTE) return this.endsField(this.skipSpaces(at + 1)) ? at : -1;
      at++;
    }
    return -1;
  }

  fieldEnd(start: number): number {
    let at = this.skipSpaces(start);
    at = Math.max(at, this.closingQuote(at));
    while (!this.endsField(at)) at++;
    return at;
  }

  private decode(start: number, end: number): string {
    const opening = this.skipSpaces(start);
    const closing = this.closingQuote(opening);
    const text =
      closing < 0
        ? this.bytes.toString('utf8', opening, end)
        : this.bytes.toString('utf8', opening + 1, closing).replaceAll('""', '"');
    // Exporters write ="007" to keep a code's zeros in Excel.
    return (
      text.length > 3 && text.startsWith('="') && text.endsWith('"') ? text.slice(2, -1) : unguarded(text)
    ).trim();
  }

  text(start: number): string {
    return this.decode(start, this.fieldEnd(start));
  }

  /** The slot that holds this text, which takes it if it is free, or else -1. */
  private slotOf(start: number, end: number): number {
    const { bytes } = this;
    const length = end - start;
    // Figures and dates seldom recur.
    if (length > RECENT.longest || (bytes[start] - ZERO) >>> 0 < 10) return -1;
    let hash = 0;
    for (let at = start; at < end; at++) hash = (hash * 31 + bytes[at]) & (RECENT.slots - 1);
    const known = (this.recent[hash] ??= { bytes: bytes.subarray(start, end), text: this.decode(start, end) });
    if (known.bytes.length !== length) return -1;
    for (let at = 0; at < length; at++) if (known.bytes[at] !== bytes[start + at]) return -1;
    return hash;
  }

  /** Text, an empty field, or a number in quotes or among spaces. Returns where the field ends. */
  private irregularCell(start: number, column: number, row: number): number {
    const { kinds, numbers } = this.columns[column];
    const opening = this.skipSpaces(start);
    const closing = this.closingQuote(opening);
    const end = this.fieldEnd(Math.max(opening, closing + 1));
    const from = closing < 0 ? opening : this.skipSpaces(opening + 1);
    const to = closing < 0 ? end : closing;
    if (from >= to) return end;
    const stop = scanNumber(this.bytes, from, this.decimal, numbers, row);
    if (stop >= 0 && this.skipSpaces(stop) === to) {
      kinds[row] = NUMBER;
      return end;
    }
    const slot = this.slotOf(start, end);
    if (slot >= 0) (this.slots[column] ??= new Uint16Array(kinds.length))[row] = slot + 1;
    // Only a control character, or a space outside ASCII with one of these first bytes, can leave the cell empty.
    const lead = this.bytes[from];
    const mayBeBlank =
      lead <= SPACE || lead === 0xc2 || (lead >= 0xe1 && lead <= 0xe3) || lead === 0xef || lead === EQUALS;
    if (!mayBeBlank || (slot < 0 ? this.decode(start, end) : this.recent[slot]!.text) !== '') kinds[row] = TEXT;
    return end;
  }

  /** Returns where the next row starts. */
  scanRow(start: number, row: number): number {
    const { bytes, columns, delimiter, decimal } = this;
    let at = start;
    let count = 0;
    let after;
    do {
      if (count === columns.length) {
        checkTableSize(this.rowStarts.length - 1, count + 1);
        columns.push(emptyColumn(this.rowStarts.length));
      }
      const column = columns[count++];
      let end = scanNumber(bytes, at, decimal, column.numbers, row);
      if (end >= 0 && this.endsField(end)) column.kinds[row] = NUMBER;
      else end = this.irregularCell(at, count - 1, row);
      after = bytes[end];
      at = end + 1;
    } while (after === delimiter);
    this.rowStarts[row] = start;
    this.fieldCounts[row] = count;
    return after === CR && bytes[at] === LF ? at + 1 : at;
  }
}

/** Finds a cell's text again when asked. Each row keeps its place, so reading the columns in turn takes one pass. */
function textFinder(scanner: Scanner): Grid['text'] {
  const { columns, rowStarts, recent, slots } = scanner;
  const offsets = rowStarts.slice();
  const fields = new Uint16Array(rowStarts.length);
  return (row, column) => {
    if (!columns[column]?.kinds[row]) return '';
    const slot = slots[column]?.[row];
    if (slot) return recent[slot - 1]!.text;
    const restart = fields[row] > column;
    let offset = restart ? rowStarts[row] : offsets[row];
    for (let field = restart ? 0 : fields[row]; field < column; field++) offset = scanner.fieldEnd(offset) + 1;
    offsets[row] = offset;
    fields[row] = column;
    return scanner.text(offset);
  };
}

/** Splits UTF-8 text into cells, with quoting as in RFC 4180. An empty delimiter gives one column. */
export function scanDelimited(
  text: Buffer,
  delimiter: string,
  decimalMark: DecimalMark | undefined,
  onProgress?: (fraction: number) => void,
): Grid {
  const bytes = text.at(-1) === LF ? text : Buffer.concat([text, Buffer.of(LF)]);
  const separator = delimiter === '' ? -1 : delimiter.charCodeAt(0);
  // Between commas a decimal comma is quoted, and so read later, from its text.
  const decimal = decimalMark !== 'comma' ? POINT : separator === COMMA ? -1 : COMMA;
  const scanner = new Scanner(bytes, separator, decimal);
  let rowCount = 0;
  for (let at = 0; at < bytes.length; rowCount++) {
    if (rowCount % ROWS_PER_REPORT === 0) onProgress?.(at / bytes.length);
    at = scanner.scanRow(at, rowCount);
  }
  const { columns, fieldCounts } = scanner;
  return { rowCount, columns, text: textFinder(scanner), merges: [], decimalMark, fieldCounts };
}
