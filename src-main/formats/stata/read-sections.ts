// The sections of a .dta file of format 113 to 119, with their text still as bytes.
import { UserError } from '@shared/errors';
import { checkTableSize } from '@shared/table/table';
import { ByteReader } from '../byte-reader';
import { damaged } from '../limits';
import { bytesOf, fieldSizes, isNumberType, LONG_TEXT, LONGEST_FIXED_TEXT } from './format';

export interface StataVariable {
  type: number;
  name: Buffer;
  format: string;
  labelSet: string;
  label: Buffer;
}

export interface Sections {
  release: number;
  littleEndian: boolean;
  label: Buffer;
  rowCount: number;
  variables: StataVariable[];
  /** Those of the dataset as a whole, by name. */
  characteristics: Map<string, Buffer>;
  data: Buffer;
  /** By `longTextKey`. */
  longTexts: Map<string, Buffer>;
  labelSets: Map<string, { value: number; label: Buffer }[]>;
}

const FIRST_TAGGED = 117;
const NEWEST = 119;
/** Before format 117, the codes of byte, int, long, float and double ran from here to 255. */
const OLD_BYTE = 251;

export const longTextKey = (variable: number, row: number): string => `${variable} ${row}`;

export function untilNul(bytes: Buffer): Buffer {
  const end = bytes.indexOf(0);
  return end < 0 ? bytes : bytes.subarray(0, end);
}

class SectionReader extends ByteReader {
  readonly isTagged: boolean;
  readonly sizes: ReturnType<typeof fieldSizes>;

  constructor(
    private readonly file: Buffer,
    littleEndian: boolean,
    readonly release: number,
  ) {
    super(file, littleEndian);
    this.isTagged = release >= FIRST_TAGGED;
    this.sizes = fieldSizes(release);
  }

  unsigned(bytes: number): number {
    if (bytes === 8) return this.int64();
    return this.bytes(bytes)[this.littleEndian ? 'readUIntLE' : 'readUIntBE'](0, bytes);
  }

  text(bytes: number): Buffer {
    return untilNul(this.bytes(bytes));
  }

  isAt(text: string): boolean {
    return this.file.toString('latin1', this.offset, this.offset + text.length) === text;
  }

  /** Older formats have much the same sections, without the tags. */
  within<T>(tag: string, read: () => T): T {
    this.pass(`<${tag}>`);
    const content = read();
    this.pass(`</${tag}>`);
    return content;
  }

  pass(tag: string): void {
    if (!this.isTagged) return;
    if (!this.isAt(tag)) throw damaged();
    this.skip(tag.length);
  }
}

function readHeader(reader: SectionReader): { count: number; rowCount: number; label: Buffer } {
  const { release } = reader;
  if (!reader.isTagged) {
    reader.skip(4);
    const header = { count: reader.unsigned(2), rowCount: reader.unsigned(4), label: reader.text(81) };
    reader.skip(18);
    return header;
  }
  reader.pass('<stata_dta>');
  const header = reader.within('header', () => {
    for (const tag of ['release', 'byteorder']) reader.within(tag, () => reader.skip(3));
    const count = reader.within('K', () => reader.unsigned(release === NEWEST ? 4 : 2));
    const rowCount = reader.within('N', () => reader.unsigned(release === FIRST_TAGGED ? 4 : 8));
    const label = reader.within('label', () => reader.text(reader.unsigned(release === FIRST_TAGGED ? 1 : 2)));
    reader.within('timestamp', () => reader.skip(reader.uint8()));
    return { count, rowCount, label };
  });
  reader.within('map', () => reader.skip(14 * 8));
  return header;
}

function readType(reader: SectionReader): number {
  const code = reader.unsigned(reader.isTagged ? 2 : 1);
  const type = reader.isTagged || code < OLD_BYTE ? code : 65_530 - (code - OLD_BYTE);
  if (!isNumberType(type) && type !== LONG_TEXT && !(type > 0 && type <= LONGEST_FIXED_TEXT)) throw damaged();
  return type;
}

