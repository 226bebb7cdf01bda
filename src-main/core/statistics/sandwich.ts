// Standard errors that are robust to unequal variances and clustering. They are the usual ones (HC3, and Stata's for clusters).
// Where a few rows or clusters dominate an estimate they are too small and unstable, so the degrees of freedom are reduced.
import { dot, mean, sum } from '@shared/arrays/numbers';
import { combineColumns, timesWeights, unscaled, withDesign } from '../algebra/design';
import { factorOf } from '../algebra/elimination';
import { levelSizes, type Factor } from './absorb';
import { fisherUpper } from './distributions';

const LEVEL = 0.05;
/** The usual degrees of freedom stand while a 5% test with them would reject no more often than this. */
const TOLERATED = 0.06;
const FEWEST_DF = 0.3;
/** A row whose leverage is within this of 1 is fitted exactly. */
const FITTED_EXACTLY = 1e-8;

export interface Estimator {
  /** Columns that span the model, each of weighted length 1 and at right angles to the others. */
  basis: Float64Array[];
  /** For each estimate, its weights on the response's products with the basis. */
  contrasts: number[][];
  residuals: Float64Array;
  weights?: Float64Array;
  /** Without them each case stands alone. */
  clusters?: Factor;
  /** Of one case of each row. */
  leverage: Float64Array;
  /** Multiplies a clustered covariance, besides G/(G − 1). */
  inflation: number;
  /** The degrees of freedom that other programs use. */
  usualDf: number;
}

export interface Covariance {
  matrix: ArrayLike<number>[];
  /** The denominator's degrees of freedom for testing these estimates together; NaN if they cannot be tested. */
  df(places: number[]): number;
}

/** Where a falling function of a positive number reaches a value. */
function solveFalling(falling: (x: number) => number, value: number, low: number, high: number): number {
  let [from, to] = [low, high];
  for (let step = 0; step < 36; step++) {
    const middle = Math.sqrt(from * to);
    if (falling(middle) > value) from = middle;
    else to = middle;
  }
  return Math.sqrt(from * to);
}

/** For a Wald F of `count` estimates, whose covariance is `bias` times a Wishart matrix with `wishart` degrees. */
function calibratedDf(count: number, bias: number, wishart: number, usual: number): number {
  const left = wishart - count + 1;
  if (!(left > (count > 1 ? 1 : FEWEST_DF) && usual > 0)) return NaN;
  const stretch = wishart / left / bias;
  const critical = (df: number): number => solveFalling((f) => fisherUpper(f, count, df), LEVEL, 0.5, 1e12);
  if (fisherUpper(critical(usual) / stretch, count, left) <= TOLERATED) return usual;
  const needed = critical(left) * stretch;
  return solveFalling((df) => fisherUpper(needed, count, df), LEVEL, FEWEST_DF / 2, usual);
}

/** The ratio of the variance between clusters to the variance within them. */
function sharedVariance({ residuals, weights }: Estimator, clusters: Factor): number {
  const sizes = levelSizes(clusters, weights);
  const weighted = timesWeights(residuals, weights);
  const totals = levelSizes(clusters, weighted);
  const squares = dot(residuals, weighted);
  const correlation = (dot(totals, totals) - squares) / (dot(sizes, sizes) - sum(sizes)) / (squares / sum(sizes));
  const bounded = Math.min(0.99, Math.max(0, correlation || 0));
  return bounded / (1 - bounded);
}

/** For each group, be it a row or a cluster: its part in an estimate's variance, and the share of it that residuals show. */
interface Parts {
  own: Float64Array;
  shown: Float64Array;
}

interface Groups {
  scoresOf(pull: Float64Array): Float64Array;
  /** How many such groups each stands for, and what its squared score is multiplied by. */
  copies?: Float64Array;
  scale: Float64Array;
  partsOf(pull: Float64Array): Parts;
  /** The covariance that the estimates would have, up to a factor. */
  expected(pulls: Float64Array[]): Float64Array[];
  /** For each group's matrix P of parts, tr(P²) + tr(P)². */
  spreadOf(pulls: Float64Array[]): Float64Array;
}

export function gramOf(columns: Float64Array[], weights?: Float64Array): Float64Array[] {
  return withDesign(columns, (design) => design.gram(weights), unscaled(columns.length))
    .slice(0, -1)
    .map((line) => line.subarray(0, -1));
}

