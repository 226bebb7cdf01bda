import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { read } from '@e965/xlsx';
import { legalColumns } from '@main/formats/spss/legal';
import { writeTable } from '@main/formats/write-table';
import { dateColumn, numberColumn, tableOf, textColumn } from '@shared/table/table';
import { expect, test } from 'vitest';
import { almanac, almanacJson } from '../support/cli';
import { scratchFile, scratchFolder } from '../support/scratch';
import { fixture, imported } from './support';

async function written(table, name) {
  const path = join(scratchFolder(), name);
  await writeTable(table, path);
  return path;
}

test.for(['csv', 'tsv', 'xlsx', 'sav'])('a table survives being written as %s', async (extension) => {
  const table = tableOf([
    textColumn('地区', ['北京', 'a,"b"\nc', null]),
    textColumn('code', ['007', '012', '100']),
    textColumn('sign', ['=1+1', '-A', '@x']),
    numberColumn('large', [1.5e18, 1, -2e15]),
    numberColumn('x', [0.1 + 0.2, NaN, -1e-30]),
    dateColumn('day', [Date.UTC(1880, 4, 6), NaN, Date.UTC(2019, 2, 31)], 'day'),
    dateColumn('month', [0, Date.UTC(2019, 2), NaN], 'month'),
    dateColumn('quarter', [0, Date.UTC(2019, 3), NaN], 'quarter'),
    dateColumn('stamp', [0, Date.UTC(2019, 2, 31, 2, 30, 5), NaN], 'second'),
  ]);
  const back = await imported(await written(table, `out.${extension}`));
  expect(back.table.columns).toMatchObject(table.columns.map(({ name, values, type }) => ({ name, values, type })));
});

test('text never becomes a formula', async () => {
  const table = tableOf([
    textColumn('=h', ['=1+1', '+A1', '-2+3', '@x', '-5', '-']),
    numberColumn('n', [-1, 2, 3, 4, 5, 6]),
  ]);
  expect(readFileSync(await written(table, 'out.csv'), 'utf8')).toBe(
    "'=h,n\n'=1+1,-1\n'+A1,2\n'-2+3,3\n'@x,4\n-5,5\n-,6\n",
  );
  const { A2 } = read(readFileSync(await written(table, 'out.xlsx'))).Sheets.Data;
  expect([A2.t, A2.v, A2.f]).toEqual(['s', '=1+1', undefined]);
});

test('Chinese CSV starts with the mark that Excel needs', async () => {
  expect(readFileSync(await written(tableOf([numberColumn('量', [1])]), 'out.csv'), 'utf8')).toBe('\uFEFF量\n1\n');
});

test('SPSS metadata is written back', async () => {
  const { table } = await imported(fixture('plain.sav'));
  expect((await imported(await written(table, 'out.sav'))).table).toEqual(table);
});

test('the weight, unit, time and ID role survive a .sav file', async () => {
  const columns = [
    textColumn('long name', ['the first of two', 'the first of two', 'b', 'b'], { role: 'id' }),
    numberColumn('k', [1, 2, 1, 2], { role: 'id' }),
    numberColumn('tag', [7, 3, 3, 9], { role: 'id' }),
    numberColumn('w', [2, 1, 4, 3], { role: 'none' }),
  ];
  const back = async (structure) =>
    (await imported(await written({ ...tableOf(columns), structure }, 'out.sav'))).table;
  const table = await back({ unit: ['long name'], time: ['k'], weight: 'w' });
  expect(table.structure).toMatchObject({ unit: ['long name'], time: ['k'], weight: 'w' });
  expect(table.columns.map(({ role }) => role)).toEqual(['id', 'id', 'id', 'none']);
  expect((await back({ unit: [], time: [], chosen: true })).structure).toEqual({ unit: [], time: [], chosen: true });
});

test('names that SPSS forbids are changed for it, kept as labels, and restored', async () => {
  const names = ['2019年', 'GDP (亿元)', 'a', 'A', 'by', '长'.repeat(40)];
  const table = tableOf(names.map((name) => numberColumn(name, [1])));
  const legal = legalColumns(table.columns);
  expect(legal.map(({ name }) => name)).toEqual(['v2019年', 'GDP_亿元', 'a', 'A_2', 'vby', '长'.repeat(21)]);
  expect(legal.map(({ name, label }) => label || name)).toEqual(names);
  expect((await imported(await written(table, 'out.sav'))).names).toEqual(names);
});

test('an export that cannot be made leaves no file', async () => {
  const folder = scratchFolder();
  const table = tableOf([textColumn('t', ['x'.repeat(40_000)])]);
  await expect(writeTable(table, join(folder, 'out.sav'))).rejects.toThrow('longer than');
  await expect(writeTable(table, join(folder, 'out.xlsx'))).rejects.toThrow('longer than');
  await expect(writeTable(table, join(folder, 'out.xls'))).rejects.toThrow('does not write .xls');
  expect(readdirSync(folder)).toEqual([]);
});

test('the command line converts a file, under the choices in its flags', () => {
  const source = scratchFile('in.csv', 'skip;me\nid;when;n\n1;03/04/2019;1.234\n2;05/06/2019;2\n3;x;x\n');
  const out = join(scratchFolder(), 'out.xlsx');
  const flags = '--header-rows 2 --data-rows 3-4 --decimal-mark comma --date-order mdy --column-types id=text';
  expect(almanac('import', source, ...flags.split(' '), '--save-data', out).status).toBe(0);
  expect(almanacJson('import', out).columns.slice(1)).toMatchObject([
    { values: ['2019-03-04', '2019-05-06'] },
    { values: [1234, 2] },
  ]);
  expect(almanac('import', source, '--header-rows', '5-2')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('5-2'),
  });
  expect(almanac('import', source, '--save-data', source).status).toBe(2);
});
