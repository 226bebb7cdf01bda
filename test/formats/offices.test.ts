// Layouts and cells as other statistics offices and portals write them.
import { createRandom } from '@main/core/random';
import ExcelJS from 'exceljs';
import { expect, test } from 'vitest';
import { scratchFile } from '../support/scratch';
import { fromText, imported, sheetOf, workbookBytes } from './support';

const AS_IS = { orient: 'as-is' };
const BODY = 'Oak,431,52.5\nElm,278,61.25\nAsh,903,47\nYew,356,12.75\n';
const book = (sheets, options = {}) => imported(scratchFile('book.xlsx', workbookBytes(sheets)), options);

test.each([
  ['a title padded by pandas', 'Trees felled,Unnamed: 1,Unnamed: 2\nKind,Count,Value\n'],
  ['a table’s number in its own cell', '7,Trees felled by kind\n\nKind,Count,Value\n'],
  ['a year in brackets', 'Trees felled\n(2016)\nKind,Count,Value\n'],
  ['abbreviated units', "Kind,Count,Value\n,'000,£m\n"],
  ['a row that says there is no unit', 'Kind,Count,Value\n没有单位,没有单位,没有单位\n'],
  ['a look-up box', 'Choose a kind:,,Elm\n\nKind,Count now,Value now\nElm,278,61.25\n\nKind,Count,Value\n'],
])('the table is found under %s', async (_, top) => {
  const { data } = await fromText(top + BODY + BODY.replace(/^(\w+)/gm, 'Red $1') + 'Fir,5,1\nBox,9,2\n');
  expect([Object.keys(data), data.Count.slice(0, 2)]).toEqual([
    ['Kind', 'Count', 'Value'],
    [431, 278],
  ]);
});

test('suppression marks are gaps, and codes with zeros are no dates', async () => {
  const { data } = await fromText('code,machine,a,b\n004101,1#,#,44.6#\n004102,2#,3,n/c\n004103,3#,4,1.5\n');
  expect(data).toEqual({
    code: ['004101', '004102', '004103'],
    machine: ['1#', '2#', '3#'],
    a: [null, 3, 4],
    b: [44.6, null, 1.5],
  });
});

test('a series’ attributes are not cases, and dot leaders are not part of a month', async () => {
  const series = await fromText(
    ',Rain,Sun\nUnit,mm,h\nFrequency,Month,Month\nCount,2,2\n2020-01,51,60\n2020-02,38,77\n',
  );
  expect([series.data.Rain, series.units]).toEqual([
    [51, 38],
    ['', 'mm', 'h'],
  ]);
  const { data } = await fromText(
    'Month,Rain,Sun\n2020\nMay . . . . .,51,60\nJune . . . . .,38,77\nJuly . . . . .,3,90\n',
  );
  expect(data.Month).toEqual(['2020-05', '2020-06', '2020-07']);
});

const SUBTOTALS =
  '市区,1523,2710\n甲区,611,1284\n#城镇,300,200\n乙区,912,1426\n县级市,1190,907\n丙市,743,388\n丁市,447,519\n';

test('subtotals are found by their arithmetic, above or below, and in a panel', async () => {
  expect((await fromText(`地区,男,女\n${SUBTOTALS}`)).totals).toEqual([0, 4]);
  const below = await fromText('State,a,b\nNorth,6110,1284\nSouth,9120,1426\nWest,743,388\nRealm,15973,3098\n');
  expect(below.totals).toEqual([3]);
  const { data, totals } = await fromText(`出生人口\n地区,2019年,2020年\n${SUBTOTALS}`, { orient: 'panel' });
  expect(totals.map((row) => data.地区[row]).join()).toBe('市区,县级市,市区,县级市');
});

test('rows do not pass for totals by chance', async () => {
  const random = createRandom(5);
  for (let table = 0; table < 150; table++) {
    const figure = () => Math.floor(random() ** 3 * [4, 30, 1000][table % 3]);
    const lines = Array.from({ length: 50 }, (_, at) => `case ${at},${figure()},${figure()},${figure()}`);
    expect((await fromText(`name,a,b,c\n${lines.join('\n')}`)).totals).toEqual([]);
  }
});

test('the World Bank’s groups are totals among countries', async () => {
  const names = ['Aruba', 'Arab World', 'Chad', 'High income', 'Peru', 'South Asia', 'South Africa'];
  const { totals } = await fromText(`Country,x\n${names.map((name, at) => `${name},${at * at + 7}`).join('\n')}`);
  expect(totals).toEqual([1, 3, 5]);
});

test('a contents sheet is passed over, and a 续表 on the next sheet is joined by its labels', async () => {
  const sheets = {
    Index: sheetOf('Table|Subject|Rows\n2-4|Boats|3\n2-5|Nets|3'),
    a: sheetOf('2-4 各县船舶\n地区|客船|货船\n甲县|11|25\n乙县|37|42\n丙县|58|69'),
    b: sheetOf('2-4 续表\n地区|渔船|游艇\n乙县|7|8\n甲县|5|6\n丙县|9|3'),
    c: sheetOf('2-5 续表\n地区|拖网|围网\n乙县|7|8\n甲县|5|6\n丙县|9|3'),
  };
  const { names, data } = await book(sheets, AS_IS);
  expect([names, data.渔船]).toEqual([
    ['地区', '客船', '货船', '渔船', '游艇'],
    [5, 7, 9],
  ]);
});

