// A table in format 118, which Stata 14 and later read.
import type { Column, Table } from '@shared/table/table';
import { bytesOf, CLOCKS, DOUBLE, fieldSizes, LONG, LONG_TEXT, LONGEST_FIXED_TEXT, NUMBER_TYPES } from './format';
import { fitsLong, legalColumns } from './legal';

const SIZES = fieldSizes(118);
const PIECE_BYTES = 1 << 20;
/** A strL that ends in a nul, and so is text. */
const TEXT_KIND = 130;

interface Written {
  column: Column;
  type: number;
  format: string;
  /** As stored, for all but text. */
  numbers?: Float64Array;
}

function unsigned(value: number, bytes: number): Buffer {
  const buffer = Buffer.alloc(8);
  buffer.writeBigUInt64LE(BigInt(value));
  return buffer.subarray(0, bytes);
}

function padded(text: string, bytes: number): Buffer {
  const buffer = Buffer.alloc(bytes);
  buffer.write(text, 0, bytes - 1);
  return buffer;
}

const terminated = (text: string): Buffer => Buffer.from(`${text}\0`);
const tagged = (tag: string, content: Buffer[] = []): Buffer =>
  Buffer.concat([Buffer.from(`<${tag}>`), ...content, Buffer.from(`</${tag}>`)]);

function writtenOf(column: Column): Written {
  if (column.type === 'text') {
    const width = column.values.reduce((most, text) => Math.max(most, Buffer.byteLength(text ?? '')), 1);
    return { column, type: width > LONGEST_FIXED_TEXT ? LONG_TEXT : width, format: `%-${Math.min(width + 8, 40)}s` };
  }
  const unit = column.type === 'date' && (column.dateUnit ?? 'day');
  const [letter, clock] = Object.entries(CLOCKS).find(([, own]) => own.unit === unit) ?? [];
  const numbers = clock ? column.values.map(clock.fromDate!) : column.values;
  const type = numbers.every((value) => Number.isNaN(value) || fitsLong(value)) ? LONG : DOUBLE;
  const plain = column.decimals === undefined ? '%12.0g' : `%${column.decimals + 10}.${column.decimals}f`;
  return { column, type, numbers, format: letter ? `%t${letter}` : plain };
}

function* rowPieces(variables: Written[], rowCount: number, stride: number): Generator<Buffer> {
  const rowsPerPiece = Math.ceil(PIECE_BYTES / stride);
  for (let first = 0; first < rowCount; first += rowsPerPiece) {
    const end = Math.min(rowCount, first + rowsPerPiece);
    const piece = Buffer.alloc((end - first) * stride);
    let start = 0;
    for (const [place, { column, type, numbers }] of variables.entries()) {
      for (let row = first, at = start; row < end; row++, at += stride) {
        const value = numbers ? numbers[row] : column.values[row];
        if (type === LONG) piece.writeInt32LE(Number.isNaN(value) ? NUMBER_TYPES[LONG].missing : (value as number), at);
        else if (type === DOUBLE)
          piece.writeDoubleLE(Number.isNaN(value) ? NUMBER_TYPES[DOUBLE].missing : (value as number), at);
        else if (value && type !== LONG_TEXT) piece.write(value as string, at, type);
        else if (value) piece.writeUIntLE(row + 1, piece.writeUInt16LE(place + 1, at), 6);
      }
      start += bytesOf(type);
    }
    yield piece;
  }
}

/** Stata wants them row by row. */
function longTexts(variables: Written[], rowCount: number): Buffer[] {
  const places = [...variables.keys()].filter((place) => variables[place].type === LONG_TEXT);
  return Array.from({ length: places.length > 0 ? rowCount : 0 }, (_, row) =>
    places.flatMap((place) => {
      const text = terminated((variables[place].column.values[row] as string | null) ?? '');
      const head = [Buffer.from('GSO'), unsigned(place + 1, 4), unsigned(row + 1, 8), unsigned(TEXT_KIND, 1)];
      return text.length > 1 ? [...head, unsigned(text.length, 4), text] : [];
    }),
  ).flat();
}

function labelSet({ name, valueLabels = [] }: Column): Buffer[] {
  if (valueLabels.length === 0) return [];
  const sorted = valueLabels.toSorted((a, b) => Number(a.value) - Number(b.value));
  const texts = sorted.map(({ label }) => terminated(label));
  let length = 0;
  const starts = texts.map((text) => (length += text.length) - text.length);
  const integers = [sorted.length, length, ...starts, ...sorted.map(({ value }) => Number(value))];
  const table = Buffer.concat([...integers.map((value) => unsigned(value >>> 0, 4)), ...texts]);
  return [tagged('lbl', [unsigned(table.length, 4), padded(name, SIZES.name), Buffer.alloc(3), table])];
}

/** The table's notes as Stata's own, of which note0 is the count. */
function noteCharacteristics(notes: string[]): Buffer[] {
  return (notes.length > 0 ? [String(notes.length), ...notes] : []).map((text, number) => {
    const entry = Buffer.concat([padded('_dta', SIZES.name), padded(`note${number}`, SIZES.name), terminated(text)]);
    return tagged('ch', [unsigned(entry.length, 4), entry]);
  });
}

export function* dtaPieces({ columns, rowCount, notes = [] }: Table): Generator<Buffer> {
  const variables = legalColumns(columns).map(writtenOf);
  const each = (tag: string, field: (variable: Written) => Buffer): Buffer => tagged(tag, variables.map(field));
  const header = tagged('header', [
    tagged('release', [Buffer.from('118')]),
    tagged('byteorder', [Buffer.from('LSF')]),
    tagged('K', [unsigned(variables.length, 2)]),
    tagged('N', [unsigned(rowCount, 8)]),
    tagged('label', [unsigned(0, 2)]),
    tagged('timestamp', [unsigned(0, 1)]),
  ]);
  const start = Buffer.concat([Buffer.from('<stata_dta>'), header]);
  const before = [
    each('variable_types', ({ type }) => unsigned(type, 2)),
    each('varnames', ({ column }) => padded(column.name, SIZES.name)),
    tagged('sortlist', [Buffer.alloc(2 * (variables.length + 1))]),
    each('formats', ({ format }) => padded(format, SIZES.format)),
    each('value_label_names', ({ column }) => padded(column.valueLabels?.length ? column.name : '', SIZES.name)),
    each('variable_labels', ({ column }) => padded(column.label, SIZES.label)),
    tagged('characteristics', noteCharacteristics(notes)),
  ];
  const after = [
    tagged('strls', longTexts(variables, rowCount)),
    tagged(
      'value_labels',
      variables.flatMap(({ column }) => labelSet(column)),
    ),
    Buffer.from('</stata_dta>'),
  ];
  const stride = variables.reduce((total, { type }) => total + bytesOf(type), 0);
  const lengthOf = ({ length }: Buffer): number => length;
  const mapLength = tagged('map').length + 14 * 8;
  const lengths = [
    start.length,
    mapLength,
    ...before.map(lengthOf),
    tagged('data').length + rowCount * stride,
    ...after.map(lengthOf),
  ];
  let offset = 0;
  const map = tagged(
    'map',
    [0, ...lengths].map((length) => unsigned((offset += length), 8)),
  );
  yield Buffer.concat([start, map, ...before, Buffer.from('<data>')]);
  yield* rowPieces(variables, rowCount, stride);
  yield* [Buffer.from('</data>'), ...after];
}
