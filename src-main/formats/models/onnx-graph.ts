// The few parts of onnx.proto that a model of ours needs, by their field numbers there.
import { freeName } from '@shared/table/variable';

export const ONNX_TYPES = { int64: 7, string: 8, double: 11 } as const;
export type OnnxType = keyof typeof ONNX_TYPES;

const IR_VERSION = 8;
const OPSETS = { '': 17, 'ai.onnx.ml': 2 };
const ATTRIBUTE_TYPES = { int: 2, ints: 7, strings: 8 };

type Field = [number: number, value: number | string | Buffer];
type Attribute = number | number[] | string[];

function varint(value: number): Buffer {
  const bytes: number[] = [];
  let rest = value;
  for (; rest >= 128; rest = Math.floor(rest / 128)) bytes.push((rest % 128) + 128);
  return Buffer.from([...bytes, rest]);
}

/** A protocol buffer. Numbers must be whole and not negative. */
function encode(fields: Field[]): Buffer {
  return Buffer.concat(
    fields.flatMap(([number, value]) => {
      if (typeof value === 'number') return [varint(number * 8), varint(value)];
      const bytes = typeof value === 'string' ? Buffer.from(value) : value;
      return [varint(number * 8 + 2), varint(bytes.length), bytes];
    }),
  );
}

const repeated = (number: number, values: Field[1][]): Field[] => values.map((value) => [number, value]);

function attribute([name, value]: [string, Attribute]): Buffer {
  if (typeof value === 'number')
    return encode([
      [1, name],
      [3, value],
      [20, ATTRIBUTE_TYPES.int],
    ]);
  const isText = typeof value[0] === 'string';
  return encode([[1, name], ...repeated(isText ? 9 : 8, value), [20, ATTRIBUTE_TYPES[isText ? 'strings' : 'ints']]]);
}

/** Any number of rows by `width` columns. */
function valueInfo(name: string, type: OnnxType, width: number, about: string): Buffer {
  const shape = encode(repeated(1, [encode([[2, 'cases']]), encode([[1, width]])]));
  const tensor = encode([
    [1, ONNX_TYPES[type]],
    [2, shape],
  ]);
  return encode([
    [1, name],
    [2, encode([[1, tensor]])],
    [3, about],
  ]);
}

/** Builds a graph. Each method returns the name of the value that it makes. */
export class OnnxGraph {
  private readonly fields: Field[] = [[2, 'almanac']];
  private readonly names = new Set<string>();

  /** Inputs come first, so that they keep the users' names. */
  input(name: string, type: OnnxType, about: string): string {
    this.names.add(name);
    this.fields.push([11, valueInfo(name, type, 1, about)]);
    return name;
  }

  output(wanted: string, source: string, type: OnnxType, width: number, about: string): void {
    this.fields.push([12, valueInfo(this.node('Identity', [source], {}, [this.claim(wanted)]), type, width, about)]);
  }

  constant(type: OnnxType, shape: number[], values: (number | string)[]): string {
    const name = this.fresh();
    const data: Field[] =
      type === 'string'
        ? repeated(6, values)
        : [
            [
              9,
              Buffer.from((type === 'double' ? Float64Array.from(values) : BigInt64Array.from(values, BigInt)).buffer),
            ],
          ];
    this.fields.push([5, encode([...repeated(1, shape), [2, ONNX_TYPES[type]], [8, name], ...data])]);
    return name;
  }

  node(
    operator: string,
    inputs: string[],
    attributes: Record<string, Attribute> = {},
    outputs = [this.fresh()],
  ): string {
    const domain = operator === 'LabelEncoder' ? 'ai.onnx.ml' : '';
    const described = repeated(5, Object.entries(attributes).map(attribute));
    this.fields.push([
      1,
      encode([...repeated(1, inputs), ...repeated(2, outputs), [4, operator], ...described, [7, domain]]),
    ]);
    return outputs[0];
  }

  /** A name for a value that is yet to be made. */
  fresh(): string {
    return this.claim(`t${this.names.size}`);
  }

  toModel(about: string): Buffer {
    const opsets = Object.entries(OPSETS).map(([domain, version]) =>
      encode([
        [1, domain],
        [2, version],
      ]),
    );
    return encode([[1, IR_VERSION], [2, 'Almanac'], [6, about], [7, encode(this.fields)], ...repeated(8, opsets)]);
  }

  private claim(wanted: string): string {
    const name = freeName(wanted, this.names);
    this.names.add(name);
    return name;
  }
}
