import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { read, utils } from '@e965/xlsx';
import { lossesIn } from '@main/formats/losses';
import { legalColumns } from '@main/formats/spss/legal';
import { writeTable } from '@main/formats/write-table';
import { translate } from '@shared/locales/translate';
import { dateColumn, numberColumn, tableOf, textColumn } from '@shared/table/table';
import { LEVELS, ROLES } from '@shared/table/variable';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratchFile, scratchFolder } from '../support/scratch';
import { imported, workbookBytes } from './support';

const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const pieces = [
  'a',
  'Z',
  '地区',
  '合计',
  '(亿元)',
  ' ',
  "'",
  '"',
  ')/',
  ':',
  '=',
  '\n',
  '_x0041_',
  '2019',
  '007',
  '😀',
  '长'.repeat(90),
];
const phrase = fc.array(fc.constantFrom(...pieces), { maxLength: 3 }).map((parts) => parts.join(''));
const word = phrase.map((text) => text.trim() || 'x');
const code = fc.constantFrom(-9, 0, 1, 2, 7, 50, 96, 97, 98, 99, 999);
const DATES = {
  year: (n) => Date.UTC(1850 + n, 0),
  quarter: (n) => Date.UTC(1890, 3 * n),
  month: (n) => Date.UTC(1895, n),
  day: (n) => Date.UTC(1899, 11, n),
  second: (n) => Date.UTC(2020, 0, 1, 0, 0, 43_201 * n),
};

function columnOf(rowCount) {
  const cells = (value, nil) => fc.array(fc.option(value, { nil }), { minLength: rowCount, maxLength: rowCount });
  const codes = (value) => ({
    missingCodes: optional(fc.uniqueArray(value, { minLength: 1, maxLength: 6 })),
    valueLabels: optional(
      fc.uniqueArray(fc.record({ value, label: word }), {
        minLength: 1,
        maxLength: 3,
        selector: (entry) => entry.value,
      }),
    ),
  });
  const numbers = (value) => cells(value, NaN).map((values) => Float64Array.from(values));
  const double = fc.double({ min: -1e300, max: 1e300, noNaN: true }).map((value) => value + 0);
  const range = fc.constantFrom({ low: 90, high: 97 }, { low: null, high: -1 }, { low: 900, high: null });
  const kinds = [
    { type: 'text', values: cells(word, null), ...codes(word) },
    {
      type: 'number',
      values: numbers(fc.oneof(code, double)),
      decimals: optional(fc.integer({ min: 0, max: 15 })),
      missingRange: optional(range),
      ...codes(code),
    },
    ...Object.entries(DATES).map(([unit, dateOf]) => {
      const date = fc.nat(200).map(dateOf);
      return { type: 'date', dateUnit: fc.constant(unit), values: numbers(date), ...codes(date) };
    }),
  ];
  const details = {
    name: word,
    label: phrase,
    unit: phrase,
    level: fc.constantFrom(...LEVELS),
    role: fc.constantFrom(...ROLES),
    sources: optional(fc.array(word, { minLength: 1, maxLength: 2 })),
    isCopy: optional(fc.constant(true)),
  };
  return fc.oneof(
    ...kinds.map(({ type, ...own }) => ({
      weight: type === 'date' ? 1 : 5,
      arbitrary: fc.record({ ...details, ...own, type: fc.constant(type) }, { noNullPrototype: true }),
    })),
  );
}

const tables = fc.integer({ min: 1, max: 8 }).chain((rowCount) =>
  fc
    .record({
      columns: fc.uniqueArray(columnOf(rowCount), { minLength: 1, maxLength: 5, selector: ({ name }) => name }),
      flags: fc.array(fc.constantFrom(0, 0, 0, 1, 2, 3), { minLength: rowCount, maxLength: rowCount }),
      notes: optional(fc.array(word, { minLength: 1, maxLength: 3 })),
      keys: fc.nat(2),
      chosen: optional(fc.constant(true)),
    })
    .map(({ columns, flags, notes, keys, chosen }) => {
      const [unit, time] = [0, 1].map((at) => columns.slice(at, Math.min(at + 1, keys)).map(({ name }) => name));
      const weight = columns.slice(2).find(({ type }) => type === 'number')?.name;
      const structure = { unit, time, weight, chosen, spacing: time.length > 0 ? 2 : undefined };
      return {
        rowCount,
        columns,
        notes,
        structure,
        rowFlags: flags.some(Boolean) ? Uint8Array.from(flags) : undefined,
      };
    }),
);

