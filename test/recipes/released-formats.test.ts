// The fixture was written by the release that introduced its format, and is never regenerated.
import { join } from 'node:path';
import { openRecipe } from '@main/recipes/text';
import { expect, test } from 'vitest';
import { root } from '../support/cli';
import { projectFrom } from './support';

test('a recipe of format 1 runs whole', async () => {
  const { runText, lines, named, table } = await projectFrom('a\n1\n');
  const { misfits } = await runText(await openRecipe(join(root, 'test', 'fixtures', 'recipe-1.yaml')));
  expect(misfits).toEqual([]);
  expect(await lines('panel')).toEqual([
    '南部,2019,200,,100',
    '南部,2020,230,,115',
    'North,2021,125,,62.5',
    'North,2020,110,,55',
    'Both,2020,340,,170',
    'North,2019,100,,50',
  ]);
  expect((await lines('sums')).toSorted()).toEqual(['North,117.5,2', '南部,215,2']);
  expect(named('Sums by region').kind).toBe('result');
  expect(named('Sums').kind).toBe('chart');
  expect((await table('cases')).columns.map(({ name }) => name)).toContain('predicted_2');
});
