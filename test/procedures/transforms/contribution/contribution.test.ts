import { ROW_FLAG } from '@shared/table/table';
import { expect, test } from 'vitest';
import { tableFrom, transform } from '../support';

test('the parts’ rates add up to 100, and their points to the whole’s growth', async () => {
  const table = tableFrom({ year: [2022, 2021, 2020], farms: [24, 22, 20], firms: [108, 88, 80] });
  const { values } = await transform('contribution', table, { variables: ['farms', 'firms'] });
  expect([
    values.farms_contribution[1],
    values.firms_contribution[1],
    values.farms_points[1],
    values.firms_points[1],
  ]).toEqual([20, 80, 2, 8]);
  expect(values.farms_points[2]).toBeNull();
});

test('regions contribute to their sum, without the total row, and only while they are the same regions', async () => {
  const region = ['全国', '北京', '天津', '全国', '北京', '天津', '全国', '北京'];
  const year = [2020, 2020, 2020, 2021, 2021, 2021, 2022, 2022];
  const flags = region.map((name) => (name === '全国' ? ROW_FLAG.total : 0));
  const table = tableFrom({ region, year, gdp: [100, 60, 40, 110, 63, 47, 120, 70] }, flags);
  const { values } = await transform('contribution', table, { variables: ['gdp'] });
  expect(values.gdp_contribution).toEqual([null, null, null, 100, 30, 70, null, null]);
});
