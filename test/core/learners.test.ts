import { fromColumns } from '@main/core/algebra/matrix';
import { fromRows, rowsOf } from '@main/core/algebra/rows';
import { hopfieldMemory } from '@main/core/early-networks/hopfield';
import { trainLvq } from '@main/core/early-networks/lvq';
import { fuzzyArt } from '@main/core/clustering/art';
import { assignToCentres } from '@main/core/clustering/centre-search';
import { kMeansRuns } from '@main/core/clustering/kmeans';
import { trainSom } from '@main/core/clustering/som';
import { distancesToCentres } from '@main/core/distance/rows';
import { fitAnfis, premiseSlopes } from '@main/core/fuzzy/anfis';
import { sugenoIntegral, sugenoLambda } from '@main/core/fuzzy/integral';
import { evaluateSugeno } from '@main/core/fuzzy/sugeno';
import { centresByRadius, growOnline, orthogonalSelection } from '@main/core/radial/centres';
import { gaussianUnit, layerError, waveletUnit } from '@main/core/radial/hidden-layer';
import { nearestWidths, spreadWidths } from '@main/core/radial/units';
import { createRandom, normal } from '@main/core/random';
import { solveDual } from '@main/core/svm/smo';
import { indices } from '@shared/arrays/indices';
import { expect, test } from 'vitest';

const random = createRandom(7);
const draws = (count: number) => Array.from({ length: count }, () => normal(random));
const cloud = (rows: number, columns: number) => fromRows(Array.from({ length: rows }, () => draws(columns)));
const never = () => false;
const STEP = 1e-6;

test.each([gaussianUnit, waveletUnit])('a hidden layer’s gradient matches finite differences', (kind) => {
  const error = layerError(
    kind,
    3,
    { x: cloud(20, 2), y: cloud(20, 2), weights: Float64Array.from(draws(20), Math.exp) },
    0.3,
  );
  const w = draws(17);
  const gradient = new Float64Array(17);
  error(w, gradient);
  const at = (index: number, shift: number) => error(w.with(index, w[index] + shift), new Float64Array(17));
  w.forEach((_, index) => expect(gradient[index]).toBeCloseTo((at(index, STEP) - at(index, -STEP)) / (2 * STEP), 6));
});

test('ANFIS’s premise gradient matches finite differences', () => {
  const cases = { x: cloud(30, 2), y: cloud(30, 2) };
  const { system } = fitAnfis(rowsOf(cases.x), rowsOf(cases.y), { sets: 2, epochs: 1, penalty: 1 });
  const errorWith = (shift: number, stretch: number) => {
    const moved = structuredClone(system);
    moved.sets[1][0].centre += shift;
    moved.sets[1][0].width *= Math.exp(stretch);
    return premiseSlopes(moved, cases).error;
  };
  const { centre, width } = premiseSlopes(system, cases).slopes[1][0];
  expect(centre).toBeCloseTo((errorWith(STEP, 0) - errorWith(-STEP, 0)) / (2 * STEP), 7);
  expect(width).toBeCloseTo((errorWith(0, STEP) - errorWith(0, -STEP)) / (2 * STEP), 7);
});

test('ANFIS learns the two-input sinc of Jang (1993) with 16 rules', () => {
  const sinc = (value: number) => (value === 0 ? 1 : Math.sin(value) / value);
  const inputs = Array.from({ length: 121 }, (_, at) => [2 * (at % 11) - 10, 2 * Math.floor(at / 11) - 10]);
  const { system, errors } = fitAnfis(
    inputs,
    inputs.map(([a, b]) => [sinc(a) * sinc(b)]),
    { sets: 4, epochs: 100 },
  );
  expect(Math.sqrt(errors.at(-1))).toBeLessThan(0.04);
  expect(errors.at(-1)).toBeLessThan(errors[0] / 5);
  expect(evaluateSugeno(system, [0, 0])[0]).toBeCloseTo(1, 1);
});

test('Sugeno’s λ solves its quadratic, and the integral takes the best backed support', () => {
  const densities = [0.1, 0.3, 0.2];
  const lambda = sugenoLambda(densities);
  expect(lambda).toBeCloseTo((-0.11 + Math.sqrt(0.11 ** 2 + 4 * 0.006 * 0.4)) / 0.012, 9);
  expect(sugenoIntegral([0.6, 0.7, 0.1], densities, lambda)).toBeCloseTo(0.4 + 0.03 * lambda, 9);
  expect(sugenoLambda([0.8, 0.5])).toBeCloseTo(-0.75, 9);
});

test.each([1, 2, 3])('the SVM’s solution meets the optimality conditions (%i)', (scale) => {
  const [x, targets] = [cloud(80, 3), Float64Array.from(draws(80))];
  const [lower, upper] = [-scale, scale].map((bound) => new Float64Array(80).fill(bound));
  const dual = { rows: indices(80), targets, lower, upper, epsilon: 0.2 };
  const { coefficients, bias } = solveDual(x, { shape: 'rbf', gamma: 0.5, degree: 1 }, dual, {
    stepsPerRow: 300,
    tolerance: 1e-3,
    shouldStop: never,
  });
  expect(coefficients.reduce((sum, value) => sum + value)).toBeCloseTo(0, 9);
  rowsOf(x).forEach((row, i) => {
    const fitted = distancesToCentres(row, rowsOf(x)).reduce(
      (sum, square, j) => sum + coefficients[j] * Math.exp(-0.5 * square),
      bias,
    );
    const beyond = (targets[i] - fitted) * Math.sign(coefficients[i] || targets[i] - fitted) - 0.2;
    const violation = coefficients[i] === 0 ? beyond : Math.abs(coefficients[i]) === scale ? -beyond : Math.abs(beyond);
    expect(violation).toBeLessThan(2e-3);
  });
});

