import { createRandom, normal } from '@main/core/random';
import { forecastTask } from '@main/procedures/forecasting/forecast/task';
import { silentContext } from '@shared/jobs/context';
import { forecast as declaration } from '@shared/procedures/forecasting/forecast/declaration';
import { resolveOptions } from '@shared/procedures/resolve-options';
import { dateColumn, numberColumn } from '@shared/table/table';
import { describe, expect, test } from 'vitest';
import { years } from '../../transforms/support';
import { analyse, range } from '../support';

const METHODS = declaration.options.method.values;
const random = createRandom(1);
const growing = range(16, (t) => 100 + 10 * t + 2 * normal(random));
const forecast = (columns, options = {}) =>
  analyse('forecast', columns, { target: ['y'], ...(columns.t && { time: ['t'] }), ...options });

describe('the time axis', () => {
  const workdays = [1, 2, 3, 4, 5, 8, 9, 10, 11, 12].map((day) => `2024-01-${day}`);
  test.each([
    ['years', [2021, 2019, 2020], [2022, 2023]],
    ['years as dates', years('t', 2019, 2020, 2021), ['2022', '2023']],
    ['every fifth year', [2010, 2015, 2020], [2025, 2030]],
    ['financial years', ['2010/11', '2011/12', '2009/10'], ['2012/13', '2013/14']],
    ['school years', ['1997-1998学年', '1998-1999学年', '1999-2000学年'], ['2000-2001学年', '2001-2002学年']],
    ['quarters', ['2023年第2季度', '2023Q3', '2023Q4'], ['2024Q1', '2024Q2']],
    ['quarters as fractions', [2023.25, 2023.5, 2023.75], [2024, 2024.25]],
    ['quarters after a point', [2022.4, 2023.1, 2023.2, 2023.3], [2023.4, 2024.1]],
    ['months after a point', [2023.09, 2023.1, 2023.11], [2023.12, 2024.01]],
    ['packed months', [202_310, 202_311, 202_312], [202_401, 202_402]],
    ['month ends', ['2023-10-31', '2023-11-30', '2023-12-31'], ['2024-01-31', '2024-02-29']],
    ['weeks', ['2024-01-01', '2024-01-08', '2024-01-15'], ['2024-01-22', '2024-01-29']],
    ['working days', workdays, ['2024-01-15', '2024-01-16']],
    [
      'hours',
      ['2024-01-01 21:00', '2024-01-01 22:00', '2024-01-01 23:00'],
      ['2024-01-02 00:00:00', '2024-01-02 01:00:00'],
    ],
    ['numbered labels', ['第1期', '第2期', '第3期'], [4, 5]],
  ])('%s go on as they were written', async (_, t, next) => {
    const y = growing.slice(0, Array.isArray(t) ? t.length : 3);
    expect((await forecast({ t, y }, { horizon: 2 })).values.t).toEqual(next);
  });

  test('a yearbook that runs backwards is put in order without being asked', async () => {
    const { values } = await forecast({ 年份: [2023, 2022, 2021], y: [30, 20, 10] }, { method: 'drift', horizon: 1 });
    expect(values).toMatchObject({ 年份: [2024], forecast: [40] });
  });

  test.each([
    [{ 统计年度: [2023, 2022, 2021] }, { 统计年度: [2024] }],
    [{ 年份: [2024, 2023, 2023], 月份: ['1月', '12月', '11月'] }, { 年份_月份: ['2024-02'] }],
    [{ 季度: ['一季度', '四季度', '三季度'], 年份: years('', 2024, 2023, 2023) }, { 年份_季度: ['2024Q2'] }],
    [{ year: [2024, 2024, 2024], month: [3, 2, 2], day: [1, 29, 28] }, { year_month_day: ['2024-03-02'] }],
  ])('newest first is not forecast into the past: %j', async (time, next) => {
    const { values } = await forecast({ ...time, y: [30, 20, 10] }, { method: 'drift', horizon: 1 });
    expect(values).toMatchObject({ ...next, forecast: [40] });
  });

  test('a date and an hour make one time', async () => {
    const columns = { date: dateColumn('', [0, 0, 0], 'day'), hour: [22, 23, 24], y: [1, 2, 3] };
    expect((await forecast(columns, { time: ['date', 'hour'], horizon: 1 })).values.date_hour).toEqual([
      '1970-01-02 01:00:00',
    ]);
  });

  test('interpolated values do not decide the weights of a combination', async () => {
    const options = { method: 'combination', members: ['naive', 'drift'], weighting: 'optimal', horizon: 1 };
    const { values } = await forecast({ y: [10, 20, 30, 30, null, null, null, null, 90] }, options);
    expect(values.forecast).toEqual([90]);
  });

  test('an origin with only gaps ahead is not counted as a test', async () => {
    const t = [2000, 2001, 2002, 2003, 2004, 2010, 2011, 2012];
    const { byId } = await forecast({ t, y: t.map((year) => (year - 1990) ** 2) }, { horizon: 1 });
    expect(byId.backtest.notes[0].values.origins).toBe(2);
  });

  test('unsorted rows, gaps and empty future rows leave a line as it is', async () => {
    const { values, warnings } = await forecast(
      { t: [2005, 2001, 2006, 2002, 2004, null], y: [50, 10, null, 20, 40, 7] },
      { method: 'drift', horizon: 2 },
    );
    expect(values).toMatchObject({ t: [2006, 2007], forecast: [60, 70] });
    expect(warnings).toMatch(/1 row with no t.*\n1 missing period/);
  });

  test.each([
    [{ t: [2001, 2002, 2002, 2003], y: [1, 2, 3, 4] }, {}, 'the period 2002'],
    [{ t: [2001, 2002, 2003, 20_004], y: [1, 2, 3, 4] }, {}, 'unevenly spaced'],
    [{ t: ['2001年', 'later', '2003年'], y: [1, 2, 3] }, {}, '“later”'],
    [{ year: ['2003', 'later', '2001'], y: [1, 2, 3] }, {}, '“year” looks like the time'],
    [{ y: [1, 2] }, {}, 'needs at least 3'],
    [{ y: [3, 2, 0, 4, 5] }, { method: 'gm11' }, 'need positive values'],
    [{ y: growing }, { method: 'combination', weighting: 'typed', weights: [1] }, 'Give 2 weights'],
  ])('bad input is named: %j', (columns, options, cause) => expect(forecast(columns, options)).rejects.toThrow(cause));
});

