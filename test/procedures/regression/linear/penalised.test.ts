import { createRandom, normal } from '@main/core/random';
import { correlationsOf, emptyingLambda, inOwnUnits, lassoPath, ridgeOf } from '@main/core/statistics/penalised';
import { applyModel } from '@main/modelling/apply-model';
import { dot, mean, sequence } from '@shared/arrays/numbers';
import { expect, test } from 'vitest';
import { analyse, tableWith } from '../../support';

function overlapping(seed, rows = 40, width = 5) {
  const random = createRandom(seed);
  const common = sequence(rows, () => normal(random));
  const columns = Array.from({ length: width }, (_, j) =>
    common.map((value) => (j + 1) * (value + 0.2 * normal(random))),
  );
  return { columns, y: common.map((_, i) => 3 + 2 * columns[0][i] - columns[1][i] + normal(random)) };
}

/** Each standardised column's mean product with the residuals, which the penalty's slope must balance. */
function pulls({ columns, y }, coefficients) {
  const left = y.map((value, i) => value - dot(coefficients, [...columns.map((column) => column[i]), 1]));
  return columns.map((column) => {
    const centred = column.map((value) => value - mean(column));
    const sd = Math.sqrt(dot(centred, centred) / y.length);
    return { pull: dot(centred, left) / sd / y.length, sd };
  });
}

test.each([
  [1, 40, 5],
  [2, 12, 30],
])('ridge and lasso meet their conditions of optimality (seed %i, %i × %i)', (seed, rows, width) => {
  const data = overlapping(seed, rows, width);
  const correlations = correlationsOf(data.columns, data.y);
  const ridge = inOwnUnits(ridgeOf(correlations).betas(0.3), correlations);
  pulls(data, ridge).forEach(({ pull, sd }, j) => expect(pull).toBeCloseTo(0.3 * ridge[j] * sd, 9));
  const lambdas = [1.001, 0.5, 0.02].map((share) => share * emptyingLambda(correlations));
  const path = lassoPath(correlations, lambdas);
  expect(path.map((betas) => betas.some(Boolean))).toEqual([false, true, true]);
  path.forEach((betas, i) =>
    pulls(data, inOwnUnits(betas, correlations)).forEach(({ pull }, j) => {
      const limit =
        betas[j] === 0 ? Math.max(-lambdas[i], Math.min(lambdas[i], pull)) : Math.sign(betas[j]) * lambdas[i];
      expect(pull).toBeCloseTo(limit, 7);
    }),
  );
});

test('no penalty is least squares, and a chosen penalty can be typed in again', async () => {
  const { columns, y } = overlapping(3);
  const data = { y: [...y], a: [...columns[0]], b: [...columns[1]], c: [...columns[2]], flat: [...y].fill(1) };
  const fit = (options) =>
    analyse('linear', tableWith(data), { target: ['y'], inputs: ['a', 'b', 'c', 'flat'], ...options });
  const plain = await fit({});
  for (const penalty of ['ridge', 'lasso']) {
    expect((await fit({ [penalty]: 0 })).measures['a.b']).toBeCloseTo(plain.measures['a.b'], 7);
    const { measures, blocks } = await fit({ penalty });
    expect(blocks.find(({ id }) => id === 'trace').series).toHaveLength(3);
    expect((await fit({ [penalty]: measures.strength })).measures['a.b']).toBeCloseTo(measures['a.b'], 9);
  }
});

test('a saved ridge model’s intervals widen away from the data', async () => {
  const { columns, y } = overlapping(4);
  const { model } = await analyse('linear', tableWith({ y: [...y], a: [...columns[0]], b: [...columns[1]] }), {
    target: ['y'],
    ridge: 0.05,
  });
  const [, lower, upper] = applyModel(model, tableWith({ a: [0, 30], b: [0, 60] })).columns.map(({ values }) => values);
  expect(upper[1] - lower[1]).toBeGreaterThan(3 * (upper[0] - lower[0]));
});
