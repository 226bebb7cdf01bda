import { createRandom, normal } from '@main/core/random';
import { dot } from '@shared/arrays/numbers';
import { expect, test } from 'vitest';
import { simulate } from '../../support/modelling';
import { analyse, near, tableWith } from '../support';

function drawn(rows: number, row: (draw: () => number, index: number) => number[]) {
  const random = createRandom(3);
  const cases = Array.from({ length: rows }, (_, index) => row(() => normal(random), index));
  return tableWith(
    Object.fromEntries(cases[0].map((_, column) => [`v${column}`, cases.map((values) => values[column])])),
  );
}

test.each([
  [11, 32],
  [30, 900],
])('components of %i × %i have unit, uncorrelated scores that give back the loadings', async (rows, width) => {
  const table = drawn(rows, (draw) => {
    const shared = [draw(), draw()];
    return Array.from({ length: width }, (_, column) => shared[column % 2] + 0.5 * draw());
  });
  const { measures, saved, warningText } = await analyse('factor', table, { factors: 2, rotation: 'varimax' });
  const [first, second] = [saved('F1'), saved('F2')];
  expect([dot(first, first), dot(first, second)]).toEqual(near([rows - 1, 0]));
  const { measures: correlation } = await analyse('correlate', tableWith({ first, v0: table.columns[0].values }));
  expect(measures['v0.loading1']).toBeCloseTo(correlation.r, 9);
  expect(warningText).toContain('singular');
});

test('principal axes with promax recover two correlated factors', async () => {
  const table = drawn(4000, (draw) => {
    const first = draw();
    const factors = [first, 0.5 * first + Math.sqrt(0.75) * draw()];
    return Array.from({ length: 8 }, (_, column) => 0.8 * factors[column % 2] + 0.6 * draw());
  });
  const { measures, block } = await analyse('factor', table, {
    extraction: 'axes',
    rotation: 'promax',
    hideBelow: 0.3,
  });
  expect(measures).toMatchObject(near({ factors: 2, 'v0.communality': 0.64, cumulative: 0.64 }, 0.03));
  expect(block('factor-correlations').rows[0][2]).toEqual(near(0.5, 0.04));
  expect(block('rotated').rows.map((row) => row.filter((cell) => cell === '').length)).toEqual(new Array(8).fill(1));
  expect((await analyse('factor', table, { cumulative: 100 })).measures.factors).toBe(8);
});

test('an autoencoder follows a curve that components cannot', async () => {
  const table = drawn(300, (draw, index) => {
    const t = (3 * index) / 300 - 1.5;
    return [t, t * t, Math.sin(2 * t), Math.cos(2 * t)].map((value) => value + 0.02 * draw());
  });
  const { measures, saved, readingText } = await analyse('autoencoder', table, { hidden: [12, 1] });
  expect(measures.reconstructionError).toBeLessThan(measures.pcaError / 3);
  expect(saved('code1')).toHaveLength(300);
  expect(readingText).toContain('autoencoder was significantly lower (p < 0.001)');
});

test('on a straight relation the autoencoder is not said to be better', async () => {
  const table = drawn(100, (draw) => [draw()].flatMap((shared) => [0, 1, 2].map(() => shared + 0.4 * draw())));
  expect((await analyse('autoencoder', table, { hidden: [1] })).readingText).toContain('was not significant');
});

test('a selection that keeps every input is not said to cost accuracy', async () => {
  const table = simulate(60, 2, (x, noise) => x[0] + x[1] + 0.2 * noise);
  const { readingText, measures } = await analyse('select-inputs', table, { target: ['y'] });
  expect(measures.selected).toBe(2);
  expect(readingText).toContain('a difference that was not significant');
});

test.each(['genetic', 'newton'])('%s selection finds a curved input and a straight one', async (method) => {
  const table = simulate(250, 10, (x, noise) => x[2] ** 2 + x[6] + 0.3 * noise);
  const { measures } = await analyse('select-inputs', table, { target: ['y'], method, check: false });
  expect(measures).toEqual({ selected: 2, 'x3.selected': 1, 'x7.selected': 1 });
});

test('rough sets give the core, dependency and rules of Pawlak’s flu table', async () => {
  const table = tableWith({
    headache: 'nyynyn'.split(''),
    pain: 'ynyyny'.split(''),
    temperature: 'hhvnhv'.split(''),
    flu: 'yyynny'.split(''),
  });
  const { measures, readingText } = await analyse('select-inputs', table, {
    target: ['flu'],
    method: 'rough-set',
    check: false,
  });
  expect(measures).toMatchObject(near({ dependency: 4 / 6, core: 1, selected: 2, 'temperature.selected': 1 }));
  expect(readingText).toContain('if temperature = v, then flu = y');
});

test('concept trees generalise, merge and give rules', async () => {
  const table = tableWith({
    city: ['Wuxi', 'Suzhou', 'Xining', 'Lhasa', 'Wuxi'],
    age: [21, 25, 61, 70, 66],
    buys: 'yynny'.split(''),
  });
  const concepts = '[city]\nEast: Wuxi, Suzhou\nWest: Xining, Lhasa\n[age]\nyoung: <30\nold: >=30';
  const run = await analyse('concept-tree', table, { target: ['buys'], concepts });
  expect(run.table.columns.map(({ values }) => [...values])).toEqual([
    ['East', 'West', 'East'],
    ['young', 'old', 'old'],
    'yny'.split(''),
    [2, 2, 1],
  ]);
  expect(run.readingText).toContain('if city = East, then buys = y');
});

test('BIC finds three components in two dimensions, and one in plain noise', async () => {
  const table = drawn(600, (draw, index) => [5 * (index % 3) + draw(), (index % 3 === 1 ? 4 : 0) + draw()]);
  expect((await analyse('mixture', table)).measures).toMatchObject(
    near({ components: 3, weight1: 1 / 3, 'v0.mean3': 10, 'v1.mean2': 4 }, 0.05),
  );
  expect(
    (
      await analyse(
        'mixture',
        drawn(300, (draw) => [draw()]),
      )
    ).measures.components,
  ).toBe(1);
});
