import { paragraph } from '@shared/locales/translate';
import { expect, test } from 'vitest';
import { analyse, range } from '../support';

const wobble = (t) => Math.sin(t * 12.9898) * 2;
const growth = range(14, (t) => 100 + 6 * t + wobble(t));

async function written(columns, options, procedure = 'forecast') {
  const run = await analyse(procedure, columns, { target: ['y'], ...options });
  const { methods, reading } = run.result;
  return {
    ...run,
    methods: paragraph(methods, 'en'),
    reading: paragraph(reading, 'en'),
    chinese: paragraph(reading, 'zh'),
  };
}

test('the default forecast names its members, their weights, the season and the gaps', async () => {
  const y = range(48, (t) => (t === 20 ? null : (100 + t) * [0.8, 1.1, 1.3, 0.8][t % 4] + wobble(t)));
  const { methods, byId } = await written({ y }, { period: 4 });
  expect(methods).toMatch(/1 missing period was filled by linear interpolation/);
  expect(methods).toMatch(/pattern of period 4\. Seasonal indices \(multiplicative\)/);
  expect(methods).toMatch(/Theta method \(Assimakopoulos.*damped trend.*namely ETS\(.,.+,[AM]\)/);
  const weights = byId.auto.rows.map(([, weight]) => weight);
  expect(weights.reduce((total, weight) => total + weight)).toBeCloseTo(1, 12);
  for (const weight of weights.slice(0, 5)) expect(methods).toContain(`${(100 * weight).toFixed(1)}%`);
});

test.each([
  [{ method: 'network', learner: 'knn', lags: 1 }, /final settings were .* = \d/],
  [{ method: 'gm11', window: 6 }, /window of 6 values/],
  [{ compare: ['gm11'], window: 7 }, /window of 7 values/],
  [{ method: 'network', learner: 'linear', lags: 2, strategy: 'direct', horizon: 2 }, /lags was 2\..*directly/],
  [
    { method: 'network', lags: 1, hidden: [3], genetic: true },
    /hidden units was 3\..*genetic algorithm \(population 40/,
  ],
  [{ method: 'combination', members: ['drift', 'theta'], weights: [3, 1] }, /in advance at 75.0%.* 25.0%/],
])('Methods reports %j', async (options, expected) => {
  expect((await written({ y: growth }, options)).methods).toMatch(expected);
});

test('Methods gives the constant by which GM(1,1) was shifted', async () => {
  const { methods, measures } = await written({ y: [2, 5, 9, 20, 41, 80] }, { method: 'gm11', shift: true });
  expect(measures.shift).toBeGreaterThan(0);
  expect(methods).toContain(`that constant was ${measures.shift}.`);
});

test('no percentage error is quoted for a series with zeros, alone or among others', async () => {
  const y = range(14, (t) => (t % 3 === 0 ? 5 + t : 0));
  for (const target of [['y'], ['y', 'z']]) {
    const { reading, byId, measures } = await written({ y, z: growth }, { target });
    expect(reading).not.toContain('sMAPE');
    expect(byId.backtest.columns.map(({ format }) => format)).not.toContain('percent');
    expect(measures.backtestSmape).toBeNaN();
  }
  expect((await written({ y: growth }, {})).reading).toContain('sMAPE');
});

test('periods and years are named as such', async () => {
  expect((await written({ y: growth }, { horizon: 3 })).chinese).toMatch(/在第14期为.*第17期的预测值/);
  const year = range(14, (t) => 2006 + t);
  expect((await written({ year, y: growth }, { time: ['year'] })).chinese).toMatch(/在2019年为.*2024年的预测值/);
});

test('a group’s forecast names its variable, and pooled errors are called means', async () => {
  const columns = { region: range(28, (t) => (t < 14 ? 'North' : 'South')), y: [...growth, ...growth.toReversed()] };
  expect((await written(columns, { by: ['region'] })).reading).toMatch(
    /^y for North is forecast.*means over the series/,
  );
});

test('a forecast held at zero has only an upper limit', async () => {
  const { reading } = await written({ y: range(12, (t) => 120 - 10 * t + wobble(t)) }, { pretrained: false });
  expect(reading).toMatch(/to 0 in period 17 \(upper 95% prediction limit/);
});

test('a response model whose test errors all have one sign has an interval on both sides', async () => {
  const y = range(100, (t) => 50 + wobble(t) / 10 + Math.max(0, t - 69) ** 2);
  const { byId } = await written({ y }, { learner: 'knn', lags: 1 }, 'response');
  const [forecast, low, high] = byId.outlook.rows[0].slice(-3);
  expect(low).toBeLessThan(forecast);
  expect(high).toBeGreaterThan(forecast);
});

test('the automatic method says which of its parts made this forecast', async () => {
  expect((await written({ y: growth }, {})).methods).toMatch(/method used pre-trained neural networks\. /);
  const long = range(120, (t) => 100 + t + wobble(t));
  expect((await written({ y: long }, {})).methods).toMatch(/took the mean of pre-trained/);
});

test('ARIMA warns of its narrow intervals on a short yearly series', async () => {
  const { result } = await written({ y: growth }, { method: 'arima' });
  expect(result.warnings.map(({ key }) => key)).toContain('arima.narrow');
});
