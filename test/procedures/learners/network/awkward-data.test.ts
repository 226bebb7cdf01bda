import { applyModel } from '@main/modelling/apply-model';
import { toFailure } from '@shared/errors';
import { resultSchema } from '@shared/output/result';
import { EXTRAS } from '@shared/procedures/modelling-options';
import { takeRows } from '@shared/table/rows';
import { dateColumn, isMissing, numberColumn, tableOf, textColumn } from '@shared/table/table';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitNetwork, simulate } from '../../../support/modelling';

const base = simulate(40, 2, ([a, b], noise) => a + b + 0.2 * noise);
const [x1, x2, y] = base.columns;
const perRow = (value) => Array.from({ length: 40 }, (_, row) => value(row));
const fit = (columns, options = {}) => fitNetwork(tableOf(columns), { hidden: [2], explain: [], ...options });

test.each([
  [
    'one class',
    [
      x1,
      textColumn(
        'y',
        perRow(() => 'ok'),
      ),
    ],
    /only one class, “ok”/,
  ],
  [
    'a constant target',
    [
      x1,
      numberColumn(
        'y',
        perRow(() => 3),
      ),
    ],
    /“y” is constant/,
  ],
  [
    'an empty target',
    [
      x1,
      numberColumn(
        'y',
        perRow(() => NaN),
      ),
    ],
    /“y” has no values/,
  ],
  ['too few rows', takeRows(base, [0, 1, 2]).columns, /Too few rows: 3/],
  [
    'names as the target',
    [
      x1,
      textColumn(
        'y',
        perRow((row) => `n${row}`),
      ),
    ],
    /40 different values/,
  ],
  [
    'only a constant input',
    [
      numberColumn(
        'k',
        perRow(() => 1),
      ),
      y,
    ],
    /No usable input.*constant: k/,
  ],
  [
    'a huge value',
    [
      numberColumn(
        'h',
        perRow((row) => (row === 3 ? 1e300 : row)),
      ),
      y,
    ],
    /“h” holds 1.00e\+300/,
  ],
])('%s is refused with its cause', async (_name, columns, cause) => {
  await expect(fit(columns)).rejects.toThrow(cause);
});

test('useless inputs are left out by name, and suspect ones are pointed out', async () => {
  const run = await fit([
    ...base.columns,
    numberColumn(
      'flat',
      perRow(() => 7),
    ),
    numberColumn(
      'blank',
      perRow(() => NaN),
    ),
    textColumn(
      'who',
      perRow((row) => `p${row}`),
    ),
    numberColumn(
      '序号',
      perRow((row) => 500 + row),
    ),
    numberColumn(
      'n',
      perRow((row) => row + 1),
    ),
    numberColumn(
      'twice',
      y.values.map((value) => 2 * value),
    ),
  ]);
  expect(run.model.inputs.map(({ name }) => name)).toEqual(['x1', 'x2', 'n']);
  for (const cause of [/constant: flat/, /missing: blank/, /n only counts the rows/]) {
    expect(run.warningText).toMatch(cause);
  }
});

test('0/1, nominal and labelled codes are classes; other whole numbers need asking for', async () => {
  const codes = (count, details = {}) =>
    numberColumn(
      'y',
      x1.values.map((x) => Math.min(count - 1, Math.max(0, Math.floor(x + count / 2)))),
      details,
    );
  const valueLabels = ['low', 'middle', 'high'].map((label, value) => ({ value, label }));
  const runs = await Promise.all(
    [codes(2), codes(3, { level: 'nominal' }), codes(3, { valueLabels }), codes(3)].map((target) =>
      fit([x1, x2, target]),
    ),
  );
  expect(runs.map(({ model }) => model.task)).toEqual([
    'classification',
    'classification',
    'classification',
    'regression',
  ]);
  expect(runs[2].savedColumns[0]).toMatchObject({ type: 'number', valueLabels });
  expect(runs[3].warningText).toMatch(/class codes/);
  expect((await fit([x1, codes(2)], { task: 'regression' })).model.task).toBe('regression');
});

test.each([1e-60, 1e60])('units of %d change nothing', async (factor) => {
  const scaled = base.columns.map((column) => ({ ...column, values: column.values.map((value) => value * factor) }));
  expect((await fit(scaled)).measures.testR2).toBeCloseTo((await fit(base.columns)).measures.testR2, 2);
});

