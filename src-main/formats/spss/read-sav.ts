import { crc32 } from 'node:zlib';
import { dateColumn, numberColumn, tableOf, textColumn, type Column, type Table } from '@shared/table/table';
import type { Variable } from '@shared/table/variable';
import { ByteReader } from '../byte-reader';
import { clockTime } from '../clock-time';
import { damaged } from '../limits';
import { uniqueNames } from '../names';
import { decoderFor, detectEncoding } from '../text/decode';
import { readAttributes, readKeptTable } from './attributes';
import {
  DATE_FORMATS,
  EPOCH_MS,
  EXTENSION,
  LOWEST,
  MEASURES,
  SEGMENT,
  segmentWidths,
  SLOT,
  TIME_FORMATS,
} from './format';
import { notesCheckOf, restored } from './kept';
import { readCases } from './read-cases';
import {
  readDictionary,
  readerOf,
  readLongStringRecords,
  type Dictionary,
  type VariableRecord,
} from './read-dictionary';

type Decode = (bytes: Buffer) => string;

interface Cases {
  bytes: Buffer;
  count: number;
  size: number;
  littleEndian: boolean;
  decode: Decode;
}

const LAST_DATE_MS = Date.UTC(10_000, 0);
const NAMED_PAGES: Record<number, string> = { 54_936: 'gb18030', 65_001: 'utf-8' };
const CASES_SAMPLED = 2000;

function integersOf({ extensions }: Dictionary, subtype: number, littleEndian: boolean): number[] {
  const reader = new ByteReader(extensions.get(subtype) ?? Buffer.alloc(0), littleEndian);
  return reader.list(reader.remaining >> 2, 4, () => reader.int32());
}

/** Old files name only a code page, and the oldest write 2 there whatever they use. */
async function encodingOf(dictionary: Dictionary, littleEndian: boolean, cases: Buffer): Promise<string> {
  const named = dictionary.extensions.get(EXTENSION.encoding)?.toString('latin1');
  if (named) return named.toLowerCase();
  const page = integersOf(dictionary, EXTENSION.integers, littleEndian)[7];
  if (NAMED_PAGES[page]) return NAMED_PAGES[page];
  if (page > 400 && page < 2000) return `cp${page}`;
  const texts = dictionary.variables.flatMap(({ shortName, label, valueLabels }) => [
    shortName,
    label ?? [],
    valueLabels.map((entry) => entry.label),
  ]);
  const size = dictionary.slotCount * SLOT;
  const values = dictionary.variables.flatMap(({ slot, width }) =>
    Array.from({ length: width > 0 ? Math.min(CASES_SAMPLED, cases.length / size) : 0 }, (_, row) =>
      cases.subarray(row * size + slot * SLOT, row * size + slot * SLOT + width),
    ),
  );
  return detectEncoding(Buffer.from(Buffer.concat([...texts.flat(), ...values]).filter(Boolean)));
}

/** The NAME=value pairs of a text record. Split as bytes, since a short name may end in half a character. */
function pairsOf({ extensions }: Dictionary, subtype: number): Map<string, Buffer> {
  const pairs = (extensions.get(subtype)?.toString('latin1') ?? '').split('\t').map((pair) => pair.split('='));
  return new Map(pairs.map(([name, value = '']) => [name, Buffer.from(value, 'latin1')]));
}

/** Each variable as the user sees it, with the records that hold its parts. */
function joinSegments(dictionary: Dictionary): { records: VariableRecord[]; index: number; shortName: string }[] {
  const widths = pairsOf(dictionary, EXTENSION.veryLongStrings);
  const joined = [];
  for (let index = 0; index < dictionary.variables.length;) {
    const shortName = dictionary.variables[index].shortName.toString('latin1').replace(/ +$/, '');
    const width = Math.min(parseInt(widths.get(shortName)?.toString() ?? '') || 0, 32_767);
    const records = dictionary.variables.slice(index, index + segmentWidths(width).length);
    if (records.length > 1 && records.slice(0, -1).some((record) => record.width !== SEGMENT.holds)) throw damaged();
    joined.push({ records, index, shortName });
    index += records.length;
  }
  return joined;
}

function textValues(records: VariableRecord[], { bytes, count, size, decode }: Cases): (string | null)[] {
  return Array.from({ length: count }, (_, row) => {
    const parts = records.map(({ slot, width }) =>
      bytes.subarray(row * size + slot * SLOT, row * size + slot * SLOT + width),
    );
    return decode(parts.length === 1 ? parts[0] : Buffer.concat(parts)) || null;
  });
}

function numberValues({ slot }: VariableRecord, { bytes, count, size, littleEndian }: Cases): Float64Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const values = new Float64Array(count);
  for (let row = 0; row < count; row++) {
    const value = view.getFloat64(row * size + slot * SLOT, littleEndian);
    values[row] = value > LOWEST && value < Infinity ? value : NaN;
  }
  return values;
}

function codesOf<T extends number | string>(
  record: VariableRecord,
  cases: Cases,
  valueOf: (bytes: Buffer) => T,
): Pick<Variable, 'missingCodes' | 'missingRange' | 'valueLabels'> {
  const usable = (code: number | string): boolean => typeof code === 'string' || Number.isFinite(code);
  const missing = record.missing.map(valueOf);
  const [low, high] = record.missingRange
    ? missing.splice(0, 2).map((end) => (Math.abs(Number(end)) < -LOWEST ? Number(end) : null))
    : [];
  const valueLabels = record.valueLabels.map(({ value, label }) => ({
    value: valueOf(value),
    label: cases.decode(label),
  }));
  return {
    ...(missing.length > 0 && { missingCodes: missing.filter(usable) }),
    ...(record.missingRange && { missingRange: { low, high } }),
    ...(valueLabels.length > 0 && { valueLabels: valueLabels.filter(({ value }) => usable(value)) }),
  };
}

