import { outlineOfTable } from '@shared/procedures/declaration';
import { declarationOf } from '@shared/procedures/registry';
import { resolveOptions } from '@shared/procedures/resolve-options';
import { withStructure } from '@shared/structure/find-structure';
import { takeRows } from '@shared/table/rows';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { tableFrom, transform, years } from '../procedures/transforms/support';
import { range } from '../support/project';
import { projectFrom } from '../recipes/support';

/** Newest first. B lacks 2020. */
const panel = tableFrom({
  region: ['A', 'A', 'A', 'A', 'B', 'B', 'B'],
  year: [2022, 2021, 2020, 2019, 2022, 2021, 2019],
  gdp: [80, 40, 20, 10, 300, 200, 100],
});
const computed = async (table, formula) => (await transform('compute', table, { name: 'new', formula })).values.new;

test.each([
  ['LAG(gdp)', [40, 20, 10, null, 200, null, null]],
  ['LAG(gdp, 2, region)', [20, 10, null, null, null, 100, null]],
  ['LEAD(gdp)', [null, 80, 40, 20, null, 300, null]],
  ['DIFF(gdp)', [40, 20, 10, null, 100, null, null]],
  ['GROWTHRATE(gdp)', [1, 1, 1, null, 0.5, null, null]],
  ['MOVAVG(gdp, 2)', [60, 30, 15, null, 250, null, null]],
  ['CUMSUM(gdp)', [150, 70, 30, 10, 600, 300, 100]],
  ['FIRST(gdp)', [10, 10, 10, 10, 100, 100, 100]],
])('%s goes by time within the unit, in any order of rows', async (formula, expected) => {
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6], { minLength: 7 }), async (order) => {
      expect(await computed(takeRows(panel, order), formula)).toEqual(order.map((row) => expected[row]));
    }),
    { numRuns: 8 },
  );
});

test('grouped by the time, a running sum goes across the units', async () => {
  expect(await computed(panel, 'CUMSUM(gdp, year)')).toEqual([80, 40, 20, 10, 380, 240, 110]);
});

test.each([
  ['censuses', { year: years('year', 2020, 2010, 2000), x: [3, 2, 1] }, [2, 1, null]],
  ['two years with one between', { year: [2021, 2019], x: [2, 1] }, [null, null]],
  ['a year and its month', { year: [2021, 2020, 2020], month: [1, 12, 10], x: [3, 2, 1] }, [2, null, null]],
])('a period is understood in %s', async (_name, columns, expected) => {
  expect(await computed(tableFrom(columns), 'LAG(x)')).toEqual(expected);
});

test('a time that repeats, or cannot be read, is named and not replaced by the order of the rows', async () => {
  await expect(computed(tableFrom({ year: [2020, 2020, 2021, 2021], x: [1.5, 2, 3, 4] }), 'LAG(x)')).rejects.toThrow(
    'for 2020',
  );
  await expect(computed(tableFrom({ year: ['2021', '?', '2019'], x: [1, 2, 3] }), 'LAG(x)')).rejects.toThrow(
    '“year” looks like',
  );
});

test('gaps are interpolated, and a base year is taken, by time within the unit', async () => {
  const gappy = tableFrom({
    region: ['A', 'A', 'A', 'B', 'B', 'B'],
    year: [2022, 2020, 2019, 2022, 2021, 2020],
    gdp: [40, null, 10, null, 300, 200],
  });
  expect((await transform('impute', gappy, { method: 'interpolate' })).values.gdp_filled).toEqual([
    40,
    20,
    10,
    null,
    300,
    200,
  ]);
  expect((await transform('rescale', panel, { method: 'first' })).values.gdp_first).toEqual([8, 4, 2, 1, 3, 2, 1]);
});

const CSV = 'region,year,gdp\nA,2021,400\nA,2020,200\nA,2019,100\nB,2021,90\nB,2020,30\nB,2019,10\n';

