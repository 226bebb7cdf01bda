import { convertColumn } from '@shared/table/convert-column';
import { parseCell, parseDate, parseNumber } from '@shared/table/parse-value';
import { dateColumn, numberColumn, textColumn } from '@shared/table/table';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

test('a typed number may be spelled as people spell it', async () => {
  const typed = [' 1,234 ', '1,5', '１２', '007', '7%', '-1e3'];
  expect(typed.map((text) => parseNumber(text))).toEqual([1234, 1.5, 12, 7, 0.07, -1000]);
  for (const text of ['', 'a', '1,2,3', '0x10', '1e999', '10²', '3 d']) expect(parseNumber(text), text).toBeUndefined();
  await fc.assert(
    fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), (value) => parseNumber(String(value)) === value),
  );
});

test('a typed date has one reading or none', () => {
  expect(parseDate('2019')).toEqual({ value: Date.UTC(2019, 0), unit: 'year' });
  expect(parseDate('20190305')).toEqual({ value: Date.UTC(2019, 2, 5), unit: 'day' });
  expect(parseDate('13/04/2019')?.value).toBe(Date.UTC(2019, 3, 13));
  for (const text of ['03/04/2019', '2019-02-29', '12', 'soon']) expect(parseDate(text), text).toBeUndefined();
});

test('a cell is read for its variable', () => {
  expect(['NA', '', 'a', '5%'].map((text) => parseCell({ type: 'number', unit: '%' }, text))).toEqual([
    null,
    null,
    undefined,
    5,
  ]);
  expect(['NA', ' '].map((text) => parseCell({ type: 'text' }, text))).toEqual(['NA', null]);
});

test('a conversion keeps labels and codes, or names the cells in its way', () => {
  const coded = numberColumn('q', [1, 99, NaN], { missingCodes: [99], valueLabels: [{ value: 1, label: 'Yes' }] });
  const text = convertColumn(coded, 'text');
  expect(text).toMatchObject({ values: ['1', '99', null], missingCodes: ['99'], valueLabels: [{ value: '1' }] });
  expect(convertColumn(text, 'number')).toEqual(coded);
  expect(() => convertColumn(textColumn('q', ['1', 'two']), 'number')).toThrow('“two” in row 2');
  expect(() => convertColumn(textColumn('q', ['03/04/2019']), 'date')).toThrow('day or the month');
});

test('years and serials convert to dates and back', () => {
  const years = dateColumn('y', [Date.UTC(2019, 0)], 'year');
  expect(convertColumn(numberColumn('y', [2019]), 'date')).toEqual(years);
  expect([...convertColumn(years, 'number').values]).toEqual([2019]);
  expect([...convertColumn(numberColumn('d', [43_529]), 'date').values]).toEqual([Date.UTC(2019, 2, 5)]);
});
