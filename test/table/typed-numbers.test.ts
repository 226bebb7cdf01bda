import { SIZE_LIMITS_MM } from '@shared/charts/style';
import { parseRowSpan } from '@shared/import/row-span';
import { toNumber, toNumbers } from '@shared/procedures/option-text';
import { expect, test } from 'vitest';

test.each([
  ['10,000', {}, 10_000],
  ['４', {}, 4],
  ['1e-3', {}, 0.001],
  ['20%', { max: 1 }, 0.2],
  ['20%', { max: 100 }, 20],
  ['140mm', SIZE_LIMITS_MM, 140],
  ['８.５ 厘米', SIZE_LIMITS_MM, 85],
  ['3.5in', SIZE_LIMITS_MM, 88.9],
  ['9007199254740992', {}, 2 ** 53],
])('%s is understood', (text, limits, value) => {
  expect(toNumber(text, limits)).toBe(value);
});

test.each(['20%', '140mm', '0x10', '3o', '110101199003074518', '1 2'])('%s is passed on to be refused', (text) => {
  expect(toNumber(text)).toBe(text);
});

test.each([
  ['10,000 20,000', [10_000, 20_000]],
  ['10,000', [10_000]],
  ['1,500, 2,500', [1500, 2500]],
  ['18,40,65', [18, 40, 65]],
  ['50,100,150', [50, 100, 150]],
  ['１８，４０、６５', [18, 40, 65]],
  ['0.5,1.5;', [0.5, 1.5]],
  ['99 999', [99, 999]],
  ['1,500', '1,500'],
  ['10,000,20,000', '10,000,20,000'],
  ['10 000 20 000', '10 000 20 000'],
  ['1,5 2,5', '1,5 2,5'],
])('the list %s', (text, expected) => {
  expect(toNumbers(text, {})).toEqual(expected);
});

test('a comma groups no thousands that the setting could not take', () => {
  expect(toNumbers('128,128', { max: 2048 })).toEqual([128, 128]);
});

test('spans of rows', () => {
  for (const text of ['2 to 4', '２－４', '第2至4行', 'rows 2..4'])
    expect(parseRowSpan(text)).toEqual({ first: 2, last: 4 });
  for (const text of ['2 4', '2,4', '4 to 2']) expect(parseRowSpan(text)).toBeUndefined();
});
