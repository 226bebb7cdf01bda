import { createRandom, shuffleInPlace } from '@main/core/random';
import { readTable } from '@main/formats/read-table';
import { silentContext } from '@shared/jobs/context';
import { translate } from '@shared/locales/translate';
import { outlineOfTable } from '@shared/procedures/declaration';
import { declarationOf } from '@shared/procedures/registry';
import { resolveOptions } from '@shared/procedures/resolve-options';
import { dependenceOf } from '@shared/structure/dependence';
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
  ['Firm,FY,roa', panel((u, t, x) => [`F${u}`, `FY${2020 + t}`, x]), ['Firm'], ['FY']],
  ['group,time,size', panel((u, t, x) => ['ABCDE'[u], t + 1, x]), ['group'], ['time']],
  ['温度,时间,得率', panel((u, t, x) => [100 + 20 * u, 10 + 10 * t, x]), [], []],
  ['催化剂,时间,配比,得率', panel((u, t, x) => ['甲乙丙'[u], t + 1, 1 + ((u + t) % 3), x], 3, 3), [], []],
  ['time,event,age', times(30, (row) => [row + (row >> 1), row % 2, noise(row)]), [], []],
  ['subject,hours,mark', times(40, (row) => [['maths', 'art', 'music'][row % 3], noise(row, 1), noise(row)]), [], []],
  ['subject,dose,pain', times(40, (row) => [`S${row % 4}`, noise(row, 1), noise(row)]), ['subject'], []],
  ['T,P,yield', panel((u, t, x) => [20 + 10 * t, u + 1, x]), [], []],
  ['prov,yr,gdp', panel((u, t, x) => [`P${u}`, 18 + t, x]), ['prov'], ['yr']],
  ['rat,day,weight', panel((u, t, x) => [u + 1, [0, 3, 7, 28][t], x]), ['rat'], []],
  ['household,income', times(40, (row) => [1 + (row % 6), noise(row)]), [], []],
  ['学校,学生,经费', times(90, (row) => [`第${row}中学`, 200 + (row % 25), noise(row)]), [], []],
])('%s', (header, rows, unit, time) => {
  test(`has the unit [${unit.join()}] and the time [${time.join()}], in any order of rows`, async () => {
    for (const own of [rows, shuffleInPlace([...rows], createRandom(1))])
      expect(choiceOf((await read(header, own)).structure)).toEqual({ unit, time, weight: [] });
  });
});

test.each([
  ['Year,Month', 'Jan Feb March Apr May June Jul Aug Sept. Oct Nov Dec'.split(' ')],
  ['年份,月份', '一 二 三 四 五 六 七 八 九 十 十一 十二'.split(' ').map((month) => `${month}月`)],
  ['year,quarter', ['I', 'II', 'III', 'IV']],
  ['年份,季度', ['一季度', '二季度', '第三季度', '第四季度']],
  ['年份,半年', ['上半年', '下半年']],
  ['year,week', times(52, (week) => week + 1)],
])('%s spelt as %s is one series without gaps', async (header, parts) => {
  const rows = [2021, 2022, 2023].flatMap((year) => parts.map((part, place) => [year, part, noise(year, place)]));
  const { kind, periods } = dependenceOf(await read(`${header},sales`, rows));
  expect([kind, ...periods]).toEqual(['series', ...rows.keys()]);
});

test('a short series is still one with a year typed twice', async () => {
  const rows = times(10, (t) => [2010 + Math.min(t, 8), noise(t)]);
  expect(dependenceOf(await read('year,y', rows)).kind).toBe('series');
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
  ['spray,block,count', ['a,x,8', 'a,y,2', 'b,x,3', 'b,y,7'], []],
  ['sex,diet,weight', ['f,x,58', 'f,y,62', 'm,x,73', 'm,y,77'], []],
  ['treat,result,n,percent', ['a,cured,5,17.2', 'a,not,9,31.0', 'b,cured,12,41.4', 'b,not,3,10.3'], ['n']],
  ['dose,sex,n,dead', ['low,f,20,0.1', 'low,m,20,0.2', 'high,f,20,0.3', 'high,m,20,0.4'], []],
  [
    'year,sex,result,Freq',
    times(8, (row) => [2020 + (row >> 2), 'fm'[(row >> 1) % 2], 'ab'[row % 2], 9 + row]),
    ['Freq'],
  ],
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

  test('are no serial numbers that start again in each group', async () => {
    const rows = panel((u, t, x) => [`剂量${u}`, t + 1, x]);
    expect(inputsOf(await read('组别,序号,y', rows), 'y')).toEqual(['组别']);
  });

  test('are no open answers, though most people gave none', async () => {
    const rows = times(120, (row) => [row % 5 ? '无' : `想法${row}`, noise(row, 1), noise(row)]);
    expect(inputsOf(await read('Q9,x,y', rows), 'y')).toEqual(['x']);
  });

  test('include a growing series that merely has the target in its name', async () => {
    const rows = times(12, (t) => {
      const income = 900 + 200 * t + noise(t);
      return [2000 + t, income, 150 * t + noise(t, 1), Math.log(income), noise(t, 2)];
    });
    expect(inputsOf(await read('年份,收入,财政收入,ln收入,x', rows), '收入')).toEqual(['财政收入', 'x']);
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
