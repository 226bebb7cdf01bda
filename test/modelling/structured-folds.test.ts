import { createRandom, shuffleInPlace } from '@main/core/random';
import { readModelFrame } from '@main/modelling/model-frame';
import { learningRows, planValidation } from '@main/modelling/validation/plan';
import { splittable } from '@main/modelling/validation/structure';
import { runProcedure } from '@main/procedures/run-procedure';
import { indices } from '@shared/arrays/indices';
import { silentContext } from '@shared/jobs/context';
import { paragraph } from '@shared/locales/translate';
import { AUTOMATIC_VALIDATION } from '@shared/procedures/modelling-options';
import { withStructure } from '@shared/structure/find-structure';
import { takeRows } from '@shared/table/rows';
import { columnNamed } from '@shared/table/table';
import { expect, test } from 'vitest';
import { NO_EFFECT } from '../support/no-effect';

const panel = withStructure(NO_EFFECT['a panel'](1));

function foldsOf(table, inputs, options = {}) {
  const { frame } = readModelFrame(table, { target: ['y'], inputs, task: 'auto' });
  const { scheme, splits } = planValidation(
    table,
    splittable(frame),
    { ...AUTOMATIC_VALIDATION, seed: 1, ...options },
    true,
  );
  const sides = (name) =>
    splits
      .filter(({ test: rows }) => rows.length > 0)
      .map((split) =>
        [learningRows(split), split.test].map((rows) =>
          Array.from(rows, (row) => columnNamed(table, name).values[row]),
        ),
      );
  return { scheme, sides, fitted: learningRows(splits[0]).length };
}

test.each(['auto', 'kfold', 'holdout', 'refit', 'loo'])('%s keeps the rows of a region together', (validation) => {
  const sides = foldsOf(panel, ['a'], { validation }).sides('region');
  expect(sides.length).toBeGreaterThan(0);
  for (const [learnt, tested] of sides) expect(tested.filter((region) => learnt.includes(region))).toEqual([]);
});

test.each([
  ['a region that is an input', panel, ['a', 'region']],
  ['one series', withStructure(NO_EFFECT['random walks'](1)), ['a']],
  ['a panel of few regions', withStructure(NO_EFFECT['a panel of three'](1)), ['a']],
])('%s is tested on later years, and the kept model learns from all', (_name, table, inputs) => {
  const { scheme, sides, fitted } = foldsOf(table, inputs);
  expect([scheme, fitted]).toEqual(['rolling', table.rowCount]);
  for (const [learnt, tested] of sides('year')) expect(Math.max(...learnt)).toBeLessThan(Math.min(...tested));
});

const run = (table, options = {}) =>
  runProcedure({ procedure: 'neighbours', table, options: { target: ['y'], ...options } }, silentContext);

test.each(['a panel', 'drifting walks'])('shuffling %s changes no score and no prediction', async (name) => {
  const table = NO_EFFECT[name](2);
  const order = shuffleInPlace(indices(table.rowCount), createRandom(1));
  const [plain, shuffled] = [await run(table), await run(takeRows(table, order))];
  expect(shuffled.result.measures).toEqual(plain.result.measures);
  expect([...shuffled.savedColumns[0].values]).toEqual(Array.from(order, (row) => plain.savedColumns[0].values[row]));
});

test('a shared trend earns a model nothing, and Methods says how it was tested', async () => {
  const { result } = await run(NO_EFFECT['a panel that grows'](3));
  expect(result.measures.testR2).toBeGreaterThan(0.2);
  expect(result.verdict).not.toBe('better');
  expect(paragraph(result.methods, 'en')).toMatch(/same region together.*prediction by each period’s mean/);
});
