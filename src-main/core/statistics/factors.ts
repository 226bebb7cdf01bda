import { dot, sum } from '@shared/arrays/numbers';
import { combineColumns, unscaled, unstandardised, withDesign } from '../algebra/design';
import { symmetricEigen } from '../algebra/eigen';
import { factorOf } from '../algebra/elimination';
import { countForShare, type Spectrum } from '../algebra/principal-components';
import { chiSquareUpper } from './distributions';
import { communalitiesOf, promax, varimax, type Loadings } from './rotation';

/** SPSS's rule: the communalities have settled when none moves this far. */
const SETTLED_COMMUNALITY = 0.001;
const MOST_ITERATIONS = 100;
/** Principal axes of more variables than this are sought among this many leading components. */
const MOST_DIRECTIONS = 200;
const SINGULAR = 1e-10;

export interface FactorSettings {
  extraction: 'components' | 'axes';
  rotation: 'none' | 'varimax' | 'promax';
  count: number;
}

export interface Factors {
  initialCommunalities: number[];
  communalities: number[];
  unrotated: Loadings;
  /** The pattern and the structure, which differ only if the factors correlate. */
  pattern: Loadings;
  structure: Loadings;
  /** For each rotated factor, its weights on the unrotated. */
  mixtures: number[][];
  correlations?: number[][];
  /** For each factor, the weights on the standardised variables that give its regression scores. */
  scoreWeights: number[][];
  /** Each factor's sum of squared loadings after rotation. */
  variances: number[];
  converged: boolean;
}

/**
 * Kaiser's rule keeps the eigenvalues above their average, which is 1. With far more variables than rows they are all
 * above 1, so the average is taken over those that are not 0.
 */
export function kaiserLimit({ components, matrix }: Spectrum): number {
  return matrix ? 1 : sum(components.map(({ variance }) => variance)) / components.length;
}

/** `keep` is a share of the variance if below 1, and otherwise a number. Without it, eigenvalues above `limit` are kept. */
export function factorCount(spectrum: Spectrum, keep: number | null, limit = kaiserLimit(spectrum)): number {
  const variances = spectrum.components.map(({ variance }) => variance);
  if (keep === null) return Math.max(1, variances.filter((variance) => variance > limit).length);
  return keep < 1 ? Math.max(1, countForShare(variances, keep)) : Math.min(keep, variances.length);
}

const mix = (lists: number[][], weights: number[][]): number[][] =>
  combineColumns(lists, weights).map((list) => Array.from(list));
/** The sign of the loadings' sum or, if that is 0 but for rounding, of the first loading. */
const signOf = (factor: number[]): number => (sum(factor) + SINGULAR * factor[0] < 0 ? -1 : 1);
const signed = (factor: number[]): number[] => {
  const sign = signOf(factor);
  return factor.map((loading) => sign * loading);
};

/** The inverse of the correlation matrix, unless it has none. */
function inverseOf({ matrix, empty }: Spectrum): { inverse: number[][]; logDeterminant: number } | undefined {
  const factor = matrix && empty.length === 0 ? factorOf(matrix, SINGULAR) : undefined;
  return factor && { inverse: factor.inverse(), logDeterminant: factor.logDeterminant() };
}

/** Iterates on the correlation matrix with the communalities on its diagonal, working in the components' own basis. */
function principalAxes(spectrum: Spectrum, start: number[], count: number): { loadings: Loadings; converged: boolean } {
  const basis = [...spectrum.components, ...spectrum.empty].slice(0, Math.max(count, MOST_DIRECTIONS));
  return withDesign(
    basis.map(({ direction }) => direction),
    (design) => {
      for (let communalities = start, iteration = 1; ; iteration++) {
        const unique = design.gram(Float64Array.from(communalities, (share) => Math.max(0, 1 - share)));
        const reduced = basis.map(({ variance }, i) => basis.map((_, j) => (i === j ? variance : 0) - unique[i][j]));
        const pairs = symmetricEigen(reduced).filter(
          ({ value }, index) => index === 0 || (index < count && value > SINGULAR),
        );
        const loadings = design
          .combine(
            pairs.map(({ value, vector }) => vector.map((weight) => weight * Math.sqrt(Math.max(SINGULAR, value)))),
          )
          .map((factor) => Array.from(factor));
        const next = communalitiesOf(loadings);
        const converged = next.every(
          (share, variable) => Math.abs(share - communalities[variable]) < SETTLED_COMMUNALITY,
        );
        if (converged || iteration === MOST_ITERATIONS) return { loadings, converged };
        communalities = next;
      }
    },
    unscaled(basis.length),
  );
}

