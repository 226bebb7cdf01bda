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
