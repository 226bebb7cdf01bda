import { ensemble } from '@main/modelling/predictors/ensemble';
import { regressionScores } from '@main/modelling/scoring/regression-scores';
import { paragraph, translate } from '@shared/locales/translate';
import { describe, expect, test } from 'vitest';
import { simulate } from '../../support/modelling';
import { run } from './support';

const table = simulate(70, 2, ([a, b], noise) => a * b + 0.2 * noise);
const observed = table.columns.at(-1).values;
const base = { target: ['y'], explain: [], folds: 2 };

describe('compare with configured learners', () => {
  const options = {
    ...base,
    learners: ['linear', 'pso-bp'],
    configured: 'Stiff: svm cost=0.01 gamma=0.1; elm --kernel rbf',
  };
  let shared;
  const compared = () => (shared ??= run('compare', table, options));

  test('uses each line’s settings, and its saved test predictions give its measures', async () => {
    const { measures, column } = await compared();
    expect(measures['testRmse.Stiff']).toBeGreaterThan(1.5 * measures['testRmse.elm --kernel rbf']);
    const { rmse, mae } = regressionScores(observed, Float64Array.from(column('tested_pso_bp')));
    expect([measures['testRmse.pso-bp'], measures['testMae.pso-bp']]).toEqual(
      [rmse, mae].map((own) => expect.closeTo(own, 10)),
    );
    expect(new Set(column('test_fold'))).toEqual(new Set([1, 2]));
  });

  test('says how each learner was built, and calls tuned only those that were', async () => {
    const { methods, block } = await compared();
    const text = paragraph(methods, 'en');
    expect(text).toMatch(/PSO-BP had the structure 2-10-1.*For PSO-BP, the initial weights .* particle swarm/);
    expect(text).toMatch(/remaining settings of Ridge-penalised model and elm --kernel rbf were chosen/);
    const stiff = block('settings').rows.find(([name]) => name === 'Stiff');
    expect(translate(stiff[2], 'en')).toContain('Cost C = 0.01');
  });

  test('places a model in the Taylor diagram by its correlation', async () => {
    const { measures, block } = await compared();
    const { x, y } = block('taylor').series.find(({ name }) => name === 'Stiff');
    expect(x[0] / Math.hypot(x[0], y[0])).toBeCloseTo(measures['testR.Stiff'], 10);
  });

  test('keeps the row whose button is pressed, with the score that it had', async () => {
    const { next, measures } = await compared();
    const kept = await run('compare', table, next.find(({ label }) => label === 'Stiff').options);
    expect(kept.measures.testRmse).toBeCloseTo(measures['error.Stiff'], 10);
    expect(kept.model.predictor.kind).toBe('svm');
  });

  test.each([
    [{ configured: 'lasso' }, 'not a learner'],
    [{ configured: 'svm cost=x' }, 'In “svm cost=x”'],
    [{ configured: 'svm folds=3' }, 'whole comparison'],
    [{ configured: 'svm' }, 'Two learners'],
    [{ keep: 'elm' }, 'not among'],
  ])('refuses %o', (more, cause) => expect(run('compare', table, { ...base, ...more })).rejects.toThrow(cause));
});

test('a kept network has none of the basis functions that only its rival uses', async () => {
  const options = { ...base, learners: ['network', 'bp'] };
  const [all, kept] = await Promise.all([options, { ...options, keep: 'bp' }].map((own) => run('compare', table, own)));
  expect(kept.model.features).toHaveLength(2);
  expect(kept.measures.testRmse).toBeCloseTo(all.measures['error.bp'], 10);
});

test('a learner that was set up by hand leads to a comparison with those settings', async () => {
  const { next } = await run('network', table, { ...base, hidden: [3, 2], directLinks: true, epochs: 5 });
  const { model } = await run('compare', table, { ...next[0].options, learners: [], explain: [] });
  expect(model.predictor.members[0].layers.map(({ biases }) => biases.length)).toEqual([3, 2, 1]);
  expect(model.predictor.members[0].direct).toBeDefined();
});

test('saved predictions mark the rows of a hold-out test', async () => {
  const { column, measures } = await run('svm', table, { target: ['y'], validation: 'holdout', cost: 4, gamma: 0.3 });
  const isTest = (_, row) => column('subset')[row] === 'test';
  const { rmse } = regressionScores(observed.filter(isTest), Float64Array.from(column('predicted').filter(isTest)));
  expect(rmse).toBeCloseTo(measures.testRmse, 10);
});

test.each([
  ['network', { swarm: 'gwo', hidden: [3], trainer: 'scg', epochs: 10, population: 20 }],
  ['elm', { swarm: 'woa', kernel: 'rbf', population: 5 }],
])('a swarm on %s shows its fitness curve, and meets random attempts of about its cost', async (procedure, options) => {
  const { block, reading, warningText } = await run(procedure, table, {
    ...base,
    ...options,
    generations: 12,
    searchRepeats: 3,
  });
  const { y } = block('fitness').series[0];
  expect(y).toHaveLength(12);
  expect(y).toEqual(y.toSorted((a, b) => b - a));
  const [searched, plain] = block('search-comparison').rows.map((row) => row[2]);
  expect(plain / searched).toBeCloseTo(1, 0.7);
  expect(reading.map((sentence) => translate(sentence, 'en')).join()).toContain('At equal cost');
  expect(warningText).toContain('gained nothing');
});

test('a weighted blend of like models is not called their mean', async () => {
  const { predictor } = (await run('elm', table, base)).model;
  const described = (shares) =>
    ensemble.describe({ kind: 'ensemble', fusion: 'mean', members: shares.map((share) => ({ share, predictor })) }).key;
  expect([described([0.8, 0.2]), described([0.5, 0.5])]).toEqual(['model.blend', 'model.ensemble']);
});
