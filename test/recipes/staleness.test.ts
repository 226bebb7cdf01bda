import { buildChart } from '@main/procedures/charts/build-chart';
import { eraseHistory } from '@main/project/erase-history';
import { Figures } from '@main/project/figures';
import { marksOf } from '@main/project/marks';
import { readDocument } from '@main/project/report-document';
import { linksOf } from '@main/project/result-links';
import { figureNotes, figureOf } from '@shared/charts/figure';
import { paragraph } from '@shared/locales/translate';
import { figuresOf } from '@shared/report/document';
import { expect, test } from 'vitest';
import { projectFrom } from './support';

const COSTS = 'name,kind,size,cost\np,a,1,10\nq,a,2,23\nr,b,3,29\ns,b,4,44\nt,a,5,48\nu,b,6,66\n';
const type = (row: number, column: number, text: string) => ({ kind: 'type', row, column, text });
const rename = (column: number, name: string) => ({ kind: 'changeVariables', columns: [column], patch: { name } });
const bars = (datasetId, x, y) => ({ datasetId, spec: { type: 'bar', x: [x], y: [y] }, style: {} });

test('a change marks all that lies downstream, and Update All runs it again in order as one undo step', async () => {
  const { project, id, run, edit, stale, rerun, named, result, lines } = await projectFrom(COSTS);
  const figures = new Figures(project, buildChart);
  await run('rescale', { variables: ['cost'], method: 'max' }, { result: false });
  await run('compute', { name: 'live', formula: 'cost_max * 100' }, { result: false });
  await run('aggregate', { by: ['kind'], variables: ['live'], statistics: ['max'] }, { as: 'sums', result: false });
  const described = await run('describe', {}, { data: 'sums' });
  await run('describe', { variables: ['size'] });
  const chart = await figures.keep(bars(named('sums').id, 'kind', 'live_max'));
  const fresh = await figures.keep(bars(id, 'name', 'cost'));
  const panels = await figures.keep({ panels: [{ itemId: fresh }, { itemId: chart }], columns: 2, style: {} });

  await edit(type(5, 3, '96'));
  const marked = [id, named('sums').id, described, chart, panels];
  expect(marksOf(project)).toMatchObject({ stale: marked, staleColumns: { [id]: ['cost_max', 'live'] } });
  const report = await readDocument(project, figures, { title: '', language: 'en' });
  expect(
    figuresOf(report)
      .at(-1)
      .figure.panels.map(({ isStale }) => Boolean(isStale)),
  ).toEqual([false, true]);
  expect(figuresOf(report).at(-1).notes.join()).toContain('(b) Out of date');

  await rerun();
  expect([stale(), await lines('sums')]).toEqual([[], ['a,50,3', 'b,100,3']]);
  expect(result(described).measures['live_max.min']).toBe(50);
  await project.travel('undo');
  expect(stale()).toEqual(marked);
});

test('a derived column keeps its name, place and hand edits, and outlives a sort or its source', async () => {
  const { run, edit, stale, rerun, lines, table } = await projectFrom(COSTS);
  await run('compute', { name: 'twice', formula: 'size * 2', live: false });
  await edit(type(0, 4, '0'));
  await edit(rename(4, 'double'));
  await edit(rename(2, 'area'));
  await edit({ kind: 'sort', column: 3, descending: true });
  expect(stale()).toEqual([]);
  await edit(type(0, 2, '7'));
  await rerun();
  expect([stale(), (await table()).columns.at(-1).name]).toEqual([[], 'double']);
  expect([(await lines())[0], (await lines())[5]]).toEqual(['u,b,7,66,14', 'p,a,1,10,0']);
  await edit({ kind: 'deleteColumns', columns: [2] });
  expect(stale()).toEqual([]);
});

test('predictions follow their inputs and their model, also through a refresh', async () => {
  const { run, step, add, edit, stale, rerun, refresh, named, table } = await projectFrom(COSTS);
  const plans = await add('plans', 'plan,size\nlow,2\nhigh,9\n');
  await run('linear', { target: ['cost'], inputs: ['size'] }, { model: 'line' });
  await step({ do: 'applyModel', model: 'line', data: 'plans' });
  const predicted = async () => [...(await table('plans')).columns[2].values];
  const [first, { columns }] = [await predicted(), await table('plans')];
  await edit(type(0, 1, '9'), [], plans);
  expect(stale()).toEqual([plans]);
  await rerun(plans);
  expect(await predicted()).toEqual([first[1], first[1]]);

  await edit(type(5, 3, '96'));
  await rerun(named('line').id);
  expect(stale()).toEqual([plans]);
  await refresh(COSTS);
  expect([stale(), (await table('plans')).columns.length]).toEqual([[], columns.length]);
  expect((await predicted())[1]).toBeGreaterThan(first[1]);
});

