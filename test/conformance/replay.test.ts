import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { almanac, almanacJson, examples } from '../support/cli';
import { scratchFile, scratchFolder } from '../support/scratch';

const sales = (last: number) =>
  `year,sales\n${Array.from({ length: last - 2010 }, (_, i) => `${2011 + i},${50 + 3 * i + (i % 2)}`).join('\n')}\n`;
const recipe = (...steps: object[]) => JSON.stringify({ recipe: 1, steps });

test('a replay gives the same numbers, model and columns as the run that saved it', () => {
  const folder = scratchFolder();
  const at = (name: string) => join(folder, name);
  copyFileSync(join(examples, 'midges.csv'), at('midges.csv'));
  const saving = (name: string) => ['--save-model', at(`${name}.json`), '--save-data', at(`${name}.csv`)];
  const run = almanacJson(
    'run',
    'network',
    at('midges.csv'),
    '--target',
    'species',
    '--hidden',
    '3',
    '--save-recipe',
    at('r.yaml'),
    ...saving('run'),
  );
  const replayed = almanacJson('replay', at('r.yaml'), '--threads', '1', ...saving('replay'));
  expect({ ...replayed.results[0], name: undefined, timing: run.timing }).toEqual(run);
  expect(replayed.measures).toEqual(run.measures);
  for (const extension of ['json', 'csv'])
    expect(readFileSync(at(`replay.${extension}`), 'utf8')).toBe(readFileSync(at(`run.${extension}`), 'utf8'));
});

test('a project is refreshed in place from its own file, or from another', () => {
  const data = scratchFile('sales.csv', sales(2020));
  const project = join(dirname(data), 'study.almanac');
  almanacJson('run', 'forecast', data, '--target', 'sales', '--horizon', '1', '--project', project);
  writeFileSync(data, sales(2021));
  expect(almanac('replay', project).stdout).toContain('in 2022 (95%');
  const next = scratchFile('next.csv', sales(2023));
  expect(almanacJson('replay', project, next).measures).toEqual(
    almanacJson('run', 'forecast', next, '--target', 'sales', '--horizon', '1').measures,
  );
});

test('a recipe reads no file outside its folder unasked, and never overwrites its data', () => {
  const elsewhere = scratchFile('private.csv', sales(2015));
  const file = scratchFile('r.yaml', recipe({ do: 'import', files: [elsewhere], as: 'a' }));
  const project = join(dirname(file), 'p.almanac');
  expect(almanac('replay', file, '--project', project)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--allow-files'),
  });
  expect(existsSync(project)).toBe(false);
  expect(almanac('replay', file, '--allow-files').status).toBe(0);
  expect(almanac('replay', file, elsewhere, '--save-data', elsewhere).status).toBe(2);
});

test('an edit that does not fit stops the replay, unless it may be skipped', () => {
  const edit = {
    do: 'setCells',
    data: 'a',
    key: ['year'],
    columns: ['sales'],
    rows: [{ at: [2011], was: [5], now: [6] }],
  };
  const args = ['replay', scratchFile('r.yaml', recipe(edit)), scratchFile('a.csv', sales(2013))];
  expect(almanac(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining('--skip-edits') });
  expect(almanacJson(...args, '--skip-edits').warnings).toEqual([expect.stringContaining('2011')]);
});

test('a recipe goes on from a cut-off file only with consent', () => {
  const steps = recipe({ do: 'run', procedure: 'describe', data: 'a' });
  const args = ['replay', scratchFile('r.yaml', steps), scratchFile('a.csv', `${sales(2015)}2016`)];
  expect(almanac(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining('cut off') });
  expect(almanac(...args, '--accept-changes').status).toBe(0);
});

test('a project previews an edition, takes a match for a renamed column, and marks its report until it is updated', () => {
  const file = scratchFile('a.csv', sales(2015));
  const [project, report] = ['p.almanac', 'r.html'].map((name) => join(dirname(file), name));
  const describe = { do: 'run', procedure: 'describe', data: 'a', options: { variables: ['sales'] } };
  const edit = {
    do: 'setCells',
    data: 'a',
    key: ['year'],
    columns: ['sales'],
    rows: [{ at: [2011], was: [50], now: [5] }],
  };
  almanacJson('replay', scratchFile('r.yaml', recipe(describe, edit)), file, '--project', project);
  almanac('report', project, report);
  expect(readFileSync(report, 'utf8')).toContain('Out of date');
  expect(almanacJson('replay', project, '--update')).toMatchObject({ problems: [], measures: { 'sales.min': 5 } });

  const next = scratchFile('b.csv', sales(2016).replace('sales', 'turnover'));
  expect(almanacJson('replay', project, next, '--preview').changes.join()).toContain('--match "sales=turnover"');
  expect(almanacJson('replay', project, next, '--match', 'sales=turnover').measures).toMatchObject({
    'sales.n': 6,
    'sales.min': 5,
  });
});
