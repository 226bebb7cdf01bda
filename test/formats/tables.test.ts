import { SSF, write } from '@e965/xlsx';
import { listTables } from '@main/formats/list-tables';
import { previewImport } from '@main/formats/preview';
import { importEdition } from '@main/recipes/import-edition';
import { importStep } from '@main/recipes/import-step';
import { silentContext } from '@shared/jobs/context';
import { expect, test } from 'vitest';
import { scratchFile } from '../support/scratch';
import { fromText, imported, sheetOf, workbookBytes } from './support';

const FARMS = `Table 1 Crops\nCounty|Wheat|Oats\nAsh|11|23\nElm|14|29\nOak|17|37\n\nTable 2 Herds\nBreed|Cows|Bulls\nAngus|51|7\nDevon|63|9\nKerry|70|4`;
const book = () =>
  scratchFile('farms.xlsx', workbookBytes({ Farms: sheetOf(FARMS), Rain: sheetOf('Town|mm\nAyr|900\nEly|560') }));

test('every table is listed, and the one that is chosen comes again from its recipe', async () => {
  const source = book();
  const tables = await listTables({ source, options: {} }, silentContext);
  expect(tables.map(({ sheet, number, title, rows, columns }) => [sheet, number, title, rows, columns])).toEqual([
    ['Farms', 1, 'Table 1 Crops', 3, 3],
    ['Farms', 2, 'Table 2 Herds', 3, 3],
    ['Rain', 1, 'Town, mm', 2, 2],
  ]);
  const options = { sheet: 'Farms', sheetTable: 2 };
  const { table } = await importEdition(importStep([source], options, await imported(source, options)), silentContext);
  expect(table.columns[0].values).toEqual(['Angus', 'Devon', 'Kerry']);
  expect((await imported(source, { ...options, dataRows: { last: 10 } })).data.Cows).toEqual([51, 63]);
  await expect(imported(source, { sheetTable: 3 })).rejects.toMatchObject({ detail: { key: 'import.noSuchTable' } });
});

test('the numbers outside the table are counted and marked', async () => {
  const request = { sources: [book()], options: { sheetTable: 2 }, part: 0, remembered: [] };
  const { numbersLeftOut, sheet } = await previewImport(request, silentContext);
  const marked = sheet.rows.flatMap(({ cells }) => cells.filter(({ role }) => role === 'leftOut'));
  expect([numbersLeftOut, marked.map(({ text }) => text).join()]).toEqual([6, '11,23,14,29,17,37']);
});

test('an encoding that was assumed is named', async () => {
  const bytes = Buffer.from('\uFEFFa,b\n1,2\n', 'utf16le');
  expect((await fromText(bytes)).warnings).toEqual([expect.stringContaining('read as utf-16')]);
  expect((await fromText(bytes, { encoding: 'utf-16' })).warnings).toEqual([]);
});

test('infinities, durations and times in several zones', async () => {
  const { data, warnings } = await fromText(
    `ratio,code,run,wait,clock,at
1.5,INF,36:00:30,-1 days +23:00:00,09:00:00,2021-10-31T02:30:00+02:00
-Inf,INF,00:01:00,PT1H30M,17:30:00,2021-10-31T02:30:00+01:00`,
  );
  expect(data).toEqual({
    ratio: [1.5, null],
    code: ['INF', 'INF'],
    run: [129_630, 60],
    wait: [-3600, 5400],
    clock: ['09:00:00', '17:30:00'],
    at: ['2021-10-31 00:30:00', '2021-10-31 01:30:00'],
  });
  expect(warnings).toHaveLength(4);
});

test('financial years across the columns are periods, and months stay months', async () => {
  const rows = '\nTax,5,6,8\nFees,1,3,2';
  expect((await fromText(`Item,2010-11,2011-12,2012-13${rows}`)).data).toEqual({
    Year: ['2010-11', '2011-12', '2012-13'],
    Tax: [5, 6, 8],
    Fees: [1, 3, 2],
  });
  expect((await fromText(`Item,2010-11,2011-12,2012-01${rows}`)).types[0]).toBe('date');
});

test('a date format that Chinese Excel names by number alone is a date in .xlsb', async () => {
  const format = 'yyyy"年"m"月"d"日"';
  const sheet = { ...sheetOf('when|n\n43529|1'), A2: { t: 'n', v: 43_529, z: format } };
  const workbook = { SheetNames: ['a'], Sheets: { a: sheet }, SSF: { ...SSF.get_table(), 31: format } };
  const { data } = await imported(scratchFile('a.xlsb', write(workbook, { type: 'buffer', bookType: 'xlsb' })));
  expect(data.when).toEqual(['2019-03-05']);
});

test('a row that numbers the columns, and a web address above them, are neither data nor names', async () => {
  const { names, data } = await fromText(
    'Accounts\nhttps://example.org/a,and,https://example.org/b\nItem,A,B,C,D,E,F\n1,2,3,4,5,6,7\nTax,5,9,2,8,1,4\nFees,7,3,6,2,9,5',
  );
  expect([names.join(), data.A]).toEqual(['Item,A,B,C,D,E,F', [5, 7]]);
});

test('years that are mostly empty are turned all the same', async () => {
  const { data } = await fromText('产量\n地区,2024年,2023年,2022年,2021年,2020年\n甲,,5,7,,\n乙,,6,9,,');
  expect(data.甲).toEqual([null, null, 7, 5, null]);
});

test('the header’s years over other captions start another table, and a qualified total is marked', async () => {
  const { table, totals } = await fromText(
    'Farms\nCrop,2005,,2010,\n,Farms,Area,Farms,Area\n"Total, 1 ha and over",9,70,8,60\nRye,3,20,2,15\nOats,4,31,5,22\nHerd,2005,,2010,\n,Farms,Head,Farms,Head\nCows,6,90,7,95\nPigs,2,40,3,45',
  );
  expect([table.rowCount, totals.length]).toEqual([6, 2]);
});

test('a list of contents with numbers such as 6.1 is passed over', async () => {
  const sheets = { Contents: sheetOf('6.1|Taxes\n6.2|Fees'), Taxes: sheetOf('Town|Tax\nAyr|900\nEly|560') };
  expect((await imported(scratchFile('a.xlsx', workbookBytes(sheets)))).names).toEqual(['Town', 'Tax']);
});

test('two tables are not joined by their empty labels', async () => {
  const part = (head, name) => `${head}\n${name},small,3,20\n,medium,4,31\n,large,9,17\n`;
  const { names } = await fromText(
    `Farms\n${part('Crop,Size,Farms,Area', 'Rye')}\n${part('Herd,Size,Herds,Head', 'Cows')}`,
  );
  expect(names).toEqual(['Crop', 'Size', 'Farms', 'Area']);
});

test('a subtotal in a panel does not mark the other rows of its group', async () => {
  const { data, totals } = await fromText(`Farms
Crop,Size,2005,,2010,
,,Farms,Area,Farms,Area
Rye,small,1203,4051,1187,3922
,large,2411,9173,2350,9008
,any,3614,13224,3537,12930
Oats,small,907,2113,871,2045
,large,1532,7781,1499,7604
,any,2439,9894,2370,9649`);
  expect(totals.map((row) => data.Size[row])).toEqual(['any', 'any', 'any', 'any']);
});