function columnOf(name: string, records: VariableRecord[], cases: Cases): Column {
  const [record] = records;
  if (record.width > 0) return textColumn(name, textValues(records, cases), codesOf(record, cases, cases.decode));
  const values = numberValues(record, cases);
  const numberOf = (bytes: Buffer): number => new ByteReader(bytes, cases.littleEndian).float64();
  if (TIME_FORMATS.includes(record.format)) {
    const time = (seconds: number): string => clockTime(seconds * 1000);
    const texts = Array.from(values, (seconds) => (Number.isNaN(seconds) ? null : time(seconds)));
    return textColumn(
      name,
      texts,
      codesOf({ ...record, missingRange: false }, cases, (bytes) => time(numberOf(bytes))),
    );
  }
  const unit = DATE_FORMATS.get(record.format);
  const dateOf = (seconds: number): number => Math.round(seconds * 1000) + EPOCH_MS;
  if (unit && !values.some((seconds) => Math.abs(dateOf(seconds)) >= LAST_DATE_MS)) {
    return {
      ...dateColumn(name, values.map(dateOf), unit),
      ...codesOf(record, cases, (bytes) => dateOf(numberOf(bytes))),
    };
  }
  return numberColumn(name, values, { decimals: Math.min(record.decimals, 15), ...codesOf(record, cases, numberOf) });
}

export interface SavFile {
  table: Table;
  encoding: string;
  isSettled: boolean;
}

export async function readSav(file: Buffer, chosenEncoding?: string, mostCases = Infinity): Promise<SavFile> {
  const reader = readerOf(file);
  const { littleEndian } = reader;
  const dictionary = readDictionary(reader);
  const bytes = readCases(file, reader, dictionary, mostCases);
  const encoding = chosenEncoding ?? (await encodingOf(dictionary, littleEndian, bytes));
  const decoder = await decoderFor(encoding);
  const decode: Decode = (text) =>
    decoder(text.subarray(0, text.findLastIndex((byte) => byte !== 0x20 && byte !== 0) + 1));
  const size = dictionary.slotCount * SLOT;
  const cases = { bytes, size, count: bytes.length / size, littleEndian, decode };

  const variables = joinSegments(dictionary);
  const longNames = pairsOf(dictionary, EXTENSION.longNames);
  const names = uniqueNames(
    variables.map(({ shortName, records }) => decode(longNames.get(shortName) ?? records[0].shortName)),
  );
  const byName = new Map(
    variables.flatMap(({ shortName, records }, index) =>
      [shortName, names[index]].map((name) => [name.toUpperCase(), records[0]] as const),
    ),
  );
  readLongStringRecords(dictionary, littleEndian, (name) => byName.get(decode(name).toUpperCase()));

  const display = integersOf(dictionary, EXTENSION.display, littleEndian);
  const attributes = (subtype: number): string => decode(dictionary.extensions.get(subtype) ?? Buffer.alloc(0));
  const { roles, structure, kept } = readAttributes(attributes(EXTENSION.attributes), names);
  const keptTable = readKeptTable(attributes(EXTENSION.fileAttributes));
  const areCasesSame = keptTable?.casesCheck !== undefined && keptTable.casesCheck === crc32(bytes);
  const stated = variables.map(({ records, index }, position): Column => {
    const column = columnOf(names[position], records, cases);
    const level = MEASURES[display[index * Math.floor(display.length / dictionary.variables.length)]];
    return {
      ...column,
      label: records[0].label ? decode(records[0].label) : '',
      level: level && !(column.type === 'text' && level === 'scale') ? level : column.level,
      role: roles[position],
    };
  });
  const own = stated.map((column, at) => (kept[at] ? restored(column, kept[at], areCasesSame) : column));
  // A variable that was added in SPSS may have the name that another one had in Almanac.
  const ownNames = uniqueNames(own.map(({ name }) => name));
  const columns = own.map((column, at) => ({ ...column, name: ownNames[at] }));

  const lines = [dictionary.fileLabel, ...dictionary.documents].map((line) => decode(line).trim()).filter(Boolean);
  const notes = keptTable?.notesCheck === notesCheckOf(lines) ? (keptTable.notes ?? []) : lines;
  const weight = columns.find(
    ({ type }, at) => type === 'number' && variables[at].records[0].slot === dictionary.weightSlot,
  )?.name;
  const keys = (part: string[]): string[] =>
    part.map((name) => ownNames[names.indexOf(name)]).filter((name) => name !== weight);
  const isSettled = keptTable?.hasStructure === true && keptTable.rowCount === cases.count && kept.every(Boolean);
  const [unit, time] = [keys(structure.unit), keys(structure.time)];
  const spacing = isSettled && time.length > 0 ? keptTable.spacing : undefined;
  const table = { ...tableOf(columns), structure: { ...structure, unit, time, weight, spacing } };
  return { table: { ...table, ...(notes.length > 0 && { notes }) }, encoding, isSettled };
}
