import { renameItem } from '@main/project/contents';
import { marksOf } from '@main/project/marks';
import { expect, test } from 'vitest';
import { projectFrom } from './support';

const csv = (slope) =>
  ['year,x,y', ...[3, 4, 6, 7, 9, 12, 13, 15].map((x, t) => `${2016 + t},${x},${slope * x + (t % 2) / 1000}`)].join(
    '\n',
  );

test('scenarios follow their model through a new name and new data', async () => {
  const { project, run, named, refresh } = await projectFrom(csv(2));
  await run('linear', { target: ['y'], inputs: ['x'] }, { model: 'line' });
  const id = await run('scenarios', { model: 'line', stages: 2025, plan: 'base: x = 20' });
  const final = () => project.result(id).result.measures['base.final'];
  expect(final()).toBeCloseTo(40, 2);
  await renameItem(project, named('line').id, 'straight');
  await refresh(csv(3));
  expect(final()).toBeCloseTo(60, 2);
  expect(marksOf(project).stale).toEqual([]);
});

test('a plan follows a renamed driver', async () => {
  const { project, run, edit, rerun, stale } = await projectFrom(csv(2));
  await run('linear', { target: ['y'], inputs: ['x'] }, { model: 'line' });
  const id = await run('scenarios', { model: 'line', stages: 2025, plan: 'x: x = 20' });
  await edit({ kind: 'changeVariables', columns: [1], patch: { name: 'income' } });
  await edit({ kind: 'type', row: 0, column: 2, text: '6.001' });
  await rerun();
  const { options, measures } = project.result(id).result;
  expect([stale(), options.plan]).toEqual([[], 'x: income = 20']);
  expect(measures['x.final']).toBeCloseTo(40, 2);
});
