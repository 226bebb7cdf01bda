import { declareProcedure } from '@shared/procedures/declaration';
import { flagOf } from '@shared/procedures/option-text';
import { resolveOptions } from '@shared/procedures/resolve-options';
import { numberColumn, textColumn } from '@shared/table/table';
import { expect, test } from 'vitest';

const label = 'role.variables';
const declaration = declareProcedure({
  id: 'sample',
  menu: 'neural',
  title: 'describe',
  steps: {},
  options: {
    target: { kind: 'variables', label, accepts: ['number'], min: 1, max: 1, fallback: 'targets' },
    inputs: { kind: 'variables', label, accepts: ['number', 'text'], min: 1, fallback: 'inputs' },
    batchSize: { kind: 'number', label, integer: true, min: 1, default: null },
    method: { kind: 'choice', label, values: ['a', 'b'], default: 'a' },
  },
});
const variables = [
  numberColumn('x', []),
  numberColumn('y', []),
  textColumn('kind', []),
  textColumn('code', [], { role: 'id' }),
];
const resolve = (given) => resolveOptions(declaration, given, { variables, rowCount: 0 }, flagOf);

test('defaults are filled in, and inputs are the other input variables', () => {
  expect(resolve({ target: ['y'] })).toEqual({ target: ['y'], inputs: ['x', 'kind'], batchSize: null, method: 'a' });
});

test.each([
  [{}, 'Choose at least 1 variable for --target.'],
  [{ target: ['z'] }, 'There is no column “z”. The columns are: x, y, kind, code.'],
  [{ target: ['kind'] }, '--target cannot take “kind”, whose type is Text.'],
  [{ target: ['y'], inputs: ['y'] }, '“y” cannot have two roles at once.'],
  [{ target: ['y'], batchSize: 1.5 }, '--batch-size must be a whole number, not “1.5”.'],
  [{ target: ['y'], batchSize: 0 }, '--batch-size must be at least 1.'],
  [{ target: ['y'], method: 'c' }, '--method cannot be “c”. Choose from: a, b.'],
  [{ target: ['y'], colour: 1 }, 'sample has no option colour.'],
])('%j is refused', (given, reason) => {
  expect(() => resolve(given)).toThrow(reason);
});