test('a live growth rate follows a rename, a sort and a deleted year, and Select Cases keeps its values', async () => {
  const { run, edit, lines, table, project } = await projectFrom(CSV);
  await run('compute', { name: 'g', formula: 'GROWTHRATE(gdp)' });
  await edit({ kind: 'changeVariables', columns: [1], patch: { name: 'when' } });
  await edit({ kind: 'sort', column: 1, descending: false });
  expect((await table()).structure).toMatchObject({ unit: ['region'], time: ['when'] });
  await edit({ kind: 'deleteRows', range: range(2, 0, 3, 0) });
  expect(await lines()).toEqual(['A,2019,100,', 'B,2019,10,', 'A,2021,400,', 'B,2021,90,']);
  await project.travel('undo');
  await run('select', { action: 'delete', condition: 'when = 2021' });
  expect(await lines()).toEqual(['A,2021,400,1', 'B,2021,90,2']);
});

test('a changed structure marks results, gives back the inputs, and is kept by Refresh', async () => {
  const { run, edit, stale, refresh, table } = await projectFrom(CSV);
  const result = await run('describe');
  await edit({ kind: 'setStructure', unit: [], time: ['year'], weight: [] });
  expect(stale()).toEqual([result]);
  await refresh(`${CSV}A,2022,800\n`);
  const { structure, columns } = await table();
  expect([structure.unit, structure.time, columns[0].role]).toEqual([[], ['year'], 'input']);
});

test('a pasted table, and a reshaped one, get their structure too', async () => {
  const { step, edit, named, table, run } = await projectFrom('region,a,b\nx,1,2\n');
  await step({ do: 'newDataset', as: 'typed' });
  await edit({ kind: 'paste', range: range(0, 0), text: CSV.replaceAll(',', '\t') }, [], named('typed').id);
  expect((await table('typed')).structure).toMatchObject({ unit: ['region'], time: ['year'] });
  await run('wide', { by: ['region'], names: ['year'] }, { data: 'typed', as: 'wide' });
  expect((await table('wide')).structure).toMatchObject({ unit: [], time: [] });
  await run('long', {}, { data: 'wide', as: 'long' });
  const { structure, columns } = await table('long');
  expect([structure.unit, structure.time]).toEqual([['region'], ['variable']]);
  expect(columns.map(({ role }) => role)).toEqual(['id', 'id', 'input']);
});

test('columns remember their sources through a rename, and stay out of the default inputs', async () => {
  const { run, edit, result } = await projectFrom(
    `x,w,y\n${[3, 1, 4, 9, 5, 8, 2, 6].map((x, row) => [x, row % 3, x * x + row]).join('\n')}`,
  );
  await run('rescale', { variables: ['x', 'y'] });
  await run('compute', { name: 'share', formula: 'y / (x + w)' });
  await edit({ kind: 'changeVariables', columns: [2], patch: { name: 'cost' } });
  expect(result(await run('linear', { target: 'cost' })).options.inputs).toEqual(['x', 'w']);
  expect(result(await run('linear', { target: 'y_z' })).options.inputs).toEqual(['x', 'w']);
});

test('reshaped, summarised and appended columns remember their sources', async () => {
  const rows = Array.from({ length: 24 }, (_, row) => row);
  const given = tableFrom({
    region: rows.map((row) => `R${row >> 1}`),
    year: rows.map((row) => 2020 + (row % 2)),
    x: rows.map((row) => Math.sin(row * row)),
    y: rows.map((row) => 2 + Math.cos(row * row)),
  });
  const shared = await transform('compute', withStructure(given), { name: 'share', formula: 'x / y' });
  const { table } = await transform('rescale', shared.table, { variables: ['x'] });
  const inputsAfter = async (target, ...step) =>
    resolveOptions(declarationOf('linear'), { target: [target] }, outlineOfTable((await transform(...step)).table))
      .inputs;
  const by = ['region'];

  const summary = { by, variables: ['x', 'y', 'share'], statistics: ['mean', 'max'] };
  expect(await inputsAfter('y_max', 'aggregate', table, summary)).toEqual(['x_mean', 'x_max']);
  const spread = { by, names: ['year'], variables: ['y', 'share', 'x_z'] };
  expect(await inputsAfter('y_2021', 'wide', table, spread)).toEqual(['y_2020', 'share_2020', 'x_z_2020', 'x_z_2021']);
  const later = tableFrom({ region: ['R0'], year: [2022], x: [1], y: [2], share: [0.5] });
  expect(await inputsAfter('y', 'append', table, {}, later)).toEqual(['x']);
});
