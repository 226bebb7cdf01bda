// Finished tables in a project: they follow their data, and know the results that they came from.
import { runProcedure } from '@main/procedures/run-procedure';
import { eraseHistory } from '@main/project/erase-history';
import { linksOf } from '@main/project/result-links';
import { follow } from '@main/recipes/follow';
import { recordRun } from '@main/recipes/record';
import { replay } from '@main/recipes/replay';
import { silentContext } from '@shared/jobs/context';
import { DEFAULT_KEEP } from '@shared/project/items';
import { expect, test } from 'vitest';
import { projectFrom } from './support';

const costs = (last: number) =>
  `name,kind,size,cost\np,a,1,10\nq,a,2,23\nr,b,3,29\ns,b,4,44\nt,a,5,48\nu,b,6,${last}\n`;
const type = (row: number, column: number, text: string) => ({ kind: 'type', row, column, text });
const followIn = (project) => follow(project, (request) => replay(request, silentContext));

test('a table follows an edit and a rename, as part of their undo steps', async () => {
  const { project, run, edit, stale, result } = await projectFrom(costs(66));
  const table = await run('table', { rows: ['kind'], values: ['cost'] });
  const described = await run('describe');
  const total = () => result(table).blocks[0].rows.at(-1)[1];
  await edit(type(5, 3, '96'));
  await followIn(project);
  expect([total(), stale()]).toEqual([250, [described]]);
  await project.travel('undo');
  expect([total(), stale()]).toEqual([220, []]);
  await project.travel('redo');
  await edit({ kind: 'changeVariables', columns: [3], patch: { name: 'price paid' } });
  await followIn(project);
  expect([result(table).options.values, stale()]).toEqual([['price paid'], [described]]);
  await project.travel('undo');
  await project.travel('undo');
  expect(total()).toBe(220);
});

test('a table of other cases stays marked, and following never loses what can be redone', async () => {
  const { project, run, edit, stale } = await projectFrom(costs(66));
  const table = await run('table', { rows: ['kind'], values: ['cost'] });
  await edit(type(5, 3, '96'));
  await edit(type(0, 3, '11'));
  await project.travel('undo');
  await followIn(project);
  expect([stale(), Boolean(project.nextStep('redo'))]).toEqual([[table], true]);
  await run('select', { condition: 'size > 2' }, { result: false });
  await followIn(project);
  expect(stale()).toEqual([table]);
});

async function withRegressions() {
  const own = await projectFrom(costs(66));
  const sources = [];
  for (const inputs of [['size'], ['size', 'kind']])
    sources.push(await own.run('linear', { target: ['cost'], inputs }, { model: false }));
  const results = sources.map((id: number) => `result${id}`);
  const table = await own.run('regressions', { results }, { data: undefined });
  return {
    ...own,
    read: own.table,
    sources,
    results,
    table,
    slope: (id = table) => own.result(id).blocks[0].rows[0][1].value,
  };
}

const slopeFor = (last: number) => (-2.5 * 10 - 1.5 * 23 - 0.5 * 29 + 0.5 * 44 + 1.5 * 48 + 2.5 * last) / 17.5;

test('regressions side by side are updated after their sources, by Update All and by Refresh', async () => {
  const { project, edit, stale, rerun, refresh, sources, results, table, slope } = await withRegressions();
  await edit(type(5, 3, '96'));
  await followIn(project);
  expect([stale(), slope()]).toEqual([[...sources, table], expect.closeTo(slopeFor(66))]);
  await rerun();
  expect([stale(), slope()]).toEqual([[], expect.closeTo(slopeFor(96))]);
  await edit(type(5, 3, '66'));
  for (const id of sources) await rerun(id);
  expect(stale()).toEqual([table]);
  await followIn(project);
  expect([stale(), slope()]).toEqual([[], expect.closeTo(slopeFor(66))]);
  await refresh(costs(66).replace('p,a,1,10', 'p,a,1,3'));
  expect([stale(), slope()]).toEqual([[], expect.closeTo(slopeFor(66) + 1)]);
  expect(linksOf(project, table).options.results).toEqual(results);
});

test('they outlive a deleted source, a replay elsewhere and an erased history', async () => {
  const { remove, refresh, text, stale, sources, slope } = await withRegressions();
  await remove(sources[0]);
  await refresh(costs(80));
  await refresh(costs(90));
  expect([stale(), slope()]).toEqual([[], expect.closeTo(slopeFor(90))]);

  const copy = await projectFrom('a\n1\n');
  const { lastId } = await copy.runText(text());
  expect(copy.result(lastId).blocks[0].rows[0][1].value).toBeCloseTo(slopeFor(90));
  expect(copy.text().match(/procedure: linear/g)).toHaveLength(2);

  const whole = await withRegressions();
  await eraseHistory(whole.project);
  await whole.edit(type(5, 3, '70'));
  await whole.rerun();
  expect([whole.stale(), whole.slope()]).toEqual([[], expect.closeTo(slopeFor(70))]);
});

test('they follow a source whose settings are changed', async () => {
  const { project, id, read, refresh, stale, result, sources, table } = await withRegressions();
  const given = { target: ['size'], inputs: ['cost'] };
  const run = await runProcedure({ procedure: 'linear', table: await read(), options: given }, silentContext);
  const done = { run, given, keep: DEFAULT_KEEP, source: project.item(id), others: [], read: [], language: 'en' };
  await project.act('change', (action) => recordRun(action, { ...done, replaces: sources[0] }));
  expect(stale()).toEqual([table]);
  await followIn(project);
  await refresh(costs(70));
  expect([stale(), result(table).blocks[0].columns[1].group]).toEqual([[], 'size']);
});
