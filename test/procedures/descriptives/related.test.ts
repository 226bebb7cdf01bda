// Related samples, effect sizes and partial correlation. The expected values are R's.
import { explainedInterval, noncentralityOf } from '@main/core/statistics/effect-sizes';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyse, near, tableWith } from '../support';

const compare = (columns, options) =>
  analyse('compare-groups', tableWith(columns), { variables: Object.keys(columns), ...options });

test('intervals invert the noncentral t and F', () => {
  expect([noncentralityOf(2.5, 10), noncentralityOf(-0.4, 3), noncentralityOf(12, 200)]).toEqual(
    near(
      [
        [0.214564023897, 4.691230883466],
        [-2.35290252413, 1.6141570338],
        [9.70347260269, 14.2740809737],
      ],
      1e-7,
    ),
  );
  expect([
    explainedInterval(0.54169, 5, 65),
    explainedInterval(0.05, 2, 40),
    explainedInterval(0.3, 3, 10_000),
  ]).toEqual(
    near(
      [
        [0.334978981301, 0.631032619494],
        [0, 0.191704733194],
        [0.285910759476, 0.313616761357],
      ],
      1e-7,
    ),
  );
});

test('the interval of d leaves out zero just when the test is significant', async () => {
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(fc.integer({ min: -20, max: 50 }), { minLength: 3, maxLength: 12 }), async (x) => {
      const { measures } = await compare({ x }, { mu: 0.5 });
      expect(measures.effectLower95 > 0 || measures.effectUpper95 < 0).toBe(measures.p < 0.05);
    }),
    { numRuns: 30 },
  );
});

test('few signed ranks get an exact p', async () => {
  const after = [1.1, 2.3, -0.7, 3.9, 4.2, -1.8, 5.5, 6.1];
  const { measures } = await compare({ before: after.map(() => 0), after }, { test: 'wilcoxon' });
  expect(measures.p).toBe(0.0546875);
});

test('differences that are equal but for rounding are ties', async () => {
  const { measures } = await compare({ a: [0.1, 0.2, 1], b: [0.3, 0, 2] }, { test: 'wilcoxon' });
  expect(measures.negativeRankSum).toBe(1.5);
});

test('Wilcoxon’s test of independent groups is still the rank-sum test', async () => {
  const columns = { y: [1, 4, 2, 7, 8, 5], g: 'aaabbb'.split('') };
  const result = await compare(columns, { variables: ['y'], group: ['g'], test: 'wilcoxon' });
  expect([result.measures.u, result.warningText]).toEqual([0, expect.stringContaining('rank-sum')]);
});

test('Friedman’s test takes columns or matched rows', async () => {
  const wide = { a: [1, 2, 4, 1, 2], b: [2, 2, 3, 5, 6], c: [3, 5, 9, 4, 6] };
  const y = Object.values(wide).flat();
  const long = { y, rater: y.map((_, row) => row % 5), item: y.map((_, row) => Math.floor(row / 5)) };
  const results = [
    await compare(wide, { test: 'friedman' }),
    await compare(long, { variables: ['y'], group: ['item'], pair: ['rater'], test: 'friedman' }),
  ];
  expect(results.map(({ measures }) => measures.chiSquare)).toEqual(near([5.44444444444, 5.44444444444]));
});

test('McNemar’s test takes answers in words, and no other test does', async () => {
  const [before, after] = ['nnnnnnnyyn', 'yyyyyyyyyn'].map((own) =>
    own.split('').map((answer) => (answer === 'y' ? '是' : '否')),
  );
  const { measures, readingText } = await compare({ before, after }, { test: 'mcnemar' });
  expect([measures.p, readingText]).toEqual([near(2 / 128), expect.stringContaining('“是” 20.0% vs 90.0%')]);
  await expect(compare({ before, after }, { test: 'paired' })).rejects.toThrow(/holds text/);
  await expect(compare({ before, after: after.with(0, '不详') }, { test: 'mcnemar' })).rejects.toThrow(/there are 3/);
});

test('a partial correlation is tested as the coefficient in a regression is', async () => {
  const table = tableWith({
    x: [1, 5, 2, 8, 4, 9, 3, 7, NaN],
    y: [2, 4, 1, 9, 7, 6, 5, 3, 1],
    z: [3, 1, 4, 1, 5, 9, 2, 6, 5],
    g: 'abcabcabc'.split(''),
  });
  const { measures, block } = await analyse('correlate', table, { variables: ['x', 'y'], controls: ['z', 'g'] });
  const regression = await analyse('linear', table, { target: ['y'], inputs: ['x', 'z', 'g'], errors: 'classical' });
  expect([measures.p, measures.n]).toEqual(near([regression.measures['x.p'], 8]));
  expect(block('triangle').rows[1][3].value).toBe(measures.r);
});
