import { dot, sum } from '@shared/arrays/numbers';
import { standardOf, timesWeights, withDesign } from '../algebra/design';
import { correlation } from './correlations';
import { leverageOf, type Sampling } from './covariance';
import { studentTwoSided } from './distributions';
import type { LeastSquares } from './least-squares';

/** With a variance this many times what the classical formula gives, a 5% test rejects 8.6% of the time. */
const HARMFUL = 1.3;
const LEVEL = 0.05;

/**
 * Whether residuals are clearly larger in the cases that weigh most on some coefficient, so that its classical error is
 * too small. It is Glejser's test, against each case's influence on the coefficient and its absolute value.
 * `looks` is the number of fits that the caller tests, for Bonferroni's correction.
 */
export function varianceMisleads(
  columns: Float64Array[],
  fit: LeastSquares,
  sampling: Omit<Sampling, 'errors'> & { leverage?: Float64Array },
  looks = 1,
): boolean {
  const { kept, whitening, standard, residuals, n, df } = fit;
  if (kept.length === 0 || df < 3) return false;
  const { weights, leverage = leverageOf(columns, fit, sampling) } = sampling;
  const sizes = residuals.map((residual, row) => Math.abs(residual) / Math.sqrt(Math.max(1e-8, 1 - leverage[row])));
  const inverse = kept.map((_, i) => kept.map((_column, j) => sum(whitening.map((line) => line[i] * line[j]))));
  const pulls = withDesign(
    kept.map((column) => columns[column]),
    (design) => design.combine(inverse),
    standard,
  );
  const lengths = new Float64Array(residuals.length);
  const sizesOf = (pull: Float64Array): Float64Array => {
    for (let row = 0; row < pull.length; row++) lengths[row] = Math.abs(pull[row]);
    return lengths;
  };
  const misleadsAlong = (guide: Float64Array, place: number): boolean => {
    const r = correlation(guide, sizes, weights);
    if (!(studentTwoSided(r * Math.sqrt((n - 2) / (1 - r * r)), n - 2) < LEVEL / kept.length / looks)) return false;
    // Influential cases have small residuals, so their variance is taken from the fitted Glejser regression.
    const { centres, scales } = standardOf([guide, sizes], weights);
    const spreads = guide.map((value) => Math.max(0, centres[1] + (r * scales[1] * (value - centres[0])) / scales[0]));
    const variances = timesWeights(timesWeights(spreads, spreads), weights);
    return (
      dot(timesWeights(pulls[place], pulls[place]), variances) / inverse[place][place] > (HARMFUL * sum(variances)) / n
    );
  };
  return pulls.some((pull, place) => misleadsAlong(pull, place) || misleadsAlong(sizesOf(pull), place));
}
