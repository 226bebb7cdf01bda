import { checkTableSize } from '@shared/table/table';
import { ByteReader } from '../byte-reader';
import { damaged } from '../limits';
import { CONTINUATION, DOCUMENT_LINE, EXTENSION, RECORD, SLOT, slotsFor } from './format';

/** Text stays as bytes here, because the record that names the encoding comes last. */
export interface VariableRecord {
  shortName: Buffer;
  /** 0 for a number. */
  width: number;
  slot: number;
  format: number;
  decimals: number;
  label?: Buffer;
  missing: Buffer[];
  /** The first two missing values are the ends of a range. */
  missingRange: boolean;
  valueLabels: { value: Buffer; label: Buffer }[];
}

export interface Dictionary {
  compression: number;
  /** -1 when the writer did not know. */
  caseCount: number;
  bias: number;
  weightSlot: number;
  fileLabel: Buffer;
  slotCount: number;
  variables: VariableRecord[];
  documents: Buffer[];
  extensions: Map<number, Buffer>;
}

const LAYOUT_CODE_AT = 64;

export function readerOf(bytes: Buffer): ByteReader {
  return new ByteReader(bytes, bytes[LAYOUT_CODE_AT] !== 0);
}

function readVariable(reader: ByteReader, slot: number): VariableRecord {
  const [width, hasLabel, missingCount, print] = reader.list(5, 4, () => reader.int32());
  if (width < CONTINUATION || width > 255 || Math.abs(missingCount) > 3 || missingCount === -1) throw damaged();
  const shortName = reader.bytes(8);
  const label = hasLabel ? reader.bytes(reader.int32()) : undefined;
  reader.skip(-(label?.length ?? 0) & 3);
  const missing = reader.list(Math.abs(missingCount), SLOT, () => reader.bytes(SLOT));
  const [format, decimals] = [(print >> 16) & 0xff, print & 0xff];
  return { shortName, width, slot, format, decimals, label, missing, missingRange: missingCount < 0, valueLabels: [] };
}

function readValueLabels(reader: ByteReader, slots: VariableRecord[]): void {
  const labels = reader.list(reader.int32(), 2 * SLOT, () => {
    const value = reader.bytes(SLOT);
    const label = reader.bytes(reader.uint8());
    reader.skip(-(label.length + 1) & 7);
    return { value, label };
  });
  if (reader.int32() !== RECORD.labelledVariables) throw damaged();
  for (const index of reader.list(reader.int32(), 4, () => reader.int32())) {
    if (!slots[index - 1]) throw damaged();
    slots[index - 1].valueLabels = labels;
  }
}

/** Leaves the reader at the first case. */
export function readDictionary(reader: ByteReader): Dictionary {
  reader.skip(LAYOUT_CODE_AT + 8);
  const [compression, weightIndex, caseCount] = reader.list(3, 4, () => reader.int32());
  const bias = reader.float64();
  reader.skip(17);
  const fileLabel = reader.bytes(64);
  reader.skip(3);

  const slots: VariableRecord[] = [];
  const extensions = new Map<number, Buffer>();
  let documents: Buffer[] = [];
  for (let type; (type = reader.int32()) !== RECORD.end;) {
    if (type === RECORD.variable) slots.push(readVariable(reader, slots.length));
    else if (type === RECORD.valueLabels) readValueLabels(reader, slots);
    else if (type === RECORD.document)
      documents = reader.list(reader.int32(), DOCUMENT_LINE, () => reader.bytes(DOCUMENT_LINE));
    else if (type === RECORD.extension) extensions.set(reader.int32(), reader.bytes(reader.int32() * reader.int32()));
    else throw damaged();
  }
  reader.skip(4);

  const variables = slots.filter(({ width }) => width !== CONTINUATION);
  const fits = ({ slot, width }: VariableRecord, index: number): boolean =>
    slot + slotsFor(width) === (variables[index + 1]?.slot ?? slots.length);
  if (variables[0]?.slot !== 0 || !variables.every(fits)) throw damaged();
  checkTableSize(0, variables.length);
  return {
    compression,
    caseCount,
    bias,
    weightSlot: weightIndex - 1,
    fileLabel,
    slotCount: slots.length,
    variables,
    documents,
    extensions,
  };
}

/** Strings of more than 8 bytes keep their labels and missing values in records of their own, by variable name. */
export function readLongStringRecords(
  { extensions }: Dictionary,
  littleEndian: boolean,
  variableNamed: (name: Buffer) => VariableRecord | undefined,
): void {
  const entries = (
    subtype: number,
    read: (reader: ByteReader, sized: () => Buffer) => Partial<VariableRecord>,
  ): void => {
    const reader = new ByteReader(extensions.get(subtype) ?? Buffer.alloc(0), littleEndian);
    const sized = (): Buffer => reader.bytes(reader.int32());
    while (reader.remaining > 0) {
      const variable = variableNamed(sized());
      Object.assign(variable?.width ? variable : {}, read(reader, sized));
    }
  };
  entries(EXTENSION.longStringLabels, (reader, sized) => {
    reader.skip(4);
    return { valueLabels: reader.list(reader.int32(), 8, () => ({ value: sized(), label: sized() })) };
  });
  entries(EXTENSION.longStringMissing, (reader) => {
    const [count, length] = [reader.uint8(), reader.int32()];
    const value = (place: number): Buffer => {
      // PSPP 1.6 and earlier repeat the length before each value.
      if (place > 0 && reader.int32() !== length) reader.offset -= 4;
      return reader.bytes(length);
    };
    return { missing: Array.from({ length: count }, (_, place) => value(place)) };
  });
}
