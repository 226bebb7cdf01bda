import { readTable } from '@main/formats/read-table';
import { silentContext } from '@shared/jobs/context';
import { describe, expect, test } from 'vitest';
import { fromSheet, fromText } from './support';

describe('a data file is taken as it is', () => {
  test.for([
    ['all text', 'name,city\nAnn,Oslo\nBo,Rome\nCy,\n', { name: ['Ann', 'Bo', 'Cy'], city: ['Oslo', 'Rome', null] }],
    ['one column', 'x\n1\n\n3\n4\n', { x: [1, null, 3, 4] }],
    ['one column of words', 'who\nAnn Lee\nBo Li\nCy, Jr\n', { who: ['Ann Lee', 'Bo Li', 'Cy, Jr'] }],
    ['a column called continued', 'age,continued\n50,1\n61,0\n', { age: [50, 61], continued: [1, 0] }],
    ['one row', 'a,b\n1,2', { a: [1], b: [2] }],
    ['names that look like missing marks', 'x,Na\n1,2\n3,4\n', { x: [1, 3], Na: [2, 4] }],
    ['names that differ in case', 'a,A,a\n1,2,3\n', { a: [1], A: [2], a_2: [3] }],
    ['a first row without figures', 'id,u,v\nA,NA,\nB,1,2\n', { id: ['A', 'B'], u: [null, 1], v: [null, 2] }],
    ['a word among the first figures', 'id,u\nA,lost\nB,1\nC,2\n', { id: ['A', 'B', 'C'], u: ['lost', '1', '2'] }],
    [
      'figures below a limit',
      'id,u,v\nA,<1,<2\nB,1,2\nC,3,4\n',
      { id: ['A', 'B', 'C'], u: ['<1', '1', '3'], v: ['<2', '2', '4'] },
    ],
    [
      'figures like years',
      'id,u,v\nA,2010,2011\nB,5,6\nC,7,8\n',
      { id: ['A', 'B', 'C'], u: [2010, 5, 7], v: [2011, 6, 8] },
    ],
    ['a last row without figures', 'id,u\nA,1\nB,2\nC,\n', { id: ['A', 'B', 'C'], u: [1, 2, null] }],
    ['a value equal to its header', 'name,u\nA,1\nname,2\nB,3\n', { name: ['A', 'name', 'B'], u: [1, 2, 3] }],
    [
      'labels with signs',
      'id,u,v\n#1,1,2\n*ST,3,\nNote,5,6\n',
      { id: ['#1', '*ST', 'Note'], u: [1, 3, 5], v: [2, null, 6] },
    ],
    ['segmented Chinese', 'y,t\n1,味道 很好\n0,送餐 太慢\n', { y: [1, 0], t: ['味道 很好', '送餐 太慢'] }],
    [
      'years among the inputs',
      'id,2019,2020,2021,y\nA,1,5,3,u\nB,4,2,6,v\n',
      { id: ['A', 'B'], 2019: [1, 4], 2020: [5, 2], 2021: [3, 6], y: ['u', 'v'] },
    ],
    ['no header', '1,2,3\n4,9,6\n', { V1: [1, 4], V2: [2, 9], V3: [3, 6] }],
    ['no header, years first', '2001,5.5\n2002,6.5\n', { V1: [2001, 2002], V2: [5.5, 6.5] }],
    [
      'wavelengths for names',
      's,400,402,404\nA,.3,.1,.2\nB,.5,.7,.1\n',
      { s: ['A', 'B'], 400: [0.3, 0.5], 402: [0.1, 0.7], 404: [0.2, 0.1] },
    ],
    [
      'a category called total',
      'op,age\ntotal,60\npartial,71\ntotal,55\npartial,80\n',
      { op: ['total', 'partial', 'total', 'partial'], age: [60, 71, 55, 80] },
    ],
    [
      'a firm called Total',
      'firm,sales\nBP,30\nShell,41\nTotal,25\n',
      { firm: ['BP', 'Shell', 'Total'], sales: [30, 41, 25] },
    ],
    [
      'a level called 全国',
      '级别,分\n全国,9\n全省,5\n全国,8\n校级,2\n',
      { 级别: ['全国', '全省', '全国', '校级'], 分: [9, 5, 8, 2] },
    ],
  ])('%s', async ([, text, data]) => {
    const result = await fromText(text);
    expect(result.data).toEqual(data);
    expect([...result.totals, ...result.notes]).toEqual([]);
  });
});

