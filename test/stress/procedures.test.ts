import { buildChart } from '@main/procedures/charts/build-chart';
import { chartBuilder, CHART_TYPES, rolesOfType } from '@shared/charts/builder';
import { resolveOptions } from '@shared/procedures/resolve-options';
import { describe, expect, test } from 'vitest';
import { AWKWARD_TABLES, ordinaryTable, TRIALS } from '../support/awkward-tables';
import { originDependent, unitDependent } from '../support/equivariance';
import { scratchFolder } from '../support/scratch';
import {
  expectSoundExports,
  expectSoundPredictions,
  expectSoundRun,
  expectSoundText,
  isInfinite,
  pathsWhere,
  runTrial,
  unlessRefused,
} from '../support/sound-output';

const tables = Object.entries(AWKWARD_TABLES).map(([name, make]) => [name, make()] as const);
const named = (trials: typeof TRIALS) => trials.map((trial) => [trial.name, trial] as const);

/**
 * Rounding depends on the unit by design, and the lasso rounds its penalty. Labs, pictures, timed contests, growth rates
 * and scores from 0 to 1 have no unit to change, and a product of two such values is refused as too large.
 */
const UNITLESS =
  /"round"|"decimal"|"lasso"|"growth"|"terms"|^(smith-pid|pendulum|cnn|images|gestures|compare|coupling) /;
/** A ratio per unit is the exponential of a coefficient, and an intercept may hold the logarithm of the unit. */
const NOT_A_POWER = /^constant\.|oddsRatio|hazardRatio|^x\d\.(lower|upper)95|^intercept:|^risk_score/;
/** These take ratios, products or logarithms, or search so that the last bit can send them another way. */
const TIED_TO_ZERO =
  /^(appraise|forecast|scenarios|survival|link-design|compute|staged|autoencoder|classic|forest|boosting|bagging|process|inequality|deflate|contribution) |^rescale .*"(max|mean|first)"|"logs"|"share"|"one-sample"/;
const MOVES_WITH_ZERO = /intercept|constant|threshold|sum|cv|mape|epochs/i;
/** These work in single precision, so a change in the last bit of the inputs reaches the third digit. */
const SINGLE_PRECISION = /^(svm|select-inputs) /;

describe.each(named(TRIALS))('%s', (name, trial) => {
  test('runs on an ordinary table, and its model answers for any other', async () => {
    const { model } = await runTrial(trial, ordinaryTable());
    expect(Boolean((await expectSoundRun(trial, ordinaryTable())).model)).toBe(Boolean(model));
    for (const [, table] of model ? tables : []) await expectSoundPredictions(model.content, table);
  });

  test.each(tables)('on %s', async (_, table) => {
    const { model } = (await expectSoundRun(trial, table)) ?? {};
    if (model) await expectSoundExports(model, scratchFolder());
  });

  test.skipIf(UNITLESS.test(name)).each([2 ** 200, 2 ** -200])('gives the same answer in units of %d', async (unit) => {
    expect((await unitDependent(trial, unit)).filter((figure) => !NOT_A_POWER.test(figure))).toEqual([]);
  });

  test.skipIf(UNITLESS.test(name) || TIED_TO_ZERO.test(name))('gives the same answer around 1e9', async () => {
    expect(
      (await originDependent(trial, 1e9, SINGLE_PRECISION.test(name) ? 0.01 : 0)).filter(
        (figure) => !MOVES_WITH_ZERO.test(figure),
      ),
    ).toEqual([]);
  });
});

describe.each(CHART_TYPES)('a %s chart', (type) => {
  const unused = ['x1', 'y', 'x2', 'x3', 'gaps'];
  const roles = Object.entries(rolesOfType(type)).map(([role, [min]]) => [
    role,
    unused.splice(0, Math.max(min, Number(role === 'y'))),
  ]);
  const extras = { scatter: ['linear', 'quadratic', 'exponential', 'smooth'].map((fit) => ({ fit })) }[type] ?? [{}];
  const draw = (table, extra) => {
    const outline = { variables: table.columns, rowCount: table.rowCount };
    const spec = resolveOptions(chartBuilder, { type, ...Object.fromEntries(roles), ...extra }, outline);
    return buildChart({ table, spec });
  };

  test.each(tables)('on %s', async (_, table) => {
    for (const extra of extras) {
      const chart = await unlessRefused(() => draw(table, extra));
      expect(pathsWhere(chart, isInfinite).slice(0, 3)).toEqual([]);
      expectSoundText(JSON.stringify(chart ?? ''));
    }
  });
});
