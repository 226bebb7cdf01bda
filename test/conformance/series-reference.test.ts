import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runProcedure } from '@main/procedures/run-procedure';
import { silentContext } from '@shared/jobs/context';
import { expect, test } from 'vitest';
import { tableWith } from '../procedures/support';
import { shared } from '../support/cli';
import { readFile } from '../support/series';

const folder = join(shared, 'reference', 'applied');
const { entries } = JSON.parse(readFileSync(join(folder, 'series.json'), 'utf8'));

/** Runs on the entry's columns, with any future rows of the drivers after them. */
async function run(id, procedure, optionsOf) {
  const { file, columns, values } = entries.find((entry) => entry.id === id);
  const source = await readFile(join(folder, file));
  const future = values.newRows ?? values.newX?.map((value) => [value]) ?? [];
  const drivers = [columns.x ?? []].flat();
  const data = Object.values(columns)
    .flat()
    .map((name) => [
      name,
      [
        ...source.columns.find((column) => column.name === name).values,
        ...future.map((row) => row[drivers.indexOf(name)] ?? NaN),
      ],
    ]);
  const table = tableWith(Object.fromEntries(data));
  const { result, table: made } = await runProcedure(
    { procedure, table, options: optionsOf(columns, values) },
    silentContext,
  );
  const column = (name) => [...made.columns.find((own) => own.name === name).values];
  const rows = (block) => result.blocks.find((own) => own.id === block).rows;
  return { ...result.measures, want: values, columns, column, rows };
}

function expectNear(got, want, tolerance = 1e-7) {
  const [gots, wants] = [[got].flat(), [want].flat()];
  expect(gots).toHaveLength(wants.length);
  wants.forEach((value, i) =>
    expect(Math.abs(gots[i] - value), `${gots[i]} for ${value}`).toBeLessThanOrEqual(tolerance * Math.abs(value)),
  );
}

const ofOne = ({ x }, { lags }) => ({ variables: [x], lags });
const ofTwo = ({ y, x }, { lags }) => ({ variables: [y, x], lags });

test.each(['constant', 'trend'])('ADF with a %s', async (deterministic) => {
  const got = await run(`adf-${deterministic}`, 'stationarity', (...entry) => ({ ...ofOne(...entry), deterministic }));
  const { used, statistic, p, critical } = got.want;
  expectNear(got.rows('adf')[0].slice(4, 10), [used, statistic, p, ...critical], 1e-6);
});

test('KPSS', async () => {
  const { kpss, kpssTrend, want } = await run('kpss', 'stationarity', ofOne);
  expectNear([kpss, kpssTrend], [want.level, want.trend]);
});

test('autocorrelations and the Ljung-Box test', async () => {
  const { rows, want } = await run('ljung-box', 'stationarity', ofOne);
  const first = rows('autocorrelations:1').slice(0, want.lags);
  expectNear(
    first.flatMap((row) => row.slice(1, 3)),
    want.acf.flatMap((value, i) => [value, want.pacf[i]]),
  );
  expectNear(first.at(-1).slice(3), [want.q, want.p]);
});

test('Engle-Granger', async () => {
  const { rows, want } = await run('engle-granger', 'stationarity', ofTwo);
  expectNear(rows('cointegration')[0].slice(3, 8), [want.statistic, want.p, ...want.critical], 1e-6);
});

test('Granger', async () => {
  const { rows, want } = await run('granger', 'stationarity', ofTwo);
  [want.xCausesY, want.yCausesX].forEach(({ f, df, p }, i) =>
    expectNear(rows('granger')[i].slice(3, 7), [f, ...df, p]),
  );
});

test('Mann-Kendall and Sen', async () => {
  const got = await run('mann-kendall', 'trend', ({ x, time }) => ({ variables: [x], time: [time] }));
  const names = ['s', 'variance', 'z', 'p', 'slope', 'intercept'];
  expectNear(
    [...names.map((name) => got[name]), got.tau, got.lower95, got.upper95],
    [...names.map((name) => got.want[name]), got.want.tauB, ...got.want.slopeCi95],
  );
});

test.each(['arima-drift', 'arima-seasonal', 'arima-regressor'])('%s', async (id) => {
  const got = await run(id, 'forecast', ({ y, x }, { order, seasonal, period, forecast }) => ({
    target: [y],
    inputs: x && [x],
    method: 'arima',
    order,
    seasonal,
    period,
    horizon: forecast.length,
  }));
  const { want, column } = got;
  expectNear(
    want.terms.map((term) => got[`${term}.b`]),
    want.coefficients,
    1e-3,
  );
  expectNear(
    want.terms.map((term) => got[`${term}.se`]),
    want.se,
    0.02,
  );
  expect(got.logLikelihood).toBeCloseTo(want.logLikelihood, 4);
  for (const name of ['aic', 'aicc', 'bic', 'sigma2', 'sigma2Adjusted']) expectNear(got[name], want[name], 1e-4);
  expectNear(column('forecast'), want.forecast, 1e-4);
  const errors = column('upper95').map((upper, step) => (upper - column('forecast')[step]) / 1.959964);
  expectNear(errors, want.forecastSeAdjusted, 1e-3);
});

test.each([
  ['gm11', ['a', 'b']],
  ['dgm11', ['beta1', 'beta2']],
  ['verhulst', ['a', 'b', 'saturation']],
])('%s', async (method, names) => {
  const got = await run(method, 'forecast', ({ x }, { horizon }) => ({ target: [x], method, horizon }));
  for (const name of [...names, 'meanRelativeError']) expectNear(got[name], got.want[name]);
  expectNear(got.column('forecast'), got.want.forecast);
});

test.each(['textbook', 'exact'])('GM(1,N) with the %s response', async (response) => {
  const got = await run('gm1n', 'forecast', ({ y, x }) => ({
    target: [y],
    inputs: x,
    method: 'gm1n',
    horizon: 3,
    response,
  }));
  const { forecast, meanRelativeError } = response === 'exact' ? got.want.recursive : got.want;
  expectNear([got.a, got.b1, got.b2, got.meanRelativeError], [got.want.a, ...got.want.b, meanRelativeError], 1e-6);
  expectNear(got.column('forecast'), forecast, 1e-6);
});

test.each(['ridge', 'lasso'])('%s', async (penalty) => {
  const got = await run(penalty, 'linear', ({ y, x }, { k, lambda }) => ({
    target: [y],
    inputs: x,
    [penalty]: k ?? lambda,
  }));
  const { want, columns } = got;
  expectNear(
    [...['intercept', ...columns.x].map((term) => got[`${term}.b`]), got.r2],
    [...want.coefficients, want.r2],
    1e-6,
  );
  if (penalty === 'ridge')
    expectNear(
      columns.x.flatMap((term) => [got[`${term}.beta`], got[`${term}.vif`]]),
      want.vif.flatMap((vif, j) => [want.standardised[j], vif]),
    );
});
