import { expect, test } from 'vitest';
import { near } from '../../support';
import { tableFrom, transform } from '../support';

const [CPI, VOLUME] = ['居民消费价格指数(上年=100)', '地区生产总值指数(上年=100)'];
// Newest first, as yearbooks often are.
const table = tableFrom({
  year: [2022, 2021, 2020],
  gdp: [150, 120, 100],
  [CPI]: [125, 110, 103],
  [VOLUME]: [105, 108, 106],
  other: [1, 2, 3],
});

test('a price index divides, and a GDP index carries the base year forward', async () => {
  const real = async (index, more = {}) =>
    (await transform('deflate', table, { variables: ['gdp'], index: [index], ...more })).values.gdp_real;
  expect(await real(CPI)).toEqual(near([150 / 1.375, 120 / 1.1, 100]));
  expect(await real(CPI, { base: '2021年' })).toEqual(near([120, 120, 110]));
  expect(await real(VOLUME)).toEqual(near([113.4, 108, 100]));
  await expect(real('other')).rejects.toThrow(/prices or volume/);
  await expect(real(CPI, { base: '2015' })).rejects.toThrow(/no period “2015”/);
});
