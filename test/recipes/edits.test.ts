import { UserError } from '@shared/errors';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../support/project';
import { projectFrom } from './support';

const PANEL = 'region,year,gdp\n北京,2019,100\n上海,2019,200\n北京,2020,110\n上海,2020,\n';
const type = (row: number, column: number, text: string) => ({ kind: 'type', row, column, text });

const place = fc.nat(5);
const anyRange = fc
  .tuple(place, fc.nat(3), fc.nat(4), fc.nat(2))
  .map(([top, left, down, across]) => range(top, left, top + down, left + across));
const anyText = fc.constantFrom('', '7', '0.1', '1e21', '北京', '2021', '2021年', '2021-03-05', 'null', '007', 'a: #b');
const by = fc.constantFrom(-1, 1);
const kind = (name: string, fields = {}) => fc.record({ kind: fc.constant(name), ...fields });
const anyEdit = fc.oneof(
  kind('type', { row: place, column: fc.nat(4), text: anyText }),
  kind('type', { row: fc.nat(2), column: fc.constant(2), text: anyText }),
  kind('type', { row: fc.nat(2), column: fc.constant(2), text: anyText }),
  kind('paste', { range: anyRange, text: fc.constantFrom('1\t2\n3\t4', '5', 'x\ny\nx', '\t1\n\t') }),
  kind('clear', { range: anyRange }),
  kind('fill', { source: fc.constant(range(0, 1, 1, 2)), target: fc.constant(range(0, 1, 6, 2)) }),
  kind('replace', {
    search: fc.constantFrom('京', '0').map((text) => ({ text, matchCase: false, wholeCell: false })),
    replacement: fc.constant('1'),
    range: fc.option(anyRange, { nil: undefined }),
  }),
  kind('insertRows', { at: place, count: fc.nat(2) }),
  kind('deleteRows', { range: anyRange }),
  kind('moveRows', { range: anyRange, by }),
  kind('markTotals', { range: anyRange, total: fc.boolean() }),
  kind('selectShown'),
  kind('sort', { column: fc.nat(2), descending: fc.boolean() }),
  kind('insertColumns', { at: fc.nat(4), count: fc.nat(2) }),
  kind('deleteColumns', { columns: fc.nat(3).map((column) => [column]) }),
  kind('moveColumns', { range: anyRange, by }),
  kind('changeVariables', {
    columns: fc.nat(3).map((column) => [column]),
    patch: fc.constantFrom(
      { name: '2019' },
      { name: '__proto__' },
      { type: 'text' },
      { type: 'number' },
      { missingCodes: [100] },
      { missingCodes: undefined },
    ),
  }),
);
const anyFilters = fc.constantFrom([], [], [{ column: 'region', values: ['北京', null] }]);

test('the recipe of any edits, written out and read back, makes the same dataset', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(anyEdit, anyFilters), { minLength: 4, maxLength: 12 }), async (edits) => {
      const { edit, runText, text, table } = await projectFrom(PANEL);
      for (const [one, filters] of edits)
        await edit(one, filters).catch((error) => error instanceof UserError || Promise.reject(error));
      expect((await runText(text())).misfits).toEqual([]);
      expect(await table('data_2')).toEqual(await table());
    }),
    { numRuns: 60 },
  );
});

test('an edit finds its row in an edition with more rows and columns, in another order', async () => {
  const { edit, refresh, lines } = await projectFrom(PANEL);
  await edit(type(2, 2, '111'));
  await edit({ kind: 'deleteRows', range: range(1, 0) });
  const { misfits } = await refresh(
    'year,region,people,gdp\n2021,北京,3,110\n2020,上海,2,\n2020,北京,3,110\n2019,上海,2,200\n',
  );
  expect(misfits).toEqual([]);
  expect(await lines()).toEqual(['2021,北京,3,110', '2020,上海,2,', '2020,北京,3,111']);
});

test('a figure that the source has revised is kept and reported, and the edit stays in the recipe', async () => {
  const { edit, refresh, lines } = await projectFrom(PANEL);
  await edit(type(2, 2, '111'));
  expect((await refresh(PANEL.replace('110', '115'))).misfits).toEqual([
    'Step 2 (Edit cells): In 1 row the data no longer has the value that was corrected: 北京 / 2020.',
  ]);
  expect(await lines()).toContain('北京,2020,115');
  expect((await refresh(PANEL.replace('110', '111'))).misfits).toEqual([]);
  await refresh(PANEL);
  expect(await lines()).toContain('北京,2020,111');
});

test.each([
  ['is gone', 'region,year,gdp\n北京,2019,100\n北京,2021,110\n'],
  ['has a twin', `${PANEL}北京,2020,110\n`],
])('an edit whose row %s changes nothing and is reported', async (_, next) => {
  const { edit, refresh, lines } = await projectFrom(PANEL);
  await edit(type(2, 2, '111'));
  expect((await refresh(next)).misfits).toEqual([expect.stringContaining('北京 / 2020')]);
  expect((await lines()).join()).not.toContain('111');
});

test('a gap filled in one year’s table is not filled in the next year’s', async () => {
  const { edit, refresh, lines } = await projectFrom('region,people,gdp\n北京,21,100\n上海,24,\n');
  await edit(type(1, 2, '200'));
  expect((await refresh('region,people,gdp\n北京,22,120\n上海,25,\n')).misfits).toHaveLength(1);
  expect(await lines()).toContain('上海,25,');
});

test.each([0, 1])('a year that was typed in gives way to the published one (%i rows inserted first)', async (count) => {
  const { edit, refresh, lines } = await projectFrom('year,gdp\n2019,100\n2020,110\n');
  await edit({ kind: 'insertRows', at: 2, count });
  await edit(type(2, 0, '2021'));
  await edit(type(2, 1, '120'));
  expect((await refresh('year,gdp\n2019,100\n2020,110\n2021,123\n')).misfits).toHaveLength(2);
  expect(await lines()).toEqual(['2019,100', '2020,110', '2021,123']);
});

test('a replacement throughout, a filter and a sort also hold for new rows', async () => {
  const { edit, refresh, lines, table } = await projectFrom(PANEL);
  await edit({ kind: 'replace', search: { text: '北京', matchCase: false, wholeCell: true }, replacement: 'Beijing' });
  await edit({ kind: 'selectShown' }, [{ column: 'region', values: ['Beijing'] }]);
  await edit({ kind: 'sort', column: 2, descending: true });
  await refresh(`${PANEL}北京,2021,300\n`);
  expect((await lines())[0]).toBe('Beijing,2021,300');
  expect([...(await table()).rowFlags]).toEqual([0, 2, 0, 0, 2]);
});

test('very many rows are recorded by position, which holds only for the same data', async () => {
  const csv = `id,x\n${Array.from({ length: 20_005 }, (_, row) => `${row},${row % 7}`).join('\n')}\n`;
  const { edit, refresh, lines, text } = await projectFrom(csv);
  await edit(type(0, 1, '9'));
  await edit({ kind: 'deleteRows', range: range(1, 0, 20_003) });
  expect(text().length).toBeLessThan(1000);
  expect((await refresh(csv)).misfits).toEqual([]);
  expect(await lines()).toEqual(['0,9', '20004,5']);
  expect((await refresh(`${csv}20005,1\n`)).misfits).toEqual([expect.stringContaining('only their positions')]);
  expect(await lines()).toHaveLength(20_006);
});

test('a random partition is no part of a row’s name', async () => {
  const { edit, run, text } = await projectFrom(PANEL);
  await run('partition');
  await edit(type(0, 2, '101'));
  expect(text()).toContain('key: [region, year]\n');
});
