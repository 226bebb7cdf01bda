import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fromText, imported } from './support';

/** One column of cells, beside another that keeps every row in the table. */
async function column(cells, options = {}, name = 'v') {
  const { data, types, units, warnings } = await fromText(
    `n\t${name}\n${cells.map((cell, row) => `${row}\t${cell}`).join('\n')}`,
    options,
  );
  return { values: data[name], type: types[1], unit: units[1], warnings };
}

describe('numbers', () => {
  test.for([
    [
      ['1,234.5', '12,345,678', '-3'],
      [1234.5, 12_345_678, -3],
    ],
    [
      ['1.234,5', '2.000', '0,5'],
      [1234.5, 2000, 0.5],
    ],
    [
      ['1 234', "1'234", '1\u00a0234'],
      [1234, 1234, 1234],
    ],
    [
      ['１２．５', '−3', '+4', '△5', '.5', '1E-3'],
      [12.5, -3, 4, -5, 0.5, 0.001],
    ],
    [
      ['1', '…', '—', ':', 'NA', '#N/A', '', '..'],
      [1, null, null, null, null, null, null, null],
    ],
    [
      ['2850 d', '3', ': c', '4.5*'],
      [2850, 3, null, 4.5],
    ],
    [
      ['$1,200.50', '($30.00)'],
      [1200.5, -30],
    ],
  ])('%j', async ([cells, values]) => {
    expect(await column(cells)).toMatchObject({ type: 'number', values });
  });

  test('a percent sign becomes the unit', async () => {
    expect(await column(['12.5%', '3 %'])).toMatchObject({ values: [12.5, 3], unit: '%' });
  });

  test('are read to the last bit', async () => {
    const spellings = fc.tuple(fc.double({ noNaN: true, min: -1e14, max: 1e14 }), fc.integer({ min: 1, max: 21 }));
    const texts = (await fc.sample(spellings, 3000)).flatMap(([value, digits]) => [
      value.toExponential(digits),
      value.toFixed(digits),
    ]);
    const fractions = (await fc.sample(fc.tuple(fc.nat(), fc.integer({ min: 1 })), 5000)).map(([a, b]) =>
      String(a / b),
    );
    // These lie halfway between two doubles, or all but.
    const ties = ['900719925474099.3e1', '1.00000000000000011102', '1.000000000000000111'];
    const all = [...texts, ...fractions, ...ties];
    expect((await column(all)).values).toEqual(all.map(Number));
  });

  test('an ambiguous separator is pointed out, and can be settled', async () => {
    expect(await column(['1,234', '5'])).toMatchObject({
      values: [1234, 5],
      warnings: [expect.stringContaining('1,234')],
    });
    expect(await column(['1,234', '5'], { decimalMark: 'comma' })).toMatchObject({ values: [1.234, 5], warnings: [] });
  });
});

describe('text', () => {
  test.for([
    ['007', '120'],
    ['110101199003071234', '110101199003071235'],
    ['NA', 'EU', '—'],
    ['12 s', '15 s'],
    ['12b', '14', 'x1', 'y2'],
    ['10:0', '18:2'],
    ['2001-02', '2002-03'],
    ['1.50', 'a', 'b'],
    ['无', '无'],
  ])('%j stays as written', async (cells) => {
    expect(await column(cells)).toMatchObject({ type: 'text', values: cells });
  });

  test('one late cell decides the type, and is named', async () => {
    const cells = [...Array.from({ length: 5000 }, (_, row) => `${row}.10`), '12..3'];
    expect(await column(cells)).toMatchObject({
      values: cells,
      warnings: [expect.stringContaining('“12..3” in row 5002')],
    });
    const forced = await column(cells, { columnTypes: [{ name: 'v', type: 'number' }] });
    expect(forced.values.slice(-2)).toEqual([4999.1, null]);
    expect(forced.warnings).toEqual([expect.stringContaining('“12..3” in row 5002')]);
  });

  test('quotes hold delimiters and line breaks, and a stray one swallows nothing', async () => {
    const { data } = await fromText('n,t\n1,"a,""b""\r\nc"\n2,"open\n3,5" pipe\n4,="007"\n');
    expect(data.t).toEqual(['a,"b"\nc', '"open', '5" pipe', '007']);
  });

  test('pasted text is a source too', async () => {
    expect((await imported({ name: 'Pasted', text: '甲\t乙\r\n1\t2\r\n' })).data).toEqual({ 甲: [1], 乙: [2] });
  });
});

describe('dates', () => {
  test.for([
    [
      ['2019年', '2020'],
      ['2019', '2020'],
    ],
    [
      ['2019年3月', '2019M04', 'May-19', '2019-6'],
      ['2019-03', '2019-04', '2019-05', '2019-06'],
    ],
    [
      ['2019Q1', '2019年第二季度', 'Q3 2019'],
      ['2019Q1', '2019Q2', '2019Q3'],
    ],
    [
      ['2019/3/5', '2019年3月6日', '7 Mar 2019', '43532'],
      ['2019-03-05', '2019-03-06', '2019-03-07', '2019-03-08'],
    ],
    [
      ['03/04/2019', '25/04/2019'],
      ['2019-04-03', '2019-04-25'],
    ],
    [
      ['03/04/2019', '04/25/2019'],
      ['2019-03-04', '2019-04-25'],
    ],
    [
      ['03.04.2019', '05.06.2019'],
      ['2019-04-03', '2019-06-05'],
    ],
    [
      ['01/01/2019', '02/01/2019', '03/01/2019', '12/01/2018', '25/01/2019'],
      ['2019-01-01', '2019-01-02', '2019-01-03', '2018-01-12', '2019-01-25'],
    ],
    [
      ['2019-03-31T02:30:00+08:00', '2019-04-01', '2019-4-1 1:05 PM'],
      ['2019-03-31 02:30:00', '2019-04-01 00:00:00', '2019-04-01 13:05:00'],
    ],
  ])('%j', async ([cells, values]) => {
    expect(await column(cells)).toMatchObject({ type: 'date', values });
  });

  test('numbers are dates only under a header that says so', async () => {
    expect((await column(['43529', '43530'], {}, '日期')).values).toEqual(['2019-03-05', '2019-03-06']);
    expect((await column(['20190305', '20190306'], {}, 'trade_date')).values).toEqual(['2019-03-05', '2019-03-06']);
    expect((await column(['43529', '43530'], {}, 'updates')).type).toBe('number');
    expect((await column(['1', '12'], {}, 'Month')).type).toBe('number');
  });

  test('day and month are never swapped on a guess', async () => {
    const cells = ['03/04/2019', '05/11/2019'];
    expect(await column(cells)).toMatchObject({ values: cells, warnings: [expect.stringContaining('03/04/2019')] });
    expect((await column(cells, { dateOrder: 'mdy' })).values).toEqual(['2019-03-04', '2019-05-11']);
  });

  test.for([
    ['2019-02-28', '2019-02-30'],
    ['2019-01', '2019Q2'],
  ])('%j is no column of dates', async (cells) => {
    expect(await column(cells)).toMatchObject({ type: 'text', warnings: [expect.stringContaining('row 3')] });
  });
});
