import { expect, test } from 'vitest';
import { near } from '../../support';
import { tableFrom, transform } from '../support';

const region = ['北京', '北京', '北京', '北京', '天津', '天津', '天津'];
const year = [2019, 2020, 2021, 2022, 2019, 2020, 2022];
const table = tableFrom({ region, year, index: [105, 110, 120, 50, 101, 102, 103] });

test('a chain runs both ways from its base within each unit, and ends at a gap', async () => {
  const { values, warnings } = await transform('rebase', table, {
    variables: ['index'],
    form: 'previous',
    base: '2020',
  });
  expect(values.index_rebased.slice(0, 6)).toEqual(near([100 / 1.1, 100, 120, 60, 100 / 1.02, 100]));
  expect(values.index_rebased[6]).toBeNull();
  expect(warnings).toContain('1 value has no result');
});

test('a fixed base crosses a gap, and growth does not', async () => {
  const converted = async (to) =>
    (await transform('rebase', table, { variables: ['index'], form: 'fixed', to })).values;
  expect((await converted('fixed')).index_rebased[6]).toBeCloseTo(10_300 / 101, 10);
  expect((await converted('growth')).index_growth.slice(4).map((value) => value?.toFixed(2))).toEqual([
    undefined,
    '0.99',
    undefined,
  ]);
});

test('a form that the name does not give is asked for, and months on the year before are not chained', async () => {
  await expect(transform('rebase', table, { variables: ['index'] })).rejects.toThrow(/Choose its form/);
  const name = 'CPI(上年同月=100)';
  const monthly = tableFrom({ month: ['2020-01', '2020-02', '2020-03'], [name]: [105, 104, 103] });
  await expect(transform('rebase', monthly, { variables: [name], time: ['month'] })).rejects.toThrow(
    /cannot be chained/,
  );
});
