import { UserError } from '@shared/errors';
import { evaluateFormula } from '@shared/formula/evaluate';
import { formulaFunctions } from '@shared/formula/function-list';
import { cellText } from '@shared/table/cell-text';
import { columnNamed, dateColumn, numberColumn, ROW_FLAG, tableOf, textColumn } from '@shared/table/table';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const times = (...dates: string[]) => dates.map((date) => Date.parse(date));
const panel = tableOf([
  textColumn('地区', ['北京', '上海', '北京', '上海', '北京', null]),
  dateColumn('年份', times('2019', '2019', '2020', '2020', '2021', '2021'), 'year'),
  dateColumn('day', times('2020-02-28', '2020-03-01', '2021-12-31', '', '2020-01-01', '2020-01-01'), 'day'),
  numberColumn('GDP (万元)', [100, 200, 110, 250, 121, NaN]),
  numberColumn('x', [1, 2, 3, 4, 99, 6], { missingCodes: [99] }),
]);

function valuesOf(formula: string, table = panel) {
  const vector = evaluateFormula(formula, (name) => columnNamed(table, name), table);
  return [...vector.values].map((value) =>
    Number.isNaN(value) ? null : vector.type === 'date' ? cellText(vector, value) : value,
  );
}

describe('a constant formula gives what a spreadsheet gives', () => {
  test.each([
    ['=1+2*3', 7],
    ['2^3^2', 64],
    ['2^-1', 0.5],
    ['-(2^2)', -4],
    ['10-4-3', 3],
    ['50%*8', 4],
    ['1e3+.5', 1000.5],
    ['0.1+0.2=0.3', 1],
    ['1&2', '12'],
    ['"say ""hi"""', 'say "hi"'],
    ['1/0', null],
    ['LN(0)', null],
    ['IFERROR(1/0, 5)', 5],
    ['ROUND(1.005, 2)', 1.01],
    ['ROUND(-2.5)', -3],
    ['ROUND(1250, -2)', 1300],
    ['ROUNDUP(0.1+0.2, 1)', 0.3],
    ['ROUNDDOWN(4.35, 2)', 4.35],
    ['INT(-1.5)', -2],
    ['MOD(-3, 2)', 1],
    ['log(1000)', 3],
    ['LOG(8, 2)', 3],
    ['DEGREES(ATAN2(0, 1))', 90],
    ['MEDIAN(1, 9, 4, 2)', 3],
    ['STDEV(2, 4, 6)', 2],
    ['MID("𠮷祥如意", 2, 2)', '祥如'],
    ['RIGHT("abc", 5) & LEFT("xyz")', 'abcx'],
    ['SUBSTITUTE("a-b-c", "-", "$&")', 'a$&b$&c'],
    ['VALUE("１２.５")', 12.5],
    ['VALUE("0x10")', null],
    ['DATE(2020, 14, 1)', '2021-02-01'],
    ['WEEKDAY(DATE(2024, 2, 29))', 5],
    ['NOT 1 > 2 AND 3 > 2', 1],
    ['IFS(FALSE, 1, TRUE, 2)', 2],
    ['ＩＦ（１２≥３，“是”，“否”）', '是'],
    ['（1＋2）×3÷2', 4.5],
  ])('%s', (formula, expected) => expect(valuesOf(formula)[0]).toBe(expected));
});

describe('over columns', () => {
  test.each([
    ['x * 2', [2, 4, 6, 8, null, 12]],
    ['x ^ 0', [1, 1, 1, 1, null, 1]],
    ['IF(x > 2, "high", "")', [null, null, 'high', 'high', null, 'high']],
    ['IF(x > 2, 1, 0)', [0, 0, 1, 1, null, 1]],
    ['x = ""', [0, 0, 0, 0, 1, 0]],
    ['x > 3 OR 年份 >= 2021', [0, 0, 0, 1, 1, 1]],
    ['IN(地区, "上海", "天津")', [0, 1, 0, 1, 0, null]],
    ['SUM(x, 【GDP (万元)】)', [101, 202, 113, 254, 121, 6]],
    ['x / SUM(x)', [1 / 16, 2 / 16, 3 / 16, 4 / 16, null, 6 / 16]],
    ['COLMEAN(x, 地区)', [2, 3, 2, 3, 2, 6]],
    ['COLCOUNT(地区)', [5, 5, 5, 5, 5, 5]],
    ['PERCENTILE(x, 90%)', Array(6).fill(5.2)],
    ['RANK([GDP (万元)], 年份)', [2, 1, 2, 1, 1, null]],
    ['LAG(x, 1 + 1)', [null, null, 1, 2, 3, 4]],
    ['LEAD(地区)', ['上海', '北京', '上海', '北京', null, null]],
    ['DIFF([GDP (万元)], 地区)', [null, null, 10, 50, 11, null]],
    ['GROWTHRATE([GDP (万元)], 1, 地区)', [null, null, 0.1, 0.25, 0.1, null]],
    ['FIRST(x, 地区)', [1, 2, 1, 2, 1, 6]],
    ['CUMSUM(x)', [1, 3, 6, 10, null, 16]],
    ['年份 - 2000', [19, 19, 20, 20, 21, 21]],
    ['day + 2', ['2020-03-01', '2020-03-03', '2022-01-02', null, '2020-01-03', '2020-01-03']],
    ['day - MIN(day)', [58, 60, 730, null, 0, 0]],
    ['day >= "2020-03"', [0, 1, 1, null, 0, 0]],
  ])('%s', (formula, expected) => expect(valuesOf(formula)).toEqual(expected));
});

