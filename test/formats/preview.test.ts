import { gzipSync } from 'node:zlib';
import { previewImport } from '@main/formats/preview';
import { lastingChoices } from '@main/formats/remembered-choices';
import { silentContext } from '@shared/jobs/context';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { scratchFile } from '../support/scratch';
import { imported } from './support';

const preview = (source, remembered = []) => previewImport({ sources: [source], part: 0, remembered }, silentContext);

test.for([
  ['UTF-8', (text) => text],
  ['UTF-16', (text) => iconv.encode(text, 'utf16')],
  ['gzip', (text) => gzipSync(text, { level: 0 })],
])('a large file in %s is previewed from whole lines at its start', async ([, encode]) => {
  const { partial, rowCount, sample, warnings } = await preview(
    scratchFile('large.csv', encode(`地区,n\n${'北京市,12.5\n'.repeat(200_000)}`)),
  );
  expect([partial, warnings.filter(({ key }) => key !== 'import.assumedEncoding')]).toEqual([true, []]);
  expect(rowCount).toBeLessThan(100_000);
  expect(sample.columns.map(({ name, values }) => [name, values[0]])).toEqual([
    ['地区', '北京市'],
    ['n', 12.5],
  ]);
});

test('a layout is the same in every edition, and differs between tables', async () => {
  const layoutOf = async (text) => (await preview({ name: 'table', text })).recall?.layout;
  const layout = await layoutOf('3-1 产量(2020年)\n地区,2019年,2020年\n甲,1,2\n');
  expect(await layoutOf('3-2 产量(2021年)\n地区,2019年,2020年,2021年\n甲,1,2,4\n乙,5,3,4\n')).toBe(layout);
  expect(await layoutOf('3-1 面积(2020年)\n地区,2019年,2020年\n甲,1,2\n')).not.toBe(layout);
});

test('choices that belong to one edition are not kept, and those that no longer fit give way', async () => {
  expect(lastingChoices({ sheet: '2019年', stack: ['2018', '2019'] })).toBeUndefined();
  const source = { name: 'table', text: 'a,b\n1,2\n' };
  const { layout } = (await preview(source)).recall;
  expect((await preview(source, [{ layout, from: 'old', options: { sheet: 'gone' } }])).recall).toEqual({ layout });
});

test('remembered data rows leave out no new rows, and chosen ones name those that they leave out', async () => {
  const edition = (name, count, end = '') => ({
    name,
    text: `firm,sales\n${Array.from({ length: count }, (_, row) => `${name}${row},${row}\n`).join('')}${end}`,
  });
  const options = { dataRows: { first: 2, last: 4 } };
  const { layout } = (await preview(edition('a', 3))).recall;
  const rowsOf = async (sources, sheetRows, leftOut) => {
    const remembered = [{ ...lastingChoices(options, sheetRows), layout, from: 'old', leftOut }];
    return (await previewImport({ sources, part: 0, remembered }, silentContext)).rowCount;
  };
  expect(await rowsOf([edition('b', 9)], 6, ['a3', 'a4'])).toBe(9);
  expect(await rowsOf([edition('b', 3), edition('c', 9)], 4, [])).toBe(12);
  expect(await rowsOf([edition('b', 9, 'checksum,1\n')], 5, ['checksum'])).toBe(9);
  expect((await imported([edition('b', 3), edition('c', 9)], options)).warnings).toContainEqual(
    expect.stringContaining('leaves out 6 rows that hold data, beginning with c3, c4, c5'),
  );
});
