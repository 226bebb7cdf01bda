// A slice of test/stress/procedures.test.ts.
import { applyModel } from '@main/modelling/apply-model';
import { describe, expect, test } from 'vitest';
import { AWKWARD_TABLES, measuredAs, ordinaryTable, TRIALS } from '../support/awkward-tables';
import { expectSoundRun, runTrial } from '../support/sound-output';

/** These ignore the table's numbers, and would only take time. */
const trials = TRIALS.filter(
  ({ procedure }) => !/^(smith-pid|pendulum|cnn|images|gestures|documents)$/.test(procedure),
);

/** For each table, procedures that have all they need in it, and so may not refuse it. */
const MUST_SUCCEED = {
  'no rows': [],
  'one row': ['describe', 'frequencies', 'sort', 'compute', 'aggregate', 'transpose', 'append'],
  'one row repeated': ['describe', 'frequencies', 'duplicates', 'long', 'recode'],
  'all missing': ['sort', 'compute', 'append'],
  'values near 1e308': ['sort', 'long', 'transpose', 'crosstabs'],
  'values near 1e-300': ['sort', 'long', 'transpose', 'crosstabs'],
};

test.each(Object.entries(MUST_SUCCEED))(
  'every procedure gives a sound result or a reason on %s',
  async (name, needed) => {
    const table = AWKWARD_TABLES[name]();
    const succeeded = [];
    for (const trial of trials) if (await expectSoundRun(trial, table)) succeeded.push(trial.procedure);
    expect(succeeded).toEqual(expect.arrayContaining(needed));
  },
);

test('no procedure refuses the ordinary table', async () => {
  const table = ordinaryTable();
  const refused = [];
  const firsts = trials.filter(({ procedure }, at) => procedure !== trials[at - 1]?.procedure);
  for (const trial of firsts) if (!(await expectSoundRun(trial, table))) refused.push(trial.name);
  expect(refused).toEqual([]);
});

test.each([
  ['correlate', {}],
  ['rescale', { variables: ['x1'] }],
])('%s names a variable whose squares would overflow or vanish', async (procedure, options) => {
  const inUnitsOf = (unit: number) =>
    runTrial(
      { procedure, options },
      measuredAs(ordinaryTable(), (x) => x * unit, ['x1']),
    );
  await expect(inUnitsOf(1e150)).rejects.toThrow(/“x1” holds .* too large/);
  await expect(inUnitsOf(1e-300)).rejects.toThrow(/“x1” are too small/);
});

describe('a prediction that overflows', () => {
  const table = measuredAs(ordinaryTable(), (x) => x / 100);
  const fit = async () => (await runTrial({ procedure: 'linear', options: { target: ['y'] } }, table)).model.content;

  test('is left out, with a warning, for a row far outside the training range', async () => {
    const { columns, warnings } = applyModel(
      await fit(),
      measuredAs(table, (x, row) => (row ? x : 1.7e308), ['x1']),
    );
    expect([...columns[0].values.subarray(0, 2)].map(Number.isNaN)).toEqual([true, false]);
    expect(warnings).toContainEqual({ key: 'apply.overflows', values: { count: 1 } });
  });

  test('is otherwise the model’s fault', async () => {
    const model = await fit();
    model.predictor.members[0].layers[0].weights[0].fill(1.7e308);
    model.targets[0].scale = 1e300;
    expect(() => applyModel(model, table)).toThrow(/too extreme/);
  });
});