test('statistics leave out total and deselected rows, and series step over totals only', () => {
  const rowFlags = Uint8Array.of(ROW_FLAG.total, 0, ROW_FLAG.deselected, 0);
  const table = { ...tableOf([numberColumn('x', [60, 10, 20, 30])]), rowFlags };
  expect(valuesOf('COLSUM(x)', table)).toEqual([40, 40, 40, 40]);
  expect(valuesOf('RANK(x)', table)).toEqual([null, 2, null, 1]);
  expect(valuesOf('LAG(x)', table)).toEqual([null, null, 10, 20]);
});

test('a moving average equals the mean of its window', async () => {
  const value = fc.oneof({ weight: 9, arbitrary: fc.integer({ min: -99, max: 99 }) }, fc.constant(NaN));
  await fc.assert(
    fc.property(fc.array(value, { maxLength: 30, size: 'max' }), fc.integer({ min: 1, max: 7 }), (x, width) => {
      const expected = x.map((_, row) =>
        row < width - 1 ? NaN : x.slice(row - width + 1, row + 1).reduce((a, b) => a + b) / width,
      );
      expect(valuesOf(`MOVAVG(x, ${width})`, tableOf([numberColumn('x', x)]))).toEqual(
        expected.map((mean) => (Number.isNaN(mean) ? null : mean)),
      );
    }),
  );
});

test.each([
  ['', 'ends too soon'],
  ['(x + 1', 'ends too soon'],
  ['x y', '“y” at character 3'],
  ['[x + 1', 'never closed'],
  ['GDP(万元)', 'no function GDP'],
  ['constructor(1)', 'no function'],
  ['__proto__', 'no column'],
  ['地区 + 1', '“地区”, whose type is Text'],
  ['地区 = 1', 'cannot be compared'],
  ['day > 2020', 'cannot be compared'],
  ['day > "2020-02-31"', 'cannot be compared'],
  ['1 < x < 5', 'x > 1 AND x < 5'],
  ['EXP(-x^2)', '-(x^2)'],
  ['ROUND()', 'ROUND(x, [digits])'],
  ['LAG(x, 0)', 'whole number'],
  ['MOVAVG(x, 地区)', 'whole number'],
  [`${'('.repeat(65)}1${')'.repeat(65)}`, '64 levels'],
  [`${'-'.repeat(5000)}1`, '64 levels'],
  ['1+'.repeat(5000), '8192 characters'],
  [`${'SUBSTITUTE('.repeat(20)}"a"${', "a", "aaaaaaaa")'.repeat(20)}`, '32,767 characters'],
])('refusal %#', (formula, cause) => expect(() => valuesOf(formula)).toThrow(cause));

test('the longest flat formula and the deepest nested one both run', () => {
  expect(valuesOf(`${'x+'.repeat(4095)}x`)[0]).toBe(4096);
  expect(valuesOf(`${'ABS('.repeat(64)}x${')'.repeat(64)}`)[0]).toBe(1);
});

/** Any other error fails the test. */
function isWholeOrRefused(formula: string) {
  try {
    const values = valuesOf(formula);
    return values.length === panel.rowCount && values.every((value) => ![undefined, '', Infinity].includes(value));
  } catch (error) {
    if (error instanceof UserError) return true;
    throw error;
  }
}

test('a mutated formula gives a whole column or a clear error', async () => {
  const seeds = ['IF(地区="北京", LAG([GDP (万元)], 1, 地区)*5%, -x)', 'YEAR(day+1e2)&“年”', 'NOT x>1 OR IN(x,2,3)'];
  const piece = fc.oneof(
    fc.constantFrom(...'()[]",+-^%&=<> .e9x'.split('')),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(50), fc.nat(4), piece), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.property(fc.constantFrom(...seeds), edits, (seed, changes) => {
      const formula = changes.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), seed);
      expect(isWholeOrRefused(formula)).toBe(true);
    }),
    { numRuns: 3000 },
  );
});

test('every function takes any arguments, or says why not', async () => {
  const argument = fc.constantFrom('x', '地区', '年份', 'day', '""', '"a"', '0', '2', '-1', '1e308', 'DATE(2020, 1)');
  const name = fc.constantFrom(...formulaFunctions.map((entry) => entry.name));
  await fc.assert(
    fc.property(name, fc.array(argument, { maxLength: 4 }), (called, args) => {
      expect(isWholeOrRefused(`${called}(${args.join()})`)).toBe(true);
    }),
    { numRuns: 8000 },
  );
});
