import { dot } from '@shared/arrays/numbers';
import { inverse, Matrix } from 'ml-matrix';

const SETTLED_ANGLE = 1e-11;
const MOST_SWEEPS = 500;
/** The limit on work: the number of loadings times the number of times that each is rotated. */
const MOST_WORK = 2e8;
const PROMAX_POWER = 4;

/** Loadings are held as one list for each factor. */
export type Loadings = number[][];

export function communalitiesOf(loadings: Loadings): number[] {
  return loadings[0].map((_, variable) => loadings.reduce((sum, factor) => sum + factor[variable] ** 2, 0));
}

/** Kaiser's normalisation, which gives every variable the same say in a rotation. */
function normalised(loadings: Loadings): Loadings {
  const lengths = communalitiesOf(loadings).map(Math.sqrt);
  return loadings.map((factor) => factor.map((loading, variable) => loading / (lengths[variable] || 1)));
}

function turn(x: number[], y: number[], angle: number): void {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  for (let i = 0; i < x.length; i++) {
    const first = x[i];
    x[i] = cos * first + sin * y[i];
    y[i] = cos * y[i] - sin * first;
  }
}

/** The turn in the plane of two factors that most spreads their squared loadings. */
function bestAngle(x: number[], y: number[]): number {
  let [a, b, c, d] = [0, 0, 0, 0];
  for (let i = 0; i < x.length; i++) {
    const u = x[i] * x[i] - y[i] * y[i];
    const v = 2 * x[i] * y[i];
    a += u;
    b += v;
    c += u * u - v * v;
    d += 2 * u * v;
  }
  return Math.atan2(d - (2 * a * b) / x.length, c - (a * a - b * b) / x.length) / 4;
}

/** For each rotated factor, its weights on the factors given. */
export function varimax(loadings: Loadings): { mixtures: number[][]; converged: boolean } {
  const working = normalised(loadings);
  const mixtures = loadings.map((_, factor) => loadings.map((__, other) => Number(other === factor)));
  const sweeps = Math.min(MOST_SWEEPS, MOST_WORK / (loadings.length ** 2 * loadings[0].length));
  let largest = Infinity;
  for (let sweep = 0; sweep < sweeps && largest > SETTLED_ANGLE; sweep++) {
    largest = 0;
    for (let first = 0; first < working.length; first++) {
      for (let second = first + 1; second < working.length; second++) {
        const angle = bestAngle(working[first], working[second]);
        turn(working[first], working[second], angle);
        turn(mixtures[first], mixtures[second], angle);
        largest = Math.max(largest, Math.abs(angle));
      }
    }
  }
  return { mixtures, converged: largest < 1e-4 };
}

/** Hendrickson and White's oblique rotation of varimax loadings, towards the fourth powers of their normalised values. */
export function promax(loadings: Loadings): { mixtures: number[][]; correlations: number[][] } {
  const targets = normalised(loadings).map((factor) =>
    factor.map((loading) => Math.sign(loading) * Math.abs(loading) ** PROMAX_POWER),
  );
  const products = (others: Loadings): Matrix =>
    new Matrix(loadings.map((factor) => others.map((other) => dot(factor, other))));
  const fitted = inverse(products(loadings)).mmul(products(targets));
  const covariances = inverse(fitted.transpose().mmul(fitted)).to2DArray();
  const spreads = covariances.map((line, factor) => Math.sqrt(line[factor]));
  return {
    mixtures: spreads.map((spread, factor) => fitted.getColumn(factor).map((weight) => weight * spread)),
    correlations: covariances.map((line, i) => line.map((value, j) => value / spreads[i] / spreads[j])),
  };
}
