import { applyModel } from '@main/modelling/apply-model';
import { whatIf } from '@main/modelling/what-if';
import { blockSchema } from '@shared/output/blocks';
import { numberColumn, tableOf, textColumn } from '@shared/table/table';
import { describe, expect, test } from 'vitest';
import { simulate } from '../../support/modelling';
import { expectWrittenUp } from '../../support/write-up';
import { run } from './support';

const ROWS = 90;
const colour = textColumn(
  'colour',
  Array.from({ length: ROWS }, (_, row) => (row % 11 ? ['red', 'green', 'blue'][row % 3] : null)),
);
const withColour = (table) => tableOf([...table.columns, colour]);
const tables = {
  numbers: withColour(simulate(ROWS, 2, ([a, b], noise) => 2 * a + Math.abs(b) + 0.1 * noise)),
  classes: withColour(simulate(ROWS, 2, ([a]) => (a > 0.5 ? 'high' : a < -0.5 ? 'low' : 'middle'))),
};
const awkward = [
  tableOf([numberColumn('x', [1, 2, 3, 4]), numberColumn('y', [1.5, 2, 4, 3])]),
  tableOf([numberColumn('x', [0, 0, 0, 0, 0, 1]), numberColumn('y', [7.5, 7.5, 7.5, 7.5, 2, 1e9])]),
  tableOf([numberColumn('x', [1, 2, 3, 4]), textColumn('y', ['a', 'a', 'b', 'c'])]),
  tableOf([
    numberColumn('x', [5, 5, 5, NaN, 5, 6]),
    textColumn('z', ['p', 'p', 'p', 'p', 'q', null]),
    textColumn('y', ['a', 'a', 'b', 'b', 'a', 'b']),
  ]),
];

const both = ['numbers', 'classes'];
const METHODS = [
  ...['rbf', 'linear', 'polynomial'].map((kernel) => ['svm', { kernel }, both]),
  ['tree', { method: 'cart' }, both],
  ['tree', { method: 'c45' }, ['classes']],
  ['tree', { method: 'id3' }, ['classes']],
  ['tree', { summarise: 'svm' }, both],
  ['forest', { trees: 20 }, both],
  ['neighbours', { method: 'knn' }, both],
  ...['template', 'membership'].map((method) => ['neighbours', { method }, ['classes']]),
  ['bagging', { learner: 'tree', members: 4 }, both],
  ...['vote', 'integral'].map((fusion) => ['bagging', { fusion, members: 3 }, ['classes']]),
  ...['kmeans', 'random', 'ols', 'gradient', 'radius', 'online'].map((centres) => ['rbf', { centres }, both]),
  ...['normalised', 'ellipse', 'bars'].map((shape) => ['rbf', { shape, units: 8 }, both]),
  ['rbf', { widths: 'spread', weights: 'lms', units: 20 }, ['numbers']],
  ['rbf', { method: 'grnn' }, ['numbers']],
  ...['pnn', 'rbpnn'].map((method) => ['rbf', { method }, ['classes']]),
  ['rbf', { method: 'wavelet', units: 4 }, both],
  ['anfis', { start: 'cluster', rules: 2 }, both],
  ['anfis', { start: 'grid', epochs: 2 }, ['numbers']],
  ...['lvq', 'perceptron', 'adaline', 'counterprop'].map((method) => ['classic', { method, epochs: 20 }, ['classes']]),
  // It gives every input an equal say, so idle ones would drown the signal.
  ['classic', { method: 'hopfield' }, ['classes'], { inputs: ['x1'] }],
  ['classic', { rule: 'lvq2.1', units: 9 }, ['classes']],
  ['compare', { learners: ['linear', 'svm', 'knn', 'pnn'] }, both],
];

describe.each(METHODS)('%s %j', (procedure, settings: object, tasks, roles: object = {}) => {
  test.each(tasks)('beats guessing on %s, and its saved model repeats its predictions', async (task) => {
    const { result, measures, model, column } = await run(procedure, tables[task], {
      ...roles,
      target: ['y'],
      folds: 2,
      ...(task === 'classes' && { explain: [] }),
      ...settings,
    });
    expect(measures.testR2 ?? measures.testAccuracy).toBeGreaterThan(task === 'numbers' ? 0.4 : 0.5);
    expectWrittenUp(result);
    for (const block of result.blocks) blockSchema.parse(block);
    expect([...applyModel(model, tables[task]).columns[0].values]).toEqual(column('predicted'));
    expect(whatIf(model, ['0', '1', 'red'])[0].id).toBe('answer');
  });

  test('gives finite predictions from tiny and degenerate tables', async () => {
    for (const table of awkward.filter(({ columns }) =>
      tasks.includes(columns.at(-1).type === 'text' ? 'classes' : 'numbers'),
    )) {
      const { model } = await run(procedure, table, { target: ['y'], folds: 2, explain: [], ...settings });
      const answer = applyModel(model, table).columns.find(({ type }) => type === 'number');
      expect(answer.values.every(Number.isFinite)).toBe(true);
    }
  });
});