test('raised marks, mixed percentages, formats that hide a date, and unsaved formulas', async () => {
  const workbook = new ExcelJS.Workbook();
  const sheet = workbook.addWorksheet('a');
  const marked = { richText: [{ text: '1234' }, { text: '1', font: { vertAlign: 'superscript' } }] };
  sheet.addRows([
    ['place', 'output', 'share', 'when', 'year', 'twice'],
    ['New\u00a0York', marked, 0.02, 43_832.25, 43_831, { formula: 'B2*2' }],
    ['New York', 1202, '3%', 43_832.5, 44_197, 4],
  ]);
  for (const [column, format] of Object.entries({ C: '0.00%', D: 'h:mm', E: 'yyyy"年"' }))
    sheet.getColumn(column).numFmt = format;
  const { data, warnings } = await imported(scratchFile('a.xlsx', Buffer.from(await workbook.xlsx.writeBuffer())));
  expect(data).toEqual({
    place: ['New York', 'New York'],
    output: [1234, 1202],
    share: [0.02, 0.03],
    when: ['2020-01-02 06:00:00', '2020-01-02 12:00:00'],
    year: ['2020', '2021'],
    twice: [null, 4],
  });
  expect(warnings.join()).toContain('1 formula has no saved value');
});

test('a row of descriptions under field codes becomes their labels', async () => {
  const { names, units, table } = await fromText(
    'plot_id,ht,dbh\nPlot number,Tree height (m),Trunk width (cm)\n1,21.5,43\n2,18.25,37\n3,30,58\n',
  );
  expect([names, units]).toEqual([
    ['plot_id', 'ht', 'dbh'],
    ['', 'm', 'cm'],
  ]);
  expect(table.columns[1].label).toBe('Tree height (m)');
});

test('a year alone on its line dates the rows under it', async () => {
  const block = (year) => `${year},,\n${BODY}`;
  const plain = await fromText(`Trees felled\nKind,Count,Value\n${block(2019)}${block(2020)}`);
  expect(plain.data.Year).toEqual([2019, 2019, 2019, 2019, 2020, 2020, 2020, 2020]);
  const remarked = await fromText(
    `Trees felled\nKind,Count,Value\n${block(2019)}${block(2020)}${block('2021 - new basis')}`,
  );
  expect(remarked.data.Section.at(-1)).toBe('2021 - new basis');
});

test('a number and its percentage under each year become two indicators of a panel', async () => {
  const lines = 'Trees|||||\nKind|2019||2020|\n|Number|Percent|Number|Percent\nOak|431|61|512|64\nElm|278|39|288|36';
  const { data } = await book({ Trees: sheetOf(lines, 'B2:C2 D2:E2') });
  expect(data).toMatchObject({ Number: [431, 278, 512, 288], Percent: [61, 39, 64, 36] });
});

test('a unit alone at the right is that of the whole table, and a numbered footnote is no case', async () => {
  const lines =
    'Woodland\n|||hectares\nKind|North|Mid|South\nOak|431|52|7\nElm|278|61|9\n1 Hedges are not counted in any region.';
  const { names, units, notes, data } = await book({ Trees: sheetOf(lines) });
  expect([names.at(-1), units.at(-1), data.Kind]).toEqual(['South', 'hectares', ['Oak', 'Elm']]);
  expect(notes.at(-1)).toMatch(/Hedges/);
});

test('a subtotal is found after line numbers and among rates, but round figures prove nothing', async () => {
  const top = 'Trees\nLine,Kind,Count,Height,Age,Girth\n';
  const body = (a, b) =>
    `1,Hardwood,${a + b},21,60,3\n2,Oak,${a},24,85,4\n3,Elm,${b},17,44,2.5\n4,Fir,1234567,30,51,2\n`;
  expect((await fromText(top + body(4_310_977, 2_781_406))).totals).toEqual([0]);
  expect((await fromText(top + body(4_000_000, 3_000_000))).totals).toEqual([]);
});

test('letters and brackets that stand for figures are gaps, and a year may have a two-digit footnote', async () => {
  const { data, totals, warnings } = await fromText(
    'Trees felled\nYear,Oak,Elm\n2019,431,(D)\n2018 (12),278,61\n2017,N,[2]\n2016,356,12\n2015,90,14\n[2] Under one\n',
  );
  expect(data).toEqual({
    Year: [2019, 2018, 2017, 2016, 2015],
    Oak: [431, 278, null, 356, 90],
    Elm: [null, 61, null, 12, 14],
  });
  expect([totals, warnings.join()]).toEqual([[], expect.stringContaining('“N”')]);
});

test('links and keys above the names of series are no part of them', async () => {
  const { names } = await fromText('Back,Sheet 1: Rain\nKey,RN01\nDate,Rain at Kew\n2020-01-15,51\n2020-02-15,38\n');
  expect(names).toEqual(['Date', 'Rain at Kew']);
});

test.each([
  ['a long page of prose', `Overview||\n${'What the figures cover||\n|A remark|\n||Its translation\n'.repeat(20)}`],
  [
    'a form',
    '|this year|2020\nFill in the yellow cells\nLeave the grey ones alone\nRed means that a source is out of date',
  ],
])('%s gives way to the table after it', async (_, first) => {
  const { names } = await book({ A: sheetOf(first), B: sheetOf(`Kind,Count,Value\n${BODY}`.replaceAll(',', '|')) });
  expect(names).toEqual(['Kind', 'Count', 'Value']);
});

test('numbered months under their years are headings, not a first case', async () => {
  const months = Array.from({ length: 24 }, (_, at) => (at % 12) + 1);
  const row = (name, first) => `${name},${months.map((_, at) => first + ((at * 7) % 11)).join()}\n`;
  const { data } = await fromText(
    `Year,2019${','.repeat(12)}2020${','.repeat(11)}\nMonth,${months.join()}\n${row('Oak', 40)}${row('Elm', 20)}`,
  );
  expect(data).toMatchObject({ Year: ['2019', '2019', '2020', '2020'], 1: [40, 20, 47, 27] });
});