test.for(['sav', 'xlsx'])('any table comes back the same from %s', async (extension) => {
  const path = join(scratchFolder(), `out.${extension}`);
  await fc.assert(
    fc.asyncProperty(tables, async (table) => {
      await writeTable(table, path);
      expect((await imported(path)).table).toEqual(table);
    }),
    { numRuns: 50 },
  );
});

const survey = {
  ...tableOf([
    textColumn('地区', ['全省', '甲', '乙', '丙'], { role: 'id' }),
    dateColumn(
      'wave',
      [2019, 2019, 2019, 2019].map((year) => Date.UTC(year, 0)),
      'year',
    ),
    numberColumn('q1', [10, 96, 3, 99], { label: 'Income', unit: '万元', missingCodes: [96, 97, 98, 99] }),
    numberColumn('q 2', [7, 8, 50, 999], { unit: 'kg', missingCodes: [1, 7, 50, 999] }),
  ]),
  rowFlags: Uint8Array.of(1, 0, 0, 0),
  structure: { unit: ['地区'], time: ['wave'] },
};

async function written(name) {
  const path = join(scratchFolder(), name);
  await writeTable(survey, path);
  return path;
}

test('SPSS gets many missing codes as a range, unless that would take in real values', () => {
  const [, , q1, q2] = legalColumns(survey.columns);
  expect(q1).toMatchObject({ missingCodes: [], missingRange: { low: 96, high: 99 } });
  expect(q2).toMatchObject({ missingCodes: [1, 7, 50], missingRange: undefined });
  const [apart] = legalColumns([numberColumn('x', [5], { missingCodes: [99, -9, -8, -1] })]);
  expect(apart).toMatchObject({ missingCodes: [99], missingRange: { low: -9, high: -1 } });
});

test('what each format cannot hold is named', () => {
  const losses = (name) => lossesIn(survey, name).map((loss) => translate(loss, 'en'));
  expect(losses('a.xlsx')).toEqual([]);
  expect(losses('a.sav').join()).toMatch(/^SPSS has no room for all the missing codes of q 2,.*the name q 2/);
  expect(losses('a.csv').join()).toMatch(/1 total row.*those of q1, q 2 become.*labels, units\./);
  expect(lossesIn(tableOf([numberColumn('x', [1])]), 'a.csv')).toEqual([]);
});

test('what was changed in SPSS stands, and emptied cells are not refilled in other rows', async () => {
  const path = await written('out.sav');
  const bytes = readFileSync(path);
  bytes.write('Salary', bytes.indexOf('Income'));
  const size = 5 * 8;
  const [third, fourth] = [2, 1].map((back) => Buffer.from(bytes.subarray(-back * size)).subarray(0, size));
  writeFileSync(path, Buffer.concat([bytes.subarray(0, -2 * size), fourth, third]));
  const { table, data, totals } = await imported(path);
  expect(table.columns[2]).toMatchObject({ label: 'Salary (万元)', unit: '' });
  expect([data.地区, data['q 2'], totals]).toEqual([['全省', '甲', '丙', '乙'], [7, 8, null, 50], [0]]);
});

test('a workbook states its codes, and once edited is described by names and marks, not by places', async () => {
  const { Sheets } = read(readFileSync(await written('out.xlsx')));
  expect(utils.sheet_to_csv(Sheets.Notes)).toContain('q1,Income,万元,96; 97; 98; 99');
  const [header, ...rows] = utils.sheet_to_json(Sheets.Data, { header: 1, defval: null });
  const edited = [header.with(3, 'other'), ...rows.toReversed()].map(([a, b, c, d, mark]) => [a, b, d, c, mark]);
  const path = scratchFile('edited.xlsx', workbookBytes({ ...Sheets, Data: utils.aoa_to_sheet(edited) }));
  const { table, totals, names, types, units, sheets, warnings } = await imported(path);
  expect([names, types[1], units, totals]).toEqual([
    ['地区', 'wave', 'other', 'q1'],
    'date',
    ['', '', '', '万元'],
    [3],
  ]);
  expect(table.columns.map(({ missingCodes }) => missingCodes?.length)).toEqual([undefined, undefined, undefined, 4]);
  expect([sheets, warnings]).toEqual([['Data', 'Notes'], [expect.stringContaining('has been edited')]]);
});
