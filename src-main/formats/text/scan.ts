// Our own scanner, because it turns digits into numbers without making a string of each cell.
import type { DecimalMark } from '@shared/table/parse-number';
import { checkTableSize } from '@shared/table/table';
import { EMPTY, emptyColumn, NUMBER, TEXT, type Grid, type GridColumn } from '../grid';

const [TAB, LF, CR, SPACE, QUOTE, PLUS, COMMA, MINUS, POINT, ZERO] = Buffer.from('\t\n\r "+,-.0');
const [LOWER_E, CASE_BIT] = [0x65, 0x20];
/** A whole number of 15 digits and a power of ten up to 1e22 are both exact, so one operation rounds correctly. */
const EXACT_DIGITS = 15;
const POWERS = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
const ROWS_PER_REPORT = 4096;

function countLines(bytes: Buffer): number {
  let lines = 1;
  for (let at = bytes.indexOf(LF); at >= 0; at = bytes.indexOf(LF, at + 1)) lines++;
  for (let at = bytes.indexOf(CR); at >= 0; at = bytes.indexOf(CR, at + 1)) if (bytes[at + 1] !== LF) lines++;
  return lines;
}

class Scanner {
  /** Where `number` stopped. */
  private stop = 0;

  constructor(
    private readonly bytes: Buffer,
    private readonly delimiter: number,
    private readonly decimal: number,
  ) {}

  private endsField(at: number): boolean {
    if (at >= this.bytes.length) return true;
    const byte = this.bytes[at];
    return byte === this.delimiter || byte === LF || byte === CR;
  }

