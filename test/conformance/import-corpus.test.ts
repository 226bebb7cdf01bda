import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { almanacJson, shared } from '../support/cli';

const corpus = join(shared, 'import-corpus');
const expected = JSON.parse(readFileSync(join(corpus, 'expected.json'), 'utf8'));
const squeezed = (text) => text.replace(/\s/g, '');
const hasValues = ({ values }) => values.some((value) => value !== null);

test.for(expected)('$file', ({ file, sheet, encoding, rows, numericColumns, cells, traits }) => {
  const flags = [...(sheet ? ['--sheet', sheet] : []), ...(encoding ? ['--encoding', encoding] : [])];
  const table = almanacJson('import', join(corpus, file), '--orient', 'as-is', ...flags);
  expect(table.rows).toBe(rows);
  expect(table.columns.filter(({ type }) => type === 'number')).toHaveLength(numericColumns);
  expect(table.totalRows.includes(0)).toBe(traits.includes('total-row'));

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
