import { numberColumn, tableOf } from '@shared/table/table';
import { movePoint, placesBetween } from '@shared/table/units';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { imported, sheetOf, workbookBytes } from '../formats/support';
import { transform } from '../procedures/transforms/support';
import { scratchFile } from '../support/scratch';

test.each([
  ['亿元', '万元', 4],
  ['万亿元', '百万元', 6],
  ['万人', '人', 4],
  ['万吨', 'kg', 7],
  ['千克', '公斤', 0],
  ['t', 'kg', 3],
  ['billion', 'thousand', 6],
  ['USD million', 'thousands of dollars', 3],
  ['$ bn', '万美元', 5],
  ['100 million yuan', '亿元', 0],
  ['10 000 tons', '吨', 4],
  ['10,000 persons', '万人', 0],
  ['亿元 (100 million yuan)', '万元', 4],
  ['人年 man-year', '人年', 0],
  ['万元/吨', '元/公斤', 1],
  ['亿千瓦小时', 'GWh', 2],
  ['千公顷', 'km²', 1],
  ['％', '‰', 1],
  ['万 元', '万元', 0],
  ['MW', '万千瓦', -1],
  ['万吨标准煤', '吨标准煤', 4],
  ['10^4 t', '万吨', 0],
  ['', '万元', 0],
  ['元', '美元', undefined],
  ['万人', '万户', undefined],
  ['亩', '公顷', undefined],
  ['mW', 'MW', undefined],
  ['元', '元/人', undefined],
  ['2010=100', '2015=100', undefined],
  ['人', '人次', undefined],
  ['ms', 'm', undefined],
])('from %s to %s the point moves by %s', (from, to, places) => expect(placesBetween(from, to)).toBe(places));

test('a conversion gives the figure that would have been typed', async () => {
  await fc.assert(
    fc.property(fc.integer(), fc.integer({ min: -8, max: 8 }), (digits, places) => {
      expect(movePoint(Number(`${digits}e-3`), places)).toBe(Number(`${digits}e${places - 3}`));
    }),
  );
});

test('stacked files pair columns across scales, and refuse other units', async () => {
  const first = scratchFile('a-2020.csv', '地区,产值(万元),产值(%)\n甲,500,3\n乙,20,4\n');
  const { data } = await imported([first, scratchFile('a-2021.csv', '地区,产值(%),产值(亿元)\n甲,5,0.07\n乙,6,1.1\n')]);
  expect([data['产值(万元)'], data['产值(%)']]).toEqual([
    [500, 20, 700, 11_000],
    [3, 4, 5, 6],
  ]);
  const others = ['万元', '万美元'].map((unit, at) =>
    scratchFile(`b-202${at}.csv`, `地区,出口(${unit})\n甲,1\n乙,2\n`),
  );
  await expect(imported(others)).rejects.toThrow('万元 (b-2020), 万美元 (b-2021)');
});

test('a continuation in another scale is converted', async () => {
  const sheet = sheetOf(
    '粮食产量\n单位：吨\n地区|稻谷|小麦\n甲|5|3\n乙|2|1\n\n续表\n单位：万吨\n地区|稻谷|小麦\n丙|0.07|2\n丁|1|3',
  );
  const { data } = await imported(scratchFile('grain.xlsx', workbookBytes({ 粮食: sheet })));
  expect(data.稻谷).toEqual([5, 2, 700, 10_000]);
});

const inUnit = (caption, unit, values) => numberColumn(`${caption}(${unit})`, values, { unit });

test('append pairs names that differ in scale, and refuses other units', async () => {
  const top = tableOf([inUnit('GDP', '万元', [3])]);
  const { values, warnings } = await transform('append', top, {}, tableOf([inUnit('GDP', '亿元', [0.07])]));
  expect([values, warnings]).toEqual([{ 'GDP(万元)': [3, 700] }, 'GDP(亿元) was converted from 亿元 to 万元.']);
  await expect(transform('append', top, {}, tableOf([inUnit('GDP', '万美元', [1])]))).rejects.toThrow('万元, 万美元');
});

test('long refuses to stack columns whose units cannot be converted', async () => {
  const table = tableOf([inUnit('rice', 'kg', [3]), inUnit('wheat', 't', [1.1]), inUnit('land', 'ha', [2])]);
  await expect(transform('long', table, {})).rejects.toThrow(/rice.*land.*cannot be converted.*kg, t, ha/);
});

test.each(['long', 'transpose'])('%s brings its columns to one scale', async (procedure) => {
  const { values } = await transform(procedure, tableOf([inUnit('rice', 'kg', [3]), inUnit('wheat', 't', [1.1])]), {});
  expect(Object.values(values)).toEqual([
    ['rice(kg)', 'wheat(kg)'],
    [3, 1100],
  ]);
});
