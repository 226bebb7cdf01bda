import { createRandom, normal } from '@main/core/random';
import { discriminationOf } from '@main/modelling/scoring/discrimination';
import { areaUnderCurve, separate } from '@main/modelling/scoring/class-scores';
import { runProcedure } from '@main/procedures/run-procedure';
import { silentContext } from '@shared/jobs/context';
import { paragraph, translate } from '@shared/locales/translate';
import { numberColumn, tableOf, textColumn } from '@shared/table/table';
import { expect, test } from 'vitest';

const random = createRandom(5);
const times = (count, value) => Array.from({ length: count }, (_, row) => value(row));
const x = times(200, () => normal(random));
const z = times(200, (row) => (row % 25 === 0 ? NaN : normal(random)));
const table = tableOf([
  numberColumn('x', x, { label: 'Dose', unit: 'mg' }),
  numberColumn('z', z),
  numberColumn(
    'flat',
    x.map(() => 1),
  ),
  textColumn(
    'region',
    times(200, (row) => `r${row % 8}`),
  ),
  numberColumn(
    'y',
    x.map((value, row) => value + (row % 8) + normal(random)),
  ),
  textColumn(
    'ill',
    x.map((value) => (value + 1.3 * normal(random) > 1.8 ? 'yes' : 'no')),
  ),
]);

async function written(procedure, options, context = silentContext) {
  const { result, model } = await runProcedure({ procedure, table, options }, context);
  const block = (id) => result.blocks.find((own) => own.id === id);
  return {
    ...result,
    model,
    block,
    methods: paragraph(result.methods, 'en'),
    reading: paragraph(result.reading, 'en'),
  };
}

test('Methods counts the rows of the fit, and says why others were left out', async () => {
  const inputs = ['x', 'z', 'flat'];
  const { methods } = await written('linear', { target: ['y'], inputs });
  expect(methods).toMatch(
    /regressed on Dose and z\. Of 200 cases, 192 .*8 with a missing predictor.*least squares.*fitted to 192 cases/,
  );
  expect(methods).not.toMatch(/replaced by|without the outcome/);
  const held = await written('logistic', { target: ['ill'], inputs, validation: 'holdout' });
  expect(held.methods).toContain(`a training set of ${held.measures.n} and a test set`);
});

test('a regression leads with its effects, and sums up a region in one sentence', async () => {
  const { blocks, reading, model } = await written('linear', { target: ['y'], inputs: ['x', 'region'] });
  expect(blocks[0].id).toBe('coefficients');
  expect(reading).toMatch(
    /Each increase of 1 mg in Dose.*Of the 7 other categories of region, \d differed significantly from r0/,
  );
  expect(translate(model.summary.description, 'en')).toBe('Linear regression');
});

test('neither the cut-off nor a rare class changes the verdict on a classifier', async () => {
  for (const cutoff of [0.02, 0.5, 0.9]) {
    const { verdict, block } = await written('logistic', { target: ['ill'], inputs: ['x'], cutoff });
    expect([verdict, block('verdict').tone]).toEqual(['better', 'good']);
  }
});

test('the area and its error are DeLong’s', () => {
  const observed = Float64Array.from(x, (value) => Number(value + normal(random) > 0.5));
  const scores = Float64Array.from(x, (value) => Math.round(4 * value));
  const { auc, deviations } = discriminationOf({
    observed: { rows: 200, columns: 1, values: observed },
    predicted: { rows: 200, columns: 2, values: Float64Array.from([...scores.map((score) => -score), ...scores]) },
  });
  const reference = areaUnderCurve(separate(observed, scores, 1));
  expect(auc).toBeCloseTo(reference.auc, 12);
  expect(Math.hypot(...deviations) / 200 / reference.se).toBeCloseTo(1, 1);
});

test('GA-BP says so, and a stopped search counts only the runs that ended', async () => {
  const options = { target: ['y'], inputs: ['x'], hidden: [2], epochs: 5, validation: 'none' };
  expect((await written('network', { ...options, genetic: 'start', generations: 4 })).methods).toMatch(
    /GA-BP.*4 generations/,
  );
  const fits = new Set();
  const context = { ...silentContext, shouldStop: () => fits.size > 2, epoch: ({ fit }) => fits.add(fit) };
  context.map = async (task, shared, inputs) => inputs.map((input) => task.run(shared, input, context));
  expect((await written('network', { ...options, restarts: 100 }, context)).methods).toContain('Of 2 runs');
});

test('importance is given in shares', async () => {
  const { block } = await written('tree', { target: ['y'], inputs: ['x', 'z', 'region'] });
  expect(block('importance').rows.reduce((total, [, share]) => total + share, 0)).toBeCloseTo(1, 12);
});

test('a comparison’s text and table test against the same method', async () => {
  const { block, reading } = await written('compare', {
    target: ['y'],
    inputs: ['x', 'region'],
    learners: ['linear', 'tree', 'knn'],
  });
  const rows = block('leaderboard').rows.filter(([name]) => name.key !== 'compare.saved');
  const [behind] = /The error was significantly higher for [^(]*/.exec(reading);
  expect(rows[0][4]).toBe('');
  for (const [name, , , , p] of rows.slice(1)) expect(behind.includes(translate(name, 'en'))).toBe(p < 0.05);
});
