import { keyedTable, labelled } from '@shared/output/tables';
import { expect, test } from 'vitest';

test('cells find their columns by key, through columns that are left out and runs of columns', () => {
  const { columns, rows } = keyedTable(
    'tests',
    'stat.total',
    { name: labelled('Name'), df: false, counts: ['a', 'b'].map(labelled), p: 'p' },
    [{ p: 0.2, counts: Float64Array.of(3, 4), df: 9, name: 'first', unused: 1 }],
  );
  expect(columns).toEqual([
    { label: 'Name' },
    { label: 'a' },
    { label: 'b' },
    { label: { key: 'stat.p' }, format: 'p' },
  ]);
  expect(rows).toEqual([['first', 3, 4, 0.2]]);
});
