import { join } from 'node:path';
import { lossesIn } from '@main/formats/losses';
import { writeTable } from '@main/formats/write-table';
import { dateColumn, numberColumn, tableOf, textColumn } from '@shared/table/table';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch';
import { fixture, imported } from './support';

async function throughStata(table) {
  const path = join(scratchFolder(), 'table.dta');
  await writeTable(table, path);
  return imported(path);
}

test.each([114, 117, 119])('format %i, as pandas writes it', async (version) => {
  const { data, table, notes } = await imported(fixture(`format-${version}.dta`));
  expect(data).toEqual({
    bytes: [1, -127, 100],
    floats: [0.1, 1234.56, null],
    texts: ['café crème', null, 'déjà'],
    longs: ['same', 'same', null],
    grades: [1, 0, 1],
    tms: ['1959-07', '2024-10', null],
    tqs: ['1959Q3', '2024Q4', null],
    tys: ['1959', '2024', null],
    tws: ['1959-07-02', '2024-09-30', null],
  });
  expect([notes, table.columns[0].label, table.columns[4].valueLabels.map(({ label }) => label)]).toEqual([
    ['Made up'],
    'Count',
    ['high', 'low'],
  ]);
});

test('what Stata cannot hold is named, and the rest comes back', async () => {
  const columns = [
    textColumn('地区', ['全国', '北京', '长'.repeat(900)]),
    dateColumn('2nd quarter', [Date.UTC(1959, 9), NaN, Date.UTC(2024, 0)], 'quarter'),
    numberColumn('产值(亿元)', [0.1, 99, 2 ** 31], { missingCodes: [99] }),
    numberColumn('if', [-1, 2, 2], {
      valueLabels: [
        { value: 2, label: '是' },
        { value: -1, label: '否' },
      ],
    }),
  ];
  const table = { ...tableOf(columns), rowFlags: Uint8Array.of(1, 0, 0), notes: ['模拟数据'] };
  expect(lossesIn(table, 'a.dta').map(({ key }) => key)).toEqual(['export.dta.names', 'export.dta.codes']);
  const back = await throughStata(table);
  expect(back.data).toEqual({
    地区: columns[0].values,
    v2nd_quarter: ['1959Q4', null, '2024Q1'],
    产值_亿元: [0.1, null, 2 ** 31],
    vif: [-1, 2, 2],
  });
  expect([back.totals, back.notes, back.table.columns[2].label]).toEqual([[0], ['模拟数据'], '产值(亿元)']);
  expect(back.table.columns[3].valueLabels).toEqual(columns[3].valueLabels.toReversed());
});

test('any numbers and texts come back as they were', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.double({ min: -1e300, max: 1e300 }), fc.string({ unit: 'grapheme' })), { minLength: 1 }),
      async (rows) => {
        const [numbers, texts] = [rows.map(([number]) => number + 0), rows.map(([, text]) => text || null)];
        const { table } = await throughStata(tableOf([numberColumn('x', numbers), textColumn('t', texts)]));
        expect(table.columns.map(({ values }) => [...values])).toEqual([numbers, texts]);
      },
    ),
    { numRuns: 25 },
  ));
