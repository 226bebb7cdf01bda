// The strings and cells of an .xlsx file (ECMA-376, 18.4 and 18.3.1.4).
import { utils } from '@e965/xlsx';
import { DAY_MS, SERIAL_OF_1970 } from '@shared/table/parse-date';
import { damaged } from '../limits';
import { liftPlainCells } from './plain-cells';
import { DAYS_FROM_1900_TO_1904, type CellVisitor, type Sheet } from './sheet-grid';
import { walkXml, xmlText, type Attributes } from './xml';

export interface Lookups {
  strings: string[];
  /** By style. */
  formats: (string | undefined)[];
  date1904: boolean;
}

/** Control characters are spelt as _xHHHH_ (22.9.2.19). */
const unescaped = (text: string): string =>
  text
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replaceAll('\r\n', '\n');

/** A footnote's mark must not become one more digit of its figure. */
function raised(text: string, before: string): string {
  if (/^\d+$/.test(text)) return text.replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]);
  return /\d$/.test(before) && /^(?:[a-z]|\d\d?\))$/i.test(text) ? `[${text.replace(')', '')}]` : text;
}

/** Joins a string's runs, without the pronunciation that Japanese editions keep beside them. */
class Runs {
  private text = '';
  private latest = '';
  private isRaised = false;

  open(name: string, { val }: Attributes): void {
    if (name === 'vertAlign') this.isRaised = val === 'superscript';
  }

  close(name: string, text: string): void {
    if (name === 't') {
      this.text += this.latest;
      this.latest = this.isRaised ? raised(text, this.text) : text;
    }
    if (name === 'r') this.isRaised = false;
    if (name === 'rPh') this.latest = '';
  }

  take(): string {
    const whole = unescaped(this.text + this.latest);
    this.text = this.latest = '';
    return whole;
  }
}

export function sharedStrings(part?: Buffer): string[] {
  const [strings, runs]: [string[], Runs] = [[], new Runs()];
  walkXml(xmlText(part), {
    open: (name, attributes) => runs.open(name, attributes),
    close: (name, text) => (name === 'si' ? strings.push(runs.take()) : runs.close(name, text)),
  });
  return strings;
}

/** Strict files write a date or a time of day in ISO 8601, with no zone. */
function serialOf(iso: string, date1904: boolean): number {
  const time = /^T?(\d\d:.*?)Z?$/.exec(iso)?.[1];
  if (time) return Date.parse(`1970-01-01T${time}Z`) / DAY_MS;
  const serial = SERIAL_OF_1970 + Date.parse(/T[\d:.]+$/.test(iso) ? `${iso}Z` : iso) / DAY_MS;
  // Excel counts a 29 February 1900 that never was.
  return date1904 ? serial - DAYS_FROM_1900_TO_1904 : serial - Number(serial < 61);
}

function sharedString({ strings }: Lookups, index: number): string {
  if (strings[index] === undefined) throw damaged();
  return strings[index];
}

function valueOf(type: string, stored: string, lookups: Lookups): string | number {
  if (stored === '') return '';
  switch (type) {
    case 's':
      return sharedString(lookups, parseInt(stored, 10));
    case 'str':
      return unescaped(stored);
    case 'b':
      return /^(1|true)$/i.test(stored) ? 'TRUE' : 'FALSE';
    case 'e':
      return '#N/A';
    case 'd':
      return serialOf(stored, lookups.date1904);
    default:
      return parseFloat(stored);
  }
}

/** A sheet's XML without the rows after so many. Its merged cells follow the rows, and stay. */
function firstRows(xml: string, count: number): string {
  const ends = /<\/(?:\w+:)?row>/g;
  for (let row = 0; row < count; row++) if (!ends.test(xml)) return xml;
  const rest = xml.slice(ends.lastIndex);
  return xml.slice(0, ends.lastIndex) + rest.slice(Math.max(0, rest.search(/<\/(?:\w+:)?sheetData>/)));
}

/** With `rows`, reads only that many. */
export function readSheet(part: Buffer, lookups: Lookups, rows?: number): Sheet {
  const plain = liftPlainCells(part, rows);
  const xml = xmlText(plain ? Buffer.from(plain.rest, 'latin1') : part);
  const others: Parameters<CellVisitor>[] = [];
  const merges: Sheet['merges'] = [];
  const runs = new Runs();
  let cell: Attributes = {};
  let [row, column, stored, hasFormula, uncalculated] = [-1, -1, '', false, 0];
  walkXml(rows ? firstRows(xml, rows) : xml, {
    open(name, attributes) {
      const { r: address, ref } = attributes;
      if (name === 'row') [row, column] = [address ? Number(address) - 1 : row + 1, -1];
      if (name === 'mergeCell' && ref) merges.push(utils.decode_range(ref));
      if (name === 'f') hasFormula = true;
      if (name !== 'c') return runs.open(name, attributes);
      [cell, stored, hasFormula] = [attributes, '', false];
      ({ r: row, c: column } = address ? utils.decode_cell(address) : { r: row, c: column + 1 });
    },
    close(name, text) {
      if (name === 'v') stored = text;
      if (name !== 'c') return runs.close(name, text);
      const inline = runs.take();
      const value = cell.t === 'inlineStr' ? inline : valueOf(cell.t ?? 'n', stored, lookups);
      if (!(row >= 0 && column >= 0)) throw damaged();
      // A formula that gives an empty text says that it is of text.
      if (hasFormula && value === '' && cell.t !== 'str') uncalculated++;
      if (value !== '' && row < (rows ?? Infinity)) others.push([row, column, value, lookups.formats[Number(cell.s)]]);
    },
  });
  return {
    merges,
    uncalculated,
    visitCells(visit) {
      for (const other of others) visit(...other);
      if (!plain) return;
      const { count, rows: rowAt, columns, styles, shared, values } = plain.cells;
      for (let at = 0; at < count; at++) {
        const value = shared[at] ? sharedString(lookups, values[at]) : values[at];
        visit(rowAt[at], columns[at], value, styles[at] < 0 ? undefined : lookups.formats[styles[at]]);
      }
    },
  };
}