function rotate(
  unrotated: Loadings,
  rotation: FactorSettings['rotation'],
): Pick<Factors, 'mixtures' | 'correlations' | 'converged'> {
  if (rotation === 'none' || unrotated.length < 2)
    return { mixtures: unrotated.map((_, i) => unrotated.map((__, j) => Number(i === j))), converged: true };
  const { mixtures: unsorted, converged } = varimax(unrotated);
  const mixtures = mix(unrotated, unsorted)
    .map((factor, index) => ({
      size: dot(factor, factor),
      weights: unsorted[index].map((weight) => weight * signOf(factor)),
    }))
    .sort((a, b) => b.size - a.size)
    .map(({ weights }) => weights);
  if (rotation === 'varimax') return { mixtures, converged };
  const oblique = promax(mix(unrotated, mixtures));
  return { mixtures: mix(mixtures, oblique.mixtures), correlations: oblique.correlations, converged };
}

/** Factors of a spectrum of correlations, largest first, each signed so that its loadings sum to more than 0. */
export function extractFactors(spectrum: Spectrum, { extraction, rotation, count }: FactorSettings): Factors {
  const { components } = spectrum;
  const leading = components
    .slice(0, count)
    .map(({ variance, direction }) => direction.map((weight) => weight * Math.sqrt(variance)));
  const initialCommunalities =
    extraction === 'components'
      ? leading[0].map(() => 1)
      : (inverseOf(spectrum)?.inverse.map((line, variable) => 1 - 1 / line[variable]) ?? communalitiesOf(leading));
  const extracted =
    extraction === 'components'
      ? { loadings: leading, converged: true }
      : principalAxes(spectrum, initialCommunalities, count);
  const unrotated = extracted.loadings.map(signed);
  const { mixtures, correlations, converged } = rotate(unrotated, rotation);
  const pattern = mix(unrotated, mixtures);
  const structure = correlations ? mix(pattern, correlations) : pattern;
  const used = extraction === 'components' ? components.slice(0, count) : components;
  return {
    initialCommunalities,
    communalities: communalitiesOf(unrotated),
    unrotated,
    pattern,
    structure,
    mixtures,
    correlations,
    scoreWeights: mix(
      used.map(({ direction }) => direction),
      structure.map((factor) => used.map(({ variance, direction }) => dot(direction, factor) / variance)),
    ),
    variances: structure.map((factor) => dot(factor, factor)),
    converged: converged && extracted.converged,
  };
}

/** For each factor: a weight on each variable in its own units, then a constant. */
export function scoreEquations({ standard }: Spectrum, { scoreWeights }: Factors): number[][] {
  return scoreWeights.map((weights) => unstandardised(weights, standard));
}

export type Adequacy = Record<'kmo' | 'chiSquare' | 'df' | 'p', number> & { msa: number[] };

/** The Kaiser-Meyer-Olkin measures and Bartlett's test of sphericity, which a singular matrix does not have. */
export function adequacyOf(spectrum: Spectrum, cases: number, inflation = 1): Adequacy | undefined {
  const { matrix = [] } = spectrum;
  const solved = inverseOf(spectrum);
  if (!solved) return undefined;
  const { inverse, logDeterminant } = solved;
  const offDiagonal = (entry: (i: number, j: number) => number): number[] =>
    inverse.map((line, i) => sum(line.map((_, j) => (i === j ? 0 : entry(i, j)))));
  const plain = offDiagonal((i, j) => matrix[i][j] ** 2);
  const partial = offDiagonal((i, j) => inverse[i][j] ** 2 / inverse[i][i] / inverse[j][j]);
  const count = matrix.length;
  const chiSquare = (-Math.max(0, cases - 1 - (2 * count + 5) / 6) * logDeterminant) / inflation;
  const df = (count * (count - 1)) / 2;
  return {
    kmo: sum(plain) / (sum(plain) + sum(partial)),
    msa: plain.map((own, i) => own / (own + partial[i])),
    chiSquare,
    df,
    p: chiSquareUpper(chiSquare, df),
  };
}
