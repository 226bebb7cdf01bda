import { join } from 'node:path';
import { applyModel } from '@main/modelling/apply-model';
import { ruleOfThumbSizes } from '@main/procedures/learners/network/candidates';
import { silentContext } from '@shared/jobs/context';
import { resultSchema } from '@shared/output/result';
import { TRAINERS } from '@shared/procedures/learners/network/declaration';
import { numberColumn, tableOf } from '@shared/table/table';
import { describe, expect, test } from 'vitest';
import { examples } from '../../../support/cli';
import { fitNetwork, simulate, tableFrom } from '../../../support/modelling';

const curve = ([a, b], noise) => 100 + 10 * (Math.sin(2 * a) + a * b + 0.1 * noise);
const curved = simulate(150, 2, curve);
const classes = simulate(150, 2, ([a, b]) => (a * b > 0 ? 'same' : 'different'));
const quick = { hidden: [6], trainer: 'lm', validation: 'holdout', explain: [] };
const sizesOf = ({ layers }) => layers.map(({ biases }) => biases.length);

describe('by default', () => {
  test('a curved relation is called better, and its score and intervals hold on new rows', async () => {
    const run = await fitNetwork(curved);
    expect(resultSchema.safeParse(run).error).toBeUndefined();
    expect(run.blocks.filter(({ folded }) => !folded).map(({ id }) => id)).toEqual([
      'verdict',
      'scores',
      'predicted:y',
      'errors:y',
      'importance-chart',
      'importance',
      'cases',
      'network',
      'performance',
    ]);
    expect(run.verdict).toBe('better');
    expect(run.measures.testRmse).toBeLessThan(run.measures.linearRmse / 3);
    const fresh = simulate(1000, 2, curve, 2);
    const [, lower, upper] = applyModel(run.model, fresh).columns.map(({ values }) => values);
    const covered = fresh.columns[2].values.filter((y, row) => lower[row] <= y && y <= upper[row]).length;
    expect(Math.abs(covered / 1000 - 0.95)).toBeLessThan(0.04);
  });

  test('noise is not called better, and a straight line is matched even far outside the data', async () => {
    const noise = await fitNetwork(simulate(60, 4, (_, error) => error));
    expect([noise.verdict === 'better', noise.block('verdict').tone]).toEqual([false, 'bad']);
    const straight = await fitNetwork(simulate(40, 1, ([x]) => 3 * x + 1));
    expect(straight.verdict).toBe('same');
    expect(applyModel(straight.model, tableOf([numberColumn('x1', [10])])).columns[0].values[0]).toBeCloseTo(31, 1);
  });

  test('the fifteen midges are told apart', async () => {
    const run = await fitNetwork(await tableFrom(join(examples, 'midges.csv')), { target: ['species'] });
    expect(run.measures.testAccuracy).toBeGreaterThan(0.9);
    expect(run.savedColumns[0].values.includes(null)).toBe(false);
  });

  test.each([{}, { hidden: [4] }, { hidden: [4], task: 'regression' }, { hidden: [4], trainer: 'lm' }])(
    'the four rows of XOR are learnt (%j)',
    async (options) => {
      const xor = tableOf([
        numberColumn('a', [0, 0, 1, 1]),
        numberColumn('b', [0, 1, 0, 1]),
        numberColumn('y', [0, 1, 1, 0]),
      ]);
      const { savedColumns } = await fitNetwork(xor, { ...options, validation: 'none' });
      expect([...savedColumns[0].values].map((value) => Math.round(Math.abs(value)))).toEqual([0, 1, 1, 0]);
    },
  );

  test('inputs that span many powers of ten are compressed', async () => {
    const table = tableOf(
      classes.columns.map((column) =>
        column.type === 'text' ? column : { ...column, values: column.values.map((x) => 10 ** (1.5 * x)) },
      ),
    );
    expect((await fitNetwork(table, { explain: [] })).measures.testAccuracy).toBeGreaterThan(0.87);
  });
});

