import { ascendingOrder } from '@shared/arrays/ascending';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { simulate } from '../../support/modelling';
import { analyse, near, tableWith } from '../support';

// Expected values are from R 4.5.3: shapiro.test, anova, oneway.test, kruskal.test, t.test, chisq.test, fisher.test and cor.
const x = [2.1, 3.4, 1.9, 5.6, 4.4, 3.8, 9.1, 2.7, 3.3, 4.1, 6.2, 3.4, 2.2, 7.5];
const g = [1, 1, 1, 2, 2, 2, 3, 1, 2, 3, 3, 1, 2, 3];

test.each([
  [4, 0.87603183394, 0.321964801172],
  [8, 0.864060196192, 0.131756159713],
  [14, 0.896347096818, 0.0998359215015],
])('Shapiro-Wilk on %i values', async (n, w, swP) => {
  expect((await analyse('normality', tableWith({ x: x.slice(0, n) }))).measures).toMatchObject(near({ w, swP }));
});

test.each([
  ['anova', { f: 9.41249963104, p: 0.00414445415168 }],
  ['kruskal-wallis', { h: 8.14933920705, asymptoticP: 0.0169978297724, p: 0.00706436420722 }],
  ['welch-anova', { f: 6.7233912333655, df2: 5.7443160078788, p: 0.0312886604063 }],
])('%s of three groups', async (name, expected) => {
  const { measures } = await analyse('compare-groups', tableWith({ x, g }), { group: ['g'], test: name });
  expect(measures).toMatchObject(near(expected));
});

test('pairs may lie in two columns or in two rows', async () => {
  const expected = near({ t: 0.244918739263, p: 0.81468070246 });
  const wide = await analyse('compare-groups', tableWith({ a: x.slice(0, 7), b: x.slice(7) }), { test: 'paired' });
  const long = tableWith({ x, side: x.map((_, row) => Math.floor(row / 7)), pair: x.map((_, row) => row % 7) });
  expect(wide.measures).toMatchObject(expected);
  expect((await analyse('compare-groups', long, { group: ['side'], pair: ['pair'] })).measures).toMatchObject(expected);
});

test('the next wizard gets every variable, to screen again within its folds', async () => {
  const table = simulate(200, 6, ([a, , c]) => String(a + c > 0));
  const { next } = await analyse('compare-groups', table, { group: ['y'], adjust: 'bonferroni' });
  expect(next[0]).toMatchObject({ procedure: 'network', options: { select: 'significant', selectCount: 2 } });
  expect(next[0].options.inputs).toHaveLength(6);
});

test('a sparse 2 × 2 table is read by the exact test', async () => {
  const table = tableWith({ a: 'xxxxxxxxxyyyyyyy'.split(''), b: 'ppppppppqppqqqqq'.split('') });
  const { measures, readingText } = await analyse('crosstabs', table, { variables: ['a', 'b'] });
  expect(measures).toMatchObject(near({ chiSquare: 6.11216931217, yates: 3.80952380952, fisherP: 0.034965034965 }));
  expect(readingText).toContain('Fisher’s exact test, p = 0.035');
});

test.each([
  ['pearson', 0.669061453023],
  ['spearman', 0.769782228385],
])('%s uses the rows that have both values', async (method, r) => {
  const y = [1, NaN, 2, 8, 3, 5, 7, 2, NaN, 9, 4, 3, 1, 6];
  expect((await analyse('correlate', tableWith({ x, y }), { method })).measures).toMatchObject(near({ r, n: 12 }));
});

test('frequencies and descriptions by group count the right rows', async () => {
  const table = tableWith({ x, g, kind: g.map((group) => (group === 3 ? null : `k${group}`)) });
  const counted = await analyse('frequencies', table, { variables: ['kind'] });
  expect(counted.measures).toMatchObject({ valid: 10, missing: 4, 'count.k1': 5 });
  const described = await analyse('describe', table, { variables: ['x'], by: ['g'] });
  expect(described.measures).toMatchObject(near({ 'x.1.mean': 2.7, 'x.1.mode': 3.4, 'x.3.n': 4 }));
});

test('the fast sort orders any doubles', async () => {
  const value = fc.oneof(
    fc.double(),
    fc.integer({ min: -3, max: 3 }).map((step) => 1 + step * 1e-12),
  );
  await fc.assert(
    fc.property(fc.array(value, { minLength: 600, maxLength: 700 }), (list) => {
      const values = Float64Array.from(list);
      const sorted = Array.from(ascendingOrder(values), (row) => values[row] + 0);
      expect(sorted).toEqual([...values.filter((own) => !Number.isNaN(own)).sort()].map((own) => own + 0));
    }),
    { numRuns: 20 },
  );
});

test('pairs that share a variable are refused, not paired up anew', async () => {
  const table = tableWith({ a: [1, 2, 4], b: [2, 2, 7], c: [3, 1, 5], d: [0, 4, 4] });
  const options = { test: 'paired', variables: ['a', 'b', 'a', 'c', 'a', 'd'] };
  await expect(analyse('compare-groups', table, options)).rejects.toMatchObject({ detail: { key: 'option.repeated' } });
});
