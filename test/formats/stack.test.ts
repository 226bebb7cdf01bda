import { expect, test } from 'vitest';
import { scratchFile } from '../support/scratch';
import { imported, sheetOf, workbookBytes } from './support';

test('a sheet for each year makes a panel, oldest first, and what differs is named', async () => {
  const book = workbookBytes({
    '2020年': sheetOf('粮食\n单位：万吨\n县区|小麦|稻 谷|玉米\n合计|7|9|3\n甲|3|4|1\n丙|4|5|2'),
    '2019年': sheetOf('粮食\n单位：吨\n地区|稻谷|小麦\n合计|5|3\n甲|2|1\n乙|3|2'),
    说明: sheetOf('见附录'),
  });
  const { data, totals, warnings } = await imported(scratchFile('grain.xlsx', book), { stack: 'all' });
  expect(data).toEqual({
    地区: ['合计', '甲', '乙', '合计', '甲', '丙'],
    年份: ['2019', '2019', '2019', '2020', '2020', '2020'],
    稻谷: [5, 2, 3, 90_000, 40_000, 50_000],
    小麦: [3, 1, 2, 70_000, 30_000, 40_000],
    玉米: [null, null, null, 3, 1, 2],
  });
  expect(totals).toEqual([0, 3]);
  expect(warnings).toEqual(
    expect.arrayContaining([
      '2020年: 稻谷, 小麦 were converted from 万吨 to 吨.',
      '2019年: no column for 玉米.',
      '2020年: no row for 乙.',
      'No table was found in 说明.',
    ]),
  );
});

test('files without periods are told apart by name, and clashing types become text', async () => {
  const { data, warnings } = await imported([
    scratchFile('north.csv', 'a,A\n1,2\n'),
    scratchFile('south.csv', 'A,a\nhigh,3\n'),
  ]);
  expect(data).toEqual({ Source: ['north', 'south'], a: [1, 3], A: ['2', 'high'] });
  expect(warnings).toEqual([expect.stringContaining('“A” does not have the same type')]);
});

test('editions and indicators with years across merge into one panel', async () => {
  const { data, warnings } = await imported([
    scratchFile('gdp-2022.csv', 'Region,2020,2021\nA,25,30\nB,50,60\n'),
    scratchFile('gdp-2021.csv', 'Region,2019,2020\nA,10,20\nB,40,50\n'),
    scratchFile('people.csv', 'Region,2020,2021\nB,7,8\nA,5,6\n'),
  ]);
  expect(data).toEqual({
    Region: ['A', 'B', 'A', 'B', 'A', 'B'],
    Year: ['2019', '2019', '2020', '2020', '2021', '2021'],
    gdp: [10, 40, 25, 50, 30, 60],
    people: [null, null, 5, 7, 6, 8],
  });
  expect(warnings).toContainEqual(expect.stringContaining('different figures for the same period in gdp'));
});
