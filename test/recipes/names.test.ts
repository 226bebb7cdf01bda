import { linksOf } from '@main/project/result-links';
import { translate } from '@shared/locales/translate';
import { expect, test } from 'vitest';
import { projectFrom } from './support';

const csv = (count = 20) =>
  ['id,area,cost', ...Array.from({ length: count }, (_, i) => `r${i},${i + (i % 3)},${2 * i + (i % 4)}`)].join('\n');
const LINE = { target: ['cost'], inputs: ['area'] };

async function study() {
  const work = await projectFrom(csv());
  const change = (column, set) => work.step({ do: 'changeVariables', data: 'data', columns: [column], set });
  const labelOf = async (name) => (await work.table()).columns.find((column) => column.name === name).label;
  const names = (kind, language = 'en') =>
    work.project.items().flatMap((item) => (item.kind === kind ? translate(item.name, language) : []));
  return { ...work, change, labelOf, names };
}

test.each(['Update All', 'Refresh'])('%s in another language keeps a typed label, and marks nothing', async (how) => {
  const { run, change, labelOf, settings, edit, rerun, refresh, stale } = await study();
  await run('linear', LINE, { saveColumns: true });
  expect(await labelOf('predicted')).toBe('cost, predicted');
  await change('lower95', { label: 'At least' });
  await run('describe', { variables: ['predicted', 'lower95'] });

  settings.language = 'zh';
  expect(stale()).toEqual([]);
  if (how === 'Refresh') await refresh(csv());
  else await edit({ kind: 'type', row: 0, column: 2, text: '3' }).then(() => rerun());
  expect([await labelOf('predicted'), await labelOf('lower95')]).toEqual(['cost 的预测值', 'At least']);
  expect(stale()).toEqual([]);
});

test('a new name takes the place of Almanac’s label, and marks nothing that was made from the column', async () => {
  const { run, change, labelOf, stale } = await study();
  await run('rescale', { variables: ['area'] }, { result: false });
  await run('bin', { variables: ['area_z'] }, { result: false });
  expect(await labelOf('area_z_bin')).toBe('area, standardised, grouped');
  await change('area_z', { name: 'size' });
  expect([await labelOf('size'), stale()]).toEqual(['', []]);
});

test('a result and its model say the method and the target, tell reruns apart, and link to each other', async () => {
  const { project, id, run, change, names, settings, named } = await study();
  await change('cost', { label: '造价' });
  await run('linear', LINE);
  settings.language = 'zh';
  const resultId = await run('linear', LINE);
  expect(names('result')).toEqual(['Linear Regression: 造价', 'Linear Regression: 造价 (2)']);
  expect(names('model')).toEqual(['Linear Regression: 造价', '线性回归：造价（2）']);
  const modelId = named('线性回归：造价（2）').id;
  for (const own of [resultId, modelId])
    expect(linksOf(project, own)).toMatchObject({ datasetId: id, modelId, resultId });
});

test('a recipe can call a model by its target, in the same run or later', async () => {
  const { runText, step, table, text, names } = await study();
  await runText(
    'recipe: 1\nsteps:\n- {do: run, procedure: linear, data: data, options: {target: cost}}\n- {do: applyModel, model: cost, data: data}',
  );
  await step({ do: 'applyModel', model: 'cost', data: 'data' });
  expect((await table()).columns.filter(({ name }) => name.startsWith('predicted'))).toHaveLength(2);
  expect(names('model')).toEqual(['Linear Regression: cost']);
  expect(text().match(/model: .Linear Regression: cost./g)).toHaveLength(3);
});

test('columns matched by hand are recorded, watched and followed through a renaming', async () => {
  const { add, run, step, table, text, edit, stale, rerun } = await study();
  await run('linear', LINE, { model: 'line' });
  const plans = await add('plans', 'area,面积\n0,10\n0,20\n');
  await step({ do: 'applyModel', model: 'line', data: 'plans', matches: [{ was: 'area', now: '面积' }] });
  const predicted = async () => (await table('plans')).columns[2].values;
  const [, before] = await predicted();
  expect(before).toBeGreaterThan(35);
  expect(text()).toMatch(/was: area\s+now: 面积/);

  await edit({ kind: 'type', row: 0, column: 0, text: '5' }, [], plans);
  expect(stale()).toEqual([]);
  await step({ do: 'changeVariables', data: 'plans', columns: ['面积'], set: { name: 'size' } });
  await edit({ kind: 'type', row: 0, column: 1, text: '20' }, [], plans);
  expect(stale()).toEqual([plans]);
  await rerun();
  expect([...(await predicted())]).toEqual([before, before]);
  const wrong = step({ do: 'applyModel', model: 'line', data: 'plans', matches: [{ was: 'floor', now: 'size' }] });
  await expect(wrong).rejects.toThrow('no input called “floor”');
});