  private skipSpaces(start: number): number {
    const { bytes } = this;
    let at = start;
    while (at < bytes.length && (bytes[at] === SPACE || (bytes[at] === TAB && this.delimiter !== TAB))) at++;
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

  text(start: number): string {
    const opening = this.skipSpaces(start);
    const closing = this.closingQuote(opening);
    const text =
      closing < 0
        ? this.bytes.toString('utf8', opening, this.fieldEnd(opening))
        : this.bytes.toString('utf8', opening + 1, closing).replaceAll('""', '"');
    // Exporters write ="007" to keep a code's zeros in Excel.
    return (text.startsWith('="') && text.endsWith('"') ? text.slice(2, -1) : text).trim();
  }

  /** The plain number that starts here, or NaN. Codes (007, long identifiers) are left to be read as text. */
  private number(start: number): number {
    const { bytes } = this;
    const { length } = bytes;
    const negative = start < length && bytes[start] === MINUS;
    const first = negative ? start + 1 : start;
    let at = first;
    let whole = 0;
    for (let digit; at < length && (digit = bytes[at] - ZERO) >>> 0 < 10; at++) whole = whole * 10 + digit;
    let digits = at - first;
    if (digits === 0 || digits > EXACT_DIGITS || (digits > 1 && bytes[first] === ZERO)) return NaN;

    let power = 0;
    if (at < length && bytes[at] === this.decimal) {
      const fraction = ++at;
      for (let digit; at < length && (digit = bytes[at] - ZERO) >>> 0 < 10; at++) whole = whole * 10 + digit;
      power = fraction - at;
      digits -= power;
    }
    if (at + 1 < length && (bytes[at] | CASE_BIT) === LOWER_E) {
      const sign = bytes[++at];
      if (sign === MINUS || sign === PLUS) at++;
      const from = at;
      let exponent = 0;
      for (let digit; at < length && (digit = bytes[at] - ZERO) >>> 0 < 10; at++) exponent = exponent * 10 + digit;
      if (at === from || exponent > 290) return NaN;
      power += sign === MINUS ? -exponent : exponent;
    }
    this.stop = at;
    if (digits > EXACT_DIGITS || power < -22 || power > 22) return this.longNumber(start, at);
    const size = power < 0 ? whole / POWERS[-power] : whole * POWERS[power];
    return negative ? -size : size;
  }

  private longNumber(start: number, end: number): number {
    const text = this.bytes.toString('latin1', start, end);
    return Number(this.decimal === COMMA ? text.replace(',', '.') : text);
  }

  /** Stores the field that starts here, and returns where it ends. */
  cell(start: number, { kinds, numbers }: GridColumn, row: number): number {
    const value = this.number(start);
    if (Number.isNaN(value) || !this.endsField(this.stop)) return this.irregularCell(start, kinds, numbers, row);
    kinds[row] = NUMBER;
    numbers[row] = value;
    return this.stop;
  }

  private irregularCell(start: number, kinds: Uint8Array, numbers: Float64Array, row: number): number {
    const opening = this.skipSpaces(start);
    const closing = this.closingQuote(opening);
    const end = this.fieldEnd(Math.max(opening, closing + 1));
    const [from, to] = closing < 0 ? [opening, end] : [this.skipSpaces(opening + 1), closing];
    if (from >= to) return end;
    const value = this.number(from);
    if (!Number.isNaN(value) && this.skipSpaces(this.stop) === to) {
      kinds[row] = NUMBER;
      numbers[row] = value;
    } else {
      // Only a space outside ASCII, which starts with one of these bytes, can still leave the cell empty.
      const lead = this.bytes[from];
      const mayBeBlank = lead <= SPACE || lead === 0xc2 || lead === 0xe2 || lead === 0xe3;
      kinds[row] = mayBeBlank && this.text(start) === '' ? EMPTY : TEXT;
    }
    return end;
  }
}

/** Finds a cell's text again when asked. Each row keeps its place, so reading the columns in turn takes one pass. */
function textFinder(scanner: Scanner, columns: GridColumn[], rowStarts: Uint32Array): Grid['text'] {
  const offsets = rowStarts.slice();
  const fields = new Uint16Array(rowStarts.length);
  return (row, column) => {
    if (!columns[column]?.kinds[row]) return '';
    if (fields[row] > column) [offsets[row], fields[row]] = [rowStarts[row], 0];
    for (; fields[row] < column; fields[row]++) offsets[row] = scanner.fieldEnd(offsets[row]) + 1;
    return scanner.text(offsets[row]);
  };
}

/** Splits UTF-8 text into cells, with quoting as in RFC 4180. An empty delimiter gives one column. */
export function scanDelimited(
  bytes: Buffer,
  delimiter: string,
  decimalMark: DecimalMark | undefined,
  onProgress?: (fraction: number) => void,
): Grid {
  const separator = delimiter === '' ? -1 : delimiter.charCodeAt(0);
  // Between commas a decimal comma is quoted, and so read later, from its text.
  const decimal = decimalMark !== 'comma' ? POINT : separator === COMMA ? -1 : COMMA;
  const scanner = new Scanner(bytes, separator, decimal);
  const capacity = countLines(bytes);
  checkTableSize(capacity - 2, 1);
  const columns: GridColumn[] = [];
  const rowStarts = new Uint32Array(capacity);
  const fieldCounts = new Uint16Array(capacity);

  const scanRow = (start: number, row: number): number => {
    let at = start;
    let column = 0;
    do {
      if (column === columns.length) {
        checkTableSize(capacity - 2, column + 1);
        columns.push(emptyColumn(capacity));
      }
      at = scanner.cell(at, columns[column++], row) + 1;
    } while (at <= bytes.length && bytes[at - 1] === separator);
    rowStarts[row] = start;
    fieldCounts[row] = column;
    return at < bytes.length && bytes[at - 1] === CR && bytes[at] === LF ? at + 1 : at;
  };

  let rowCount = 0;
  for (let at = 0; at < bytes.length; rowCount++) {
    if (rowCount % ROWS_PER_REPORT === 0) onProgress?.(at / bytes.length);
    at = scanRow(at, rowCount);
  }
  return { rowCount, columns, text: textFinder(scanner, columns, rowStarts), merges: [], decimalMark, fieldCounts };
}