function readVariables(reader: SectionReader, count: number): StataVariable[] {
  const texts = (tag: string, bytes: number): Buffer[] =>
    reader.within(tag, () => reader.list(count, bytes, () => reader.text(bytes)));
  const types = reader.within('variable_types', () => reader.list(count, 1, () => readType(reader)));
  const names = texts('varnames', reader.sizes.name);
  reader.within('sortlist', () => reader.skip((count + 1) * (reader.release === NEWEST ? 4 : 2)));
  const formats = texts('formats', reader.sizes.format);
  const labelSets = texts('value_label_names', reader.sizes.name);
  const labels = texts('variable_labels', reader.sizes.label);
  return types.map((type, at) => ({
    type,
    name: names[at],
    format: formats[at].toString('latin1'),
    labelSet: labelSets[at].toString('latin1'),
    label: labels[at],
  }));
}

function readCharacteristics(reader: SectionReader): Sections['characteristics'] {
  const found: Sections['characteristics'] = new Map();
  const { name } = reader.sizes;
  const read = (): void => {
    const entry = reader.bytes(reader.unsigned(4));
    const [owner, key] = [0, name].map((start) => untilNul(entry.subarray(start, start + name)).toString('latin1'));
    if (owner === '_dta') found.set(key, untilNul(entry.subarray(2 * name)));
  };
  if (reader.isTagged) {
    while (reader.isAt('<ch>')) reader.within('ch', read);
  } else {
    while (reader.uint8() !== 0) read();
    reader.skip(4);
  }
  return found;
}

function readLongTexts(reader: SectionReader): Sections['longTexts'] {
  const texts: Sections['longTexts'] = new Map();
  while (reader.isTagged && reader.isAt('GSO')) {
    reader.skip(3);
    const key = longTextKey(reader.unsigned(4), reader.unsigned(reader.release === FIRST_TAGGED ? 4 : 8));
    reader.skip(1);
    texts.set(key, reader.text(reader.unsigned(4)));
  }
  return texts;
}

function readLabelSets(reader: SectionReader): Sections['labelSets'] {
  const sets: Sections['labelSets'] = new Map();
  while (reader.isTagged ? reader.isAt('<lbl>') : reader.remaining > 0)
    reader.within('lbl', () => {
      reader.skip(4);
      const name = reader.text(reader.sizes.name).toString('latin1');
      reader.skip(3);
      const [count, textBytes] = [reader.unsigned(4), reader.unsigned(4)];
      const [starts, values] = [0, 1].map(() => reader.list(count, 4, () => reader.int32()));
      const text = reader.bytes(textBytes);
      // Stata's labels have at most 32,000 bytes.
      const labelAt = (start: number): Buffer => untilNul(text.subarray(start, start + 32_000));
      sets.set(
        name,
        values.map((value, at) => ({ value, label: labelAt(starts[at]) })),
      );
    });
  return sets;
}

export function readSections(file: Buffer): Sections {
  const [, tagged, order] =
    /^<stata_dta><header><release>(\d+)<\/release><byteorder>(\w+)/.exec(file.toString('latin1', 0, 64)) ?? [];
  const release = tagged ? Number(tagged) : file[0];
  if (release > NEWEST) throw new UserError('import.stataRelease', { release: String(release) });
  const littleEndian = tagged ? order === 'LSF' : file[1] === 2;
  const reader = new SectionReader(file, littleEndian, release);
  const { count, rowCount, label } = readHeader(reader);
  checkTableSize(rowCount, count);
  const variables = readVariables(reader, count);
  const rowBytes = variables.reduce((total, { type }) => total + bytesOf(type), 0);
  return {
    release,
    littleEndian,
    label,
    rowCount,
    variables,
    characteristics: reader.within('characteristics', () => readCharacteristics(reader)),
    data: reader.within('data', () => reader.bytes(rowCount * rowBytes)),
    longTexts: reader.within('strls', () => readLongTexts(reader)),
    labelSets: reader.within('value_labels', () => readLabelSets(reader)),
  };
}
