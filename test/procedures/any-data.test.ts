import { UserError } from '@shared/errors';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyse, tableWith } from './support';

const TABLES = 25;
const numbers = { variables: ['a', 'b', 'c'] };
const model = (target) => ({ target: [target], inputs: ['a', 'b', 'g'], folds: 2 });
const RUNS = [
  ['describe', { ...numbers, by: ['g'] }],
  ['frequencies', {}],
  ['crosstabs', { variables: ['g', 'k'] }],
  ['normality', { ...numbers, by: ['g'] }],
  ['compare-groups', { ...numbers, group: ['g'] }],
  ['compare-groups', { ...numbers, group: ['k'], test: 'welch' }],
  ['correlate', { ...numbers, method: 'spearman' }],
  ['roc', { ...numbers, target: ['k'] }],
  ['linear', model('c')],
  ['linear', { ...model('c'), method: 'backward', dropCases: 'cook', missing: 'impute' }],
  ['logistic', { ...model('k'), link: 'probit' }],
  ['logistic', { ...model('g'), inputs: ['a', 'b'], method: 'stepwise' }],
  ['discriminant', model('k')],
  ['discriminant', { ...model('k'), method: 'single' }],
  ['mixture', numbers],
  ['factor', { ...numbers, extraction: 'axes', rotation: 'promax', factors: 2 }],
  ['autoencoder', { ...numbers, epochs: 5 }],
  ...['genetic', 'newton', 'rough-set'].map((method) => ['select-inputs', { target: ['k'], method, check: false }]),
  ['concept-tree', { target: ['k'] }],
  ['composite', { ...numbers, by: ['g'], weighting: 'factor' }],
  ['appraise', { flow: ['a'], by: ['g'] }],
  ['staged', { target: ['k'], first: ['a'], second: ['b', 'c'], folds: 2 }],
];

const tables = fc.constantFrom(1, 2, 4, 7, 16, 16).chain((length) => {
  const column = (...kinds) =>
    fc.oneof(...kinds.map((kind) => fc.array(kind, { minLength: length, maxLength: length })));
  const spread = fc.integer({ min: -50, max: 50 });
  const numeric = column(
    spread,
    spread,
    spread.map((value) => value * 1e12),
    fc.constantFrom(0, 1, 1, 2, NaN),
    fc.constantFrom(3, NaN),
  );
  return fc.record({
    a: numeric,
    b: numeric,
    c: numeric,
    g: column(fc.constantFrom(...'xyz'.split(''))),
    k: column(fc.constantFrom(...'pq'.split(''))),
  });
});

test.each(RUNS)('%s gives a result or a clear error on awkward data (%#)', async (procedure, options) => {
  let refused = 0;
  await fc.assert(
    fc.asyncProperty(tables, async (columns) => {
      const outcome = await analyse(procedure, tableWith(columns), options).catch((error) => {
        if (!(error instanceof UserError)) throw error;
        refused++;
        return { readingText: error.message };
      });
      expect(outcome.readingText).not.toMatch(/NaN|undefined|Infinity/);
    }),
    { numRuns: TABLES, endOnFailure: true },
  );
  expect(TABLES - refused).toBeGreaterThanOrEqual(3);
});
