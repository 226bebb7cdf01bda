import { crc32 } from 'node:zlib';
import { UserError } from '@shared/errors';
import type { Structure } from '@shared/structure/structure';
import { rowsWhere, withoutMissingCodes } from '@shared/table/rows';
import type { Column, Table } from '@shared/table/table';
import { attributesText, keptText } from './attributes';
import {
  COMPRESSION,
  CONTINUATION,
  DOCUMENT_LINE,
  EPOCH_MS,
  EXTENSION,
  FORMAT,
  LOWEST,
  MEASURES,
  RECORD,
  SEGMENT,
  segmentWidths,
  SLOT,
  slotsFor,
  SYSTEM_MISSING,
} from './format';
import { keptOf, notesCheckOf, type KeptTable, type KeptVariable } from './kept';
import { clipped, legalColumns, undeclaredCodes } from './legal';

const LONGEST_TEXT = 32_767;
const PIECE_BYTES = 1 << 20;

interface SavVariable {
  /** As the file states it. */
  column: Column;
  own: Column;
  kept: KeptVariable;
  /** 0 for a number. */
  width: number;
  slot: number;
  segments: { shortName: string; width: number }[];
}

const integers = (...values: number[]): Buffer => Buffer.from(Int32Array.from(values).buffer);
const doubles = (...values: number[]): Buffer => Buffer.from(Float64Array.from(values).buffer);
const sized = (bytes: Buffer): Buffer => Buffer.concat([integers(bytes.length), bytes]);

/** Exactly `length` bytes, padded with spaces and never cut inside a character. */
function padded(text: string, length: number): Buffer {
  const bytes = Buffer.alloc(length, ' ');
  bytes.write(text);
  return bytes;
}

/** A missing code that SPSS has no room for is written as an empty cell, so that it cannot be taken for a value. */
function withLegalCells(own: Column, legal: Column): Pick<SavVariable, 'column' | 'kept'> {
  const [missingCodes, kept] = [undeclaredCodes(own, legal), keptOf(own, legal)];
  if (missingCodes.length === 0) return { column: legal, kept };
  const { values } = withoutMissingCodes({ ...own, missingCodes, missingRange: undefined });
  const emptied = missingCodes.map((code) => ({
    code,
    rows: [...rowsWhere(values.length, (row) => own.values[row] === code)],
  }));
  return { column: { ...legal, values } as Column, kept: { ...kept, emptied } };
}

function widthOf(column: Column): number {
  if (column.type !== 'text') return 0;
  const codes = [...(column.valueLabels ?? []).map(({ value }) => value), ...(column.missingCodes ?? [])];
  const width = [...column.values, ...codes].reduce<number>(
    (most, text) => Math.max(most, Buffer.byteLength(String(text ?? ''))),
    1,
  );
  if (width > LONGEST_TEXT) throw new UserError('export.textTooLong', { name: column.name, limit: LONGEST_TEXT });
  return width;
}

function variablesOf({ columns }: Table): { variables: SavVariable[]; slotCount: number } {
  const legal = legalColumns(columns);
  let slotCount = 0;
  const variables = columns.map((column, at) => {
    const [width, slot] = [widthOf(column), slotCount];
    const segments = segmentWidths(width).map((part) => {
      const shortName = `V${(slotCount + 1).toString(36).toUpperCase()}`;
      slotCount += slotsFor(part);
      return { shortName, width: part };
    });
    return { ...withLegalCells(column, legal[at]), own: column, width, slot, segments };
  });
  return { variables, slotCount };
}

/** SPSS has no format for a year, so a year is its number. */
function stored({ type, dateUnit }: Column, value: number): number {
  if (Number.isNaN(value)) return SYSTEM_MISSING;
  if (type !== 'date') return value;
  return dateUnit === 'year' ? new Date(value).getUTCFullYear() : (value - EPOCH_MS) / 1000;
}

