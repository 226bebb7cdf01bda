import { renameItem } from '@main/project/contents';
import { expect, test } from 'vitest';
import { range } from '../support/project';
import { projectFrom } from './support';

const years = (last: number) =>
  `year,gdp,people\n${Array.from({ length: last - 2000 }, (_, i) => `${2001 + i},${100 + 7 * i + (i % 3)},${20 + i + (i % 2)}`).join('\n')}\n`;
const type = (row: number, column: number, text: string) => ({ kind: 'type', row, column, text });
const NETWORK = { target: ['gdp'], inputs: ['people'], hidden: [2], trainer: 'lm', epochs: 5 };

test('a result is stale only while something that it read is different', async () => {
  const { run, edit, stale, project, named } = await projectFrom(years(2012));
  const described = await run('describe', { variables: ['gdp'] });
  const forecast = await run('forecast', { target: ['gdp'] });
  await run('compute', { name: 'double', formula: 'gdp * 2' });
  await edit(type(0, 2, '99'));
  await edit({ kind: 'changeVariables', columns: [1], patch: { decimals: 2 } });
  await edit({ kind: 'moveColumns', range: range(0, 0), by: 1 });
  expect(stale()).toEqual([]);
  await edit(type(0, 0, '101'));
  expect(stale()).toEqual([described, named('data_forecast').id, forecast]);
  await edit(type(0, 0, '100'));
  expect(stale()).toEqual([]);
  await edit({ kind: 'markTotals', range: range(0, 0), total: true });
  expect(stale()).toHaveLength(3);
  await project.travel('undo');
  expect(stale()).toEqual([]);
});

test('running again updates the result, model and saved columns in place, and the recipe gives the same', async () => {
  const { run, edit, stale, rerun, project, named, table, result, text, runText } = await projectFrom(years(2020));
  const id = await run('network', NETWORK, { model: 'net', saveColumns: true });
  const [before, columns] = [result(id).measures, (await table()).columns];
  await edit(type(3, 1, '150'));
  await edit({ kind: 'changeVariables', columns: [2], patch: { name: 'population' } });
  expect(stale()).toEqual([named('data').id, named('net').id, id]);
  const ids = project.items().map((item) => item.id);
  await rerun(named('net').id);
  expect([stale(), project.items().map((item) => item.id)]).toEqual([[], ids]);
  expect(result(id).measures).not.toEqual(before);
  expect((await table()).columns).toHaveLength(columns.length);
  expect((await table()).columns[3].values).not.toEqual(columns[3].values);
  const { lastId } = await runText(text());
  expect(result(lastId).measures).toEqual(result(id).measures);
  expect(await table('data_2')).toEqual(await table());
});

test('running again keeps what was done to the dataset that the run made', async () => {
  const { run, edit, rerun, named, lines } = await projectFrom('g,x\na,1\na,3\nb,5\n');
  await run('aggregate', { by: ['g'] }, { as: 'means' });
  await edit(type(1, 0, 'B'), [], named('means').id);
  await edit(type(0, 1, '5'));
  await rerun(named('means').id);
  expect(await lines('means')).toEqual(['a,4,2', 'B,5,1']);
});

test('a refresh carries a new edition through every step, in place and as one undo step', async () => {
  const { project, run, step, add, refresh, result, named, lines, stale, text } = await projectFrom(years(2018));
  await add('plans', 'name,people\nlow,30\nhigh,38\n');
  await run('compute', { name: 'each', formula: 'gdp / people' });
  const forecast = await run('forecast', { target: ['each'], horizon: 1 }, { as: 'ahead' });
  await run('network', NETWORK, { model: 'net' });
  await step({ do: 'applyModel', model: 'net', data: 'plans' });
  await renameItem(project, named('ahead').id, 'outlook');
  await renameItem(project, forecast, 'Table 1');
  const [items, plans, recipe] = [project.items(), await lines('plans'), text()];

  await refresh(years(2020));
  expect(project.items().map(({ id, name }) => [id, name])).toEqual(items.map(({ id, name }) => [id, name]));
  expect((await lines('outlook'))[0]).toMatch(/^2021,/);
  expect(JSON.stringify(result(forecast).reading)).toContain('2021');
  expect(await lines('plans')).not.toEqual(plans);
  expect((await lines('plans'))[0].split(',')).toHaveLength(plans[0].split(',').length);
  expect([stale(), text()]).toEqual([[], expect.stringContaining('next.csv')]);

  await project.travel('undo');
  expect([project.items(), await lines('plans'), text()]).toEqual([items, plans, recipe]);
});

test('a step that fails is named, and nothing changes', async () => {
  const { project, run, refresh } = await projectFrom(years(2010));
  await run('describe', { variables: ['gdp'] });
  await run('compute', { name: 'each', formula: 'gdp / people' });
  const items = project.items();
  await expect(refresh(years(2012).replace('people', 'persons'))).rejects.toThrow(
    /^Step 3 \(Compute Variable\) failed.*people/,
  );
  expect(project.items()).toEqual(items);
});

test('what was deleted stays deleted, but still serves the steps after it', async () => {
  const { project, id, run, remove, refresh, lines, text } = await projectFrom('region,a,b\nx,1,2\n');
  await remove(await run('describe'));
  await remove(await run('long', {}, { as: 'long' }));
  await remove(id);
  expect(text()).not.toContain('describe');
  await refresh('region,a,b,c\nx,1,2,3\n');
  expect(project.items().map(({ name }) => name)).toEqual(['long']);
  expect(await lines('long')).toEqual(['x,a,1', 'x,b,2', 'x,c,3']);
});

test('a joined dataset is read again only if it has changed since the join', async () => {
  const { run, add, edit, refresh, lines, named } = await projectFrom('g,x\na,1\n');
  const other = await add('other', 'g,y\na,10\nb,20\n');
  await run('join', { by: ['g'], with: 'other' }, { as: 'both' });
  const { revision } = named('other');
  await refresh('g,x\na,1\nb,2\n');
  expect(named('other').revision).toBe(revision);
  await edit({ kind: 'deleteColumns', columns: [1] }, [], other);
  await refresh('g,x\nb,3\n');
  expect([await lines('both'), await lines('other')]).toEqual([['b,3,20'], ['a', 'b']]);
});

test('a chosen last row moves down with the end of a longer edition', async () => {
  const { refresh, lines } = await projectFrom('year,x\n2019,1\n2020,2\n9999,9\n', { dataRows: { last: 3 } });
  await refresh('year,x\n2019,1\n2020,2\n2021,3\n9999,9\n');
  expect(await lines()).toEqual(['2019,1', '2020,2', '2021,3']);
});