test('dates are inputs, and years match whether read as dates or numbers', async () => {
  const run = await fit([
    dateColumn(
      'year',
      perRow((row) => Date.UTC(1980 + row, 0)),
      'year',
    ),
    numberColumn(
      'y',
      perRow((row) => 5 * row),
    ),
  ]);
  expect(applyModel(run.model, tableOf([numberColumn('year', [2000])])).columns[0].values[0]).toBeCloseTo(100, 0);
});

test('several targets each get scores and columns', async () => {
  const run = await fit(
    [
      ...base.columns,
      numberColumn(
        'z',
        x1.values.map((x) => 1000 * x),
      ),
    ],
    { target: ['y', 'z'], inputs: ['x1', 'x2'] },
  );
  expect(run.savedColumns.map(({ name }) => name)).toEqual([
    'predicted_y',
    'predicted_z',
    'lower95_y',
    'upper95_y',
    'lower95_z',
    'upper95_z',
    'extrapolation',
    'subset',
    'test_fold',
    'tested_y',
    'tested_z',
  ]);
  expect(Math.min(run.measures['testR2.y'], run.measures['testR2.z'])).toBeGreaterThan(0.9);
});

test('any small messy table gives a valid result and model, or a message for the user', async () => {
  const cell = fc.oneof(fc.constantFrom(NaN, 0, 0, 1, 1e9), fc.integer({ min: -30, max: 30 }));
  const column = (name, rows) =>
    fc.oneof(
      fc.array(cell, { minLength: rows, maxLength: rows }).map((values) => numberColumn(name, values)),
      fc
        .array(fc.constantFrom('a', 'b', 'b', 'c', null), { minLength: rows, maxLength: rows })
        .map((values) => textColumn(name, values)),
    );
  const tables = fc
    .integer({ min: 4, max: 14 })
    .chain((rows) => fc.tuple(...['p', 'q', 'y'].map((name) => column(name, rows))));
  const options = fc.record({
    validation: fc.constantFrom('auto', 'holdout', 'time', 'none'),
    trainer: fc.constantFrom('auto', 'lm', 'br'),
    pca: fc.constantFrom(0, 0, 0.9),
    explain: fc.constant(EXTRAS.filter((extra) => extra !== 'drop-one')),
  });
  const problemWith = async (columns, chosen) => {
    const run = await fitNetwork(tableOf(columns), {
      ...chosen,
      ...(chosen.trainer !== 'auto' && { hidden: [2], epochs: 10 }),
    }).catch(toFailure);
    if (run.kind) return run.kind === 'user' ? undefined : run.detail;
    const [predicted] = applyModel(run.model, tableOf(columns)).columns;
    const inputs = columns.filter(({ name }) => run.model.inputs.some((input) => input.name === name));
    const hasInput = (row) => inputs.some(({ values }) => !isMissing(values[row]));
    return (
      [...predicted.values].some((value, row) => isMissing(value) && hasInput(row)) || resultSchema.safeParse(run).error
    );
  };
  await fc.assert(
    fc.asyncProperty(tables, options, async (columns, chosen) => {
      expect(await problemWith(columns, chosen)).toBeUndefined();
    }),
    { numRuns: 40 },
  );
});

test('far more inputs than rows are screened inside each fold, so noise still scores as noise', async () => {
  const options = { validation: 'kfold', folds: 2, explain: [] };
  const noise = await fitNetwork(
    simulate(40, 600, (_, error) => String(error > 0)),
    options,
  );
  expect([noise.model.features.length, noise.verdict === 'better', noise.measures.testAccuracy < 0.7]).toEqual([
    200,
    false,
    true,
  ]);
  const signal = await fitNetwork(
    simulate(40, 600, (x) => x[555]),
    { validation: 'none', explain: [] },
  );
  expect(signal.model.features.some(({ input }) => input === 555)).toBe(true);
});

test('a near-perfect fit is called better although a few rows make most of the linear model’s error', async () => {
  const table = simulate(120, 2, ([a, b]) => a * b);
  const { verdict, measures } = await fitNetwork(table, {
    hidden: [8],
    trainer: 'lm',
    validation: 'holdout',
    explain: [],
  });
  expect(measures.testRmse).toBeLessThan(measures.linearRmse / 10);
  expect(verdict).toBe('better');
});
