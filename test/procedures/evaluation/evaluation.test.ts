import { paragraph } from '@shared/locales/translate';
import { expect, test } from 'vitest';
import { analyse, near, tableWith } from '../support';

const regions = tableWith({ region: 'ABC'.split(''), output: [10, 20, 50], waste: [4, 1, 2] });
const roles = { by: ['region'], costs: ['waste'] };

test.each([
  ['min-max', [0, 0.75 * 0.25 + 0.25, 0.75 + 0.25 * (2 / 3)]],
  ['maximum', [0.15 + 0.0625, 0.3 + 0.25, 0.75 + 0.125]],
  ['fuzzy', [0, 0.75 * (0.5 - Math.SQRT2 / 4) + 0.25, 0.75 + 0.25 * 0.75]],
])('a %s index with typed weights', async (normalise, expected) => {
  const { saved } = await analyse('composite', regions, { ...roles, normalise, weights: [3, 1] });
  expect([saved('index'), saved('rank')]).toEqual(near([expected, [3, 2, 1]]));
});

test('entropy weights, groups and grades', async () => {
  const divergence = (...shares) => 1 + shares.reduce((sum, share) => sum + share * Math.log(share), 0) / Math.log(3);
  const [output, waste] = [divergence(0.2, 0.8), divergence(0.6, 0.4)];
  const { measures, saved } = await analyse('composite', regions, {
    ...roles,
    groups: 'Green：waste',
    bands: [0.5, 0.8],
  });
  expect(measures['output.weight']).toBeCloseTo(output / (output + waste), 12);
  expect([saved('index_Green'), saved('grade')]).toEqual(
    near([
      [0, 1, 2 / 3],
      [1, 2, 3],
    ]),
  );
});

test('regions are ranked within each year, and each has a trend', async () => {
  const table = tableWith({ region: 'AABB'.split(''), year: [2020, 2022, 2020, 2022], output: [0, 10, 6, 4] });
  const { saved, block } = await analyse('composite', table, { by: ['region'] });
  expect(saved('rank')).toEqual([2, 1, 1, 2]);
  expect(block('trend').rows.map((row) => row[3])).toEqual(near([0.5, -0.1]));
  expect(block('by-period').rows).toEqual([
    ['A', 0, 1, 1, '[0.8, 1]'],
    ['B', 0.6, 0.4, 2, '[0.35, 0.5)'],
  ]);
});

test('Methods gives typed weights, membership limits and groups', async () => {
  const options = { ...roles, normalise: 'fuzzy', limits: 'output: 5, 60.5', weights: [3, 1], groups: 'Green: waste' };
  const { methodsText } = await analyse('composite', regions, options);
  expect(methodsText).toMatch(
    /5 and 60.5 for output\..*observed minimum.*75.0%.* 25.0%.*sub-index Green combined waste/,
  );
});

test('the reading names the year and every tied leader, and no heaviest among equal weights', async () => {
  const table = tableWith({
    省份: ['广东', '江苏', '西藏', '广东', '江苏', '西藏'],
    年份: [2018, 2018, 2018, 2019, 2019, 2019],
    产出: [5, 4, 1, 9, 9, 2],
    收入: [5, 4, 1, 8, 8, 3],
  });
  const { reading } = await analyse('composite', table, { by: ['省份'], time: ['年份'], weighting: 'equal' });
  expect(paragraph(reading, 'zh')).toMatch(/^2019年，综合指数最高的是广东.江苏（1），最低的是西藏/);
  expect(paragraph(reading, 'zh')).not.toContain('权重最大');
});

test('a region that a gap keeps out of the ranking is named', async () => {
  const table = tableWith({ region: ['North', 'South', 'East'], output: [1, NaN, 3] });
  expect((await analyse('composite', table, { by: ['region'] })).warnings.at(-1).values).toEqual({ names: ['South'] });
});

test('an indicator that runs against the others is queried, until it is listed as a cost', async () => {
  const rising = [1, 2, 3, 4, 5, 6, 7, 8];
  const table = tableWith({
    a: rising,
    b: rising.map(Math.sqrt),
    c: rising.map(Math.log),
    idle: rising.map((value) => 1 / value),
  });
  const warned = async (costs) => JSON.stringify((await analyse('composite', table, { costs })).warnings);
  expect(await warned([])).toContain('idle');
  expect(await warned(['idle'])).not.toContain('idle');
});

test('the six indicators of a simple project', async () => {
  const table = tableWith({ capital: [-100, NaN, NaN], sales: [0, 77, 96.8], costs: [0, 11, 24.2] });
  const { measures, block } = await analyse('appraise', table, {
    investment: ['capital'],
    revenue: ['sales'],
    costs: ['costs'],
  });
  const irr = (66 + Math.sqrt(66 ** 2 + 400 * 72.6)) / 200 - 1;
  expect(measures).toMatchObject(
    near({ npv: 20, presentCost: 130, npvIndex: 0.2, roi: 0.693, irr, payback: 5 / 3, breakEven: 130 / 150 }),
  );
  expect(block('break-even').rows.map((row) => row[2])).toEqual(near([0.2, -20 / 150, 20 / 30]));
});

test.each([
  [[-100, 230, -132], 'was 0, so it met the NPV criterion. It had several IRRs (10.0%, 20.0%)'],
  [[-100, 250, -160], 'no IRR'],
  [[-100, -10], 'was not recovered'],
])('the flows %j are explained', async (flow, words) => {
  const { readingText, measures } = await analyse('appraise', tableWith({ flow }), { flow: ['flow'] });
  expect(readingText).toContain(words);
  expect(measures.irr).toBeNaN();
});