test('a refresh brings up to date what preceded a hand edit, but not what preceded another choice of cases', async () => {
  const { project, run, edit, stale, refresh, result } = await projectFrom(COSTS);
  const all = await run('describe', { variables: ['cost'] });
  const { createdAt } = project.item(all);
  await edit(type(0, 3, '4'));
  await refresh(COSTS);
  expect([stale(), result(all).measures['cost.min']]).toEqual([[], 4]);
  expect(project.item(all).createdAt).toBeGreaterThan(createdAt);
  await run('select', { condition: 'kind = "b"' });
  await refresh(COSTS);
  expect([stale(), result(all).measures['cost.n']]).toEqual([[all], 6]);
});

test('what cannot be run again stays marked, and keeps nothing else from being updated', async () => {
  const { run, edit, stale, rerun } = await projectFrom(COSTS);
  const lost = await run('describe', { variables: ['size'] });
  await run('describe', { variables: ['cost'] });
  await edit({ kind: 'deleteColumns', columns: [2] });
  await edit(type(0, 2, '4'));
  await rerun();
  expect(stale()).toEqual([lost]);
  await expect(rerun(lost)).rejects.toThrow('size');
});

test('clearing the history unmarks nothing, marks nothing, and later changes are still noticed', async () => {
  const { project, run, edit, stale, rerun, text } = await projectFrom(COSTS);
  const [cost, size] = [await run('describe', { variables: ['cost'] }), await run('describe', { variables: ['size'] })];
  await edit(type(0, 3, '4'));
  await eraseHistory(project);
  expect([stale(), text()]).toEqual([[cost], expect.not.stringMatching(/data\.csv|setCells/)]);
  await edit(type(0, 2, '0'));
  expect(stale()).toEqual([cost, size]);
  await rerun();
  expect(stale()).toEqual([]);
});

test('a result links to its data and model, follows a rename, and says under what name it saved a column', async () => {
  const { project, id, run, edit, named, result } = await projectFrom(COSTS);
  const options = { target: ['cost'], inputs: ['size'] };
  await run('linear', options, { saveColumns: true });
  const second = await run('linear', options, { model: 'line', saveColumns: true });
  await edit(rename(2, 'area'));
  expect(linksOf(project, second)).toMatchObject({
    datasetId: id,
    modelId: named('line').id,
    options: { inputs: ['area'] },
  });
  expect(paragraph(result(second).reading, 'en')).toContain('predicted was saved as predicted_2');
});

test('an axis that hides part of the data says so', async () => {
  const { project, id } = await projectFrom('year,x\n2022,1\n2023,2\n2024,3\n');
  const { panels } = await new Figures(project, buildChart).draw({
    datasetId: id,
    spec: { type: 'line', x: ['year'], y: ['x'] },
    style: {},
  });
  const notes = (max) => figureNotes(figureOf(panels[0].chart, { x: { max } }), 'en');
  expect([notes('2024'), notes('2023')]).toEqual([[], [expect.stringContaining('horizontal axis')]]);
});

test('a column that was computed under a name of the user’s is brought up to date', async () => {
  const { run, edit, stale, rerun, refresh, lines } = await projectFrom(COSTS);
  await run('compute', { name: 'twice', formula: 'cost * 2', live: false });
  await edit(type(0, 3, '4'));
  await refresh(COSTS);
  expect([stale(), (await lines())[0]]).toEqual([[], 'p,a,1,4,8']);
  await edit(type(0, 3, '5'));
  await rerun();
  expect([stale(), (await lines())[0]]).toEqual([[], 'p,a,1,5,10']);
});

test('deleting one source of derived columns hides no change, before it or after', async () => {
  const { project, id, run, edit, stale } = await projectFrom(COSTS);
  const deleteSize = () => edit({ kind: 'deleteColumns', columns: [2] });
  await run('rescale', { variables: ['size', 'cost'] }, { result: false });
  await deleteSize();
  expect(stale()).toEqual([]);
  await edit(type(0, 2, '1000'));
  expect(stale()).toEqual([id]);
  await project.travel('undo');
  await project.travel('undo');
  await edit(type(0, 2, '9'));
  await deleteSize();
  expect(stale()).toEqual([id]);
});

test('a derived dataset keeps its column names when its source’s change, through Update All and Refresh', async () => {
  const { project, run, edit, stale, rerun, refresh, named, table } = await projectFrom(COSTS);
  await run('aggregate', { by: ['kind'], variables: ['cost'], statistics: ['max'] }, { as: 'sums' });
  await new Figures(project, buildChart).keep(bars(named('sums').id, 'kind', 'cost_max'));
  const highest = async () => (await table('sums')).columns.find(({ name }) => name === 'cost_max').values[1];
  await edit(rename(3, 'price'));
  await edit(type(5, 3, '96'));
  await rerun();
  expect([marksOf(project).broken, stale(), await highest()]).toEqual([[], [], 96]);
  await run('rescale', { variables: ['cost_max'] }, { data: 'sums' });
  await edit(rename(3, 'fee'));
  await refresh(`${COSTS}v,b,7,100\n`);
  expect([marksOf(project).broken, stale(), await highest()]).toEqual([[], [], 100]);
});

