// Least squares on a panel: pooled, within the effects, or with random effects.
import { mean, sequence, varies } from '@shared/arrays/numbers';
import { combineColumns } from '../algebra/design';
import { levelMeans, type Factor } from './absorb';
import { correlation } from './correlations';
import { coefficientTests, testsByColumn, type Errors, type Tests } from './covariance';
import { leastSquares, type LeastSquares } from './least-squares';
import type { Effects } from './panel-effects';
import { DEFAULT_RULES } from './terms';

export interface Panel {
  y: Float64Array;
  columns: Float64Array[];
  units: Factor;
}

export interface PanelFit extends LeastSquares {
  /** By the places of the panel's columns, with the constant after the last. `usual` has Stata's degrees of freedom. */
  tests(this: void, errors: Errors): Record<'careful' | 'usual', Tests>;
}

/** A column that is undefined, or that the others explain, is left out. */
function fitTo(
  y: Float64Array,
  given: (Float64Array | undefined)[],
  effects?: Effects,
  weights?: Float64Array,
): PanelFit {
  const columns = given.map((values) => values ?? new Float64Array(y.length));
  const usable = [...columns.keys()].filter((place) => varies(columns[place]));
  const rough = leastSquares(columns, y, usable, DEFAULT_RULES, { spent: effects?.spent, weights });
  // Weights that average 1 add up to the number of rows only roughly.
  const fit = { ...rough, n: y.length, df: Math.round(rough.df) };
  return {
    ...fit,
    tests(errors) {
      const tests = coefficientTests(columns, fit, { errors, weights, absorbed: effects?.factors });
      const [careful, usual] = [tests, tests.usual ?? tests].map((own) =>
        testsByColumn(own, [...fit.kept, columns.length]),
      );
      return { careful, usual };
    },
  };
}

export const pooledFit = ({ y, columns }: Panel): PanelFit => fitTo(y, columns);

/** The means are put back, so that the constant is the mean effect, as in Stata. Undefined if the effects leave nothing of y. */
export function withinFit({ y, columns }: Panel, effects: Effects): PanelFit | undefined {
  const [response, ...others] = [y, ...columns].map((values) => {
    const [left, centre] = [effects.remove(values), mean(values)];
    if (left) for (let row = 0; row < left.length; row++) left[row] += centre;
    return left;
  });
  return response && fitTo(response, others, effects);
}

/** Each quasi-demeaned row is divided by its 1 − θ and weighted by the square, so that the constant stays a column of ones. */
export function randomFit({ y, columns, units }: Panel, thetas: Float64Array): PanelFit {
  const { levels } = units;
  const transformed = (values: Float64Array): Float64Array => {
    const means = levelMeans(values, units);
    return sequence(
      values.length,
      (row) => means[levels[row]] + (values[row] - means[levels[row]]) / (1 - thetas[levels[row]]),
    );
  };
  const squares = sequence(y.length, (row) => (1 - thetas[levels[row]]) ** 2);
  const typical = mean(squares);
  const given = columns.map((values) => (varies(values) ? transformed(values) : undefined));
  return fitTo(
    transformed(y),
    given,
    undefined,
    squares.map((square) => square / typical),
  );
}

/** Stata's squared correlations of the fitted values with y: within units, between them, and overall. */
export function squaredCorrelations(
  { y, columns, units }: Panel,
  { kept, coefficients }: LeastSquares,
): Record<'within' | 'between' | 'overall', number> {
  const [fitted] = combineColumns(
    kept.map((column) => columns[column]),
    [coefficients.slice(0, -1)],
  );
  const [yMeans, fittedMeans] = [y, fitted].map((values) => levelMeans(values, units));
  const inside = (values: Float64Array, means: Float64Array): Float64Array =>
    sequence(y.length, (row) => values[row] - means[units.levels[row]]);
  return {
    within: correlation(inside(y, yMeans), inside(fitted, fittedMeans)) ** 2,
    between: correlation(yMeans, fittedMeans) ** 2,
    overall: correlation(y, fitted) ** 2,
  };
}
