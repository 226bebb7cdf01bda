import { lowerModel } from '@main/formats/models/lower-model';
import { parseModel } from '@main/modelling/model-file';
import { takeRows } from '@shared/table/rows';
import { numberColumn, tableOf } from '@shared/table/table';
import { expect, test } from 'vitest';
import { simulate } from '../../support/modelling';
import { analyse, near, tableWith } from '../support';

const target = ['y'];
const withColumn = (table, name, valueAt) =>
  tableOf([
    ...table.columns,
    numberColumn(
      name,
      table.columns[0].values.map((_, row) =>
        valueAt(
          table.columns.map(({ values }) => values[row]),
          row,
        ),
      ),
    ),
  ]);

test.each([
  ['linear', (x, noise) => x[0] + noise],
  ['logistic', (x, noise) => String(x[0] + noise > 0)],
  ['discriminant', (x, noise) => String(x[0] + noise > 0)],
])('%s names a collinear input and fits the rest as if it were absent', async (procedure, formula) => {
  const table = simulate(80, 3, formula);
  const { warningText, saved } = await analyse(
    procedure,
    withColumn(table, 'total', ([a, , c]) => a + 2 * c),
    { target },
  );
  expect(warningText).toContain('total is collinear: it is a linear combination of x1, x3.');
  const column = procedure === 'linear' ? 'predicted' : 'probability_true';
  expect(saved(column)).toEqual(near((await analyse(procedure, table, { target })).saved(column)));
});

test.each(['stepwise', 'forward', 'backward'])(
  '%s keeps the real inputs, with the F of their own t',
  async (method) => {
    const table = simulate(120, 8, (x, noise) => 2 * x[1] - x[4] + noise);
    const { block, measures } = await analyse('linear', table, { target, method, pEnter: 0.001, pRemove: 0.002 });
    expect(
      block('coefficients')
        .rows.slice(1)
        .map(([name]) => name),
    ).toEqual(['x2', 'x5']);
    const last = block('steps').rows.at(-1);
    expect(last[5]).toBeCloseTo(measures.r2, 10);
    expect(method === 'backward' || Math.abs(last[3] - measures['x5.t'] ** 2) < 1e-8).toBe(true);
  },
);

test('a category is fitted against its first level, and rows with gaps are left out', async () => {
  const table = tableWith({ kind: [...'aabbccab'.split(''), null], y: [1, 3, 5, 7, 10, 12, 2, 6, 99] });
  const { measures, warningText } = await analyse('linear', table, { target });
  expect(measures).toMatchObject(near({ 'intercept.b': 2, 'kind=b.b': 4, 'kind=c.b': 9, n: 8 }));
  expect(warningText).toContain('1 row with a missing input was left out');
});

test('an influential case and a repeated one can be dropped', async () => {
  const x = [1, 2, 3, 4, 5, 6, 7, 8, 8, 20];
  const table = tableWith({ x, y: [2.1, 3.9, 6.1, 7.9, 10.1, 11.9, 14.1, 15.9, 15.9, 0] });
  const byCook = await analyse('linear', table, { target, dropCases: 'cook' });
  expect(byCook.saved('kept')).toEqual(x.map((value) => Number(value < 20)));
  expect(byCook.measures['x.b']).toBeCloseTo(2, 1);
  const byLikeness = await analyse('linear', table, { target, dropCases: 'redundant', likeness: 0.9999 });
  expect(byLikeness.methodsText).toMatch(/removed was row 9\..*final model was fitted to 9 cases/);
});

test('multinomial coefficients agree with R’s nnet::multinom', async () => {
  const table = tableWith({
    z: [5, 3, 6, 2, 7, 1, 4, 8, 3, 6, 2, 5, 7, 4],
    y: [1, 1, 1, 2, 2, 2, 3, 1, 2, 3, 3, 1, 2, 3],
  });
  const expected = {
    '2.intercept.b': 1.6801628,
    '3.z.b': -0.3567737,
    '2.intercept.se': 1.7435115,
    '3.z.se': 0.3585968,
    minus2LL: 29.0730903,
  };
  expect((await analyse('logistic', table, { target })).measures).toMatchObject(near(expected, 1e-5));
});