describe('what surrounds a table is set aside', () => {
  const table = 'site,depth,flow\nA,1.5,20\nB,2.5,31\nC,4,17\n';
  test.for([
    ['a title', `River survey\n\n${table}`],
    ['a padded title', `River survey,,\nSpring 2020,,\n,,\n${table}`],
    ['a title with a comma', `River survey, spring\n${table}`],
    ['names and values', `Operator,Li\nGain,5\n\n${table}`],
    ['comments', `# made by logger 2, rev 3, unit 4, bay 5\n# checked\n${table}`],
    ['a source', `${table}\nSource: field office\n`],
    ['an unmarked footnote', `${table}Depths were measured at low water\n`],
    ['empty rows and columns', ',,,\n,site,depth,flow\n,,,\n,A,1.5,20\n,,,\n,B,2.5,31\n,C,4,17\n,,,\n'],
    ['a repeated header', 'site,depth,flow\nA,1.5,20\nsite,depth,flow\nB,2.5,31\nC,4,17\n'],
    ['a ruled line', 'site|depth|flow\n----|-----|----\nA|1.5|20\nB|2.5|31\nC|4|17\n'],
    [
      'aligned columns',
      'River survey of May\nsite   depth  flow\nA      1.5    20\nB      2.5    31\nC      4      17\n',
    ],
    ['decimal commas', 'sep=;\r\nsite;depth;flow\r\nA;1,5;20\r\nB;2,5;31\r\nC;4;17\r\n'],
    ['Chinese commas', table.replaceAll(',', '，')],
    ['a comment as wide as the table', `# by Li, Wu, Xu\n${table}`],
    ['a row of dashes', table.replace('\n', '\n-,-,-\n')],
    ['a code fence', ['```csv', table, '```'].join('\n')],
    ['old Mac line ends', table.replaceAll('\n', '\r')],
  ])('%s', async ([, text]) => {
    expect((await fromText(text)).data).toEqual({ site: ['A', 'B', 'C'], depth: [1.5, 2.5, 4], flow: [20, 31, 17] });
  });

  test('aligned text may have spaces in its cells', async () => {
    const { data } = await fromText(
      'Name      Age  City\nAnn Lee   30   New York\nBo        41   Oslo\nCy Young  22   San Jose\n',
    );
    expect(data).toEqual({
      Name: ['Ann Lee', 'Bo', 'Cy Young'],
      Age: [30, 41, 22],
      City: ['New York', 'Oslo', 'San Jose'],
    });
  });

  test('a scanned figure loses its stray space, with a word of warning', async () => {
    const { data, warnings } = await fromSheet('人口\n区|人数\n甲|5338\n乙|211 1\n丙|8503\n丁|7765');
    expect([data.人数, warnings]).toEqual([[5338, 2111, 8503, 7765], [expect.stringContaining('“211 1” in row 4')]]);
  });

  test('a title over one column', async () => {
    expect((await fromText('Yearly flow at the weir\nflow\n3\n4\n')).data).toEqual({ flow: [3, 4] });
  });

  test('a different table below is named, not mixed in', async () => {
    const { data, warnings } = await fromText(`${table}\nStaff\nname,age,pay\nLi,30,5\nWu,41,6\n`);
    expect(data.site).toEqual(['A', 'B', 'C']);
    expect(warnings).toEqual([expect.stringContaining('Rows 7 to 9')]);
  });
});

