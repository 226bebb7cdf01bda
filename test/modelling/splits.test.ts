import { createRandom } from '@main/core/random';
import { readModelFrame } from '@main/modelling/model-frame';
import { deal } from '@main/modelling/validation/deal';
import { planValidation } from '@main/modelling/validation/plan';
import { splittable } from '@main/modelling/validation/structure';
import { indices } from '@shared/arrays/indices';
import { network } from '@shared/procedures/learners/network/declaration';
import { resolveOptions } from '@shared/procedures/resolve-options';
import { takeRows } from '@shared/table/rows';
import { numberColumn, tableOf, textColumn } from '@shared/table/table';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { simulate } from '../support/modelling';

const base = simulate(200, 2, (x) => x[0]);
const withColumn = (column) => tableOf([...base.columns, column]);
const sizes = ({ train, validation, test: held }) => [train.length, validation.length, held.length];
const perRow = (value) => Array.from({ length: 200 }, (_, row) => value(row));

function plan(table, given = {}, stopsEarly = false) {
  const options = resolveOptions(
    network,
    { target: ['y'], ...given },
    { variables: table.columns, rowCount: table.rowCount },
  );
  return planValidation(table, splittable(readModelFrame(table, options).frame), options, stopsEarly);
}

test('dealing uses each row once, keeps groups whole and leaves no part empty', async () => {
  const labels = fc.array(fc.tuple(fc.nat(3), fc.nat(30)), { minLength: 31, maxLength: 90 });
  await fc.assert(
    fc.property(labels, fc.nat(), (rows, seed) => {
      const [strata, groups] = [0, 1].map((part) => Int32Array.from(rows, (row) => row[part]));
      fc.pre(new Set(groups).size >= 3);
      const parts = deal(indices(rows.length), [0.9, 0.05, 0.05], { strata, groups }, createRandom(seed));
      expect(parts.flatMap((part) => [...part]).sort((a, b) => a - b)).toEqual([...indices(rows.length)]);
      expect(parts.flatMap((part) => [...new Set(part.map((row) => groups[row]))])).toHaveLength(new Set(groups).size);
      expect(parts.every((part) => part.length > 0)).toBe(true);
    }),
  );
});

test('holdout is 70/15/15 within every class', () => {
  const table = tableOf([
    ...base.columns.slice(0, 2),
    textColumn(
      'y',
      perRow((row) => (row < 40 ? 'rare' : 'common')),
    ),
  ]);
  const [split] = plan(table, { validation: 'holdout' }).splits;
  expect(sizes(split)).toEqual([140, 30, 30]);
  expect(Object.values(split).map((rows) => rows.filter((row) => row < 40).length)).toEqual([28, 6, 6]);
});

test('small data is cross-validated, larger data is refitted or held out', () => {
  expect([200, 2000, 21_000].map((rows) => plan(simulate(rows, 1, (x) => x[0])).scheme)).toEqual([
    'kfold',
    'refit',
    'holdout',
  ]);
});

test('each repeat scores every row once, on rows that neither train nor stop the model', () => {
  const [final, ...folds] = plan(base, { validation: 'kfold', folds: 4, repeats: 2 }, true).splits;
  expect(sizes(final)).toEqual([170, 30, 0]);
  expect(folds.flatMap((fold) => [...fold.test]).sort((a, b) => a - b)).toEqual(perRow((row) => [row, row]).flat());
  for (const fold of folds) expect(new Set([...fold.train, ...fold.validation, ...fold.test]).size).toBe(200);
  expect(plan(base, { validation: 'loo' }).splits.slice(1).map(sizes)).toEqual(perRow(() => [199, 0, 1]));
});

test('neither a group nor a copied row lies on both sides', () => {
  const grouped = plan(
    withColumn(
      textColumn(
        'site',
        perRow((row) => `s${row % 11}`),
      ),
    ),
    { group: ['site'] },
  );
  const copied = plan(
    takeRows(
      base,
      perRow((row) => row % 50),
    ),
  );
  for (const [{ splits }, period] of [
    [grouped, 11],
    [copied, 50],
  ]) {
    for (const split of splits) {
      const learnt = new Set(split.train.map((row) => row % period));
      expect(split.test.some((row) => learnt.has(row % period))).toBe(false);
    }
  }
});

test.each(['holdout', 'kfold', 'loo'])('%s keeps a named group whole too', (validation) => {
  const { splits } = plan(
    withColumn(
      numberColumn(
        'site',
        perRow((row) => row % 11),
      ),
    ),
    { group: ['site'], validation },
  );
  const { train, test: held } = splits.at(-1);
  expect([held.length > 0, held.some((row) => train.some((other) => other % 11 === row % 11))]).toEqual([true, false]);
});

test('a share or a number of folds chooses its scheme, and no split variable is ignored', () => {
  expect(sizes(plan(base, { testShare: 30 }).splits[0])).toEqual([110, 30, 60]);
  expect(
    plan(
      simulate(2000, 1, (x) => x[0]),
      { folds: 3 },
    ).splits,
  ).toHaveLength(4);
  expect(() => plan(base, { time: ['x1'], validation: 'kfold' })).toThrow(/cannot split by “x1”/);
});

test('rows of coarse variables that merely coincide are split like any others', () => {
  const xor = tableOf([
    numberColumn(
      'a',
      perRow((row) => row & 1),
    ),
    numberColumn(
      'b',
      perRow((row) => row & 2),
    ),
    numberColumn(
      'y',
      perRow((row) => (row ^ (row >> 1)) & 1),
    ),
  ]);
  expect(
    plan(xor)
      .splits.slice(1)
      .map((split) => split.test.length),
  ).toEqual([40, 40, 40, 40, 40]);
});

test('a time split tests on the latest rows, whatever their order', () => {
  const [split] = plan(
    withColumn(
      numberColumn(
        'year',
        perRow((row) => 2200 - row),
      ),
    ),
    { time: ['year'], validation: 'time' },
  ).splits;
  expect([sizes(split), Math.max(...split.test), Math.min(...split.train)]).toEqual([[140, 30, 30], 29, 60]);
});

test.each([
  [
    numberColumn(
      'p',
      perRow((row) => (row < 150 ? 1 : row < 170 ? 0 : -1)),
    ),
    [150, 20, 30],
  ],
  [
    numberColumn(
      'p',
      perRow((row) => Number(row < 150)),
    ),
    [150, 0, 50],
  ],
  [
    textColumn(
      'p',
      perRow((row) => (row < 150 ? '训练集' : row < 170 ? 'Validation' : 'TEST ')),
    ),
    [150, 20, 30],
  ],
])('a partition variable is followed (%#)', (column, expected) => {
  expect(sizes(plan(withColumn(column), { partition: ['p'] }).splits[0])).toEqual(expected);
});

test('an unusable split is refused with its cause', () => {
  expect(() =>
    plan(
      withColumn(
        textColumn(
          'p',
          perRow(() => 'soon'),
        ),
      ),
      { partition: ['p'] },
    ),
  ).toThrow(/“soon”/);
  expect(() =>
    plan(
      withColumn(
        numberColumn(
          'g',
          perRow((row) => row & 1),
        ),
      ),
      { group: ['g'] },
    ),
  ).toThrow(/3 groups/);
  expect(() => plan(base, { validation: 'grouped' })).toThrow(/group variable/);
  expect(() => plan(takeRows(base, indices(5)), { validation: 'holdout' })).toThrow(/Too few rows/);
});