test.each(['logit', 'probit'])('%s names separation, complete or not', async (link) => {
  const complete = await analyse(
    'logistic',
    simulate(60, 3, (x) => String(x[1] > 0)),
    { target, link },
  );
  expect(complete.warningText).toMatch(/^Complete separation: .* by x2, so/);
  const table = withColumn(
    simulate(80, 2, (x, noise) => String(x[0] + noise > 0)),
    'flag',
    (own, row) => Number(own[2] === 'true' && row < 20),
  );
  expect((await analyse('logistic', table, { target, link })).warningText).toMatch(
    /^Quasi-complete separation: flag predicts/,
  );
});

test('Altman’s score needs no outcome, and the best single ratio is found', async () => {
  const ratios = tableWith({ a: [0.1, -0.2], b: [0.2, -0.1], c: [0.15, 0], d: [2, 0.5], e: [1.5, 1] });
  const { saved } = await analyse('discriminant', ratios, { method: 'altman' });
  expect([saved('z_score'), saved('zone')]).toEqual(
    near([
      [3.5935, 0.919],
      [3, 1],
    ]),
  );
  const table = tableWith({ noise: [1, 5, 2, 6, 3, 4, 7, 0], debt: [1, 2, 3, 4, 6, 7, 8, 9], y: 'aaaabbbb'.split('') });
  expect((await analyse('discriminant', table, { target, method: 'single' })).measures).toMatchObject({
    cutoff: 5,
    trainAccuracy: 1,
  });
});

test.each([
  { select: 'genetic' },
  { select: 'newton' },
  { select: 'rough-set' },
  { reduce: 'factor' },
  { reduce: 'principal-axes' },
  { reduce: 'autoencoder' },
  { reduce: 'concepts' },
])('the step %j never sees test rows, and its model exports', async (step) => {
  const table = withColumn(
    simulate(90, 4, (x, noise) => x[0] + x[1] + 0.2 * noise),
    'part',
    (_, row) => (row < 70 ? 1 : -1),
  );
  const spoilt = tableOf(
    table.columns.map((column, index) => ({
      ...column,
      values: column.values.map((value, row) => (row >= 70 && index < 5 ? 50 - value : value)),
    })),
  );
  const [honest, other] = await Promise.all(
    [table, spoilt].map((own) => analyse('linear', own, { target, partition: ['part'], ...step })),
  );
  expect({ ...other.model, targets: [] }).toEqual({ ...honest.model, targets: [] });
  expect(lowerModel(parseModel(honest.model)).steps.length).toBeGreaterThan(2);
});

test('selecting among far more inputs than rows finds no skill in noise', async () => {
  const { measures, warningText } = await analyse(
    'linear',
    simulate(40, 800, (_, noise) => noise),
    { target },
  );
  expect(warningText).toContain('chosen stepwise');
  expect(measures.testR2).toBeLessThan(0.1);
});

test('a staged model weights the informative stage, and learns nothing from noise', async () => {
  const options = { target, first: ['x1', 'x2', 'x3'], second: ['x4', 'x5', 'x6'], factors: 0, folds: 3 };
  const { measures, model } = await analyse(
    'staged',
    simulate(150, 6, (x, noise) => String(x[3] + x[4] + 0.5 * noise > 0)),
    options,
  );
  expect(measures.w1 + measures.w2).toBeCloseTo(1, 12);
  expect(measures.w2).toBeGreaterThan(0.8);
  expect(measures.testAuc).toBeGreaterThan(measures['stage2.auc'] - 0.03);
  expect(lowerModel(parseModel(model)).outputs).toHaveLength(3);
  const noise = await analyse(
    'staged',
    simulate(150, 6, (_, own) => String(own > 0)),
    { ...options, screen: 1 },
  );
  expect(noise.verdict).not.toBe('better');
});

test('the shortcuts for many rows reach the same maximum', async () => {
  const table = simulate(500, 3, (x, noise) => String(x[0] - x[1] + 2 * noise > 0));
  const copies = takeRows(
    table,
    Int32Array.from({ length: 25_000 }, (_, row) => Math.floor(row / 50)),
  );
  const [few, many] = await Promise.all(
    [table, copies].map((own) => analyse('logistic', own, { target, validation: 'none' })),
  );
  expect([many.measures['x1.b'], many.measures['x1.se'] * Math.sqrt(50)]).toEqual(
    near([few.measures['x1.b'], few.measures['x1.se']], 1e-7),
  );
});