test.each([0, 0.2])('with %d of the values missing, nearest centres and k-means agree with plain loops', (share) => {
  const x = cloud(150, 5);
  x.values.forEach((_, at) => (x.values[at] = at >= 150 && random() < share ? NaN : x.values[at]));
  const [{ centres, inertia }] = kMeansRuns(x, { clusters: 9, restarts: 1, start: 'random', seed: 1 });
  const squares = rowsOf(x).map((row) => distancesToCentres(row, centres));
  const order = squares.map((own) => [...own.keys()].sort((a, b) => own[a] - own[b]));
  const { clusters, runnersUp } = assignToCentres(x, centres);
  expect([[...clusters], [...runnersUp]]).toEqual([0, 1].map((place) => order.map((own) => own[place])));
  expect(inertia).toBeCloseTo(
    squares.reduce((sum, own) => sum + Math.min(...own), 0),
    2,
  );
  const members = rowsOf(x).filter((_, row) => clusters[row] === 0);
  expect(centres[0][0]).toBeCloseTo(members.reduce((sum, [value]) => sum + value, 0) / members.length, 5);
});

test.each([false, true])('a chain orders itself along a line and stops by itself (online: %s)', (online) => {
  const x = fromColumns([Array.from({ length: 200 }, (_, row) => row / 100 - 1)]);
  const grid = { rows: 1, columns: 10, hexagonal: false };
  const { units, converged } = trainSom(x, { grid, online, epochs: null, tolerance: 1e-3, radius: 0.3, seed: 1 });
  expect(converged).toBe(true);
  units.forEach(([weight], unit) => expect(Math.abs(weight - (0.2 * unit - 0.9))).toBeLessThan(0.07));
});

test('fuzzy ART opens a category only when a box would outgrow the vigilance', () => {
  const rows = [
    [0.1, 0.1],
    [0.2, 0.3],
    [0.9, 0.8],
    [0.15, NaN],
  ];
  expect(fuzzyArt(rows, [0.5, 0.5], 0.8, 10).boxes).toEqual([
    { lows: [0.1, 0.1], highs: [0.2, 0.3] },
    { lows: [0.9, 0.8], highs: [0.9, 0.8] },
  ]);
  expect(fuzzyArt(rows, [0.5, 0.5], 0.9, 10).boxes).toHaveLength(3);
  expect(fuzzyArt(rows, [0.5, 0.5], 1, 2)).toBeUndefined();
});

test('Hopfield’s network mends noisy patterns, and projection holds more than Hebb’s 0.14 per neuron', () => {
  const patterns = Array.from({ length: 30 }, () => draws(100).map(Math.sign));
  const recalled = (count: number, rule: string) => {
    const recall = hopfieldMemory(patterns.slice(0, count), rule);
    return patterns
      .slice(0, count)
      .filter((own) => recall(own.map((bit, i) => (i < 10 ? -bit : bit))).state.join() === own.join()).length;
  };
  expect([recalled(5, 'hebb'), recalled(30, 'projection')]).toEqual([5, 30]);
  expect(recalled(30, 'hebb')).toBeLessThan(10);
});

test('LVQ1 draws the winner to its own class and pushes it from another', () => {
  const step = (truth: number) =>
    trainLvq(
      { x: fromRows([[1]]), y: fromRows([[truth]]) },
      { centres: [[0], [5]], classes: [0, 1] },
      { rule: 'lvq1', rate: 0.1, epochs: 1 },
      random,
      never,
    ).centres;
  expect([step(0), step(1)]).toEqual([
    [[0.1], [5]],
    [[-0.1], [5]],
  ]);
});

test('centres and widths follow their rules', () => {
  expect(centresByRadius(fromColumns([[0, 1, 5, 6, -1]]), 1.5, 10)).toEqual([[0], [5.5]]);
  expect(spreadWidths([[0], [6]], 1)).toEqual([3, 3]);
  expect(nearestWidths([[0], [1], [7]], 2, 1)[0]).toBe(5);
  const design = cloud(50, 8);
  const y = fromColumns([rowsOf(design).map((row) => 3 * row[5] - row[2] + 4)]);
  expect(orthogonalSelection(design, y, 2)).toEqual([5, 2]);
});

test('online growth needs both a large error and a large distance, and drops units that fall idle', () => {
  const x = fromColumns([Array.from({ length: 1000 }, (_, row) => random() + (row < 500 ? 0 : 2))]);
  const cases = { x, y: { ...x, values: x.values.map((value) => Math.sin(9 * value)) } };
  const grown = (error: number, radius: number) => growOnline(cases, indices(1000), { error, radius, most: 100 });
  expect([grown(100, 0.05).centres.length, grown(0.05, 100).centres.length]).toEqual([1, 1]);
  expect(grown(0.05, 0.05).centres.length).toBeGreaterThan(5);
  expect(grown(0.05, 0.05).pruned).toBeGreaterThan(0);
});
