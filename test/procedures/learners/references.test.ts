import { join } from 'node:path';
import { fromColumns } from '@main/core/algebra/matrix';
import { rowsOf, weightedSums } from '@main/core/algebra/rows';
import { ridgeWeights } from '@main/core/radial/output-weights';
import { responses } from '@main/core/radial/units';
import { summarise } from '@main/core/statistics/summary';
import { applyModel } from '@main/modelling/apply-model';
import { translate } from '@shared/locales/translate';
import { rowsWhere, takeRows } from '@shared/table/rows';
import { numberColumn, tableOf, textColumn } from '@shared/table/table';
import { expect, test } from 'vitest';
import { examples } from '../../support/cli';
import { tableFrom } from '../../support/modelling';
import references from './references.json';
import { run } from './support';

const iris = await tableFrom(join(examples, 'iris.csv'));
const plain = { validation: 'none', scaling: 'zscore', explain: [] };
const classify = (procedure: string, options: object) =>
  run(procedure, iris, { ...plain, target: ['species'], ...options });
const regress = (procedure: string, options: object, table = iris) =>
  run(procedure, table, {
    ...plain,
    target: ['petal_width'],
    inputs: ['sepal_length', 'sepal_width', 'petal_length'],
    ...options,
  });
const codes = ({ column }) =>
  column('predicted')
    .map((name: string) => name[3])
    .join('');
const some = (values: ArrayLike<number>) => Array.from(values).filter((_, row) => row % 10 === 0);
const largestGap = (values: ArrayLike<number>, expected: number[]) =>
  Math.max(...expected.map((value, i) => Math.abs(value - values[i])));

test.each(Object.entries(references.svm))(
  'the %s machine has libsvm’s classes and support vectors',
  async (kernel, expected) => {
    const result = await classify('svm', { kernel, cost: 10, gamma: 0.25 });
    expect(codes(result)).toBe(expected.classes);
    expect(Math.abs(result.measures.supportVectors - expected.supportVectors)).toBeLessThanOrEqual(1);
  },
);

test.each([
  ['svr', 'svm', { cost: 4, gamma: 0.3, epsilon: 0.1 }, 2e-3],
  ['grnn', 'rbf', { method: 'grnn', width: 0.4 }, 1e-6],
  ['adaline', 'classic', { method: 'adaline', learningRate: 0.03 }, 5e-3],
])('%s predicts as the reference does', async (name, procedure, options, tolerance) => {
  expect(largestGap(some((await regress(procedure, options)).column('predicted')), references[name])).toBeLessThan(
    tolerance,
  );
});

test.each([
  ['cart', 'tree', { depth: 3, prune: false }],
  ['knn', 'neighbours', { neighbours: 7, weighting: 'equal' }],
  ['template', 'neighbours', { method: 'template' }],
  ['membership', 'neighbours', { method: 'membership' }],
])('%s classifies as the reference does', async (name, procedure, options) => {
  expect(codes(await classify(procedure, options))).toBe(references[name]);
});

test('PNN’s probabilities are those of a kernel density for each class', async () => {
  const { column } = await classify('rbf', { method: 'pnn', width: 0.5 });
  expect(largestGap(some(column('probability_versicolor')), references.pnn)).toBeLessThan(1e-6);
});

test('the radial-basis probabilistic network scores as least squares on each class’s summed kernels', async () => {
  const tenth = takeRows(
    iris,
    rowsWhere(150, (row) => row % 10 === 0),
  );
  const { column, model } = await run('rbf', tenth, {
    ...plain,
    target: ['species'],
    method: 'rbpnn',
    units: 15,
    width: 1,
  });
  const others = column('probability_virginica');
  const leads = column('probability_versicolor').map(
    (share, row) => Math.log(share / others[row]) / model.predictor.sharpness,
  );
  expect(largestGap(leads, references.rbpnn)).toBeLessThan(1e-4);
});

test('counter-propagation answers with each clump’s mean, drawn to the overall mean by half a row', async () => {
  const clumps = Array.from({ length: 30 }, (_, row) => row % 3);
  const means = [10, 50, 30];
  const table = tableOf([
    numberColumn(
      'x',
      clumps.map((clump, row) => 10 * clump + row / 100),
    ),
    numberColumn(
      'y',
      clumps.map((clump, row) => means[clump] + (row < 15 ? 1.5 : -1.5)),
    ),
  ]);
  const { column } = await run('classic', table, {
    ...plain,
    target: ['y'],
    task: 'regression',
    targetTransform: 'none',
    method: 'counterprop',
    units: 3,
  });
  const expected = clumps.map((clump) => (10 * means[clump] + 0.5 * 30) / 10.5);
  expect(largestGap(column('predicted'), expected)).toBeLessThan(1e-6);
});

