import { createRandom, normal } from '@main/core/random';
import { numberColumn, tableOf, textColumn } from '@shared/table/table';
import { run } from '../../procedures/learners/support';

/** Whole numbers, so that distances tie, with gaps and categories. */
function rowsFrom(seed: number, count: number) {
  const random = createRandom(seed);
  const cases = Array.from({ length: count }, () => {
    const [a, b, kind] = [normal(random), Math.floor(random() * 5), 'pqrs'[Math.floor(random() * 4)]];
    const y = a * (b - 2) + 2 * Number(kind === 'q') + 0.3 * normal(random);
    return { a: random() < 0.1 ? NaN : a, b, kind: random() < 0.1 ? null : kind, y };
  });
  const of = (value) => cases.map(value);
  return tableOf([
    ...['a', 'b', 'y'].map((name) =>
      numberColumn(
        name,
        of((own) => own[name]),
      ),
    ),
    textColumn(
      'kind',
      of(({ kind }) => kind),
    ),
    textColumn(
      'three',
      of(({ y }) => (y < 0 ? 'low' : y < 1.5 ? 'mid' : 'high')),
    ),
    textColumn(
      'two',
      of(({ y }) => String(y > 0.5)),
    ),
  ]);
}

const training = rowsFrom(1, 90);
export const newRows = rowsFrom(2, 15);

/** Every kind of predictor, and every way in which each is worked out. */
const RUNS: [procedure: string, target: string, options: object][] = [
  ['forest', 'y', { trees: 5 }],
  ['tree', 'three', { method: 'c45' }],
  ['boosting', 'y', { trees: 12 }],
  ['boosting', 'two', { trees: 12 }],
  ['boosting', 'three', { trees: 12 }],
  ['svm', 'y', { cost: 4, gamma: 0.2 }],
  ['svm', 'three', { kernel: 'polynomial', cost: 1, gamma: 0.2 }],
  ['svm', 'two', { kernel: 'linear', cost: 1 }],
  ['elm', 'three', { units: 8 }],
  ['elm', 'y', { kernel: 'rbf', cost: 10, gamma: 0.2 }],
  ['neighbours', 'y', { neighbours: 4 }],
  ['neighbours', 'three', { neighbours: 5, weighting: 'equal', inputs: ['a'] }],
  ['neighbours', 'three', { method: 'membership' }],
  ['rbf', 'three', { method: 'pnn' }],
  ['rbf', 'y', { units: 5, shape: 'bars' }],
  ['rbf', 'two', { units: 5, shape: 'ellipse' }],
  ['rbf', 'y', { method: 'wavelet', units: 3 }],
  ['anfis', 'y', { inputs: ['a', 'b'] }],
  ['logistic', 'two', { link: 'probit' }],
  ['logistic', 'two', { ordinal: true }],
  ['linear', 'y', { terms: ['a^2', 'LN(b)', 'a*kind'] }],
  ['bagging', 'three', { members: 3, learner: 'tree', fusion: 'vote' }],
  ['bagging', 'three', { members: 3, learner: 'tree', fusion: 'integral' }],
  ['compare', 'y', { learners: ['network', 'kelm', 'knn', 'svm'] }],
];

export const FITS = RUNS.map(([procedure, target, options]) => {
  const all = { target: [target], inputs: ['a', 'b', 'kind'], validation: 'none', explain: [], ...options };
  let fitted;
  return {
    name: `${procedure} of ${target} with ${JSON.stringify(options)}`,
    fit: async () => (await (fitted ??= run(procedure, training, all))).model,
  };
});
