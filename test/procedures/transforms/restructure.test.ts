import { dateColumn, numberColumn } from '@shared/table/table';
import { describe, expect, test } from 'vitest';
import { tableFrom, transform, years } from './support';

const yearbook = tableFrom(
  { 地区: ['全国', '北京', '上海'], '2019年': [30, 10, 20], '2020年': [33, 11, null] },
  [1, 0, 0],
);

test('transposing makes periods a time axis and keeps the total out of the inputs', async () => {
  const { values, variables } = await transform('transpose', yearbook);
  expect(values).toEqual({ variable: ['2019', '2020'], 全国: [30, 33], 北京: [10, 11], 上海: [20, null] });
  expect([variables.variable.type, variables.全国.role]).toEqual(['date', 'none']);
});

test('long and wide undo each other, total marks included', async () => {
  const long = await transform('long', yearbook, { namesTo: 'year' });
  expect(long.values.value).toEqual([30, 33, 10, 11, 20, null]);
  const wide = await transform('wide', long.table, { by: ['地区'], names: ['year'] });
  expect(wide.values).toEqual({ 地区: ['全国', '北京', '上海'], 2019: [30, 10, 20], 2020: [33, 11, null] });
  expect(wide.flags).toEqual([1, 0, 0]);
});

test('wide refuses to put two values in one cell', async () => {
  const table = tableFrom({ id: ['a', 'a'], key: ['k', 'k'], x: [1, 2] });
  await expect(transform('wide', table, { by: ['id'], names: ['key'] })).rejects.toThrow('a / k');
});

describe('join', () => {
  const left = tableFrom({ year: years('year', 2019, 2020, 2021, NaN), x: [1, 2, 3, 4] });
  const right = tableFrom({ 年: [2020, 2019, 2018, null], x: [20, 10, 5, 0] });
  const keys = { by: ['year'], otherKeys: '年' };

  test('matches a year to its number, never matches missing keys, and names what is left over', async () => {
    const { values, warnings } = await transform('join', left, keys, right);
    expect(values).toEqual({ year: ['2019', '2020', '2021', null], x: [1, 2, 3, 4], x_2: [10, 20, null, null] });
    expect(warnings).toMatch(/2021[^]*2018/);
  });

  test('keeps matches only, or everything', async () => {
    expect((await transform('join', left, { ...keys, keep: 'inner' }, right)).values.x).toEqual([1, 2]);
    const { values } = await transform('join', left, { ...keys, keep: 'full' }, right);
    expect(values.year).toEqual([2019, 2020, 2021, null, 2018, null]);
    expect(values.x_2).toEqual([10, 20, null, null, 5, 0]);
  });

  test('multiplies rows only when asked, and refuses a result past the size limit', async () => {
    const twice = tableFrom({ year: [2019, 2019], y: [7, 8] });
    await expect(transform('join', left, { by: ['year'] }, twice)).rejects.toThrow('2 rows for 2019');
    const { values } = await transform('join', left, { by: ['year'], multiple: true }, twice);
    expect([values.x, values.y]).toEqual([
      [1, 1, 2, 3, 4],
      [7, 8, null, null, null],
    ]);
    const same = tableFrom({ k: Array(20_000).fill(1) });
    await expect(transform('join', same, { by: ['k'], multiple: true }, same)).rejects.toThrow('too large');
  });
});

test('append pairs columns by name and says what did not fit', async () => {
  const top = tableFrom({
    GDP: numberColumn('GDP', [1, 99], { unit: '亿元', missingCodes: [99] }),
    code: [1, 2],
    a: [5, 6],
  });
  const bottom = tableFrom({ code: ['x'], 'gdp ': numberColumn('gdp', [99], { unit: '万元' }), b: ['t'] }, [1]);
  const { values, warnings, flags } = await transform('append', top, { source: true }, bottom);
  expect(values).toEqual({
    GDP: [1, 99, 0.0099],
    code: ['1', '2', 'x'],
    a: [5, 6, null],
    b: [null, null, 't'],
    source: [1, 1, 2],
  });
  expect(flags).toEqual([0, 0, 1]);
  expect(warnings).toMatch(/万元 to 亿元[^]*“code”[^]*a, b/);
});

describe('aggregate', () => {
  test('summarises the cases of each group', async () => {
    const table = tableFrom({ g: ['b', 'b', 'a', 'b', 'b', 'a'], x: [900, 5, null, 1, 3, 700] }, [1, 0, 0, 0, 0, 2]);
    const statistics = ['median', 'first', 'sum', 'sd', 'count'];
    const { values, warnings } = await transform('aggregate', table, { by: ['g'], statistics });
    expect(values).toEqual({
      g: ['b', 'a'],
      x_median: [3, null],
      x_first: [5, null],
      x_sum: [9, null],
      x_sd: [2, null],
      x_count: [3, 0],
      rows: [3, 1],
    });
    expect(warnings).toContain('incomplete');
  });

  test('rolls days up into quarters', async () => {
    const day = dateColumn('day', ['2020-05-31', '2020-01-15', '2020-03-31'].map(Date.parse), 'day');
    const { values } = await transform('aggregate', tableFrom({ day, x: [1, 2, 4] }), {
      by: ['day'],
      period: 'quarter',
    });
    expect(values).toMatchObject({ day: ['2020Q1', '2020Q2'], x_mean: [3, 1] });
  });
});
