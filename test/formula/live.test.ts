import {
  applyLiveChange,
  dependsOnRowOrder,
  formulaInputs,
  referenceTo,
  refreshFormulas,
  renameInFormula,
} from '@shared/formula/live';
import { columnNamed, numberColumn, ROW_FLAG, tableOf } from '@shared/table/table';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const live = (name: string, formula: string) => numberColumn(name, [0, 0], { formula, unit: 'kg' });
const table = tableOf([
  live('last', 'share + double'),
  numberColumn('x', [1, 3]),
  numberColumn('y', [5, 6]),
  live('share', 'double / SUM(double)'),
  live('double', 'x * 2'),
  live('other', 'y'),
]);

test('a change recomputes its dependants in order, reading nothing else', () => {
  const read: string[] = [];
  const reader = (name: string) => (read.push(name), columnNamed(table, name));
  const columns = refreshFormulas(table.columns, reader, ['x'], table);
  expect(columns.map(({ name }) => name)).toEqual(['double', 'share', 'last']);
  expect(columns[2]).toMatchObject({ unit: 'kg', formula: 'share + double', values: Float64Array.of(2.25, 6.75) });
  expect(read).toEqual(['x']);
});

test('deselecting a row refreshes column statistics', () => {
  const changed = applyLiveChange(table, { rowFlags: Uint8Array.of(0, ROW_FLAG.deselected) });
  expect([...columnNamed(changed, 'share').values]).toEqual([1, 3]);
});

test('a cycle or a lost column is refused by name', () => {
  expect(() => applyLiveChange(table, { columns: [live('x', 'last')] })).toThrow('depends on itself');
  expect(() => applyLiveChange(table, { columns: [live('z', 'gone')] })).toThrow(/“z”.*no column “gone”/);
});

test('renaming touches references only', () => {
  expect(renameInFormula('SUM(SUM, [SUM])&"SUM"', 'SUM', 'a b')).toBe('SUM([a b], [a b])&"SUM"');
  expect(renameInFormula('[a]AND[a]', 'a', 'b')).toBe('[b]AND[b]');
});

test('any name can be referred to and renamed', async () => {
  const name = fc.oneof(
    fc.string({ minLength: 1 }),
    fc.string({ unit: 'binary', minLength: 1 }),
    fc.constantFrom('and', 'TRUE', '2019', ']', '收入（元）'),
  );
  await fc.assert(
    fc.property(name, name, (from, to) => {
      const formula = `ABS(${referenceTo(from)})+${referenceTo(from)}`;
      expect(formulaInputs(formula)).toEqual([from]);
      expect(formulaInputs(renameInFormula(formula, from, to))).toEqual([to]);
    }),
    { numRuns: 500 },
  );
});

test('only series functions depend on the order of rows', () => {
  expect(['lag(x)', 'LAG + COLSUM(x)'].map((formula) => dependsOnRowOrder(formula))).toEqual([true, false]);
});
