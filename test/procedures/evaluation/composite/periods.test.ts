import { expect, test } from 'vitest';
import { analyse, tableWith } from '../../support';

test('a ten-year index shows all ten years', async () => {
  const each = (value) => Array.from({ length: 40 }, (_, row) => value(row));
  const table = tableWith({
    region: each((row) => 'ABCD'[row % 4]),
    year: each((row) => 2011 + Math.floor(row / 4)),
    income: each((row) => 5 + ((row * 7) % 13)),
    schools: each((row) => 2 + ((row * 5) % 11)),
  });
  const { block } = await analyse('composite', table);
  const years = block('by-period').columns.flatMap(({ label }) => (/^\d{4}$/.test(label) ? Number(label) : []));
  expect(years).toEqual([2011, 2012, 2013, 2014, 2015, 2016, 2017, 2018, 2019, 2020]);
});
