import { createRandom, normal } from '@main/core/random';
import { regress } from '@main/core/statistics/covariance';
import { expect, test } from 'vitest';
import { range, readAnalysis } from '../support';

const random = createRandom(7);
let level = 0;
const x = range(120, () => (level += normal(random)));
const y = x.map((_, t) => 2 * (x[t - 1] ?? 0) + normal(random));

test('the ADF statistic is the t of its regression', async () => {
  const column = (valueAt) => Float64Array.from(range(118, (i) => valueAt(i + 2)));
  const columns = [column((t) => x[t - 1]), column((t) => x[t - 1] - x[t - 2]), column((t) => t)];
  const { t } = regress(
    column((at) => x[at] - x[at - 1]),
    columns,
    { errors: 'classical' },
  ).term(0);
  expect((await readAnalysis('stationarity', { x }, { variables: ['x'], lags: 1 })).measures.adfTrend).toBeCloseTo(
    t,
    9,
  );
});

test('a series that follows a random walk is cointegrated with it, and led by it', async () => {
  const { measures } = await readAnalysis(
    'stationarity',
    { y: y.with(0, NaN).with(50, NaN), x },
    { variables: ['y', 'x'] },
  );
  expect(measures).toMatchObject({ 'y.order': 1, 'x.order': 1 });
  expect(Math.max(measures.engleGrangerP, measures['x>y.augmentedP'])).toBeLessThan(0.001);
  expect(measures['y>x.augmentedP']).toBeGreaterThan(0.05);
});

test('a straight line and a constant are not tested', async () => {
  const { byId } = await readAnalysis(
    'stationarity',
    { line: range(20, (t) => t / 10), flat: range(20, () => 1) },
    { variables: ['line', 'flat'] },
  );
  expect(new Set(byId.adf.rows.map((row) => row.at(-1).key))).toEqual(new Set(['stationarity.untestable']));
  expect(byId['left-out'].rows).toHaveLength(1);
});