// GM(1,N) needs drivers, and is tested with them.
describe.each(METHODS.filter((method) => method !== 'gm1n'))('%s', (method) => {
  test('follows a trend, inside nested intervals', async () => {
    const { values, byId } = await forecast({ y: growing }, { method, horizon: 3 });
    expect(Object.keys(values)).toEqual(['period', 'forecast', 'lower80', 'upper80', 'lower95', 'upper95']);
    expect(Math.abs(values.forecast[2] - ({ naive: 250, mean: 175 }[method] ?? 280))).toBeLessThan(25);
    const ladder = ['lower95', 'lower80', 'forecast', 'upper80', 'upper95'].map((name) => values[name][2]);
    expect(ladder).toEqual([...new Set(ladder)].sort((a, b) => a - b));
    expect(Object.keys(byId)).toEqual(expect.arrayContaining(['verdict', 'fan', 'backtest', 'autocorrelation']));
  });

  test('holds a constant, even a short one', async () => {
    const { values } = await forecast({ y: range(6, () => 7) }, { method });
    expect([values.lower95[4], values.upper95[4]]).toEqual([expect.closeTo(7, 6), expect.closeTo(7, 6)]);
  });

  test('is backtested on what it would have forecast at the time', () => {
    const given = { target: ['y'], method, horizon: 2, weighting: 'optimal' };
    const options = resolveOptions(declaration, given, { variables: [numberColumn('y', [])], rowCount: 0 });
    const run = (values: number[]) =>
      forecastTask.run(options, { columns: [Float64Array.from(values)], period: 1 }, silentContext)[0];
    const values = growing.slice(0, 12).with(10, NaN);
    const trials = run(values).trials[0];
    expect(trials.map(({ origin }) => origin)).not.toContain(11);
    expect(trials.at(-1).misses).toEqual(Float64Array.of(NaN, values[11] - run(values.slice(0, 10)).points[1]));
  });
});

test.each(['auto', 'ets', 'theta', 'naive', 'drift', 'volterra'])('%s repeats a monthly pattern', async (method) => {
  const truth = (t: number) => 200 + 60 * Math.sin((Math.PI * t) / 6);
  const t = range(50, (month) => `${2018 + Math.floor(month / 12)}-${(month % 12) + 1}`);
  const { values } = await forecast(
    { t, y: range(50, (month) => truth(month) + normal(random)) },
    { method, horizon: 12 },
  );
  expect(Math.max(...values.forecast.map((point, step) => Math.abs(point - truth(50 + step))))).toBeLessThan(8);
});

