import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { IMPORT_LIMITS } from '@main/formats/limits';
import { readTable } from '@main/formats/read-table';
import { attempt } from '@shared/errors';
import { silentContext } from '@shared/jobs/context';
import { variableSchema } from '@shared/table/variable';
import * as fc from 'fast-check';
import JSZip from 'jszip';
import { describe, expect, onTestFinished, test } from 'vitest';
import { dbfOf, gridOfCells, shpOf, square } from '../support/boundaries';
import { scratchFile } from '../support/scratch';
import { fixture, fromText, imported, sheetOf, workbookBytes } from './support';

/** What is wrong, given that any bytes must give a well-formed table or a message for the user. */
async function faultsOf(source, options = {}) {
  const result = await attempt(() => readTable(source, options, silentContext));
  if ('failure' in result) return result.failure.kind === 'user' ? [] : [result.failure];
  const { columns, rowCount } = result.value.table;
  const isIllegal = (value) => value === '' || value === undefined || value === Infinity || value === -Infinity;
  const isMalformed = (column) =>
    !variableSchema.safeParse(column).success ||
    column.values.length !== rowCount ||
    column.values.some(isIllegal) ||
    columns.find(({ name }) => name === column.name) !== column;
  return rowCount > 0 ? columns.filter(isMalformed) : ['no rows'];
}

const yearbook =
  '1-1 产量\n单位：吨\n地区|产量||面积|\n|2019|2020|2019|2020\n合计|7|9|…|5\n甲|3|4|1|2\n注：略\n续表\n地区|2019|2020\n甲|1,5|2 p';
const samples = {
  ...Object.fromEntries(
    ['plain.sav', 'bytecode.sav', 'zlib.zsav', 'plain.mat', 'zlib.mat', 'format-114.dta', 'format-117.dta'].map(
      (name) => [name, readFileSync(fixture(name))],
    ),
  ),
  'table.csv': Buffer.from(yearbook.replaceAll('|', ';').replace('甲', '"甲\n乙"')),
  'table.txt': Buffer.from(yearbook.replaceAll('|', '  ')),
  'table.csv.gz': gzipSync(yearbook),
  'table.xlsx': workbookBytes({ sheet: sheetOf(yearbook, 'A3:A4 B3:C3') }),
  'answers.csv': Buffer.from(
    '序号,提交答卷时间,所用时间,1、您的性别,2、满意度—价格,2、服务,3、(甲),3、(乙)\n1,2024/3/1 9:00,90秒,1,同意,-3,0,1\n2,2024/3/2 9:00,80秒,2,一般,4,1,1\n',
  ),
  'map.geojson': Buffer.from(JSON.stringify(gridOfCells(2, 2))),
  'map.zip': await new JSZip()
    .file('map.shp', shpOf([square(0, 0), square(1, 0)]))
    .file('map.dbf', dbfOf(['甲', '乙']))
    .generateAsync({ type: 'nodebuffer' }),
};

test.for(Object.keys(samples))('%s, cut short or with bytes changed', async (name) => {
  const bytes = samples[name];
  const path = scratchFile(name, '');
  const place = fc.noBias(fc.nat(bytes.length - 1));
  const changes = fc.array(fc.tuple(place, fc.oneof(fc.nat(255), fc.constantFrom(0, 127, 255))), {
    minLength: 1,
    maxLength: 4,
  });
  const changed = changes.map((list) =>
    list.reduce((copy, [at, byte]) => copy.fill(byte, at, at + 1), Buffer.from(bytes)),
  );
  const cut = place.map((length) => bytes.subarray(0, length));
  for (const damaged of await fc.sample(fc.oneof(cut, changed, changed), 300)) {
    writeFileSync(path, damaged);
    expect(await faultsOf(path)).toEqual([]);
  }
});

test('any jumble of cells, under any choices', async () => {
  const cell = fc.constantFrom(
    '',
    '',
    '1',
    '2.5',
    '2019',
    '2020年',
    '…',
    'a',
    '地区',
    '合计',
    '续表',
    '注：x',
    '(kg)',
    '---',
    '单位：吨',
  );
  const row = fc.integer({ min: 1, max: 9 });
  const options = fc.record(
    {
      orient: fc.constantFrom('auto', 'as-is', 'transpose', 'panel'),
      headerRows: fc.option(fc.record({ first: row, last: row })),
      dataRows: fc.record({ first: row, last: row }, { requiredKeys: [] }),
    },
    { requiredKeys: [] },
  );
  const sheets = fc
    .array(fc.array(cell, { maxLength: 6 }), { maxLength: 10 })
    .map((rows) => ({ name: 'jumble', text: rows.map((cells) => cells.join('\t')).join('\n') }));
  for (const [sources, chosen] of await fc.sample(
    fc.tuple(fc.array(sheets, { minLength: 1, maxLength: 2 }), fc.oneof(fc.constant({}), options)),
    2000,
  )) {
    expect(await faultsOf(sources, chosen), JSON.stringify([sources, chosen])).toEqual([]);
  }
});

test('a binary file that is cut short is refused, not read in part', async () => {
  for (const name of ['plain.sav', 'bytecode.sav', 'zlib.zsav', 'zlib.mat', 'table.csv.gz', 'table.xlsx']) {
    await expect(imported(scratchFile(name, samples[name].subarray(0, -30))), name).rejects.toThrow('damaged');
  }
});

describe('limits', () => {
  test('on a file’s size', async () => {
    const path = scratchFile('huge.csv', '');
    truncateSync(path, IMPORT_LIMITS.file + 1);
    await expect(imported(path)).rejects.toThrow('the limit is 1024 MB');
  });

  test('on what it unpacks to', async () => {
    const limits = { ...IMPORT_LIMITS };
    onTestFinished(() => void Object.assign(IMPORT_LIMITS, limits));
    Object.assign(IMPORT_LIMITS, { file: 1 << 20, workbook: 1 << 20 });
    const long = 'x'.repeat(30_000);
    const book = workbookBytes({ sheet: sheetOf(Array.from({ length: 50 }, () => long).join('\n')) });
    await expect(imported(scratchFile('bomb.gz', gzipSync(long.repeat(50))))).rejects.toThrow('too large');
    await expect(imported(scratchFile('bomb.xlsx', book))).rejects.toThrow('too large');
    // The directory now understates every part's size.
    for (let at = 0; (at = book.indexOf('PK\x01\x02', at + 1)) > 0;) book.writeUInt32LE(1, at + 24);
    await expect(imported(scratchFile('sly.xlsx', book))).rejects.toThrow('too large');
  });

  test('on cells that OpenDocument repeats', async () => {
    const cell = '<table:table-cell office:value-type="float" office:value="1" table:number-columns-repeated="9000"/>';
    const row = `<table:table-row table:number-rows-repeated="900000">${cell}</table:table-row>`;
    const path = scratchFile('bomb.fods', `<?xml version="1.0"?><office:document>${row}</office:document>`);
    await expect(imported(path)).rejects.toThrow('too large');
  });

  test('on columns and cells', async () => {
    await expect(fromText('1,'.repeat(20_000))).rejects.toThrow('too large');
    await expect(fromText(`${'1,2\n'.repeat(100_000)}${'1,'.repeat(10_000)}`)).rejects.toThrow('too large');
  });
});