function rowGroups({ residuals, weights, leverage }: Estimator): Groups {
  const shown = leverage.map((hat) => (1 - hat > FITTED_EXACTLY ? 1 - hat : 0));
  return {
    scoresOf: (pull) => timesWeights(pull, residuals),
    copies: weights,
    scale: shown.map((free) => free && free ** -2),
    partsOf: (pull) => ({ own: timesWeights(pull, pull), shown }),
    expected: (pulls) => gramOf(pulls, weights),
    spreadOf(pulls) {
      const lengths = new Float64Array(residuals.length);
      for (const pull of pulls) for (let row = 0; row < pull.length; row++) lengths[row] += pull[row] * pull[row];
      return lengths.map((length) => 2 * length * length);
    },
  };
}

function clusterGroups(estimator: Estimator, clusters: Factor): Groups {
  const { basis, residuals, weights } = estimator;
  const { count, levels } = clusters;
  const shared = sharedVariance(estimator, clusters);
  const totalsOf = (values: Float64Array): Float64Array => levelSizes(clusters, timesWeights(values, weights));
  const productsOf = (weighted: Float64Array, other: Float64Array): Float64Array => {
    const sums = new Float64Array(count);
    for (let row = 0; row < levels.length; row++) sums[levels[row]] += weighted[row] * other[row];
    return sums;
  };
  return {
    scoresOf: (pull) => totalsOf(timesWeights(pull, residuals)),
    scale: new Float64Array(count).fill(count / (count - 1)),
    partsOf(pull) {
      const weighted = timesWeights(pull, weights);
      const [squares, totals, fitted] = [productsOf(weighted, pull), totalsOf(pull), new Float64Array(count)];
      for (const column of basis) productsOf(weighted, column).forEach((along, own) => (fitted[own] += along * along));
      return {
        own: squares.map((square, own) => square + shared * totals[own] ** 2),
        shown: squares.map((square, own) => Math.max(0, 1 - fitted[own] / square) || 0),
      };
    },
    expected(pulls) {
      const between = gramOf(pulls.map(totalsOf));
      return gramOf(pulls, weights).map((line, i) => line.map((value, j) => value + shared * between[i][j]));
    },
    spreadOf(pulls) {
      const totals = pulls.map(totalsOf);
      const [squares, traces] = [new Float64Array(count), new Float64Array(count)];
      pulls.forEach((pull, i) => {
        const weighted = timesWeights(pull, weights);
        for (let j = 0; j <= i; j++) {
          productsOf(weighted, pulls[j]).forEach((product, own) => {
            const part = product + shared * totals[i][own] * totals[j][own];
            squares[own] += (i === j ? 1 : 2) * part * part;
            if (i === j) traces[own] += part;
          });
        }
      });
      return squares.map((square, own) => square + traces[own] ** 2);
    },
  };
}

export function sandwich(estimator: Estimator): Covariance {
  const { basis, contrasts, clusters, inflation, usualDf } = estimator;
  const groups = clusters ? clusterGroups(estimator, clusters) : rowGroups(estimator);
  const { copies, scale } = groups;
  const total = (values: Float64Array, others?: Float64Array): number =>
    sum(timesWeights(timesWeights(values, others), copies));
  // How far each case's error moves each estimate.
  const pulls = combineColumns(basis, contrasts);
  const matrix = gramOf(
    pulls.map((pull) => groups.scoresOf(pull)),
    timesWeights(scale, copies).map((factor) => factor * (clusters ? inflation : 1)),
  );
  // Satterthwaite's approximation, less the degree of freedom that the estimate itself takes.
  const known: { bias: number; degrees: number }[] = [];
  const behaviourOf = (place: number): (typeof known)[number] => {
    if (known[place]) return known[place];
    const { own, shown } = groups.partsOf(pulls[place]);
    const seen = timesWeights(timesWeights(own, shown), scale);
    const [whole, expected] = [total(own), total(seen)];
    return (known[place] = {
      bias: expected / whole,
      degrees: expected ** 2 / total(seen, seen) - 1,
    });
  };
  return {
    matrix,
    df(places) {
      const each = places.map(behaviourOf);
      const count = places.length;
      if (count === 1) return calibratedDf(1, each[0].bias, each[0].degrees, usualDf);
      const own = places.map((place) => pulls[place]);
      const whitening = factorOf(groups.expected(own))?.whitening();
      if (!whitening) return NaN;
      const bias = 1 / mean(each.map((one) => 1 / one.bias));
      const wishart = (count * (count + 1)) / total(groups.spreadOf(combineColumns(own, whitening)));
      return calibratedDf(count, bias, Math.min(usualDf, wishart), usualDf);
    },
  };
}
