import { createRandom, shuffleInPlace } from '@main/core/random';
import { readTable } from '@main/formats/read-table';
import { silentContext } from '@shared/jobs/context';
import { translate } from '@shared/locales/translate';
import { outlineOfTable } from '@shared/procedures/declaration';
import { declarationOf } from '@shared/procedures/registry';
import { resolveOptions } from '@shared/procedures/resolve-options';
import { structureInWords } from '@shared/structure/describe-structure';
import { choiceOf } from '@shared/structure/structure';
import { describe, expect, test } from 'vitest';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const noise = (row, column = 0) => Math.round(1000 * Math.abs(Math.sin(row * 12.9898 + column * 78.233))) / 10 + 0.01;

async function read(header, rows, options = {}) {
  const text = [header, ...rows.map(String)].join('\n');
  return (await readTable({ name: 'data', text }, options, silentContext)).table;
}

const panel = (make, units = 5, periods = 4) =>
  times(units * periods, (row) => make(Math.floor(row / periods), row % periods, noise(row)));

describe.each([
  ['region,year,gdp', panel((u, t, x) => [`R${u}`, 2023 - t, x]), ['region'], ['year']],
  ['行政区划代码,地区,年份,产值', panel((u, t, x) => [110_000 + u, `市${u}`, `${2020 + t}年`, x]), ['地区'], ['年份']],
  [
    'stkcd,会计年度,行业,roa',
    panel((u, t, x) => [600_000 + u, 2020 + t, u % 2 ? '钢' : '煤', x]),
    ['stkcd'],
    ['会计年度'],
  ],
  [
    'who,Year,Month,sales',
    panel((u, t, x) => [`S${u}`, 2020 + (t >> 1), 12 - 11 * (t % 2), x]),
    ['who'],
    ['Year', 'Month'],
  ],
  ['patient,visit,pain', panel((u, t, x) => [u + 1, t + 1, x]), ['patient'], ['visit']],
  [
    '国家,指标,年份,数值',
    panel((u, t, x) => [`国${u >> 1}`, u % 2 ? '人口' : '产值', 2020 + t, x], 6),
    ['国家', '指标'],
    ['年份'],
  ],
  ['school,学年,score', panel((u, t, x) => [`S${u}`, `${2018 + t}-${2019 + t}学年`, x]), ['school'], ['学年']],
  ['subject_id,dose,response', panel((u, t, x) => [u + 101, t / 2, x]), ['subject_id'], []],
  ['date,flow', times(20, (t) => [`2024-03-${10 + t}`, noise(t)]), [], ['date']],
  ['time,status,age', times(40, (row) => [Math.round(10 * noise(row)), row % 2, 40 + (row % 17)]), [], []],
  [
    '住院号,入院日期,age',
    times(30, (row) => [9000 + 7 * row, `2024-${1 + (row % 12)}-${13 + (row % 15)}`, noise(row)]),
    [],
    [],
  ],
  ['year,sex,income', times(60, (row) => [2020 + (row % 3), row % 2 ? 'f' : 'm', noise(row)]), [], ['year']],
])('%s', (header, rows, unit, time) => {
  test(`has the unit [${unit.join()}] and the time [${time.join()}], in any order of rows`, async () => {
    for (const own of [rows, shuffleInPlace([...rows], createRandom(1))])
      expect(choiceOf((await read(header, own)).structure)).toEqual({ unit, time, weight: [] });
  });
});

test('a panel is still one with gaps, totals and a row pasted twice', async () => {
  const rows = panel((u, t, x) => [u === 0 ? '全国' : `省${u}`, 2015 + t, x], 9, 6).filter((_, row) => row % 7 !== 3);
  const { summary, misfit } = structureInWords(
    await read('地区,年份,产值', [...rows, rows.at(-1)], { totalRows: ['全国'] }),
  );
  expect(translate(summary, 'zh')).toBe('8 地区 × 6 年');
  expect(translate(misfit, 'en')).toContain('1 row has the same 地区, 年份');
});

test.each([
  ['treat,result,count', ['a,cured,8', 'a,not,2', 'b,cured,3', 'b,not,7'], ['count']],
  ['性别,满意度,人数', ['1,1,8', '1,2,2', '2,1,3', '2,2,7'], ['人数']],
  ['score,频数', ['60,2', '70,9', '80,4'], ['频数']],
  ['地区,人数', ['北京,8', '天津,2', '河北,3'], []],
  ['地区,年份,人数', ['北京,2020,8', '北京,2021,2', '河北,2020,3', '河北,2021,7'], []],
  ['spray,block,count', ['a,x,8', 'a,x,2', 'b,x,3', 'b,y,7'], []],
])('%s has the weight %s', async (header, rows, weight) => {
  expect(choiceOf((await read(header, rows)).structure).weight).toEqual(weight);
});

test('a choice replaces what is found, and the rest is found around it', async () => {
  const rows = panel((u, t, x) => [`R${u}`, 2020 + t, 10 * t + 5, x]);
  const chosen = async (options) => choiceOf((await read('region,year,age,n', rows, options)).structure);
  expect(await chosen({ time: ['age'], weight: ['n'] })).toEqual({ unit: ['region'], time: ['age'], weight: ['n'] });
  expect(await chosen({ unit: [], time: [] })).toEqual({ unit: [], time: [], weight: [] });
  await expect(chosen({ weight: ['region'] })).rejects.toThrow('does not hold numbers');
  await expect(chosen({ time: ['when'] })).rejects.toThrow('when');
});

describe('default inputs', () => {
  const inputsOf = (table, target) =>
    resolveOptions(declarationOf('network'), { target: [target] }, outlineOfTable(table)).inputs;

  test('are no codes, row numbers, marks or free text', async () => {
    const comment = (row) => (row % 4 ? `Answer number ${row} was given at some length` : '');
    const rows = times(80, (row) => [
      row + 1,
      3000 + 7 * row,
      2021,
      row % 5,
      row % 2,
      comment(row),
      'ab'[row % 2],
      noise(row, 1),
      noise(row, 2),
      noise(row),
    ]);
    const table = await read('样品序列,住院号,年份,fold,filter_$,other,sex,NO,price index,y', rows);
    expect(inputsOf(table, 'y')).toEqual(['sex', 'NO', 'price index']);
  });

  test('are no copies, and nothing made from the target, even in a file that does not say so', async () => {
    const rows = times(40, (row) => {
      const [x, y] = [noise(row, 1), noise(row)];
      const gap = row % 9 === 0;
      return [gap ? '' : x, gap ? 50 : x, x * x, noise(row, 2), y, ((y - 50) / 29).toFixed(3), y * 1e4, Math.log(y)];
    });
    const table = await read('x,补齐,x2,z,y,标准化,元,ln_y', rows);
    expect(inputsOf(table, 'y')).toEqual(['x', 'x2', 'z']);
    expect(inputsOf(table, 'ln_y')).toEqual(['x', 'x2', 'z']);
  });

  test('are the time, or a function’s one argument, if there is nothing else', async () => {
    expect(
      inputsOf(
        await read(
          'year,y',
          times(9, (t) => [2000 + t, noise(t)]),
        ),
        'y',
      ),
    ).toEqual(['year']);
    expect(
      inputsOf(
        await read(
          'x,y',
          times(9, (x) => [x, 2 * x + 1]),
        ),
        'y',
      ),
    ).toEqual(['x']);
  });
});
