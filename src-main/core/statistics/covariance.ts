// Tests of least-squares coefficients under classical, robust or clustered errors.
import { dot, sum } from '@shared/arrays/numbers';
import { withDesign } from '../algebra/design';
import { factorOf } from '../algebra/elimination';
import { absorb, isNested, levelSizes, type Factor } from './absorb';
import { fisherUpper, studentTwoSided } from './distributions';
import { leastSquares, type LeastSquares } from './least-squares';
import { sandwich, type Covariance } from './sandwich';
import { DEFAULT_RULES, type Judge } from './terms';

/** Rows that are independent with one variance, independent with any variances, or independent between clusters. */
export type Errors = 'classical' | 'robust' | Factor;

export interface Sampling {
  errors: Errors;
  /** How many cases each row stands for. */
  weights?: Float64Array;
  /** Factors whose every level has an effect of its own. */
  absorbed?: Factor[];
}

export type TermTest = Record<'b' | 'se' | 't' | 'df' | 'p', number>;
/** With too few clusters to test the terms together, `f` is NaN and `p` is Bonferroni's bound from their own tests. */
export type JointTest = Record<'f' | 'df1' | 'df2' | 'p', number>;

export interface Tests {
  term(this: void, place: number): TermTest;
  joint(this: void, places: number[]): JointTest;
}

export const UNTESTED: TermTest = { b: NaN, se: NaN, t: NaN, df: NaN, p: NaN };

/** The least of several p values, allowing for their number. */
export function bonferroni(ps: number[]): number {
  const known = ps.filter((p) => p >= 0);
  return known.length > 0 ? Math.min(1, known.length * Math.min(...known)) : NaN;
}

/** Wald's tests. */
export function testsOf(estimates: number[], covariance: Covariance): Tests {
  const term = (place: number): TermTest => {
    const [b, df] = [estimates[place], covariance.df([place])];
    const se = Number.isNaN(df) ? NaN : Math.sqrt(covariance.matrix[place][place]);
    return { b, se, t: b / se, df, p: studentTwoSided(b / se, df) };
  };
  const joint = (places: number[]): JointTest => {
    const [own, df1] = [places.map((place) => estimates[place]), places.length];
    const factor = factorOf(places.map((i) => places.map((j) => covariance.matrix[i][j])));
    const df2 = factor && df1 > 0 ? covariance.df(places) : NaN;
    if (Number.isNaN(df2)) return { f: NaN, df1, df2, p: bonferroni(places.map((place) => term(place).p)) };
    const f = dot(own, factor!.solve(own)) / df1;
    return { f, df1, df2, p: fisherUpper(f, df1, df2) };
  };
  return { term, joint };
}

export const spentOn = (absorbed: Factor[]): number => sum(absorbed.map(({ count }) => count - 1));

/** The hat value of one case of each row. `columns` are all those that the fit was given. */
export function leverageOf(
  columns: Float64Array[],
  { kept, standard, whitening, residuals, n }: LeastSquares,
  { weights, absorbed = [] }: Omit<Sampling, 'errors'> = {},
): Float64Array {
  const used = kept.map((column) => columns[column]);
  const lengths = withDesign(used, (design) => design.squaredLengths(whitening), standard, residuals.length);
  for (const factor of absorbed) {
    const sizes = levelSizes(factor, weights);
    factor.levels.forEach((level, row) => (lengths[row] += 1 / sizes[level] - 1 / n));
  }
  return lengths.map((length) => length + 1 / n);
}

/**
 * The tests of a fit's coefficients, in their order. `columns` are all those that it was given.
 * Robust and clustered tests come with `usual` ones, on the degrees of freedom that other programs use.
 */
export function coefficientTests(
  columns: Float64Array[],
  fit: LeastSquares,
  sampling: Sampling,
): Tests & { usual?: Tests } {
  const { kept, standard, whitening, residuals, coefficients, n, df } = fit;
  const { errors, weights, absorbed = [] } = sampling;
  const offsets = standard.centres.map((centre, place) => centre / standard.scales[place]);
  const contrasts = [
    ...standard.scales.map((scale, place) => [...whitening.map((line) => line[place] / scale), 0]),
    [...whitening.map((line) => -dot(line, offsets)), 1 / Math.sqrt(n)],
  ];
  if (errors === 'classical') {
    const matrix = contrasts.map((line) => contrasts.map((other) => (dot(line, other) * fit.residualSquares) / df));
    return testsOf(coefficients, { matrix, df: () => df });
  }
  const basis = withDesign(
    kept.map((column) => columns[column]),
    (design) => design.combine([...whitening, [...kept.map(() => 0), 1 / Math.sqrt(n)]]),
    standard,
    residuals.length,
  );
  const clusters = errors === 'robust' ? undefined : errors;
  // As in Stata, effects within the clusters cost no degrees of freedom.
  const free = clusters ? spentOn(absorbed.filter((factor) => isNested(factor, clusters))) : 0;
  const usualDf = clusters ? Math.min(df, clusters.count - 1) : df;
  const covariance = sandwich({
    basis,
    contrasts,
    residuals,
    weights,
    clusters,
    leverage: leverageOf(columns, fit, sampling),
    inflation: (n - 1) / (df + free),
    usualDf,
  });
  return { ...testsOf(coefficients, covariance), usual: testsOf(coefficients, { ...covariance, df: () => usualDf }) };
}

/** Indexes the tests by original column, where `kept` lists the columns that were fitted. The others are not tested. */
export function testsByColumn({ term, joint }: Tests, kept: number[]): Tests {
  return {
    term: (column) => (kept.includes(column) ? term(kept.indexOf(column)) : UNTESTED),
    joint: (columns) => joint(columns.map((column) => kept.indexOf(column)).filter((place) => place >= 0)),
  };
}

/**
 * Regresses y on complete columns and a constant, and tests the columns by their places.
 * One that the earlier ones or the absorbed factors explain exactly is not tested.
 */
export function regress(y: Float64Array, given: Float64Array[], sampling: Sampling): Tests & { fit: LeastSquares } {
  const { weights, absorbed = [] } = sampling;
  const [response, ...columns] = [y, ...given].map((values) => absorb(values, absorbed, weights));
  const spent = spentOn(absorbed);
  const hasRoom = columns.length + spent + 1 < (weights ? sum(weights) : y.length);
  const fit = leastSquares(columns, response, hasRoom ? [...columns.keys()] : [], DEFAULT_RULES, { weights, spent });
  return { ...testsByColumn(coefficientTests(columns, fit, sampling), fit.kept), fit };
}

/** For stepwise selection, unless the classical F serves. With several responses a column's best test counts. */
export function judgeBy(responses: Float64Array[], columns: Float64Array[], sampling: Sampling): Judge | undefined {
  if (sampling.errors === 'classical') return undefined;
  return (members) => {
    const fits = responses.map((y) =>
      regress(
        y,
        members.map((member) => columns[member]),
        sampling,
      ),
    );
    return (column) => {
      const tests = fits.map(({ term }) => term(members.indexOf(column)));
      const p = bonferroni(tests.map((test) => test.p));
      return { f: Math.max(...tests.map(({ t }) => t * t)), p: Number.isNaN(p) ? 1 : p };
    };
  };
}
