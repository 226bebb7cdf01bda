// Ridge regression and the lasso, from the correlations of the columns and the target.
import { dot, sequence, sum } from '@shared/arrays/numbers';
import { standardOf, unstandardised, withDesign, type Standard } from '../algebra/design';
import { symmetricEigen } from '../algebra/eigen';
import { factorOf } from '../algebra/elimination';

const MOST_SWEEPS = 20_000;
const SWEEPS_BETWEEN_SOLVES = 8;
const SETTLED = 1e-10;

export interface Correlations {
  /** Among the columns. A constant column has zeros throughout. */
  among: Float64Array[];
  withTarget: Float64Array;
  standard: Standard;
  target: { centre: number; scale: number };
  n: number;
}

export function correlationsOf(columns: Float64Array[], y: Float64Array, weights?: Float64Array): Correlations {
  const all = [...columns, y];
  const standard = standardOf(all, weights);
  const n = weights ? sum(weights) : y.length;
  const gram = withDesign(all, (design) => design.gram(weights), standard);
  const lines = gram.slice(0, all.length).map((line) => line.slice(0, columns.length).map((value) => value / (n - 1)));
  const target = { centre: standard.centres.pop()!, scale: standard.scales.pop()! };
  return { withTarget: lines.pop()!, among: lines, standard, target, n };
}

/** Standardised coefficients in the variables' own units, and then the constant. */
export function inOwnUnits(betas: Float64Array, { standard, target }: Correlations): number[] {
  return unstandardised([...betas.map((beta) => beta * target.scale), target.centre], standard);
}

/** The share of the target's variance that standardised coefficients explain. */
export function explainedBy(betas: Float64Array, { among, withTarget }: Correlations): number {
  return sum(betas.map((beta, j) => beta && beta * (2 * withTarget[j] - dot(among[j], betas))));
}

export interface Ridge {
  /** (R + kI)⁻¹r */
  betas(k: number): Float64Array;
  /** The diagonal of (R + kI)⁻¹R(R + kI)⁻¹. */
  inflation(k: number): Float64Array;
  /** The effective number of coefficients. */
  degrees(k: number): number;
}

export function ridgeOf({ among, withTarget }: Correlations): Ridge {
  const pairs = symmetricEigen(among).filter(({ value }) => value > 1e-13 * among.length);
  const scores = pairs.map(({ vector }) => dot(vector, withTarget));
  const total = (term: (value: number, loading: number, score: number) => number): Float64Array =>
    sequence(among.length, (j) => sum(pairs.map(({ value, vector }, i) => term(value, vector[j], scores[i]))));
  return {
    betas: (k) => total((value, loading, score) => (loading * score) / (value + k)),
    inflation: (k) => total((value, loading) => value * (loading / (value + k)) ** 2),
    degrees: (k) => sum(pairs.map(({ value }) => value / (value + k))),
  };
}

/** λ is in the target's units, for columns standardised with divisor n. This turns it into a bound on correlations. */
const lambdaUnit = ({ target, n }: Correlations): number => target.scale * Math.sqrt((n - 1) / n);

/** The least λ at which the lasso keeps no column. */
export const emptyingLambda = (correlations: Correlations): number =>
  lambdaUnit(correlations) * correlations.withTarget.reduce((most, r) => Math.max(most, Math.abs(r)), 0);

/** The exact solution with the same signs as these coefficients, if it is the lasso's. */
function solvedOnSigns(
  betas: Float64Array,
  bound: number,
  { among, withTarget }: Correlations,
): Float64Array | undefined {
  const active = [...betas.keys()].filter((j) => betas[j] !== 0);
  const solved = factorOf(active.map((j) => active.map((i) => among[j][i])))?.solve(
    active.map((j) => withTarget[j] - bound * Math.sign(betas[j])),
  );
  if (!solved || solved.some((beta, place) => beta * betas[active[place]] < 0)) return undefined;
  const exact = new Float64Array(betas.length);
  active.forEach((j, place) => (exact[j] = solved[place]));
  return withTarget.every((r, j) => Math.abs(r - dot(among[j], exact)) <= bound + SETTLED) ? exact : undefined;
}

/** Coordinate descent finds which coefficients are zero. It crawls among collinear columns, so a solve finishes. */
function lassoFrom(start: Float64Array, bound: number, correlations: Correlations): Float64Array {
  const { among, withTarget } = correlations;
  const betas = start.slice();
  const left = withTarget.map((r, j) => r - dot(among[j], betas));
  for (let sweep = 1, steady = 0; sweep <= MOST_SWEEPS; sweep++) {
    let moved = 0;
    steady++;
    for (let j = 0; j < betas.length; j++) {
      const free = left[j] + betas[j];
      const next = Math.abs(free) > bound + SETTLED ? free - bound * Math.sign(free) : 0;
      const change = next - betas[j];
      if (change === 0) continue;
      if (Math.sign(next) !== Math.sign(betas[j])) steady = 0;
      for (let i = 0, line = among[j]; i < left.length; i++) left[i] -= change * line[i];
      betas[j] = next;
      moved = Math.max(moved, Math.abs(change));
    }
    if (moved < SETTLED) break;
    const exact = steady === SWEEPS_BETWEEN_SOLVES && solvedOnSigns(betas, bound, correlations);
    if (exact) return exact;
  }
  return betas;
}

/** The standardised coefficients that minimise SSE/2n + λΣ|b|, for each of these falling λs. */
export function lassoPath(correlations: Correlations, lambdas: ArrayLike<number>): Float64Array[] {
  let betas: Float64Array = new Float64Array(correlations.among.length);
  return Array.from(lambdas, (lambda) => (betas = lassoFrom(betas, lambda / lambdaUnit(correlations), correlations)));
}
