import { runProcedure } from '@main/procedures/run-procedure';
import { silentContext } from '@shared/jobs/context';
import { describe, expect, test } from 'vitest';
import { asClasses, NO_EFFECT, wideNoise } from '../../support/no-effect';

const run = async (procedure, table, options = {}) =>
  (await runProcedure({ procedure, table, options: { target: ['y'], explain: [], ...options } }, silentContext)).result;

/** The verdict says that the model is better than a guess. */
const claims = ({ blocks }) => ['good', 'plain'].includes(blocks.find(({ id }) => id === 'verdict').tone);

async function shareOfClaims(runs, result) {
  let count = 0;
  for (let seed = 1; seed <= runs; seed++) count += Number(claims(await result(seed)));
  return count / runs;
}

// All learners share their folds and their verdict, so the quick ones are run often on every kind of table.
describe.each(Object.entries(NO_EFFECT))('%s', (_name, make) => {
  test('a model of numbers or of classes seldom claims an effect that is not there', async () => {
    expect(await shareOfClaims(60, (seed) => run('linear', make(seed)))).toBeLessThanOrEqual(0.1);
    expect(await shareOfClaims(40, (seed) => run('discriminant', asClasses(make(seed))))).toBeLessThanOrEqual(0.1);
  });

  test('a strong effect is found', async () => {
    expect(await shareOfClaims(10, (seed) => run('linear', make(seed, 30)))).toBeGreaterThanOrEqual(0.7);
  });
});

test.each([
  ['network', {}],
  ['rbf', {}],
  ['anfis', {}],
  ['classic', {}],
  ['svm', {}],
  ['tree', {}],
  ['forest', { trees: 50 }],
  ['boosting', {}],
  ['elm', {}],
  ['neighbours', {}],
  ['bagging', { members: 3 }],
  ['staged', { first: ['a', 'b'], second: ['c'] }],
])('%s claims an effect in at most one of ten such tables', async (procedure, options) => {
  const makers = Object.values(NO_EFFECT);
  const tableFor = (seed) => {
    const table = makers[seed % makers.length](seed);
    return procedure === 'classic' ? asClasses(table) : table;
  };
  expect(await shareOfClaims(10, (seed) => run(procedure, tableFor(seed), options))).toBeLessThanOrEqual(0.1);
});

test('noise that passed a screening is no better than guessing', async () => {
  const screened = async (seed) => {
    const table = wideNoise(seed);
    const request = { procedure: 'compare-groups', table, options: { group: ['y'] } };
    const { next } = (await runProcedure(request, silentContext)).result;
    const { procedure, options } = next[seed <= 3 ? 0 : 1];
    return run(procedure, table, options);
  };
  expect(await shareOfClaims(20, screened)).toBeLessThanOrEqual(0.1);
});