test('cost-complexity pruning keeps scikit-learn’s subtree', async () => {
  const { measures, column } = await regress('tree', { complexity: 0.005, smallestLeaf: 5 });
  expect(measures.leaves).toBe(references.prunedCart.leaves);
  expect(largestGap(some(column('predicted')), references.prunedCart.predicted)).toBeLessThan(1e-6);
});

test('a forest predicts new rows as scikit-learn’s does, within the noise of its draws', async () => {
  const [even, odd] = [0, 1].map((side) =>
    takeRows(
      iris,
      rowsWhere(150, (row) => row % 2 === side),
    ),
  );
  const { model } = await regress('forest', { trees: 500, tried: 1, smallestLeaf: 1 }, even);
  expect(largestGap(some(applyModel(model, odd).columns[0].values), references.forest)).toBeLessThan(0.06);
});

test('Gaussian units and their least-squares weights agree with ridge regression on scikit-learn’s kernel', () => {
  const x = fromColumns(
    iris.columns.slice(0, 3).map(({ values }) => {
      const { mean, sd } = summarise(values);
      return values.map((value) => (value - mean) / sd);
    }),
  );
  const centres = rowsOf(x).filter((_, row) => row % 15 === 0);
  const units = { centres, widths: centres.map(() => [0.8]), response: 'gaussian' };
  const [weights] = ridgeWeights(
    { x, y: fromColumns([iris.columns[3].values]) },
    (part) => responses(units, part),
    [0.01],
  );
  expect(largestGap(some(weightedSums(responses(units, x), weights).values), references.rbf)).toBeLessThan(1e-6);
});

test('the density start, which hardly varies, ends within 1% of the least inertia', async () => {
  const { measures } = await run('kmeans', iris, { clusters: 3, start: 'density' });
  expect(measures.inertia / references.kmeans.inertia).toBeLessThan(1.01);
});

test.each(['kmeans++', 'random', 'competitive'])(
  'k-means from the %s start finds scikit-learn’s clusters',
  async (start) => {
    const { measures } = await run('kmeans', iris, { label: ['species'], clusters: 3, restarts: 50, start });
    for (const [name, value] of Object.entries(references.kmeans)) expect(measures[name], name).toBeCloseTo(value, 6);
  },
);

test.each(['id3', 'c45'])('%s finds the tree of Quinlan’s Saturday mornings (1986)', async (method) => {
  const coded = (name: string, letters: string, words: string[]) =>
    textColumn(
      name,
      letters.split('').map((letter) => words.find((word) => word.startsWith(letter))),
    );
  const mornings = tableOf([
    coded('outlook', 'ssorrrossrsoor', ['sunny', 'overcast', 'rain']),
    coded('temperature', 'hhhmcccmcmmmhm', ['hot', 'mild', 'cool']),
    coded('humidity', 'hhhhnnnhnnnhnh', ['high', 'normal']),
    coded('windy', 'ftfffttfffttft', ['true', 'false']),
    coded('class', 'NNPPPNPNPPPPPN', ['P', 'N']),
  ]);
  const { block } = await run('tree', mornings, { ...plain, target: ['class'], method, prune: false });
  expect(
    block('rules')
      .rows.map(([, condition, answer]) => `${translate(condition, 'en')}: ${answer}`)
      .sort(),
  ).toEqual([
    'outlook = overcast: P',
    'outlook = rain and windy = false: P',
    'outlook = rain and windy = true: N',
    'outlook = sunny and humidity = high: N',
    'outlook = sunny and humidity = normal: P',
  ]);
});

test('the perceptron learns AND and cannot learn XOR', async () => {
  const truth = (outputs: number[]) =>
    tableOf([numberColumn('a', [0, 0, 1, 1]), numberColumn('b', [0, 1, 0, 1]), numberColumn('y', outputs)]);
  const accuracy = async (outputs: number[]) =>
    (await run('classic', truth(outputs), { ...plain, target: ['y'], method: 'perceptron' })).measures.trainAccuracy;
  expect(await accuracy([0, 0, 0, 1])).toBe(1);
  expect(await accuracy([0, 1, 1, 0])).toBeLessThan(1);
});