function formatOf(column: Column, width: number): number {
  const pack = (type: number, columns: number, decimals = 0): number => (type << 16) | (columns << 8) | decimals;
  if (column.type === 'text') return pack(FORMAT.text, width);
  if (column.type === 'number') return pack(FORMAT.number, 12 + column.decimals!, column.decimals);
  const byUnit = {
    year: pack(FORMAT.number, 4),
    quarter: pack(FORMAT.quarter, 8),
    month: pack(FORMAT.month, 8),
    day: pack(FORMAT.sortableDate, 10),
    second: pack(FORMAT.dateTime, 20),
  };
  return byUnit[column.dateUnit ?? 'day'];
}

function codeBytes(column: Column, code: number | string, length = SLOT): Buffer {
  return column.type === 'text' ? padded(String(code), length) : doubles(stored(column, Number(code)));
}

function* variableRecords({ column, width, segments }: SavVariable): Generator<Buffer> {
  const range = column.missingRange;
  const ends = range
    ? [
        range.low === null ? doubles(LOWEST) : codeBytes(column, range.low),
        range.high === null ? doubles(Number.MAX_VALUE) : codeBytes(column, range.high),
      ]
    : [];
  const missing = width > SLOT ? [] : [...ends, ...(column.missingCodes ?? []).map((code) => codeBytes(column, code))];
  for (const [index, segment] of segments.entries()) {
    const label = Buffer.from(index > 0 ? '' : column.label);
    const format = formatOf(column, segment.width);
    yield integers(
      RECORD.variable,
      segment.width,
      Math.sign(label.length),
      range ? -missing.length : missing.length,
      format,
      format,
    );
    yield padded(segment.shortName, 8);
    if (label.length > 0) yield* [sized(label), padded('', -label.length & 3)];
    yield* missing;
    for (let slot = 1; slot < slotsFor(segment.width); slot++)
      yield* [integers(RECORD.variable, CONTINUATION, 0, 0, 0, 0), padded('', 8)];
  }
}

function* valueLabelRecords({ column, width, slot }: SavVariable): Generator<Buffer> {
  if (!column.valueLabels?.length || width > SLOT) return;
  yield integers(RECORD.valueLabels, column.valueLabels.length);
  for (const { value, label } of column.valueLabels) {
    const text = Buffer.from(label);
    yield* [codeBytes(column, value), Buffer.of(text.length), text, padded('', -(text.length + 1) & 7)];
  }
  yield integers(RECORD.labelledVariables, 1, slot + 1);
}

function* extensionRecords(variables: SavVariable[], kept: KeptTable, structure?: Structure): Generator<Buffer> {
  function* record(subtype: number, itemSize: number, parts: Buffer[]): Generator<Buffer> {
    const data = Buffer.concat(parts);
    if (data.length > 0) yield* [integers(RECORD.extension, subtype, itemSize, data.length / itemSize), data];
  }
  const text = (subtype: number, entries: string[], separator: string) =>
    record(subtype, 1, [Buffer.from(entries.join(separator))]);
  const longStrings = variables.filter(({ width }) => width > SLOT);

  // A version, a machine, IEEE doubles, compression code 1, little-endian, UTF-8.
  yield* record(EXTENSION.integers, 4, [integers(20, 0, 0, -1, 1, 1, 2, 65_001)]);
  yield* record(EXTENSION.floats, 8, [doubles(SYSTEM_MISSING, Number.MAX_VALUE, LOWEST)]);
  yield* record(
    EXTENSION.display,
    4,
    variables.flatMap(({ column, width, segments }) =>
      segments.map(() => integers(MEASURES.indexOf(column.level), 12, width > 0 ? 0 : 1)),
    ),
  );
  yield* text(
    EXTENSION.longNames,
    variables.map(({ column, segments }) => `${segments[0].shortName}=${column.name}`),
    '\t',
  );
  yield* text(
    EXTENSION.veryLongStrings,
    longStrings
      .filter(({ width }) => width > SEGMENT.holds)
      .map(({ width, segments }) => `${segments[0].shortName}=${String(width).padStart(5, '0')}\0\t`),
    '',
  );
  yield* text(EXTENSION.fileAttributes, [keptText(kept)], '');
  yield* text(
    EXTENSION.attributes,
    variables.map(
      (each, at) => `${each.column.name}:${attributesText(each.own, structure, at === 0)}${keptText(each.kept)}`,
    ),
    '/',
  );
  yield* text(EXTENSION.encoding, ['UTF-8'], '');
  yield* record(
    EXTENSION.longStringLabels,
    1,
    longStrings.flatMap(({ width, column }) => {
      const labels = (column.valueLabels ?? []).flatMap(({ value, label }) => [
        sized(codeBytes(column, value, width)),
        sized(Buffer.from(label)),
      ]);
      return labels.length === 0
        ? []
        : [sized(Buffer.from(column.name)), integers(width, labels.length / 2), ...labels];
    }),
  );
  yield* record(
    EXTENSION.longStringMissing,
    1,
    longStrings.flatMap(({ column }) => {
      const codes = (column.missingCodes ?? []).map((code) => codeBytes(column, code));
      return codes.length === 0
        ? []
        : [sized(Buffer.from(column.name)), Buffer.of(codes.length), integers(SLOT), ...codes];
    }),
  );
}