test('a dataset whose later steps can no longer be done stays whole and marked, and holds nothing else up', async () => {
  const { run, add, edit, stale, rerun, named, lines } = await projectFrom(COSTS);
  const staff = await add('staff', 'name,people,age\np,1,30\nq,2,40\nr,4,50\n');
  await run('join', { with: 'staff', by: ['name'] }, { as: 'both', result: false });
  await run('rescale', { variables: ['people'] }, { data: 'both', result: false });
  await run('describe', { variables: ['cost'] });
  const before = await lines('both');
  await edit({ kind: 'deleteColumns', columns: [1] }, [], staff);
  await edit(type(0, 3, '4'));
  await rerun();
  expect([stale(), await lines('both')]).toEqual([[named('both').id], before]);
});

test('a saved probability stays with its class when the classes change', async () => {
  const rows = Array.from({ length: 40 }, (_, i) => `${i + (i % 3) * 7},${i < 20 ? 'low' : 'top'}`);
  const { project, run, edit, rerun, table } = await projectFrom(`x,grade\n${rows.join('\n')}\n`);
  await run('discriminant', { target: ['grade'], inputs: ['x'] }, { saveColumns: true });
  const chance = async (name) => (await table()).columns.find((own) => own.name === `probability_${name}`).values[0];
  const low = await chance('low');
  for (let row = 20; row < 40; row++) await edit(type(row, 1, 'high'));
  await rerun();
  expect([await chance('low'), await chance('high'), await chance('top')]).toEqual([
    expect.closeTo(low),
    expect.closeTo(1 - low),
    NaN,
  ]);
  expect(marksOf(project).stale).toEqual([]);
});

test('a filled copy goes on following its source while there is no gap to fill', async () => {
  const { run, edit, stale, rerun, lines } = await projectFrom('name,x,y\na,1,\nb,,20\nc,3,40\n');
  await run('impute', { method: 'mean' }, { result: false });
  for (const [text, expected] of [
    ['8', 'b,8,20,8,20'],
    ['9', 'b,9,20,9,20'],
    ['', 'b,,20,2,20'],
  ]) {
    await edit(type(1, 1, text));
    await rerun();
    expect([stale(), (await lines())[1]]).toEqual([[], expected]);
  }
});

test('a fixed copy of a column that is then overwritten keeps the originals', async () => {
  const { id, run, edit, stale, rerun, refresh, lines } = await projectFrom(COSTS);
  await run('compute', { name: 'original', formula: 'cost', live: false }, { result: false });
  await run('compute', { name: 'cost', formula: 'cost / 10', live: false, replace: true }, { result: false });
  await edit(type(1, 3, '2.4'));
  expect(stale()).toEqual([]);
  await edit(type(6, 0, 'v'));
  await rerun();
  expect([stale(), (await lines())[0]]).toEqual([[id], 'p,a,1,1,10']);
  await refresh(COSTS.replace('1,10', '1,20'));
  expect((await lines())[0]).toBe('p,a,1,2,20');
});

test.each([
  [
    { do: 'run', procedure: 'rescale', options: { variables: ['size', 'twice'], method: 'centre', replace: true } },
    -2.5,
    -56,
  ],
  [
    { do: 'replace', columns: ['twice'], search: { text: '20', matchCase: false, wholeCell: true }, replacement: '21' },
    1,
    21,
  ],
  [
    { do: 'setCells', key: ['name'], columns: ['size', 'twice'], rows: [{ at: ['p'], was: [1, 20], now: [0, 5] }] },
    0,
    5,
  ],
])('what was done to a derived column is done again, and not twice to others: %j', async (later, size, twice) => {
  const { run, step, edit, stale, rerun, table } = await projectFrom(COSTS);
  await run('compute', { name: 'twice', formula: 'cost * 2', live: false }, { result: false });
  await step({ ...later, data: 'data' });
  await edit(type(5, 3, '74'));
  expect((await rerun()).misfits).toEqual([]);
  const { columns } = await table();
  expect([stale(), columns[2].values[0], columns[4].values[0]]).toEqual([[], size, twice]);
});

test('a column computed from one that was derived and then overwritten still follows it', async () => {
  const { run, edit, stale, rerun, lines } = await projectFrom(COSTS);
  const compute = (name, formula, replace = false) =>
    run('compute', { name, formula, replace, live: false }, { result: false });
  await compute('twice', 'cost * 2');
  await compute('twice', 'twice + 1', true);
  await compute('last', 'twice * 10');
  await edit(type(0, 3, '4'));
  await rerun();
  expect([stale(), (await lines())[0]]).toEqual([[], 'p,a,1,4,9,90']);
});
