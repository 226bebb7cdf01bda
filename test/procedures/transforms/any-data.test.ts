import { UserError } from '@shared/errors';
import { blockSchema } from '@shared/output/blocks';
import { changesData } from '@shared/procedures/declaration';
import { declarations } from '@shared/procedures/registry';
import { numberColumn, textColumn } from '@shared/table/table';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { tableFrom, transform, years } from './support';

const NAMES = ['x', 'y', 't', 'year'];
const TEXTS = {
  name: ['z'],
  formula: ['LAG(x, t) / y', 't & year'],
  condition: ['x > 0', 't = "北京"'],
  rules: ['0 -> 1; else -> b', 'missing -> 0'],
  concepts: ['low: 0, 1; all: low'],
};

const number = fc.constantFrom(NaN, 0, 1, -2.5, 99, 1e12);
const row = fc.tuple(
  number,
  number,
  fc.constantFrom(null, '北京', 'b'),
  fc.constantFrom(2019, 2020, NaN),
  fc.constantFrom(0, 0, 0, 1, 2),
);
// One series without gaps, for the procedures that refuse anything else.
const series = fc
  .array(fc.constantFrom(1, 2.5, 104), { minLength: 2, maxLength: 6 })
  .map((values) => values.map((value, place) => [value, 100 + place, '北京', 2019 + place, 0]));
const anyTable = fc
  .oneof({ arbitrary: fc.array(row, { maxLength: 12 }), weight: 2 }, { arbitrary: series, weight: 1 })
  .map((rows) => {
    const [x, y, t, year, flags] = [0, 1, 2, 3, 4].map((index) => rows.map((cells) => cells[index]));
    const columns = {
      x: numberColumn('x', x, { missingCodes: [99] }),
      y,
      t: textColumn('t', t),
      year: years('year', ...year),
    };
    return tableFrom(columns, flags);
  });

function anyValue(name: string, option) {
  if (option.kind === 'variables') {
    const fitting = name === 'by' && option.min === 0 ? fc.constant([]) : fc.constantFrom(['x'], ['y']);
    return fc.oneof(
      name === 'time' ? fc.constant(['year']) : fitting,
      fc.subarray(NAMES, { minLength: option.min, maxLength: 1 }),
    );
  }
  if (option.kind === 'choice') return fc.constantFrom(...option.values);
  if (option.kind === 'choices') return fc.subarray([...option.values]);
  return name in TEXTS ? fc.constantFrom(...TEXTS[name]) : fc.constant(undefined);
}

test.each(declarations.filter(changesData))(
  '$id gives a sound table or a clear error, and leaves its input alone',
  async ({ id, options }) => {
    const anyOptions = fc.record(
      Object.fromEntries(Object.entries(options).map(([name, option]) => [name, anyValue(name, option)])),
    );
    let succeeded = 0;
    await fc.assert(
      fc.asyncProperty(anyTable, anyTable, anyOptions, async (source, other, given) => {
        const before = structuredClone(source);
        const run = await transform(id, source, given, 'with' in options ? other : undefined).catch((error) => {
          if (!(error instanceof UserError)) throw error;
        });
        expect(source).toEqual(before);
        if (!run) return;
        succeeded++;
        const { columns, rowCount } = run.table;
        expect(Object.keys(run.values)).toHaveLength(columns.length);
        expect(columns.filter(({ values }) => values.length !== rowCount)).toEqual([]);
        expect(
          Object.values(run.values)
            .flat()
            .filter((value) => [undefined, '', Infinity, -Infinity].includes(value)),
        ).toEqual([]);
        expect(run.blocks.filter((block) => !blockSchema.safeParse(block).success)).toEqual([]);
      }),
      { numRuns: 300 },
    );
    expect(succeeded).toBeGreaterThan(3);
  },
);
