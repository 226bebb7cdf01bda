import { standardOf } from '@main/core/algebra/design';
import { columnsOf } from '@main/core/algebra/matrix';
import { isNested } from '@main/core/statistics/absorb';
import {
  coefficientTests,
  leverageOf,
  regress,
  testsByColumn,
  type Errors,
  type JointTest,
  type TermTest,
} from '@main/core/statistics/covariance';
import { fisherUpper } from '@main/core/statistics/distributions';
import { durbinWatson, influenceOf, type Influence } from '@main/core/statistics/influence';
import type { NetOfTrend } from '@main/core/statistics/net-of-trend';
import { varianceMisleads } from '@main/core/statistics/unequal-variances';
import { withinLevels } from '@main/modelling/learners/classical/least-squares';
import { encode } from '@main/modelling/preprocessing/encode';
import { learningRows } from '@main/modelling/validation/plan';
import { pick } from '@shared/arrays/indices';
import { sum } from '@shared/arrays/numbers';
import type { ClassicalOptions } from '@shared/procedures/regression/common';
import type { FindingsOf } from '../classical';
import { errorsFor, netTests, removesTrend, settingOf, trendMisleads, type Setting } from '../inference';

/** Residuals below this share of the target's variation are rounding error. */
const EXACT_FIT = 1e-24;

export type Coefficient = TermTest & Record<'beta' | 'tolerance' | 'vif', number>;

export interface LinearFigures {
  /** The frame's rows that were fitted. */
  rows: Int32Array;
  setting: Setting;
  errors: Errors;
  summary: Record<
    'n' | 'r' | 'r2' | 'adjustedR2' | 'sigma' | 'durbinWatson' | 'regressionSquares' | 'residualSquares',
    number
  >;
  /** The constant is last. */
  coefficients: Coefficient[];
  /** Of all the inputs, and under classical errors of the absorbed levels beside the others. */
  test: JointTest;
  levelsTest?: JointTest;
  misleads: boolean;
  net?: NetOfTrend;
  influence: Influence;
  isExact: boolean;
}

function fTest(gain: number, df1: number, residualSquares: number, df2: number): JointTest {
  const f = gain / df1 / (residualSquares / df2);
  return { f, df1, df2, p: fisherUpper(f, df1, df2) };
}

export function linearFigures(findings: FindingsOf<'least-squares'>, options: ClassicalOptions): LinearFigures {
  const { frame, final } = findings.study;
  const fit = final.chosen.details;
  const { kept, whitening, standard, residualSquares, n, df } = fit;
  const gone = new Set(fit.dropped);
  const rows = learningRows(final.split).filter((_, position) => !gone.has(position));
  const given = columnsOf(encode(findings.model, frame.inputs, rows));
  const y = pick(frame.targets[0].values, rows);
  const absorbed = fit.absorbed ? [fit.absorbed.factor] : [];
  const setting = settingOf(findings, options, { rows, kept, columns: given, absorbed });
  const { weights, testable } = setting;
  const columns = given.map((values, column) =>
    kept.includes(column) ? withinLevels(values, absorbed, weights) : values,
  );

  const [spread, ...spreads] = standardOf([y, ...setting.columns], weights).scales;
  const totalSquares = fit.absorbed ? spread ** 2 * (n - 1) : fit.totalSquares;
  const df1 = Math.round(n - 1 - df);
  const regressionSquares = df1 > 0 ? Math.max(0, totalSquares - residualSquares) : 0;
  const r2 = regressionSquares / totalSquares;
  const isExact = residualSquares <= EXACT_FIT * totalSquares;

  const leverage = leverageOf(columns, fit, setting);
  const errors = errorsFor(setting, () => !isExact && varianceMisleads(columns, fit, { weights, leverage }));
  const tests = coefficientTests(columns, fit, { errors, weights, absorbed });
  const allowed = testsByColumn(
    tests,
    fit.coefficients.map((_, place) => (testable.includes(place) ? place : -1)),
  );
  // Where clusters have levels of their own, nothing is left by which to judge the constant.
  const absorbsClusters = typeof errors === 'object' && absorbed.some((factor) => isNested(factor, errors));
  const { term } = testable.length === kept.length && !absorbsClusters ? tests : allowed;
  const coefficients = fit.coefficients.map((b, place) => {
    const stretch = (spreads[place] / standard.scales[place]) ** 2;
    const vif = sum(whitening.map((line) => line[place] ** 2)) * (n - 1) * stretch;
    return { ...term(place), b, beta: (b * spreads[place]) / spread, tolerance: 1 / vif, vif };
  });
  const misleads = !isExact && trendMisleads(y, setting);
  const gainOfLevels = (): number =>
    regress(y, setting.columns, { errors: 'classical', weights }).fit.residualSquares - residualSquares;
  return {
    rows,
    setting,
    errors,
    summary: {
      n,
      r: Math.sqrt(r2),
      r2,
      adjustedR2: 1 - ((1 - r2) * (n - 1)) / df,
      sigma: Math.sqrt(residualSquares / df),
      durbinWatson: durbinWatson(fit.residuals, setting),
      regressionSquares,
      residualSquares,
    },
    coefficients,
    test: errors === 'classical' ? fTest(regressionSquares, df1, residualSquares, df) : tests.joint(testable),
    levelsTest:
      fit.absorbed && errors === 'classical'
        ? fTest(gainOfLevels(), df1 - kept.length, residualSquares, df)
        : undefined,
    misleads,
    net: removesTrend(setting, misleads) ? netTests(y, setting, tests) : undefined,
    influence: influenceOf(leverage, fit),
    isExact,
  };
}
