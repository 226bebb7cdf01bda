import { createRandom } from '@main/core/random';
import { expect, test } from 'vitest';
import { analyse, range } from '../support';

const random = createRandom(2);
const rain = range(200, () => (random() < 0.2 ? 30 * random() : 0));
const flow = rain.reduce((made, _, t) => [...made, t === 0 ? 10 : 3 + 0.7 * made[t - 1] + 2 * rain[t - 1]], []);
const day = range(200, (t) => new Date(Date.UTC(2020, 0, 1 + t)).toISOString().slice(0, 10));
const response = (columns = {}, options = {}) =>
  analyse(
    'response',
    { day, rain, flow, ...columns },
    { target: ['flow'], time: ['day'], rainfall: ['rain'], inputs: ['rain'], learner: 'linear', ...options },
  );

test('a linear reservoir is forecast exactly one step ahead, but not past the known rain', async () => {
  const { measures, byId, values } = await response({}, { lead: [1, 2], testFrom: '2020年6月1日' });
  expect(measures).toMatchObject({
    nse: expect.closeTo(1, 3),
    linearNse: expect.closeTo(1, 9),
    peakPassRate: 1,
    peakTimePassRate: 1,
  });
  expect(byId.scores.rows[1][2]).toBeLessThan(0.8);
  expect(values.day[0]).toBe('2020-06-01');
  expect(byId.outlook.rows[0].slice(2, 4)).toEqual([
    '2020-07-19',
    expect.closeTo(3 + 0.7 * flow[199] + 2 * rain[199], 0),
  ]);
  expect(byId.hydrograph.series.at(-1)).toMatchObject({ upper: true, y: rain.slice(152) });
});

test('no forecast changes with values that came after it was made', async () => {
  const options = { lead: [3], testFrom: day[150], learner: 'network', hidden: [2] };
  const spoil = (values: number[]) => values.map((value, t) => (t > 147 ? value + 50 : value));
  const [plain, spoilt] = [
    await response({}, options),
    await response({ rain: spoil(rain), flow: spoil(flow) }, options),
  ];
  expect(spoilt.values.forecast[0]).toBe(plain.values.forecast[0]);
  expect(spoilt.values.forecast[1]).not.toBe(plain.values.forecast[1]);
});

test('named events are tested whole, and no window crosses between events', async () => {
  const flood = range(200, (t) => `F${Math.floor(t / 40)}`);
  const { byId, measures } = await response({ flood }, { event: ['flood'], testEvents: 'F1，F3' });
  expect(byId.peaks.rows.map((row) => [row[1], row[3]])).toEqual(
    [1, 3].map((i) => [`F${i}`, Math.max(...flow.slice(40 * i + 3, 40 * i + 40))]),
  );
  expect(measures.trainingRows).toBe(3 * 37);
  await expect(response({ flood }, { event: ['flood'], testEvents: 'F9' })).rejects.toThrow('no event “F9”');
});

test('each station is held against its own levee, and a short one is left out', async () => {
  const each = (...values) => [...range(200, () => values[0]), ...range(200, () => values[1]), values[2]];
  const twice = (values) => [...values, ...values, values[0]];
  const columns = {
    day: twice(day),
    rain: twice(rain),
    flow: twice(flow),
    site: each('low', 'high', 'new'),
    top: each(5, 500, 1),
    x: each(1, 2, 3),
    y: each(4, 5, 6),
  };
  const { byId, measures } = await response(columns, { by: ['site'], levee: ['top'], coordinates: ['x', 'y'] });
  expect(measures).toMatchObject({ stations: 2, stationsOver: 1 });
  expect(byId.map.series).toMatchObject([{ labels: ['low'], x: [1], y: [4] }, { labels: ['high'] }]);
  expect(byId.warnings.rows).toEqual([
    ['low', 1, 60, 0, 0],
    ['high', 1, 0, 0, 0],
  ]);
  expect(byId['left-out'].rows[0][0]).toBe('new');
});

test('a high datum does not flatter the peaks of a level', async () => {
  const errorsAt = async (datum: number) =>
    (await response({ flow: flow.map((value) => value + datum) }, { lead: [2] })).byId.peaks.rows.map((row) => row[4]);
  const errors = await errorsAt(1000);
  expect(errors.length).toBeGreaterThan(0);
  expect(await errorsAt(5000)).toEqual(errors.map((error) => expect.closeTo(error, 4)));
});

test('a split that leaves nothing to test is refused', async () => {
  await expect(response({}, { testFrom: '2031' })).rejects.toThrow('0 for testing');
  await expect(response({}, { testFrom: 'spring' })).rejects.toThrow('“spring”');
});

test('a test period in which nothing changes is refused', () =>
  expect(response({ flow: flow.map((value, t) => (t < 100 ? value : 0)) })).rejects.toThrow('does not change'));

test('a year, month and day in three columns are the time, and not drivers', async () => {
  const part = (index) => day.map((text) => Number(text.split('-')[index])).reverse();
  const columns = { year: part(0), month: part(1), day: part(2), rain: rain.toReversed(), flow: flow.toReversed() };
  const { measures } = await analyse('response', columns, { target: ['flow'], learner: 'linear' });
  expect(measures).toEqual((await response()).measures);
});

test('rain is drawn without being asked, and a missing last value is named', async () => {
  const { byId, warnings } = await response({ rain: rain.with(-1, null) }, { rainfall: [] });
  expect(byId.hydrograph.upperY.title).toBe('rain');
  expect(warnings).toMatch(/no forecast from the end of the record for flow/);
});
