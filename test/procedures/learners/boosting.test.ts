import { columnOf, fromColumns } from '@main/core/algebra/matrix';
import { rowsOf, weightedSums } from '@main/core/algebra/rows';
import { kernelRidge } from '@main/core/radial/kernel-ridge';
import { responses } from '@main/core/radial/units';
import { createRandom, normal } from '@main/core/random';
import { applyModel } from '@main/modelling/apply-model';
import { matchInputs } from '@main/modelling/match-inputs';
import { predictRows } from '@main/modelling/predict-rows';
import { indices } from '@shared/arrays/indices';
import { mean, sequence } from '@shared/arrays/numbers';
import { numberColumn, tableOf, textColumn } from '@shared/table/table';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { simulate } from '../../support/modelling';
import { run } from './support';

const once = { target: ['y'], validation: 'none', explain: [] };
const stump = { ...once, trees: 1, depth: 1, learningRate: 1, subsample: 1, penalty: 0.001 };
const squaredError = (y, predicted) => mean(y.map((value, row) => (value - predicted[row]) ** 2));

test('one stump is the best of all cuts, whether its rows are few or many', () =>
  fc.assert(
    fc.asyncProperty(fc.integer({ min: 12, max: 60 }), fc.nat(), async (rows, seed) => {
      const random = createRandom(seed);
      const x = sequence(rows, (row) => row % 5);
      const y = x.map((level) => Math.sin(level + seed) + normal(random));
      const table = tableOf([numberColumn('x', x), numberColumn('y', y)]);
      const errors = [0, 1, 2, 3].map((cut) => {
        const means = [false, true].map((side) => mean(y.filter((_, row) => x[row] > cut === side)));
        return squaredError(
          y,
          x.map((level) => means[Number(level > cut)]),
        );
      });
      const { column } = await run('boosting', table, { ...stump, task: 'regression' });
      expect(squaredError(y, column('predicted'))).toBeCloseTo(Math.min(...errors), 5);
    }),
    { numRuns: 15 },
  ));

test('one split sends gaps to the side that they resemble, and parts categories into any two groups', async () => {
  for (const like of [0, 4]) {
    const x = sequence(60, (row) => (row % 6 === 5 ? NaN : row % 6));
    const y = x.map((value) => ((Number.isNaN(value) ? like : value) >= 2 ? 10.5 : 0));
    const table = tableOf([numberColumn('x', x), numberColumn('y', y)]);
    const { model } = await run('boosting', table, { ...stump, task: 'regression' });
    expect(squaredError(y, predictRows(model, matchInputs(model.inputs, table), indices(60)).values)).toBeLessThan(
      1e-4,
    );
  }
  const kinds = Array.from({ length: 80 }, (_, row) => 'abcdefgh'[row % 8]);
  const y = kinds.map((kind) => ('bdeh'.includes(kind) ? 3.5 : 1));
  const { column } = await run('boosting', tableOf([textColumn('kind', kinds), numberColumn('y', y)]), {
    ...stump,
    task: 'regression',
  });
  expect(squaredError(y, column('predicted'))).toBeLessThan(1e-4);
});

test('a leaf of a classifier takes Newton’s step on the log-odds', async () => {
  const x = sequence(40, (row) => Number(row < 20));
  const y = Array.from(x, (_, row) => (row < 15 || row >= 35 ? 'a' : 'b'));
  const { column } = await run('boosting', tableOf([numberColumn('x', x), textColumn('y', y)]), {
    ...stump,
    penalty: 1,
  });
  // The gradient is 15 − 10, and the curvature 20/4.
  expect(column('probability_a')[0]).toBeCloseTo(1 / (1 + Math.exp(-5 / 6)), 5);
});

test('it stops early on noise, and goes on where there is a signal', async () => {
  const [noise, signal] = await Promise.all(
    [0, 5].map((gain) =>
      run(
        'boosting',
        simulate(200, 3, ([a, b], own) => gain * a * b + own),
        once,
      ),
    ),
  );
  expect(noise.measures.trees).toBeLessThan(30);
  expect(signal.measures.trees).toBeGreaterThan(100);
  expect(
    applyModel(
      signal.model,
      simulate(200, 3, () => 0),
    ).columns[0].values,
  ).toEqual(Float64Array.from(signal.column('predicted')));
});

test('kernel ridge weights are the cost times the residuals, as (K + I/C)·α = y requires', () => {
  const random = createRandom(2);
  const [x, y] = [3, 1].map((count) =>
    fromColumns(Array.from({ length: count }, () => sequence(45, () => normal(random)))),
  );
  const [weights] = kernelRidge({ x, y }, 0.5, [1 / 8]);
  const centres = rowsOf(x);
  const fitted = weightedSums(responses({ centres, widths: centres.map(() => [1]), response: 'gaussian' }, x), weights);
  columnOf(y, 0).forEach((value, row) => expect(weights[0][row]).toBeCloseTo(8 * (value - fitted.values[row]), 9));
});
