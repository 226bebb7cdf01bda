import { createRandom, normal } from '@main/core/random';
import { buildChart } from '@main/procedures/charts/build-chart';
import { chartBuilder } from '@shared/charts/builder';
import { outlineOfTable } from '@shared/procedures/declaration';
import { resolveOptions } from '@shared/procedures/resolve-options';
import { takeRows } from '@shared/table/rows';
import { expect, test } from 'vitest';
import { analyse, near, tableWith } from './support';

const structured = (table, structure) => ({ ...table, structure: { unit: [], time: [], chosen: true, ...structure } });

/** The same cases as weighted rows and as repeated ones. Sizes run from tiny up, and every third table has units. */
function twins(seed) {
  const random = createRandom(seed);
  const column = (make) => Array.from({ length: 6 + seed * seed }, (_, row) => make(row));
  const w = column((row) => (row === 5 ? 0 : 1 + Math.floor(random() * (seed === 0 ? 2 : 4))));
  const table = tableWith({
    w,
    x: column((row) => (row === 7 ? NaN : Math.round(10 * normal(random)) / 4)),
    y: column(() => Math.exp(normal(random))),
    two: column((row) => row % 2),
    three: column((row) => row % 3),
    u: column((row) => Math.floor(row / 5)),
  });
  const unit = seed % 3 === 2 ? ['u'] : [];
  const rows = Int32Array.from(w.flatMap((count, row) => Array.from({ length: count }, () => row)));
  return [structured(table, { unit, weight: 'w' }), structured(takeRows(table, rows), { unit })];
}

const numbersIn = (value) => {
  if (typeof value === 'number') return Number.isNaN(value) ? [] : [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(numbersIn) : [];
};
const SEEDS = [0, 1, 2, 3, 4, 5, 6, 8];
const variables = ['x', 'y'];

test.each([
  ['describe', { variables, by: ['two'] }],
  ['frequencies', { variables: ['x', 'three'] }],
  ['crosstabs', { variables: ['two', 'three'] }],
  ['normality', { variables }],
  ['correlate', { variables }],
  ['correlate', { variables, method: 'spearman' }],
  ['roc', { variables, target: ['two'] }],
  ['factor', { variables: [...variables, 'three'], missing: 'mean' }],
  ['aggregate', { variables, by: ['two'], statistics: ['mean', 'sum', 'median', 'sd', 'min', 'count', 'last'] }],
  ...['auto', 'pooled', 'ranks', 'paired'].map((name) => ['compare-groups', { variables, group: ['two'], test: name }]),
  ...['auto', 'welch-anova', 'ranks'].map((name) => ['compare-groups', { variables, group: ['three'], test: name }]),
])('%s %j counts a row as often as its weight', async (procedure: string, options) => {
  const drawn = ({ blocks }) => blocks.filter(({ id }) => /^(histogram|qq|bars|roc)/.test(id));
  for (const seed of SEEDS.slice(procedure === 'correlate' ? 0 : 2)) {
    const results = await Promise.all(twins(seed).map((table) => analyse(procedure, table, options)));
    const [weighted, repeated] = results.map((run) => numbersIn([run.measures, drawn(run), run.table?.columns]));
    expect(weighted.length).toBeGreaterThan(3);
    expect(weighted).toEqual(near(repeated));
  }
});

test.each([
  { type: 'bar', x: ['three'] },
  { type: 'line', x: ['three'], y: ['x'], summary: 'median' },
  { type: 'pie', x: ['three'], y: ['y'] },
  { type: 'histogram', x: ['y'] },
  { type: 'box', x: ['two'], y: ['x'] },
  { type: 'error-bars', x: ['two'], y: ['x'] },
  ...['linear', 'quadratic', 'exponential', 'smooth'].map((fit) => ({ type: 'scatter', x: ['x'], y: ['y'], fit })),
])('the chart %j follows the weights', (given) => {
  for (const seed of [4, 5]) {
    const [weighted, repeated] = twins(seed).map((table) => {
      const last = buildChart({ table, spec: resolveOptions(chartBuilder, given, outlineOfTable(table)) }).series.at(
        -1,
      );
      return numbersIn({ ...last, outliers: undefined });
    });
    expect(weighted).toEqual(near(repeated));
  }
});

test('weights may be billions or fractions', async () => {
  const cells = { a: [0, 0, 1, 1], b: [0, 1, 0, 1] };
  const weighted = (w) => structured(tableWith({ ...cells, w }), { weight: 'w' });
  const huge = weighted([8e9, 2e9, 3e9, 7e9]);
  const { measures } = await analyse('crosstabs', huge, { variables: ['a', 'b'] });
  expect(measures).toMatchObject(near({ chiSquare: 5e11 / 99, fisherP: 0 }));
  expect((await analyse('roc', huge, { variables: ['a'], target: ['b'] })).measures.auc).toBeCloseTo(149 / 198, 10);
  expect((await analyse('normality', huge, { variables: ['a'] })).measures.n).toBe(2e10);
  const small = await analyse('describe', weighted([0.5, 0.25, 1.5, 0.25]), { variables: ['a'] });
  expect(small.measures).toMatchObject(near({ n: 2.5, mean: 0.7, q1: 0.125, median: 1 }));
});

test('first and last go by time, whatever the order of the rows', async () => {
  const table = structured(tableWith({ t: [2022, 2020, NaN, 2021], x: [3, 1, 9, 2] }), { time: ['t'] });
  const { table: made } = await analyse('aggregate', table, {
    by: [],
    variables: ['x'],
    statistics: ['first', 'last'],
  });
  expect(made.columns.map(({ values }) => values[0])).toEqual([1, 3, 4]);
});

test('a table of counts needs nothing chosen', async () => {
  const table = tableWith({ sex: ['f', 'f', 'm', 'm'], answer: ['yes', 'no', 'yes', 'no'], count: [30, 10, 20, 40] });
  expect((await analyse('crosstabs', table)).measures).toMatchObject(near({ chiSquare: 50 / 3, n: 100 }));
  expect((await analyse('frequencies', table)).measures['sex.count.m']).toBe(60);
});
