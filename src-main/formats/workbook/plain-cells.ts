// Nearly every cell of a large .xlsx sheet is a number or a shared string, written in one way (ECMA-376, 18.3.1.4).
// Those are taken out here, several times faster than an XML parser would read them, and it is left the rest.
import { LOWER_F, POINT, QUOTE, UPPER_A, ZERO } from '../text/ascii';
import { scanNumber } from '../text/scan-number';

const NO_STYLE = -2;
const SHORTEST_CELL = '<c r="A1"><v>1</v></c>'.length;

const [CELL, STYLE, SHARED, NUMERIC, EMPTY_END, VALUE, VALUE_END] = [
  '<c r="',
  ' s="',
  ' t="s"',
  ' t="n"',
  '/>',
  '><v>',
  '</v></c>',
].map((text) => Buffer.from(text));
/** The formula before a stored value. */
const FORMULA = /^><f(?: [^<>]*\/|(?: [^<>]*)?>[^<>]*<\/f)(?=><v>)/;
const LONGEST_FORMULA = 8192;
const EMPTY_ROW = /<row\b[^<>]*(?<!\/)>\s*<\/row>/g;
/** A row or cell that is placed by those before it, or markup in which a cell need not be one. */
const FRAGILE = /<(?:c|row)(?![^<>]*\sr=)[\s/>]|<!/;

export interface PlainCells {
  count: number;
  rows: Int32Array;
  columns: Int32Array;
  /** The index of each cell's style, which is negative if it has none. */
  styles: Int32Array;
  /** 1 where the value is the index of a shared string. */
  shared: Uint8Array;
  values: Float64Array;
}

class CellScanner {
  readonly cells: PlainCells;
  at = 0;

  constructor(private readonly xml: Buffer) {
    // Pages that are never written to take no memory.
    const most = Math.ceil(xml.length / SHORTEST_CELL) + 1;
    const [rows, columns, styles] = [0, 1, 2].map(() => new Int32Array(most));
    this.cells = { count: 0, rows, columns, styles, shared: new Uint8Array(most), values: new Float64Array(most) };
  }

  private skip(expected: Buffer): boolean {
    const { xml, at } = this;
    for (let offset = 0; offset < expected.length; offset++) if (xml[at + offset] !== expected[offset]) return false;
    this.at += expected.length;
    return true;
  }

  /** Up to seven digits and their closing quote; -1 for anything else. */
  private quotedInteger(): number {
    const { xml, at: start } = this;
    let [at, value] = [start, 0];
    for (; xml[at] >= ZERO && xml[at] <= ZERO + 9; at++) value = value * 10 + xml[at] - ZERO;
    this.at = at + 1;
    return xml[at] === QUOTE && at > start && at <= start + 7 ? value : -1;
  }

  private skipFormula(): boolean {
    const { xml, at } = this;
    const valueStart = xml.subarray(at, at + LONGEST_FORMULA).indexOf(VALUE);
    const formula = valueStart > 0 && FORMULA.exec(xml.toString('latin1', at, at + valueStart + VALUE.length));
    if (formula) this.at += formula[0].length;
    return Boolean(formula);
  }

  /** Takes the cell that starts at `at` and moves past it, if it is plain. */
  take(): boolean {
    const { xml, cells } = this;
    if (!this.skip(CELL)) return false;
    let column = 0;
    for (let letters = 0; letters < 3 && xml[this.at] >= UPPER_A && xml[this.at] < UPPER_A + 26; letters++)
      column = column * 26 + xml[this.at++] - UPPER_A + 1;
    const row = this.quotedInteger();
    const style = this.skip(STYLE) ? this.quotedInteger() : NO_STYLE;
    if (column < 1 || row < 1 || style === -1) return false;
    const isShared = this.skip(SHARED);
    if (!isShared) this.skip(NUMERIC);
    if (this.skip(EMPTY_END)) return true;
    if (!this.skip(VALUE) && !(xml[this.at + 2] === LOWER_F && this.skipFormula() && this.skip(VALUE))) return false;
    const { count } = cells;
    this.at = scanNumber(xml, this.at, POINT, cells.values, count);
    if (this.at < 0 || !this.skip(VALUE_END)) return false;
    cells.rows[count] = row - 1;
    cells.columns[count] = column - 1;
    cells.styles[count] = style;
    cells.shared[count] = Number(isShared);
    cells.count++;
    return true;
  }
}

/** A worksheet's plain cells, of its first `rows` rows at least, and its XML without them. */
export function liftPlainCells(xml: Buffer, rows = Infinity): { cells: PlainCells; rest: string } | undefined {
  const [start, end] = [xml.indexOf('<sheetData>'), xml.lastIndexOf('</sheetData>')];
  if (start < 0 || end < start) return undefined;
  const scanner = new CellScanner(xml);
  const { cells } = scanner;
  const kept: string[] = [];
  let keptTo = 0;
  for (let at = start; at < end;) {
    scanner.at = at;
    if (xml[at] !== CELL[0] || !scanner.take()) {
      at++;
      continue;
    }
    if (at > keptTo) kept.push(xml.toString('latin1', keptTo, at));
    keptTo = at = scanner.at;
    if (cells.count > 0 && cells.rows[cells.count - 1] >= rows) {
      cells.count--;
      kept.push('</row>');
      keptTo = at = end;
    }
  }
  const rest = kept.join('') + xml.toString('latin1', keptTo);
  return FRAGILE.test(rest) ? undefined : { cells, rest: rest.replace(EMPTY_ROW, '') };
}
