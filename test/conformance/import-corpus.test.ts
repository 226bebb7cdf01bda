import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { almanacJson, shared } from '../support/cli';

const expected = ['import-corpus', 'import-cases'].flatMap((folder) =>
  JSON.parse(readFileSync(join(shared, folder, 'expected.json'), 'utf8')).map((entry) => ({ ...entry, folder })),
);
/** The corpus counts only the first sheet's columns, and notes that the second holds 续表4. */
const ON_NEXT_SHEET = { 'yearbook-rural-machinery-continued.xlsx': 6 };
const squeezed = (text) => text.replace(/\s/g, '');
const hasValues = ({ values }) => values.some((value) => value !== null);

test.for(expected)('$file', ({ folder, file, sheet, encoding, rows, numericColumns, cells, traits, totalRows }) => {
  const flags = [...(sheet ? ['--sheet', sheet] : []), ...(encoding ? ['--encoding', encoding] : [])];
  const table = almanacJson('import', join(shared, folder, file), '--orient', 'as-is', ...flags);
  expect(table.rows).toBe(rows);
  expect(table.columns.filter(({ type }) => type === 'number')).toHaveLength(
    numericColumns + (ON_NEXT_SHEET[file] ?? 0),
  );
  expect(table.totalRows).toEqual(totalRows ?? table.totalRows);
  const opensWithTotal = table.totalRows.includes(0);
  expect(opensWithTotal).toBe(folder === 'import-corpus' ? traits.includes('total-row') : opensWithTotal);

  for (const { row, column, columnContains, value } of cells) {
    const { values } = columnContains
      ? table.columns.find(({ name }) => columnContains.every((part) => squeezed(name).includes(part)))
      : table.columns.filter(hasValues)[column];
    const found = values[row];
    const matches =
      typeof value === 'number'
        ? typeof found === 'number' && Math.abs(found - value) <= 1e-6 * Math.abs(value)
        : (typeof found === 'string' ? squeezed(found) : found) === (value && squeezed(value));
    expect(matches, `${columnContains ?? column}, row ${row}: ${found} is not ${value}`).toBe(true);
  }
});

test.for([
  ['old-gbk.sav', ['北京', '上海']],
  ['gb18030.sav', ['北京', '上海']],
  ['zip64.xlsx', ['北京', '上海']],
  ['long-string-missing.sav', ['alpha']],
])('%s opens', ([file, texts]) => {
  const { columns } = almanacJson('import', join(shared, 'faults', 'inputs', file));
  expect(columns[0].values.slice(0, texts.length)).toEqual(texts);
});

const cleanFiles = ['data/tabular', 'data/speed', 'data/forecast', 'reference'].flatMap((folder) =>
  readdirSync(join(shared, folder))
    .filter((file) => file.endsWith('.csv'))
    .map((file) => join(folder, file)),
);

test.for(cleanFiles)('%s comes through untouched', (file) => {
  const [header, ...lines] = readFileSync(join(shared, file), 'utf8').trimEnd().split(/\r?\n/);
  const { columns, warnings, totalRows } = almanacJson('import', join(shared, file));
  expect(columns.map(({ name }) => name)).toEqual(header.split(','));
  expect([...warnings, ...totalRows]).toEqual([]);
  const fields = lines.map((line) => line.split(','));
  for (const [index, { values }] of columns.entries()) {
    const texts = fields.map((row) => row[index]);
    const read = texts.some((text) => Number.isNaN(Number(text))) ? String : Number;
    expect(values).toEqual(texts.map((text) => (text === '' ? null : read(text) === 0 ? 0 : read(text))));
  }
});