describe('headers', () => {
  test('a units row gives units', async () => {
    const { names, units, data } = await fromText('time,speed,load\ns,m/s,[kN]\n0,1.5,3\n1,2.5,4\n');
    expect([names, units, data.load]).toEqual([
      ['time', 'speed', 'load'],
      ['s', 'm/s', 'kN'],
      [3, 4],
    ]);
  });

  test.for([
    '"","u","v"\n"1",5,6\n"2",7,9\n"3",2,2\n',
    '"u" "v"\n"1" 5 6\n"2" 7 9\n"3" 2 2\n',
    'u,v\na,5,6\nb,7,9\nc,2,2\n',
  ])('R’s row names identify rows: %j', async (text) => {
    const { names, data, table } = await fromText(text);
    expect([names, data.v, table.columns[0].role]).toEqual([['V1', 'u', 'v'], [6, 9, 2], 'id']);
  });

  test('groups apply to their columns in a file that cannot merge cells', async () => {
    const { names } = await fromText(
      'Region,Births,,Deaths,\n,Male,Female,Male,Female\nNorth,5,6,3,2\nSouth,7,8,1,4\n',
    );
    expect(names).toEqual(['Region', 'Births Male', 'Births Female', 'Deaths Male', 'Deaths Female']);
  });

  test('a database’s attribute rows give names and units, and the rest become notes', async () => {
    const { data, units, notes } = await fromText(
      '国家,中国,中国\n指标名称,产值,物价\n频率,年,年\n单位,亿元,%\n更新时间,2024-01-17,2024-01-12\n2019,98,2.9\n2020,101,2.5\n',
    );
    expect([data, units]).toEqual([{ 指标名称: [2019, 2020], 产值: [98, 101], 物价: [2.9, 2.5] }, ['', '亿元', '%']]);
    expect(notes).toContain('频率 年 年');
  });

  test('field codes above names and units', async () => {
    const { names, units, table } = await fromText(
      'Code,Day,A01\n代码,日期,资产\n没有单位,没有单位,元\n001,2019-12-31,5\n002,2019-12-31,7\n',
    );
    expect([names, units]).toEqual([
      ['Code 代码', 'Day 日期', 'A01 资产'],
      ['', '', '元'],
    ]);
    expect(table.columns.map(({ label }) => label)).toEqual(['代码', '日期', '资产']);
  });

  test('a form’s column numbers are no part of the names', async () => {
    const { data } = await fromSheet('单位名称|人数|收入|支出\n甲|1|2|3\n一厂|50|7|9\n二厂|40|8|6');
    expect(data).toEqual({ 单位名称: ['一厂', '二厂'], 人数: [50, 40], 收入: [7, 8], 支出: [9, 6] });
  });
});

