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

test('a region with two rows for a year is refused, and not shown by its better one', async () => {
  const table = tableWith({
    region: ['A', 'B', 'A', 'B', 'B'],
    year: [2020, 2020, 2021, 2021, 2021],
    x: [1, 2, 3, 4, 9],
  });
  const options = { variables: ['x'], by: ['region'], time: ['year'] };
  await expect(analyse('composite', table, options)).rejects.toThrow('B has more than one row for 2021');
});