function* documentRecord(notes: string[]): Generator<Buffer> {
  const lines: Buffer[] = [];
  for (let rest of notes) {
    while (rest !== '') {
      const line = clipped(rest, DOCUMENT_LINE);
      lines.push(padded(line, DOCUMENT_LINE));
      rest = rest.slice(line.length);
    }
  }
  if (lines.length > 0) yield* [integers(RECORD.document, lines.length), ...lines];
}

function* casePieces(variables: SavVariable[], rowCount: number, caseSize: number): Generator<Buffer> {
  const rowsPerPiece = Math.ceil(PIECE_BYTES / caseSize);
  for (let first = 0; first < rowCount; first += rowsPerPiece) {
    const rows = Math.min(rowsPerPiece, rowCount - first);
    const piece = Buffer.alloc(rows * caseSize, ' ');
    for (const { column, slot } of variables) {
      for (let row = 0, at = slot * SLOT; row < rows; row++, at += caseSize) {
        if (column.type !== 'text') {
          piece.writeDoubleLE(stored(column, column.values[first + row]), at);
          continue;
        }
        const bytes = Buffer.from(column.values[first + row] ?? '');
        for (let part = 0; part * SEGMENT.holds < bytes.length; part++) {
          bytes.copy(
            piece,
            at + part * slotsFor(SEGMENT.holds) * SLOT,
            part * SEGMENT.holds,
            (part + 1) * SEGMENT.holds,
          );
        }
      }
    }
    yield piece;
  }
}

function checkOf(pieces: Iterable<Buffer>): number {
  let check = 0;
  for (const piece of pieces) check = crc32(piece, check);
  return check;
}

/** A table as an uncompressed SPSS system file in UTF-8. */
export function* savPieces(table: Table): Generator<Buffer> {
  const { variables, slotCount } = variablesOf(table);
  const { rowCount, structure, notes } = table;
  const weight = variables.find(({ own }) => own.name === structure?.weight);
  const cases = (): Generator<Buffer> => casePieces(variables, rowCount, slotCount * SLOT);
  const kept: KeptTable = {
    rowCount,
    hasStructure: structure !== undefined,
    spacing: structure?.spacing,
    notes,
    notesCheck: notesCheckOf(notes ?? []),
    casesCheck: variables.some((each) => each.kept.emptied) ? checkOf(cases()) : undefined,
  };
  const [, day, month, year, time] = new Date().toUTCString().split(' ');
  yield Buffer.concat([
    padded('$FL2@(#) SPSS DATA FILE Almanac', 64),
    integers(2, slotCount, COMPRESSION.none, weight ? weight.slot + 1 : 0, rowCount),
    doubles(100),
    padded(`${day} ${month} ${year.slice(2)}${time}`, 17 + 64),
    Buffer.alloc(3),
    ...variables.flatMap((variable) => [...variableRecords(variable)]),
    ...variables.flatMap((variable) => [...valueLabelRecords(variable)]),
    ...documentRecord(notes ?? []),
    ...extensionRecords(variables, kept, structure),
    integers(RECORD.end, 0),
  ]);
  yield* cases();
}
