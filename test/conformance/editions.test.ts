import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { almanacJson, shared } from '../support/cli';

function stacked(set: string, ...flags: string[]) {
  const folder = join(shared, 'data', 'editions', set);
  return almanacJson('import', ...readdirSync(folder).map((file) => join(folder, file)), ...flags);
}

test.for([
  { set: 'budget', rows: 128, indicators: 25, labels: 32 },
  { set: 'livestock', rows: 256, indicators: 8, labels: 32 },
  { set: 'research-staff', rows: 502, indicators: 5, labels: 36 },
])('the editions of $set stack to one panel', ({ set, rows, indicators, labels }) => {
  const table = stacked(set);
  expect(table.rows).toBe(rows);
  expect(table.columns.filter(({ type }) => type === 'number')).toHaveLength(indicators);
  expect(new Set(table.columns[0].values).size).toBe(labels);
  expect(table.columns.flatMap(({ type, values }) => (type === 'number' ? [] : values))).not.toContain(null);
});

test('--line-up keeps apart the headers that are given separately', () => {
  const { columns } = stacked('livestock', '--line-up', '年末存栏 种羊场=年末存栏数量 种羊场', '--line-up', '种羊场');
  const totals = columns.map(({ name }) => name).filter((name) => name.endsWith('种羊场'));
  expect(totals).toEqual(['年末存栏 种羊场', '种羊场']);
});
