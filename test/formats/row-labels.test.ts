import { describe, expect, test } from 'vitest';
import { scratchFile } from '../support/scratch';
import { fromSheet, fromText, imported } from './support';

describe('a label that is written once', () => {
  test.for([
    ['months', 'Year,Month,x\n2019,Nov,1\n,Dec,2\n2020,Jan,3\n,Feb,4\n'],
    ['quarters', 'Year,Quarter,x\n2019,Q3,1\n,Q4,2\n2020,Q1,3\n,Q2,4\n'],
    ['quarters, from pandas,', 'Year,Quarter,x\n2019.0,Q3,1\n,Q4,2\n2020.0,Q1,3\n,Q2,4\n'],
    ['numbered months', 'Year,Month,x\n2019,11,1\n,12,2\n2020,1,3\n,2,4\n'],
  ])('a year beside %s holds for them all', async ([, text]) => {
    const { data, warnings } = await fromText(text);
    expect(data.Year).toEqual([2019, 2019, 2020, 2020]);
    expect(warnings).toEqual([expect.stringContaining('copied to the rows below')]);
  });

  test.for([
    ['2019年11月|1\n12月|2\n2020年1月|3\n2月|4', ['2019-11', '2019-12', '2020-01', '2020-02']],
    ['2019年\n11月|1\n12月|2\n2020年\n1月|3\n2月|4', ['2019-11', '2019-12', '2020-01', '2020-02']],
    ['2019年11月|1\n12月|2\n1月|3\n2月|4', ['2019-11', '2019-12', '2020-01', '2020-02']],
    ['2019 Nov|1\nDec.|2\n2020 Jan|3\nFeb|4', ['2019-11', '2019-12', '2020-01', '2020-02']],
    ['2019年三季度|1\n四季度|2\n2020年一季度|3\n二季度|4', ['2019Q3', '2019Q4', '2020Q1', '2020Q2']],
    ['2019.9|1\n2019.1|2\n2019.11|3\n2020.1|4', ['2019-09', '2019-10', '2019-11', '2020-01']],
    ['2019.09|1\n2019.1|2\n2019.11|3\n2020.01|4', ['2019-09', '2019-10', '2019-11', '2020-01']],
  ] as const)('periods are written out: %j', async ([rows, 时间]) => {
    expect((await fromSheet(`产量表\n时间|产量\n${rows}`)).data).toEqual({ 时间, 产量: [1, 2, 3, 4] });
  });

  test('a region holds for its provinces and their subtotal', async () => {
    const { data, totals } = await fromSheet(
      '分地区\n区域|省份|产量\n东部|北京|1\n|天津|3\n|小计|4\n西部|四川|5\n|云南|7\n|小计|12\n|总计|16',
    );
    expect(data.区域).toEqual(['东部', '东部', '东部', '西部', '西部', '西部', null]);
    expect(totals).toEqual([2, 5, 6]);
  });

  test.for([
    ['a category', 'site,id,x\nA,p,1\n,q,2\nB,r,3\n,s,4\n', ['A', null, 'B', null]],
    ['a year beside small numbers', 'built,rooms,x\n1990,3,1\n,5,2\n2001,2,3\n,1,4\n', [1990, null, 2001, null]],
  ] as const)('a gap in a data file stays missing: %s', async ([, text, values]) => {
    expect(Object.values((await fromText(text)).data)[0]).toEqual(values);
  });

  test('headings between indicators do not become empty columns', async () => {
    const { names, notes } = await fromSheet('主要指标\n指标|2010|2020\n人口\n总人口|1|2\n就业\n就业人员|3|4');
    expect(names).toEqual(['年份', '总人口', '就业人员']);
    expect(notes).toEqual(['主要指标', '人口', '就业']);
  });
});

describe('marks on figures', () => {
  test.for(['2019年', '2019p', '2019¹', '2019 1/', '2019(1)', '2019年(预计)', '2019 [note 3]'])(
    'the year %s is a case like the others',
    async (year) => {
      const { data, totals } = await fromSheet(`产量表\n年份|产量\n2016|1\n2017①|2\n2018|3\n${year}|4`);
      expect(data.年份.map(Number)).toEqual([2016, 2017, 2018, 2019]);
      expect(totals).toEqual([]);
    },
  );

  test('a trailing minus makes an amount negative, but not an age group', async () => {
    const { data } = await fromText('age,balance\n0,10.50\n1-,"1,200.25-"\n5-,3.00\n');
    expect(data).toEqual({ age: ['0', '1-', '5-'], balance: [10.5, -1200.25, 3] });
  });

  test("a web page's raised marks do not join the digits", async () => {
    const page = `<table><tr><th>Year</th><th>Area (m<sup>2</sup>)</th><th>Change</th></tr>
      <tr><td>2019<sup>1</sup></td><td>1,234<sup><a href="#n">[2]</a></sup></td><td>&minus;5</td></tr>
      <tr><td>2020</td><td>12<sup>3</sup></td><td>6<sup>p</sup></td></tr></table>`;
    const { data } = await imported(scratchFile('page.html', page));
    expect(data).toEqual({ Year: [2019, 2020], 'Area (m²)': [1234, 12], Change: [-5, 6] });
  });
});

test('the guess about empty labels can be overruled either way', async () => {
  const text = 'site,id,x\nA,p,1\n,q,2\nB,r,3\n,s,4\n';
  expect((await fromText(text, { emptyLabels: 'fill' })).data.site).toEqual(['A', 'A', 'B', 'B']);
  expect((await fromText(`Table 1\n${text}`)).data.site).toEqual(['A', 'A', 'B', 'B']);
  expect((await fromText(`Table 1\n${text}`, { emptyLabels: 'keep' })).data.site).toEqual(['A', null, 'B', null]);
});

test.for([
  ['years above provinces', '地区|产量\n2018|9\n2019|7\n北京|1\n河北|2\n山东|4', [0, 1]],
  ['a year above its quarters', '年份|季度|产量\n2019||3\n|一季度|1\n|二季度|2\n2020||9\n|一季度|4\n|二季度|5', [0, 3]],
  ['a named total that adds up', 'Country|x\nFrance|1\nSpain|2\nOECD total|3', [2]],
  ['an indicator called total', 'Test|x\nLDL|1\nHDL|2\nProtein total|7', []],
  ['a mistyped day', 'Date|x\n2019-01-02|1\n2019-01-03|2\n2019-02-30|3\n2019-03-01|4', []],
  ['a word among incomes', 'income|age\n2000|30\n1900|40\n2100|22\n1850|33\nrefused|50', []],
] as const)('total rows: %s', async ([, rows, totals]) => {
  expect((await fromSheet(`Table 1\n${rows}`)).totals).toEqual(totals);
});

test('a remark after a trailing comma does not shift the names', async () => {
  expect((await fromText('a,b\n1,2,\n4,5,\n7,8,late\n')).data).toMatchObject({ a: [1, 4, 7], b: [2, 5, 8] });
});

test('choosing a year as a total leaves its quarters alone', async () => {
  const text = 'Year,Quarter,x\n2019,,3\n,Q1,1\n,Q2,2\n2020,,9\n,Q1,4\n,Q2,5\n';
  expect((await fromText(text, { totalRows: ['2019'] })).totals).toEqual([0]);
});