describe('years down the rows', () => {
  const yearbook = `3-1 历年粮食生产情况
    Grain Production
    单位：万吨|||(10 000 tons)
    年  份|粮食产量|其  中|
    Year|Grain|稻  谷|小  麦
    ||Rice|Wheat

    1978|304.5|136|53
    1980|320.5|139|…

    2019①|663.8|209|133
    2020|669.5|211|134
    2020年比2019年增长(%)|0.9|1.1|0.5
    注：①根据普查结果修订。`;

  test('keep their years as numbers, and summaries out of analyses', async () => {
    const { names, units, data, totals, notes, warnings } = await fromSheet(yearbook, 'C4:D4');
    expect(names).toEqual(['年份 Year', '粮食产量 Grain', '其中 稻谷 Rice', '其中 小麦 Wheat']);
    expect(units).toEqual(['', '万吨', '万吨', '万吨']);
    expect(data['年份 Year']).toEqual([1978, 1980, 2019, 2020, null]);
    expect(data['其中 小麦 Wheat']).toEqual([53, null, 133, 134, 0.5]);
    expect(totals).toEqual([4]);
    expect(notes.at(-1)).toBe('注：①根据普查结果修订。');
    expect(warnings.join()).toContain('“2020年比2019年增长(%)” in row 13');
  });

  test('continue beside themselves', async () => {
    const { data } = await fromSheet('历年人口\n年份|人口|年份|人口\n1990|51|1993|58\n1991|53|1994|60\n1992|55');
    expect(data).toEqual({ 年份: [1990, 1991, 1992, 1993, 1994], 人口: [51, 53, 55, 58, 60] });
  });

  test('continue below with more columns', async () => {
    const { data } = await fromSheet('表1 产量\n年份|钢\n2018年|5\n2019年|6\n\n表1 续表\n年份|煤\n2019年|8\n2020年|9');
    expect(data).toEqual({ 年份: ['2018', '2019', '2020'], 钢: [5, 6, null], 煤: [null, 8, 9] });
  });

  test('repeat under section headings', async () => {
    const { data } = await fromSheet(
      '产值\n年份|一产|二产\n绝对数\n2019|50|60\n2020|55|66\n构成\n2019|45|55\n2020|46|54',
    );
    expect(data.年份).toEqual([2019, 2020, 2019, 2020]);
    expect(data.分组).toEqual(['绝对数', '绝对数', '构成', '构成']);
  });
});

describe('periods across the columns', () => {
  const sheet =
    '主要指标\n指  标|单位|2021年|2020年|2019年\n城镇人口|万人|9|8|7\n#女|万人|4|3|2\n乡村人口|万人|5|6|8\n#女|万人|1|2|4';

  test('are turned to run down, oldest first', async () => {
    const { data, units } = await fromSheet(sheet);
    expect(data).toEqual({
      年份: ['2019', '2020', '2021'],
      城镇人口: [7, 8, 9],
      '城镇人口 女': [2, 3, 4],
      乡村人口: [8, 6, 5],
      '乡村人口 女': [4, 2, 1],
    });
    expect(units[1]).toBe('万人');
  });

  test('stay where they are on request', async () => {
    expect((await fromSheet(sheet, '', { orient: 'as-is' })).names).toEqual([
      '指标',
      '单位',
      '2021年',
      '2020年',
      '2019年',
    ]);
  });

  test('may be headed by years over quarters', async () => {
    const { data } = await fromSheet('Item|2019||2020\n|Q3|Q4|Q1\nSales|5|7|6\nCosts|3|4|2', 'A1:A2 B1:C1');
    expect(data).toEqual({ Period: ['2019Q3', '2019Q4', '2020Q1'], Sales: [5, 7, 6], Costs: [3, 4, 2] });
  });

  test('are found over figures that look like years', async () => {
    const { data } = await fromText('city,2018,2019,2020\nA,2054,1990,2089\nB,1862,1887,1850\n');
    expect(data).toEqual({ Year: ['2018', '2019', '2020'], A: [2054, 1990, 2089], B: [1862, 1887, 1850] });
  });

  test('make a panel when each indicator has its years', async () => {
    const { data, totals } = await fromSheet(
      '地区|产量||面积|\n|2019|2020|2019|2020\n合计|7|9|3|5\n甲|3|4|1|2\n乙|4|5|2|3',
      'A1:A2 B1:C1 D1:E1',
    );
    expect(data.地区).toEqual(['合计', '甲', '乙', '合计', '甲', '乙']);
    expect(data.年份).toEqual(['2019', '2019', '2019', '2020', '2020', '2020']);
    expect([data.面积, totals]).toEqual([
      [3, 1, 2, 5, 2, 3],
      [0, 3],
    ]);
  });

  test('any table can be transposed on request', async () => {
    expect((await fromText('trait,s1,s2\nheight,1,2\nkind,a,b\n', { orient: 'transpose' })).data).toEqual({
      trait: ['s1', 's2'],
      height: [1, 2],
      kind: ['a', 'b'],
    });
  });
});