describe('by hand', () => {
  test.each(TRAINERS)('%s trains one network of the given shape', async (trainer) => {
    const options = {
      ...quick,
      trainer,
      hidden: [5, 3],
      epochs: 60,
      maxFail: 60,
      learningRate: trainer === 'auto' ? null : 0.1,
    };
    for (const table of [curved, classes]) {
      const run = await fitNetwork(table, options);
      expect(run.model.predictor.members.map(sizesOf)).toEqual([[5, 3, table === curved ? 1 : 2]]);
      const errors = run.block('performance').series[0].y;
      expect(errors.at(-1)).toBeLessThan(errors[0]);
    }
  });

  test('without validation every row is fitted, and no test score or verdict is claimed', async () => {
    const run = await fitNetwork(curved, { ...quick, validation: 'none', epochs: 50 });
    expect([run.verdict, run.measures.testRmse, run.block('scores').rows[0][1]]).toEqual([undefined, undefined, 150]);
    const squares = run.savedColumns[0].values.map(
      (predicted, row) => (predicted - curved.columns[2].values[row]) ** 2,
    );
    expect(run.measures.trainRmse).toBeCloseTo(Math.sqrt(squares.reduce((a, b) => a + b) / 150), 10);
  });

  test.each([
    { scaling: 'symmetric', initial: 'nguyen-widrow' },
    { scaling: 'narrow', activation: 'logsig', outputActivation: 'logsig', shapeFactor: 2, initial: 'range' },
    { scaling: 'maximum', directLinks: true, decay: 1e-6 },
    { scaling: 'unit', pca: 2, targetTransform: 'log' },
    { genetic: 'start', generations: 5 },
  ])('%j fits the curve', async (options) => {
    const run = await fitNetwork(curved, { ...quick, ...options, hidden: [8], validation: 'none', epochs: 100 });
    expect(run.measures.trainR2).toBeGreaterThan(0.97);
  });

  test('MATLAB’s names are accepted', async () => {
    const own = await fitNetwork(curved, { ...quick, trainer: 'gdx', scaling: 'symmetric', activation: 'relu' });
    const matlab = await fitNetwork(curved, {
      ...quick,
      trainer: 'traingdx',
      scaling: 'mapminmax',
      activation: 'poslin',
    });
    expect(matlab.model).toEqual(own.model);
  });

  test('no setting is ignored in silence', async () => {
    const linked = await fitNetwork(curved, { directLinks: true, validation: 'none', explain: [] });
    expect(linked.model.predictor.members.map(({ direct }) => direct.length)).toEqual([1]);
    const { warningText } = await fitNetwork(curved, { ...quick, trainer: 'gdx', batchSize: 1, learningRate: 0.1 });
    expect(warningText.match(/.* was ignored/g)).toEqual(['“Batch size” was ignored']);
  });

  test('a tuned network fits as closely when the variables are scaled to a narrow range', async () => {
    const run = await fitNetwork(curved, { hidden: [10], scaling: 'narrow', validation: 'none', explain: [] });
    expect(run.measures.trainR2).toBeGreaterThan(0.95);
  });

  test('the seed decides the result', async () => {
    const [first, again, other] = await Promise.all([1, 1, 2].map((seed) => fitNetwork(curved, { ...quick, seed })));
    expect(again.model).toEqual(first.model);
    expect(other.model).not.toEqual(first.model);
  });

  test('restarts and the size search keep the lowest validation error', async () => {
    const keptIsLeast = ({ rows }, column) =>
      rows.find((row) => row.at(-1))[column] === Math.min(...rows.map((row) => row[column]));
    const restarts = (await fitNetwork(curved, { ...quick, restarts: 4 })).block('restarts');
    expect(keptIsLeast({ rows: restarts.rows.slice(0, 4) }, 2)).toBe(true);
    const search = await fitNetwork(curved, { ...quick, hidden: null, search: 'layers', epochs: 5 });
    expect(keptIsLeast(search.block('search'), 3)).toBe(true);
    expect(search.block('search-chart').series).toHaveLength(3);
    expect(ruleOfThumbSizes(13, 3)).toEqual([4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]);
  });

  test('the genetic search keeps the inputs that matter', async () => {
    const run = await fitNetwork(simulate(150, 5, curve), {
      ...quick,
      hidden: null,
      genetic: 'structure',
      population: 8,
      generations: 5,
      epochs: 30,
    });
    const [weights] = run.model.predictor.members[0].layers[0].weights;
    expect(weights.slice(0, 2).includes(0)).toBe(false);
    expect(weights.includes(0)).toBe(true);
  });

  test('class weights and a lower cut-off both find more of a rare class', async () => {
    const rare = simulate(400, 2, ([a], noise) => (a + noise > 1.8 ? 'ill' : 'well'));
    const sensitivity = async (options) =>
      (await fitNetwork(rare, { hidden: [2], validation: 'none', explain: [], ...options })).measures.trainSensitivity;
    const plain = await sensitivity({});
    expect(await sensitivity({ classWeights: 'balanced' })).toBeGreaterThan(plain + 0.2);
    expect(await sensitivity({ cutoff: 0.1 })).toBeGreaterThan(plain + 0.2);
  });

  test('an overfitted network is pointed out', async () => {
    const run = await fitNetwork(
      simulate(40, 3, ([a], noise) => a + noise),
      { hidden: [12], trainer: 'lm', validation: 'kfold', validationShare: 0, epochs: 40 },
    );
    expect(run.warningText).toMatch(/overfitting/);
  });
});

test('Stop keeps the best so far and says so', async () => {
  const reports = [];
  const context = {
    ...silentContext,
    epoch: (report) => reports.push(report),
    shouldStop: () => reports.length >= 5,
    map: async (task, shared, inputs) => inputs.map((input) => task.run(shared, input, context)),
  };
  const run = await fitNetwork(curved, { ...quick, validation: 'kfold', restarts: 3 }, context);
  expect(reports.map(({ epoch }) => epoch)).toEqual([1, 2, 3, 4, 5]);
  expect(Number.isFinite(reports[4].mu + reports[4].gradient + reports[4].validationError)).toBe(true);
  expect(run.warningText).toMatch(/stopped early/);
  expect([run.verdict, run.measures.trainR2 > 0.3]).toEqual([undefined, true]);
});

test('Stop while the data is being prepared keeps no untrained model', async () => {
  await expect(fitNetwork(curved, {}, { ...silentContext, shouldStop: () => true })).rejects.toThrow(
    /no model to keep/,
  );
});