test('a bad series is listed, and does not change the others', async () => {
  const columns = {
    g: [...range(16, () => 'good'), 'short', 'twice', 'twice'],
    t: [...range(16, (t) => t), 1, 1, 1],
    y: [...growing, 1, 2, 3],
  };
  const { values, byId } = await forecast(columns, { by: ['g'] });
  expect(values.g).toEqual(range(5, () => 'good'));
  expect(values.forecast).toEqual((await forecast({ y: growing })).values.forecast);
  expect(byId['left-out'].rows.map(([name]) => name).sort()).toEqual(['short', 'twice']);
});

test('the verdict is plain about a poor method, and hundreds of series give a short result', async () => {
  const y = range(200, () => {
    let level = 100;
    return range(14, () => (level += 5 + normal(random)));
  }).flat();
  const { blocks, byId, values } = await forecast(
    { g: y.map((_, row) => Math.floor(row / 14)), y },
    { by: ['g'], method: 'naive' },
  );
  expect(byId.verdict.tone).toBe('bad');
  expect(blocks.length).toBeLessThan(25);
  expect(values.forecast).toHaveLength(1000);
});

test('auto stops at zero unless told otherwise', async () => {
  const y = [12, 10, 8, 6, 4, 2];
  expect((await forecast({ y })).measures.forecast5).toBeGreaterThanOrEqual(0);
  expect(await forecast({ y }, { pretrained: false })).toMatchObject({
    measures: { forecast5: 0 },
    warnings: expect.stringContaining('held at zero'),
  });
  expect((await forecast({ y }, { negative: true })).measures.forecast5).toBeLessThan(-4);
});

test('the intervals of a dwindling series stop at zero', async () => {
  const lowest = async (options) =>
    (await forecast({ y: [90, 52, 33, 18, 12, 7, 4] }, { method: 'gm11', ...options })).values.lower95.at(-1);
  expect(await lowest({})).toBe(0);
  expect(await lowest({ negative: true })).toBeLessThan(0);
});

test('typed weights are scaled to sum to one', async () => {
  const { measures } = await forecast(
    { y: [10, 20, 30, 40] },
    { method: 'combination', members: ['naive', 'drift'], weights: [1, 3] },
  );
  expect(measures.forecast1).toBe(47.5);
});

test.each([{ strategy: 'direct' }, { learner: 'linear' }, { genetic: true, lags: 2, hidden: [3] }])(
  'the network method follows a wave with %j',
  async (options) => {
    const wave = (t: number) => Math.sin(t * 0.9);
    const { values } = await forecast({ y: range(50, wave) }, { method: 'network', horizon: 2, lags: 2, ...options });
    expect(values.forecast).toEqual([expect.closeTo(wave(50), 1), expect.closeTo(wave(51), 1)]);
  },
);

test.each(['auto', 'gm11'])('shares by %s sum to one', async (method) => {
  const columns = { a: range(10, (t) => 50 - 4.5 * t), b: growing.slice(0, 10), c: range(10, (t) => 30 * 1.2 ** t) };
  const { values } = await forecast(columns, { target: ['a', 'b', 'c'], together: 'shares', method, horizon: 8 });
  for (let step = 0; step < 8; step++)
    expect(values.forecast[step] + values.forecast[8 + step] + values.forecast[16 + step]).toBeCloseTo(1, 12);
  expect(Math.min(...values.lower95)).toBeGreaterThanOrEqual(0);
});

test('a vector is forecast from the other series too', async () => {
  const a = range(80, () => normal(random));
  const options = { target: ['a', 'b'], together: 'vector', method: 'network', learner: 'linear', lags: 1, horizon: 1 };
  const { byId } = await forecast({ a, b: [0, ...a.slice(0, -1)] }, options);
  expect(byId.overview.rows[1][5]).toBeLessThan(byId.overview.rows[1][6] / 2);
});

test('any series of a panel can be shown in full', async () => {
  const names = ['A', 'B', 'C', 'D', '北京', 'Korea, Rep.'];
  const columns = {
    g: names.flatMap((name) => range(6, () => name)),
    t: range(36, (row) => 2000 + (row % 6)),
    y: range(36, (row) => row),
  };
  const shown = async (show) => {
    const { blocks } = await forecast(columns, { by: ['g'], method: 'drift', show });
    return blocks
      .filter(({ type, id }) => type === 'chart' && !id.startsWith('auto'))
      .map(({ title }) => title.values.name);
  };
  expect(await shown('')).toEqual(names.slice(0, 4));
  expect(await shown('korea, rep.，北京')).toEqual(['Korea, Rep.', '北京']);
  await expect(shown('上海')).rejects.toThrow(/上海|noSuchSeries/);
});
