import { sentenceIf, type Message } from '@shared/locales/text';
import { dateColumn, numberColumn, tableOf, textColumn, type Column, type Table } from '@shared/table/table';
import { uniqueNames } from '../names';
import { decoderFor, detectEncoding } from '../text/decode';
import { bytesOf, CLOCKS, FLOAT, isNumberType, LONG, LONG_TEXT, NUMBER_TYPES } from './format';
import { longTextKey, readSections, untilNul, type Sections, type StataVariable } from './read-sections';

const LAST_DATE_MS = Date.UTC(10_000, 0);
const FIRST_IN_UTF8 = 118;
const EXACT_POWERS = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
const ROWS_SAMPLED = 2000;

/** A variable, and where its value lies in each row. */
type Placed = StataVariable & { start: number; stride: number };

/** The decimal that was typed, so that a float of 0.1 is not 0.10000000149. */
function shortestDecimal(float: number): number {
  if (!(float % 1)) return float;
  const fewest = Math.max(0, 5 - Math.floor(Math.log10(Math.abs(float))));
  for (let places = fewest; places < EXACT_POWERS.length; places++) {
    const decimal = Math.round(float * EXACT_POWERS[places]) / EXACT_POWERS[places];
    if (Math.fround(decimal) === float) return decimal;
  }
  return float;
}

function numbersOf({ data, littleEndian }: Sections, { type, start, stride }: Placed, count: number): Float64Array {
  const { getter, missing } = NUMBER_TYPES[type as keyof typeof NUMBER_TYPES];
  const view = new DataView(data.buffer, data.byteOffset, data.length);
  const values = new Float64Array(count);
  for (let row = 0; row < count; row++) {
    const value = view[getter](start + row * stride, littleEndian);
    values[row] = value < missing && value > -Infinity ? value : NaN;
  }
  return type === FLOAT ? values.map(shortestDecimal) : values;
}

function textAt(
  { data, release, littleEndian, longTexts }: Sections,
  { type, start, stride }: Placed,
  row: number,
): Buffer {
  const cell = data.subarray(start + row * stride, start + row * stride + bytesOf(type));
  if (type !== LONG_TEXT) return untilNul(cell);
  // The cell names the variable and the row where the text first stood.
  const split = { 117: 4, 118: 2 }[release] ?? 3;
  const read = littleEndian ? 'readUIntLE' : 'readUIntBE';
  return longTexts.get(longTextKey(cell[read](0, split), cell[read](split, 8 - split))) ?? Buffer.alloc(0);
}

/** Files before format 118 do not say how their text is encoded. */
function sampleOf(sections: Sections, variables: Placed[]): Buffer {
  const length = Math.min(sections.rowCount, ROWS_SAMPLED);
  const texts = variables.flatMap((variable) => [
    variable.name,
    variable.label,
    ...(isNumberType(variable.type) ? [] : Array.from({ length }, (_, row) => textAt(sections, variable, row))),
  ]);
  const labels = [...sections.labelSets.values()].flat().map(({ label }) => label);
  return Buffer.concat([sections.label, ...labels, ...texts].flatMap((text) => [text, Buffer.from(' ')]));
}

function numericColumn(name: string, values: Float64Array, format: string): Column {
  const clock = CLOCKS[/^%-?(?:t|(?=d))(\w)/.exec(format)?.[1] ?? ''] as (typeof CLOCKS)[string] | undefined;
  const dates = clock && values.map(clock.toDate);
  const isDate = (date: number, row: number): boolean => Math.abs(date) < LAST_DATE_MS || Number.isNaN(values[row]);
  if (dates?.every(isDate)) return dateColumn(name, dates, clock!.unit);
  const decimals = /^%-?\d+\.(\d+)fc?$/.exec(format)?.[1];
  return numberColumn(name, values, decimals ? { decimals: Math.min(Number(decimals), 15) } : {});
}

export interface DtaFile {
  table: Table;
  encoding: string;
  warnings: Message[];
}

export async function readDta(file: Buffer, chosenEncoding?: string, mostRows = Infinity): Promise<DtaFile> {
  const sections = readSections(file);
  const { release, characteristics, labelSets } = sections;
  const starts = [0];
  for (const { type } of sections.variables) starts.push(starts.at(-1)! + bytesOf(type));
  const variables = sections.variables.map((own, at) => ({ ...own, start: starts[at], stride: starts.at(-1)! }));
  const encoding =
    chosenEncoding ?? (release >= FIRST_IN_UTF8 ? 'utf-8' : await detectEncoding(sampleOf(sections, variables)));
  const decode = await decoderFor(encoding);
  const names = uniqueNames(variables.map(({ name }) => decode(name)));
  const length = Math.min(sections.rowCount, mostRows);
  const withReasons: string[] = [];

  const columns = variables.map((variable, at): Column => {
    const label = decode(variable.label);
    if (!isNumberType(variable.type)) {
      const texts = Array.from({ length }, (_, row) => decode(textAt(sections, variable, row)) || null);
      return textColumn(names[at], texts, { label });
    }
    const column = { ...numericColumn(names[at], numbersOf(sections, variable, length), variable.format), label };
    const labelled = labelSets.get(variable.labelSet) ?? [];
    const present = labelled.filter(({ value }) => value < NUMBER_TYPES[LONG].missing);
    if (present.length < labelled.length) withReasons.push(names[at]);
    if (column.type !== 'number' || present.length === 0) return column;
    const codes = new Set(present.map(({ value }) => value));
    // Stata has no levels of measurement. An amount may have a label for one odd code.
    const isCoded = column.values.every((value) => Number.isNaN(value) || codes.has(value));
    const valueLabels = present.map(({ value, label: text }) => ({ value, label: decode(text) }));
    return { ...column, valueLabels, level: isCoded ? 'nominal' : 'scale' };
  });

  const stated = (key: string): string[] => {
    const text = characteristics.get(key);
    return text ? [decode(text)] : [];
  };
  // What xtset or tsset declared.
  const [unit, time] = ['iis', 'tis'].map((key) => stated(key).filter((name) => names.includes(name)));
  const ownNotes = [...characteristics.keys()].filter((key) => /^note[1-9]\d*$/.test(key));
  const notes = [
    decode(sections.label),
    ...ownNotes.sort((a, b) => Number(a.slice(4)) - Number(b.slice(4))).flatMap(stated),
  ].filter(Boolean);
  return {
    table: { ...tableOf(columns), structure: { unit, time }, ...(notes.length > 0 && { notes }) },
    encoding,
    warnings: sentenceIf(withReasons.length > 0, 'import.stataReasons', { names: withReasons }),
  };
}
