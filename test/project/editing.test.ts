import { copyRange } from '@main/project/editing/clipboard';
import { findNext } from '@main/project/editing/search';
import { outlineOf, showSheet, summariseRange } from '@main/project/editing/sheet-queries';
import { dateColumn, numberColumn, ROW_FLAG, tableOf, textColumn } from '@shared/table/table';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { projectWith, range, regions } from '../support/project';

const search = (text: string, wholeCell = false) => ({ text, matchCase: false, wholeCell });

describe('typing and pasting', () => {
  test('a paste past the edges adds rows, and columns of the right types', async () => {
    const { edit, read, rows } = await projectWith(tableOf([]));
    await edit({
      kind: 'paste',
      range: range(0, 0),
      text: '北京\t1,234.5\t007\t2019-03-05\r\n上海\t\t12\t2020-01-01\r\n',
    });
    expect((await read()).columns.map(({ type }) => type)).toEqual(['text', 'number', 'text', 'date']);
    expect(await rows()).toEqual([
      ['北京', 1234.5, '007', Date.UTC(2019, 2, 5)],
      ['上海', null, '12', Date.UTC(2020, 0, 1)],
    ]);
  });

  test('a table pasted into an empty dataset names its columns', async () => {
    const { edit, read } = await projectWith(tableOf([]));
    await edit({ kind: 'paste', range: range(0, 0), text: '地区\t产值\n北京\t30\n' });
    expect((await read()).columns).toMatchObject([
      { name: '地区', values: ['北京'] },
      { name: '产值', values: Float64Array.of(30) },
    ]);
  });

  test.each([
    ['地区\t2019\t2020\n北京\t30\t2050', ['地区', '2019', '2020']],
    ['\t2020\n北京\t30', ['V1', '2020']],
    ['\t产值\t人口\n北京\t30\t2', ['V1', '产值', '人口']],
    ['北京\t2010\t2015\n上海\t2011\t2018', ['V1', 'V2', 'V3']],
    ['北京\t2019\t30\n上海\t2019\t40', ['V1', 'V2', 'V3']],
  ])('the header, if any, of %j is found', async (text, names) => {
    const { edit, read } = await projectWith(tableOf([]));
    await edit({ kind: 'paste', range: range(0, 0), text });
    expect((await read()).columns.map(({ name }) => name)).toEqual(names);
  });

  test('nothing typed among numbers is rounded, or empties a cell by a slip', async () => {
    const { edit, rows } = await projectWith();
    const type = (row, text) => edit({ kind: 'type', row, column: 1, text });
    await expect(type(0, '110101199003074518')).rejects.toThrow('more digits');
    await expect(edit({ kind: 'paste', range: range(0, 1), text: 'x' })).rejects.toThrow('“x” cannot go');
    await type(1, 'NA');
    await type(2, 'x');
    expect((await rows()).map((row) => row[1])).toEqual([30, null, null, 10]);
  });

  test('one value fills the selection', async () => {
    const { edit, rows } = await projectWith();
    await edit({ kind: 'paste', range: range(1, 1, 3), text: '7\n' });
    expect((await rows()).map((row) => row[1])).toEqual([30, 7, 7, 7]);
  });

  test('a day typed among years is not cut to its year', async () => {
    const { edit, sheet } = await projectWith(tableOf([dateColumn('when', [Date.UTC(2019, 0)], 'year')]));
    await edit({ kind: 'type', row: 1, column: 0, text: '2020-06-15' });
    expect(copyRange(sheet(), range(0, 0, 1), false).text).toBe('2019-01-01\n2020-06-15');
  });

  test('a code wins over a label that reads the same', async () => {
    const { edit, rows } = await projectWith(
      tableOf([
        numberColumn('size', [1, 1], {
          valueLabels: [
            { value: 1, label: '2' },
            { value: 3, label: 'big' },
          ],
        }),
      ]),
    );
    await edit({ kind: 'paste', range: range(0, 0), text: '2\nbig' });
    expect(await rows()).toEqual([[2], [3]]);
  });

  test('copied text pastes back unchanged, and never as a formula', async () => {
    const text = fc
      .array(fc.constantFrom('=', '+', '"', '\t', '\n', '<b>', '甲', '1'), { minLength: 1, maxLength: 5 })
      .map((parts) => `${parts.join('')}x`)
      .filter((cell) => cell === cell.trim());
    const cells = await Array.fromAsync(await fc.sample(text, 150));
    const { edit, rows, sheet } = await projectWith(
      tableOf([
        textColumn('a', cells),
        textColumn(
          'b',
          cells.map(() => null),
        ),
      ]),
    );
    const copy = copyRange(sheet(), range(0, 0, cells.length - 1), false);
    await edit({ kind: 'paste', range: range(0, 1), text: copy.text });
    expect((await rows()).map((row) => row[1])).toEqual(cells);
    expect(copy.html).not.toContain('<b>');
    expect(
      copyRange(
        sheet(),
        range(
          cells.findIndex((cell) => /^=\w+$/.test(cell)),
          0,
        ),
        false,
      ).text,
    ).toMatch(/^'=/);
  });
});

test('fill continues series and repeats the rest', async () => {
  const { edit, rows } = await projectWith(
    tableOf([
      numberColumn('x', [0.1, 0.2]),
      dateColumn('month', [Date.UTC(2019, 10), Date.UTC(2019, 11)], 'month'),
      textColumn('t', ['a', 'b']),
    ]),
  );
  await edit({ kind: 'fill', source: range(0, 0, 1, 2), target: range(0, 0, 3, 2) });
  expect((await rows()).slice(2)).toEqual([
    [0.3, Date.UTC(2020, 0), 'a'],
    [0.4, Date.UTC(2020, 1), 'b'],
  ]);
});

describe('filters', () => {
  const filters = [{ column: 'gdp', comparison: '<=', text: '30' }];

  test('a row that is typed in stays in view, so that the next value goes into the next row', async () => {
    const { project, id, edit, sheet, rows } = await projectWith();
    await edit({ kind: 'type', row: 0, column: 1, text: '91' }, filters);
    // A wizard asks for the whole dataset meanwhile.
    sheet();
    await edit({ kind: 'type', row: 1, column: 1, text: '92' }, filters);
    await edit({ kind: 'type', row: 2, column: 1, text: '93' }, filters);
    expect((await rows()).map(([, gdp]) => gdp)).toEqual([91, 40, null, 92, 93]);
    expect([...sheet(filters).shown]).toEqual([0, 3, 4]);
    showSheet(project, { datasetId: id, filters: [] });
    expect([...sheet(filters).shown]).toEqual([]);
  });

  test.each([
    ['>=', '3', [1]],
    ['=', '', [2, 3, 4]],
    ['<>', '', [0, 1]],
    ['=', '99', [3]],
  ])('missing codes count as missing under %s %s', async (comparison, text, shown) => {
    const { sheet } = await projectWith(tableOf([numberColumn('q', [1, 4, 98, 99, NaN], { missingCodes: [98, 99] })]));
    expect([...sheet([{ column: 'q', comparison, text }]).shown]).toEqual(shown);
  });

  test('edits reach only the rows on screen', async () => {
    const { edit, rows, sheet } = await projectWith();
    expect(summariseRange(sheet(filters), range(0, 0, 9, 1))).toMatchObject({ numbers: 2, sum: 40 });
    await edit({ kind: 'deleteRows', range: range(0, 0, 1) }, filters);
    expect(await rows()).toEqual([
      ['上海', 40],
      ['安徽', null],
    ]);
  });

  test('the rows on screen can become the cases to analyse', async () => {
    const { edit, sheet } = await projectWith();
    await edit({ kind: 'selectShown' }, filters);
    expect(outlineOf(sheet())).toMatchObject({ rowCount: 4, deselectedCount: 2 });
  });
});

test('sorting puts Chinese in pinyin order and missing values last, and leaves totals in place', async () => {
  const { edit, rows, read } = await projectWith({ ...regions(), rowFlags: Uint8Array.of(ROW_FLAG.total, 0, 0, 0) });
  await edit({ kind: 'sort', column: 0, descending: false });
  expect((await rows()).map((row) => row[0])).toEqual(['北京', '安徽', '上海', null]);
  await edit({ kind: 'moveRows', range: range(0, 0, 1), by: 1 });
  expect((await rows()).map((row) => row[0])).toEqual(['上海', '北京', '安徽', null]);
  expect([...(await read()).rowFlags]).toEqual([0, ROW_FLAG.total, 0, 0]);
});

test('find wraps round, and replace takes its texts literally', async () => {
  const { edit, rows, sheet } = await projectWith(tableOf([textColumn('t', ['a.b', 'axb', 'A.B'])]));
  expect(await findNext(sheet(), search('a.b'), { row: 2, column: 0 })).toEqual({ row: 0, column: 0 });
  expect(await findNext(sheet(), search('a', true), { row: 0, column: 0 })).toBeUndefined();
  expect(await edit({ kind: 'replace', search: search('.'), replacement: '$&' })).toBe(2);
  expect((await rows()).flat()).toEqual(['a$&b', 'axb', 'A$&B']);
});

describe('variables', () => {
  const withFormula = () =>
    projectWith(tableOf([...regions().columns, numberColumn('double', [60, 80, NaN, 20], { formula: 'gdp * 2' })]));

  test('a formula follows its input through edits and a rename', async () => {
    const { edit, rows } = await withFormula();
    await edit({ kind: 'changeVariables', columns: [1], patch: { name: '产值 (亿元)' } });
    await edit({ kind: 'type', row: 2, column: 1, text: '4' });
    expect((await rows())[2]).toEqual(['安徽', 4, 8]);
  });

  test.each([
    [{ kind: 'deleteColumns', columns: [1] }, /formula of “double” uses it/],
    [{ kind: 'type', row: 0, column: 2, text: '1' }, /computed by a formula/],
    [{ kind: 'changeVariables', columns: [0], patch: { name: 'gdp' } }, /already in use/],
    [{ kind: 'changeVariables', columns: [0], patch: { type: 'number' } }, /北京/],
  ])('%j is refused', async (refused, reason) => {
    await expect((await withFormula()).edit(refused)).rejects.toThrow(reason);
  });

  test('sorting is refused while it would change a lag', async () => {
    const { edit } = await projectWith(
      tableOf([numberColumn('x', [2, 1]), numberColumn('before', [NaN, 2], { formula: 'LAG(x)' })]),
    );
    await expect(edit({ kind: 'sort', column: 0, descending: false })).rejects.toThrow(/change the values of before/);
  });

  test('a whole row can be cleared or pasted over although a formula column lies in it', async () => {
    const { edit, rows } = await withFormula();
    await edit({ kind: 'clear', range: range(0, 0, 0, 2) });
    await edit({ kind: 'paste', range: range(1, 0), text: '天津\t5\t999' });
    expect((await rows()).slice(0, 2)).toEqual([
      [null, null, null],
      ['天津', 5, 10],
    ]);
  });
});
