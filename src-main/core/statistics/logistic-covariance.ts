import { joinIndices } from '@shared/arrays/indices';
import { dot, sequence, sum } from '@shared/arrays/numbers';
import { combineColumns, timesWeights } from '../algebra/design';
import { fromColumns } from '../algebra/matrix';
import type { Errors } from './covariance';
import { links, type Likelihood } from './likelihoods';
import { curvatureAt, onDesign, type LogisticFit, type LogisticProblem } from './logistic';
import { sandwich, type Covariance } from './sandwich';

/** A row whose fitted probability is this near 0 or 1 carries no information. */
const CERTAIN = 1e-10;

export interface LogisticCovariance extends Covariance {
  /** By contrast: under separation, whether it has no finite estimate. */
  isInfinite: boolean[];
}

const stacked = (parts: Float64Array[]): Float64Array => fromColumns(parts).values;

/** Each row's information as L·Lᵀ, and L⁻¹ times its slopes. This makes a row one least-squares row for each class. */
function asLeastSquares(likelihood: Likelihood): { lower: Float64Array[][]; residuals: Float64Array[] } {
  const lower: Float64Array[][] = [];
  const residuals: Float64Array[] = [];
  const less = (values: Float64Array, a: Float64Array[], b: Float64Array[], count: number): Float64Array =>
    values.map((value, row) => a.slice(0, count).reduce((left, own, at) => left - own[row] * b[at][row], value));
  const over = (values: Float64Array, roots: Float64Array): Float64Array =>
    values.map((value, row) => (roots[row] > 0 ? value / roots[row] : 0));
  likelihood.slopes.forEach((slopes, own) => {
    const line: Float64Array[] = [];
    for (let other = 0; other < own; other++) {
      const shared = likelihood.information(own, other, true).map((value) => -value);
      line.push(over(less(shared, line, lower[other], other), lower[other][other]));
    }
    const left = less(likelihood.information(own, own, true), line, line, own);
    line.push(left.map((variance) => (variance > CERTAIN ? Math.sqrt(variance) : 0)));
    residuals.push(over(less(slopes, line, residuals, own), line[own]));
    lower.push(line);
  });
  return { lower, residuals };
}

/**
 * The covariance of some contrasts, each of which weights all the fit's weights in their order. Classical errors come
 * from the expected information, unless the observed is asked for.
 */
export function logisticCovariance(
  problem: LogisticProblem,
  fit: LogisticFit,
  wanted: number[][],
  errors: Errors | 'observed',
): LogisticCovariance {
  const { classes, weights, link } = problem;
  const at = fit.separation?.limit ?? fit.weights;
  return onDesign(problem, (design) => {
    const { whitening, unboundedPart } = curvatureAt(
      design,
      problem,
      at,
      errors !== 'observed',
      Boolean(fit.separation),
    );
    const isInfinite = wanted.map((line) => dot(line, unboundedPart(line)) > 1e-5 * dot(line, line));
    const contrasts = wanted.map((line) => whitening.map((row) => dot(row, line)));
    if (errors === 'classical' || errors === 'observed') {
      const matrix = contrasts.map((line) => contrasts.map((other) => dot(line, other)));
      return { matrix, isInfinite, df: () => (whitening.length > 0 ? Infinity : NaN) };
    }
    const { lower, residuals } = asLeastSquares(links[link](design.combine(at), classes));
    const plain = design.combine(at[0].map((_, own) => at[0].map((_weight, other) => Number(own === other))));
    const nothing = new Float64Array(classes.length);
    const columns = lower.flatMap((line) =>
      plain.map((column) => stacked(lower.map((_, part) => (line[part] ? timesWeights(column, line[part]) : nothing)))),
    );
    const basis = whitening.length > 0 ? combineColumns(columns, whitening) : [];
    // The least-squares rows made from one case form a cluster, unless frequency weights make it stand for several.
    const cases = { levels: Int32Array.from(classes.keys()), count: classes.length };
    const own = errors !== 'robust' ? errors : lower.length > 1 && !weights ? cases : undefined;
    const covariance = sandwich({
      basis,
      contrasts,
      residuals: stacked(residuals),
      weights: weights && stacked(lower.map(() => weights)),
      clusters: own && { ...own, levels: joinIndices(lower.map(() => own.levels)) },
      leverage: sequence(columns[0].length, (row) => basis.reduce((hat, column) => hat + column[row] ** 2, 0)),
      inflation: 1,
      usualDf: errors === 'robust' ? (weights ? sum(weights) : classes.length) - plain.length : errors.count - 1,
    });
    return { ...covariance, isInfinite };
  });
}
