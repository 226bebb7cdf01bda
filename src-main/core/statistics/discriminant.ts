import { dot } from '@shared/arrays/numbers';
import { standardOf, unstandardised, withDesign } from '../algebra/design';
import { symmetricEigen } from '../algebra/eigen';
import { factorOf } from '../algebra/elimination';
import { standardOfSome, type Cases } from './least-squares';
import { chooseTerms, classResponse, totalProducts, type TermRules, type Terms } from './terms';

/** Added to the within-class variances only if some combination of the columns has none. */
const RESCUE = 1e-6;
const NEGLIGIBLE_ROOT = 1e-10;
/** The log prior of a class with no training rows. */
export const IMPOSSIBLE = -1e6;

interface CanonicalFunction {
  eigenvalue: number;
  /** One for each kept column, then the constant. Scores have unit variance within the classes. */
  coefficients: number[];
  standardised: number[];
  /** The pooled within-class correlations of the kept columns with the scores. */
  structure: number[];
  /** Each class's mean score. */
  centroids: number[];
}

export interface Discriminant extends Terms {
  counts: number[];
  priors: number[];
  /** Each class's mean of each kept column. */
  means: number[][];
  /** Wilks's lambda of each kept column alone. */
  lambdas: number[];
  functions: CanonicalFunction[];
  /** Fisher's classification functions as SPSS prints them, in the form of `coefficients`. */
  fisher: number[][];
  /** The same less a term common to all classes, which keeps their values small. */
  classifiers: number[][];
  /** Some combination of the columns is constant within every class. */
  singular: boolean;
}

/** Linear discriminant analysis with one pooled covariance matrix. */
export function discriminate(
  columns: Float64Array[],
  classes: Float64Array,
  classCount: number,
  candidates: number[],
  rules: TermRules & { equalPriors: boolean },
  { weights: cases, judge }: Cases = {},
): Discriminant {
  const whole = standardOf(columns, cases);
  const { terms, response, within } = withDesign(
    columns,
    (design) => {
      const total = totalProducts(design, cases);
      const own = classResponse(design, total, classes, classCount, cases);
      const chosen = chooseTerms(total, { ...own, judge }, candidates, rules);
      const lines = chosen.kept.map((column) => own.within.line(column));
      return { terms: chosen, response: own, within: lines.map((line) => chosen.kept.map((column) => line[column])) };
    },
    whole,
  );
  const { counts, degrees, rowCount: n } = response;
  const standard = standardOfSome(whole, terms.kept);
  const means = response.means.map((line) => terms.kept.map((column) => line[column]));
  const exact = within.every((line, place) => line[place] > 1e-12 * n) ? factorOf(within, 1e-10) : undefined;
  const pooled = within.map((line, i) =>
    line.map((sum, j) => (sum + (exact || i !== j ? 0 : RESCUE * n)) / Math.max(1, n - degrees - 1)),
  );
  const factor = factorOf(pooled, 0)!;
  const solved = means.map((line) => factor.solve(line));

  // The eigenproblem is solved among the classes, which are fewer than the columns.
  const roots = counts.map((count) => Math.sqrt(count / Math.max(1, n - degrees - 1)));
  const pairs = symmetricEigen(
    means.map((line, a) => solved.map((other, b) => roots[a] * roots[b] * dot(line, other))),
  );
  const functions = pairs
    .slice(0, Math.min(degrees, terms.kept.length))
    .filter(({ value }) => value > NEGLIGIBLE_ROOT)
    .map(({ value, vector }): CanonicalFunction => {
      const unsigned = terms.kept.map(
        (_, place) => solved.reduce((sum, line, a) => sum + vector[a] * roots[a] * line[place], 0) / Math.sqrt(value),
      );
      const weights = unsigned.map((weight) => (unsigned[0] < 0 ? -weight : weight));
      return {
        eigenvalue: value,
        coefficients: unstandardised(weights, standard),
        standardised: weights.map((weight, place) => weight * Math.sqrt(pooled[place][place])),
        structure: pooled.map((line, place) => dot(line, weights) / Math.sqrt(line[place])),
        centroids: means.map((line) => dot(line, weights)),
      };
    });

  const priors = counts.map((count) => (rules.equalPriors ? Math.sign(count) / (degrees + 1) : count / n));
  const classifier = (centre: number[], position: number): number[] => {
    const weights = factor.solve(centre);
    return [...weights, Math.max(IMPOSSIBLE, Math.log(priors[position])) - dot(weights, centre) / 2];
  };
  const { centres, scales } = standard;
  const rawMeans = means.map((line) => line.map((mean, place) => centres[place] + scales[place] * mean));
  return {
    ...terms,
    counts,
    priors,
    means: rawMeans,
    lambdas: within.map((line, place) => Math.max(0, line[place]) / (n - 1)),
    functions,
    fisher: rawMeans.map((line, position) =>
      unstandardised(
        classifier(
          line.map((mean, place) => mean / scales[place]),
          position,
        ),
        { centres: centres.map(() => 0), scales },
      ),
    ),
    classifiers: means.map((line, position) => unstandardised(classifier(line, position), standard)),
    singular: !exact,
  };
}
