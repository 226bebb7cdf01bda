import { isDeepStrictEqual } from 'node:util';
import { rowOf } from '@main/core/algebra/matrix';
import { readModelFrame } from '@main/modelling/model-frame';
import { fitModelTask } from '@main/modelling/fit-model';
import { learners } from '@main/modelling/learners/registry';
import { parseModel } from '@main/modelling/model-file';
import { predictRows } from '@main/modelling/predict-rows';
import { outcomesOf } from '@main/modelling/scoring/evaluation';
import { regressionScores } from '@main/modelling/scoring/regression-scores';
import { strataOf } from '@main/modelling/validation/structure';
import { indices } from '@shared/arrays/indices';
import { silentContext } from '@shared/jobs/context';
import { LEARNER_TAGS } from '@shared/procedures/learner-tags';
import { numberColumn, tableOf } from '@shared/table/table';
import { describe, expect, test } from 'vitest';
import { simulate } from '../support/modelling';

const all = indices(160);
const split = { train: all.slice(0, 120), validation: new Int32Array(), test: all.slice(120) };
const preparation = {
  scaling: 'auto',
  targetScaling: 'auto',
  targetTransform: 'auto',
  pca: 0,
  balanceClasses: false,
  reshapes: true,
};
/** Ensembles keep the same promises with fewer members. */
const SMALLER = {
  forest: { trees: 30 },
  bagging: { members: 3 },
  best: { learners: ['linear', 'network', 'svm'].map((learner) => ({ learner })) },
};
const pairs = Object.entries(LEARNER_TAGS).flatMap(([id, { regresses, classifies }]) => [
  ...(regresses ? [[id, 'regression']] : []),
  ...(classifies ? [[id, 'classification']] : []),
]);

describe.each(pairs)('%s for %s', (id, task) => {
  const settings = { ...learners[id].defaults, ...SMALLER[id] };
  const tags = LEARNER_TAGS[id];
  const tableFor = (signal) =>
    simulate(160, 3, (x, noise) => (task === 'regression' ? signal(x) + 0.1 * noise : String(signal(x) > 0)));
  const table = tableFor(([a, b]) => a - 2 * b);

  function prepare(source = table, target = ['y']) {
    const { frame } = readModelFrame(source, { target, inputs: ['x1', 'x2', 'x3'], task });
    const order = { learner: id, settings, preparation, split, splitSeed: 1, seed: 1, essential: true };
    return { fitData: { frame, structure: { strata: strataOf(frame), groups: all } }, order, frame };
  }
  const fit = ({ fitData, order }, monitor = silentContext) => fitModelTask.run(fitData, order, monitor);

  // One fit serves every test that only reads it.
  const usual = prepare();
  const untouched = structuredClone(usual);
  let usualFit;
  const fitted = () => (usualFit ??= fit(usual));

  /** R², or accuracy. */
  function testScore(prepared, { model } = fit(prepared)) {
    const { observed, predicted, classes } = outcomesOf(prepared.frame, model, split.test);
    if (task === 'regression') return regressionScores(observed.values, predicted.values).r2;
    return classes.filter((position, i) => position === observed.values[i]).length / classes.length;
  }

  test('learns a straight relation', () => {
    expect(testScore(usual, fitted())).toBeGreaterThan(tags.coarse ? 0.7 : 0.87);
  });

  test.runIf(tags.nonlinear)('learns an interaction', () => {
    expect(testScore(prepare(tableFor(([a, b]) => a * b)))).toBeGreaterThan(tags.coarse ? 0.3 : 0.8);
  });

  test.runIf(task === 'regression')('learns two targets at once', () => {
    const second = numberColumn(
      'z',
      table.columns[2].values.map((x) => 3 * x),
    );
    expect(testScore(prepare(tableOf([...table.columns, second]), ['y', 'z']))).toBeGreaterThan(
      tags.coarse ? 0.5 : 0.9,
    );
  });

  test('leaves its arguments alone, and gives the same bits for the same seed', () => {
    // toEqual takes longer over a forest than growing it does.
    expect(isDeepStrictEqual(fitted(), fit(structuredClone(untouched)))).toBe(true);
    expect(usual).toEqual(untouched);
  });

  test('is untouched by its test rows', () => {
    const spoilt = structuredClone(untouched);
    for (const { values } of spoilt.frame.inputs) values.fill(1e6, 120, 140).fill(NaN, 140);
    spoilt.frame.targets[0].values.fill(1, 120);
    expect(isDeepStrictEqual(fit(spoilt).model, fitted().model)).toBe(true);
  });

  test('predicts the same after saving, and for a row alone as among others', () => {
    const { model } = fitted();
    const together = predictRows(model, usual.frame.inputs, all);
    const alone = predictRows(parseModel(JSON.parse(JSON.stringify(model))), usual.frame.inputs, Int32Array.of(77));
    expect(rowOf(alone, 0)).toEqual(rowOf(together, 77));
  });

  test.each([0, 500])('gives a usable model when stopped after %i polls', (patience) => {
    let polls = 0;
    const prepared = prepare();
    const { model, stopped } = fit(prepared, { ...silentContext, shouldStop: () => ++polls > patience });
    expect(stopped).toBe(polls > patience);
    expect(polls).toBeLessThan(patience + 100);
    expect(predictRows(parseModel(model), prepared.frame.inputs, all).values.every(Number.isFinite)).toBe(true);
  });
});
