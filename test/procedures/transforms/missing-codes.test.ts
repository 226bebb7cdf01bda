import { stackParts } from '@main/formats/stack';
import { isMissingCode, withoutMissingCodes } from '@shared/table/rows';
import { cellAt, numberColumn } from '@shared/table/table';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { tableFrom, transform } from './support';

const refused = { value: 99, label: 'Refused' };
const coded = (values, details = {}) =>
  numberColumn('', values, { missingCodes: [98, 99], valueLabels: [refused], ...details });
const survey = tableFrom({ id: ['a', 'b', 'c', 'd'], q: coded([1, 99, 33, 98]) });
const analysed = (column) => Array.from(column.values, (_, row) => cellAt(withoutMissingCodes(column), row));

test.each([
  ['recode', { variables: ['q'], rules: '1 -> 2', replace: true }, [2, 99, 33, 98]],
  ['recode', { variables: ['q'], rules: 'else -> 0', replace: true }, [0, 99, 0, 98]],
  ['recode', { variables: ['q'], rules: '98 -> 99; 1 -> 2', replace: true }, [2, 99, 33, 99]],
  ['recode', { variables: ['q'], rules: '>10 -> 99; 98 -> missing', replace: true }, [1, 99, 99, null]],
  ['rescale', { variables: ['q'], method: 'range', replace: true }, [0, 99, 1, 98]],
  ['outliers', { variables: ['q'], action: 'cap', replace: true }, [1, 99, 33, 98]],
  ['compute', { name: 'q', replace: true, formula: 'q + 1' }, [2, 99, 34, 98]],
  ['compute', { name: 'q', replace: true, formula: 'IF(q > 10, 98, q)' }, [1, 99, 98, 98]],
  ['join', { by: ['id'] }, [1, 99, 33, 98]],
  ['append', {}, [1, 99, 33, 98, null]],
])('%s %j keeps the codes, their cells and their labels', async (procedure, options, expected) => {
  const other = ['join', 'append'].includes(procedure) ? tableFrom({ id: ['a'], z: [1] }) : undefined;
  const { values, variables } = await transform(procedure, survey, options, other);
  expect(values.q).toEqual(expected);
  expect([98, 99].map((code) => isMissingCode(variables.q, code))).toEqual([true, true]);
  expect(variables.q.valueLabels).toEqual([refused]);
});

test('reshaping keeps codes', async () => {
  const waves = tableFrom({ id: ['a', 'b'], w1: coded([99, 2]), w2: coded([3, -9], { missingCodes: [-9] }) });
  const long = await transform('long', waves, { namesTo: 'wave' });
  expect([long.values.value, analysed(long.variables.value)]).toEqual([
    [99, 3, 2, -9],
    [null, 3, 2, null],
  ]);
  const wide = await transform('wide', long.table, { by: ['id'], names: ['wave'] });
  expect([wide.values.w2, analysed(wide.variables.w2)]).toEqual([
    [3, -9],
    [3, null],
  ]);
  const turned = await transform('transpose', waves, { variables: ['w1', 'w2'] });
  expect([turned.values.a, analysed(turned.variables.a)]).toEqual([
    [99, 3],
    [null, 3],
  ]);
});

test('a code is not converted with its unit, and matches no key', async () => {
  const [top, bottom] = ['万元', '亿元'].map((unit) => tableFrom({ gdp: coded([2, 99], { unit }) }));
  expect((await transform('append', top, {}, bottom)).values.gdp).toEqual([2, 99, 20000, 99]);
  const joined = await transform(
    'join',
    survey,
    { by: ['q'], keep: 'full' },
    tableFrom({ q: coded([1, 99]), z: [5, 6] }),
  );
  expect([joined.values.q, joined.values.z]).toEqual([
    [1, 99, 33, 98, 99],
    [5, null, null, null, 6],
  ]);
});

test.each([
  ['compute', { name: 'q', replace: true, formula: 'q * 3' }, [3, null, 99, null]],
  ['recode', { variables: ['q'], rules: '1 -> 0; 33 -> 99', replace: true }, [0, null, 99, null]],
  ['impute', { variables: ['q'], method: 'mean', replace: true }, [1, 17, 33, 17]],
])('%s never turns a result into a missing value', async (procedure, options, expected) => {
  const { variables, warnings } = await transform(procedure, survey, options);
  expect(analysed(variables.q)).toEqual(expected);
  expect(warnings.includes('99 is now a real value')).toBe(expected.includes(99));
});

test.each([
  ['rescale', { variables: ['q'], method: 'range', high: 99, replace: true }, [1, 99, 33]],
  [
    'outliers',
    { variables: ['q'], method: 'iqr', limit: 1, action: 'cap', replace: true },
    [97, 97, 97, 97, 97, 98, 98, 98, 99, 200],
  ],
  ['impute', { variables: ['q'], method: 'interpolate' }, [98, NaN, 100, 99]],
  ['join', { by: ['q'], keep: 'full' }, [1, 99]],
])('%s says when it has to give a code up', async (procedure, options, values) => {
  const table = tableFrom({ q: coded(values, { missingCodes: [99] }) });
  const other = procedure === 'join' ? tableFrom({ q: [1, 99], z: [5, 6] }) : undefined;
  expect((await transform(procedure, table, options, other)).warnings).toContain('99 is now a real value');
});

test('whatever the codes of two sources, analyses see the same values once they are appended or stacked', async () => {
  const small = fc.integer({ min: 0, max: 6 });
  const column = fc
    .tuple(fc.array(small, { minLength: 1, maxLength: 5 }), fc.uniqueArray(small, { maxLength: 2 }), fc.option(small))
    .map(([values, missingCodes, low]) =>
      numberColumn('', values, { missingCodes, missingRange: low === null ? undefined : { low, high: low + 2 } }),
    );
  await fc.assert(
    fc.asyncProperty(column, column, async (first, second) => {
      const [top, bottom] = [first, second].map((q) => tableFrom({ q }));
      const expected = [first, second].flatMap(analysed);
      expect(analysed((await transform('append', top, {}, bottom)).variables.q)).toEqual(expected);
      const { table } = stackParts(
        [top, bottom].map((own, at) => ({ table: own, sheetName: '', label: `file ${at}` })),
      );
      expect(analysed(table.columns.find(({ name }) => name === 'q'))).toEqual(expected);
    }),
  );
});

test('a rule does not split a number at its thousands', async () => {
  await expect(transform('recode', survey, { variables: ['q'], rules: '>10,000 -> 1' })).rejects.toThrow('commas');
});
