import { join } from 'node:path';
import { expect, test } from 'vitest';
import { almanac, almanacJson, examples } from '../support/cli';
import { scratchFolder } from '../support/scratch';

test('regressions reads the results of a project: all that fit, or by name or number', () => {
  const project = ['--project', join(scratchFolder(), 'study.almanac')];
  const iris = join(examples, 'iris.csv');
  const [first, second] = almanacJson('import', iris).columns.map(({ name }) => name as string);
  for (const target of [first, second]) almanac('run', 'linear', iris, '--target', target, ...project);
  const outcomes = (...flags) =>
    almanacJson('run', 'regressions', ...project, ...flags).blocks[0].columns.flatMap(({ group }) => group ?? []);
  expect(outcomes()).toEqual([first, second]);
  expect(outcomes('--results', `2,Linear Regression: ${first}`)).toEqual([second, first]);
  expect(almanac('run', 'regressions', ...project, '--results', '3').stderr).toMatch(
    /3 names no one result.*1 = Linear/,
  );
});