describe('totals', () => {
  test.for([
    ['that add up', 'item,n\nA,3\nB,4\nTotal,7\n', [2]],
    ['under a column of years', 'year,n\n2019,3\n2020,4\nTotal,7\n', [2]],
    ['in each year of a panel', 'r,y,n\nTotal,1,7\nA,1,3\nB,1,4\nTotal,2,9\nA,2,4\nB,2,5\n', [0, 3]],
    ['of rates', '地区,增速\n全国,6.1\n北京,6.0\n天津,4.8\n', [0]],
    ['named for the province', '各市人口\n市,男,女\n某省,14,18\n甲,2,3\n乙,3,4\n丙,4,5\n丁,5,6\n', [0]],
  ])('%s', async ([, text, totals]) => {
    expect((await fromText(text)).totals).toEqual(totals);
  });

  test('a label merged down applies to each of its rows', async () => {
    const { data, totals } = await fromSheet('省|市|产量\n甲省|小计|5\n|子市|2\n|丑市|3\n乙省|寅市|4', 'A2:A4');
    expect([data.省, totals]).toEqual([['甲省', '甲省', '甲省', '乙省'], [0]]);
  });
});

test('every guess about the layout can be overruled', async () => {
  const text = 'a,b\nc,d\n合计,1\nx,2\ny,3\nz,4\n';
  const options = { headerRows: { first: 2, last: 2 }, dataRows: { first: 3, last: 5 }, totalRows: ['y'] };
  const { data, totals, notes } = await fromText(text, options);
  expect([data, totals, notes]).toEqual([{ c: ['合计', 'x', 'y'], d: [1, 2, 3] }, [2], ['a b', 'z 4']]);
  expect((await fromText('a,b\nc,d\n', { headerRows: null })).data).toEqual({ V1: ['a', 'c'], V2: ['b', 'd'] });
  expect((await fromText('1,2\n3,4\n', { headerRows: { first: 1, last: 1 } })).data).toEqual({ 1: [3], 2: [4] });
});

test('万 and 亿 are multiplied out, as far as the unit has not done so', async () => {
  const { data, units } = await fromText(
    '地区,阅读量,产值(万元),收入\n甲,9800,1.2万,1.1万元\n乙,1.2万,3.5亿,2亿元\n丙,3.5亿,7,2000万元\n',
  );
  expect(Object.values(data).slice(1)).toEqual([
    [9800, 12_000, 3.5e8],
    [1.2, 35_000, 7],
    [11_000, 2e8, 2e7],
  ]);
  expect(units.slice(2)).toEqual(['万元', '元']);
});

test.for([
  'Year,Q1,Q2,Q3,Q4,Total\n2021,5,6,,,11\n2020,1,2,3,4,10\n',
  '季度,2020年,2021年\n一季度,1,5\n二季度,2,6\n三季度,3,\n四季度,4,\n全年,10,11\n',
  'Year,Jan,Feb,Mar,Apr,May,June\n2020,1,2,3,4,5,6\n2021,,,,,,\n',
  'Month,2020,2021\n1,1,\n2,2,\n3,3,\n4,4,\n5,5,\n6,6,\n',
])('months or quarters by years become one series on request: %j', async (text) => {
  expect((await fromText(text)).warnings.join()).toContain('One series');
  const [periods, values] = Object.values((await fromText(text, { orient: 'series' })).data);
  expect(values).toEqual([1, 2, 3, 4, 5, 6]);
  expect(periods.at(-1)).toMatch(/2021Q2|2020-06/);
});

test('a dash among the labels of a turned row is no part of its name', async () => {
  const text = '项目,子项,细分项,2010,2011,2012\n人口,总量,-,5,6,7\n能源,总量,-,8,9,9\n能源,总量,煤炭,1,2,4\n';
  const { table } = await readTable({ name: 'energy', text }, {}, silentContext);
  expect(table.columns.map(({ name }) => name)).toEqual(['年份', '人口', '能源', '能源 煤炭']);
});
