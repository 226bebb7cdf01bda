// Least squares on a panel, and the tests that choose among its estimators.
import { dot, mean, sequence, sum, varies } from '@shared/arrays/numbers';
import { combineColumns } from '../algebra/design';
import { symmetricEigen } from '../algebra/eigen';
import { levelMeans, levelSizes, type Factor } from './absorb';
import { correlation } from './correlations';
import { coefficientTests, leverageOf, testsByColumn, type JointTest, type Sampling, type Tests } from './covariance';
import { chiSquareUpper, fisherUpper } from './distributions';
import { leastSquares, type LeastSquares } from './least-squares';
import type { Effects } from './panel-effects';
import { DEFAULT_RULES } from './terms';

const SINGULAR = 1e-10;

export interface Panel {
  y: Float64Array;
  columns: Float64Array[];
  units: Factor;
}

export interface PanelFit extends LeastSquares {
  /** By the places of the panel's columns, with the constant after the last. */
  tests(this: void, sampling: Pick<Sampling, 'errors' | 'keepsUsualDf'>): Tests;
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
  const fit = leastSquares(columns, y, usable, DEFAULT_RULES, { spent: effects?.spent, weights });
  // Weights that average 1 add up to the number of rows only roughly.
  const exact = { ...fit, n: y.length, df: Math.round(fit.df) };
  return {
    ...exact,
    tests: (sampling) =>
      testsByColumn(coefficientTests(columns, exact, { ...sampling, weights, absorbed: effects?.factors }), [
        ...fit.kept,
        columns.length,
      ]),
  };
}

export const pooledFit = ({ y, columns }: Panel): PanelFit => fitTo(y, columns);

/** Its constant is the mean of the effects, as in Stata. Undefined if the effects leave nothing of y. */
export function withinFit({ y, columns }: Panel, effects: Effects): PanelFit | undefined {
  const left = effects.remove(y);
  return left && fitTo(left, columns.map(effects.remove), effects);
}

export type Components = 'baltagi-chang' | 'harmonic';

/** Swamy and Arora's variance of the units' effects, no less than 0. NaN with too few units. */
export function unitVariance({ y, columns, units }: Panel, errorVariance: number, method: Components): number {
  const sizes = levelSizes(units);
  const weights = method === 'harmonic' ? undefined : sizes;
  // Means that differ by rounding alone, as those of a trend do, must not pass for a variable.
  const spread = (values: Float64Array): number => sum(values.map((value) => (value - values[0]) ** 2)) / values.length;
  const means = columns
    .map((values) => levelMeans(values, units))
    .filter((own, at) => spread(own) > SINGULAR ** 2 * spread(columns[at]));
  const between = leastSquares(means, levelMeans(y, units), [...means.keys()], DEFAULT_RULES, { weights });
  const df = units.count - between.kept.length - 1;
  if (df < 1 || between.crowded) return NaN;
  if (!weights) return Math.max(0, between.residualSquares / df - errorVariance * mean(sizes.map((size) => 1 / size)));
  const trace = dot(
    leverageOf(means, between, { weights }),
    sizes.map((size) => size * size),
  );
  return Math.max(0, (between.residualSquares - df * errorVariance) / (y.length - trace));
}

/** For each unit, the share of its mean that random effects take out. */
export const thetasOf = (units: Factor, unit: number, error: number): Float64Array =>
  levelSizes(units).map((size) => 1 - Math.sqrt(error / (error + size * unit)));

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

/** The classical F test of what the fuller model adds. */
export function addedTest(fuller: LeastSquares, simpler: LeastSquares): JointTest {
  const [df1, df2] = [simpler.df - fuller.df, fuller.df];
  const f = df1 > 0 ? Math.max(0, simpler.residualSquares / fuller.residualSquares - 1) * (df2 / df1) : NaN;
  return { f, df1, df2, p: fisherUpper(f, df1, df2) };
}

function classicalCovariance(
  { kept, whitening, standard, residualSquares, df }: LeastSquares,
  columns: number[],
): number[][] {
  const pulls = columns
    .map((column) => kept.indexOf(column))
    .map((at) => whitening.map((line) => line[at] / standard.scales[at]));
  return pulls.map((a) => pulls.map((b) => (dot(a, b) * residualSquares) / df));
}

export interface Hausman {
  /** It can be negative, and then has no p value. */
  chiSquare: number;
  df: number;
  p: number;
  isPositiveDefinite: boolean;
}

export function hausmanTest(fixed: LeastSquares, random: LeastSquares): Hausman | undefined {
  const shared = fixed.kept.filter((column) => random.kept.includes(column));
  if (shared.length === 0) return undefined;
  const [wide, narrow] = [fixed, random].map((fit) => classicalCovariance(fit, shared));
  const errors = wide.map((line, at) => Math.sqrt(line[at]));
  const slope = ({ coefficients, kept }: LeastSquares, column: number): number => coefficients[kept.indexOf(column)];
  const gaps = shared.map((column, at) => (slope(fixed, column) - slope(random, column)) / errors[at]);
  const difference = wide.map((line, i) => line.map((value, j) => (value - narrow[i][j]) / errors[i] / errors[j]));
  if (!difference.flat().every(Number.isFinite)) return undefined;
  const pairs = symmetricEigen(difference).filter(({ value }) => Math.abs(value) > SINGULAR);
  const chiSquare = sum(pairs.map(({ value, vector }) => dot(vector, gaps) ** 2 / value));
  return {
    chiSquare,
    df: pairs.length,
    p: chiSquare >= 0 ? chiSquareUpper(chiSquare, pairs.length) : NaN,
    isPositiveDefinite: pairs.every(({ value }) => value > 0),
  };
}

/** Hausman's question as a regression, which can allow for clustering: do the units' means of the columns add anything? */
export function mundlakTest(panel: Panel, thetas: Float64Array, varying: number[], errors: Factor): JointTest {
  const { columns, units } = panel;
  const means = varying.map((column) => {
    const own = levelMeans(columns[column], units);
    return sequence(units.levels.length, (row) => own[units.levels[row]]);
  });
  const range = (values: Float64Array): number =>
    values.reduce((most, value) => Math.max(most, Math.abs(value - values[0])), 0);
  const added = means.filter((own, at) => range(own) > SINGULAR * range(columns[varying[at]]));
  const { tests } = randomFit({ ...panel, columns: [...columns, ...added] }, thetas);
  return tests({ errors }).joint(added.map((_, at) => columns.length + at));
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
