import { studentQuantile } from '@main/core/statistics/distributions';
import { dot, mean } from '@shared/arrays/numbers';
import { NeighbourTree } from '@main/procedures/transforms/impute/neighbour-tree';
import { NO_STRUCTURE } from '@shared/structure/structure';
import { numberColumn } from '@shared/table/table';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { tableFrom, transform, years } from '../support';

test('the mean comes from the cases, and fills missing codes but not totals', async () => {
  const x = numberColumn('x', [NaN, 1, 99, 2, 6, 500], { missingCodes: [99] });
  const table = tableFrom({ x, complete: [1, 2, 3, 4, 5, 6] }, [1, 0, 0, 0, 0, 2]);
  const { values } = await transform('impute', table);
  expect(values).toMatchObject({ x_filled: [null, 1, 3, 2, 6, 500], x: [null, 1, 99, 2, 6, 500] });
  expect(values.complete_filled).toBeUndefined();
  expect((await transform('impute', table, { method: 'median', replace: true })).values.x[2]).toBe(2);
});

test('a category gets the commonest value of its group', async () => {
  const table = tableFrom({ g: [1, 1, 1, 1, 2, 2], t: ['a', 'b', 'b', null, 'a', null] });
  const { values } = await transform('impute', table, { variables: ['t'], by: ['g'] });
  expect(values.t_filled).toEqual(['a', 'b', 'b', 'b', 'a', 'a']);
});

const panel = tableFrom({
  region: ['a', 'a', 'a', 'a', 'b', 'b', 'b'],
  year: years('year', 2004, 2000, 2001, 2005, 2000, 2001, 2002),
  x: [50, 10, null, null, 1, null, 3],
});

test('interpolation follows time within each series and never extrapolates', async () => {
  const { values, warnings } = await transform('impute', panel, {
    method: 'interpolate',
    time: ['year'],
    by: ['region'],
  });
  expect(values.x_filled).toEqual([50, 10, 20, null, 1, 2, 3]);
  expect(warnings).toContain('1 value is still missing');
});

test('interpolating across series that nothing tells apart is refused', async () => {
  const unnamed = { ...panel, structure: NO_STRUCTURE };
  await expect(transform('impute', unnamed, { method: 'interpolate', time: ['year'] })).rejects.toThrow('panel');
});

test('regression gives R’s prediction interval, from the predictors that each row has', async () => {
  const table = tableFrom({
    a: [1, 2, 3, 4, 5, 6, 7, 8, 4.5, 9],
    b: [3, 1, 4, 1, 5, 9, 2, 6, 7, null],
    y: [5.2, 4.9, 10.4, 8.7, 15.3, 20.6, 16.1, 22.4, null, null],
  });
  const { values } = await transform('impute', table, { variables: ['y'], method: 'regression', inputs: ['a', 'b'] });
  // R 4: predict(lm(y ~ a + b), interval = "prediction") for row 9, and lm(y ~ a) for row 10.
  const expected = [
    [16.06078, 14.96006, 17.16151],
    [24.39286, 16.27182, 32.5139],
  ];
  expected.forEach((figures, index) =>
    ['y_filled', 'y_lower95', 'y_upper95'].forEach((name, at) =>
      expect(values[name][8 + index]).toBeCloseTo(figures[at], 2),
    ),
  );
});

test('on many rows, a gap without one predictor gets the textbook interval of the simple regression', async () => {
  const a = Array.from({ length: 300 }, (_, row) => 50 + 10 * Math.sin(row));
  const b = a.map((value, row) => value + 5 * Math.cos(3 * row));
  const y = a.map((value, row) => 2 * value + b[row] + Math.sin(7 * row));
  const table = tableFrom({ a: [...a, 70], b: [...b, null], y: [...y, null] });
  const { values } = await transform('impute', table, { variables: ['y'], method: 'regression', inputs: ['a', 'b'] });
  const [da, dy] = [a, y].map((list) => list.map((value) => value - mean(list)));
  const slope = dot(da, dy) / dot(da, da);
  const variance = (dot(dy, dy) - slope * dot(da, dy)) / 298;
  const estimate = mean(y) + slope * (70 - mean(a));
  const margin = studentQuantile(0.975, 298) * Math.sqrt(variance * (1 + 1 / 300 + (70 - mean(a)) ** 2 / dot(da, da)));
  expect(values.y_filled[300]).toBeCloseTo(estimate, 8);
  expect(values.y_upper95[300]).toBeCloseTo(estimate + margin, 8);
});

test('regression copes with collinear predictors and more columns than rows', async () => {
  const a = Array.from({ length: 30 }, (_, row) => row);
  const copies = Object.fromEntries(Array.from({ length: 40 }, (_, k) => [`c${k}`, a.map((value) => value * (k + 1))]));
  const table = tableFrom({ ...copies, y: a.map((value) => (value === 7 ? null : 3 * value + 1)) });
  table.columns[0].role = 'target';
  expect((await transform('impute', table, { method: 'regression' })).values.y_filled[7]).toBeCloseTo(22, 6);
});

test.each(['regression', 'neighbours'])('%s fills from no column that may yet be the target', async (method) => {
  const table = tableFrom({ x: [1, 2, null, 4, 5, 6], other: [2, 1, 4, 3, 6, 5], outcome: [1, 2, 30, 4, 5, 6] });
  await expect(transform('impute', table, { method })).rejects.toThrow(/Choose the predictors/);
  table.columns[2].role = 'target';
  const named = await transform('impute', table, { method, inputs: ['other'] });
  expect((await transform('impute', table, { method })).values.x_filled).toEqual(named.values.x_filled);
});

test('neighbours are near in standard units, for numbers and categories', async () => {
  const table = tableFrom({
    a: [0, 0.1, 5, 5.1, 0.2],
    b: [1000, 1100, 1500, 3000, 1450],
    y: [10, 20, 70, 80, null],
    t: ['p', 'p', 'q', 'q', null],
  });
  const options = { variables: ['y', 't'], inputs: ['a', 'b'], method: 'neighbours', neighbours: 2 };
  const { values } = await transform('impute', table, options);
  expect([values.y_filled[4], values.t_filled[4]]).toEqual([15, 'p']);
});

test('the tree finds what a full search finds', async () => {
  const point = fc.array(fc.integer({ min: 0, max: 9 }), { minLength: 3, maxLength: 3 });
  await fc.assert(
    fc.property(
      fc.array(point, { minLength: 1, maxLength: 300, size: 'max' }),
      point,
      fc.nat(3),
      (points, query, gap) => {
        const distance = (other: number[]) =>
          other.reduce((sum, x, axis) => sum + (axis === gap ? 0 : (x - query[axis]) ** 2), 0);
        const tree = new NeighbourTree(Float64Array.from(points.flat()), 3);
        const found = tree.nearest(
          Float64Array.from(query, (x, axis) => (axis === gap ? NaN : x)),
          5,
          Infinity,
        );
        expect(found.map((index) => distance(points[index]))).toEqual(
          points
            .map(distance)
            .sort((a, b) => a - b)
            .slice(0, 5),
        );
      },
    ),
  );
});
