import { sequence } from '@shared/arrays/numbers';
import { normalQuantile, normalUpper } from './distributions';
import { momentsOf } from './group-tests';
import type { Ordered } from './order-statistics';

export const SHAPIRO_WILK_ROWS = { min: 3, max: 5000 };
const FEWEST_FOR_LILLIEFORS = 5;
const SCREENING_STEP = 32;

/** c₀ + c₁x + c₂x² … */
const polynomial = (x: number, coefficients: number[]): number =>
  coefficients.reduceRight((sum, coefficient) => sum * x + coefficient, 0);

/** Dallal and Wilkinson's approximation, which holds up to 0.1, and a fit to Stephens's table above it. */
function lillieforsP(d: number, n: number): number {
  const [size, scaled] = n > 100 ? [100, d * (n / 100) ** 0.49] : [n, d];
  const shifted = size + 2.78019;
  const p = Math.exp(
    -7.01256 * scaled ** 2 * shifted +
      2.99587 * scaled * Math.sqrt(shifted) -
      0.122119 +
      0.974598 / Math.sqrt(size) +
      1.67997 / size,
  );
  if (p <= 0.1) return p;
  const k = (Math.sqrt(n) - 0.01 + 0.85 / Math.sqrt(n)) * d;
  if (k <= 0.302) return 1;
  if (k <= 0.5) return polynomial(k, [2.76773, -19.828315, 80.709644, -138.55152, 81.218052]);
  if (k <= 0.9) return polynomial(k, [-4.901232, 40.662806, -97.490286, 94.029866, -32.355711]);
  return k <= 1.31 ? polynomial(k, [6.198765, -19.558097, 23.186922, -12.234627, 2.423045]) : 0;
}

/**
 * The Kolmogorov-Smirnov distance of ascending values from the normal with their own mean and deviation.
 * In both tests, p is for `inflation` times fewer cases.
 */
export function lilliefors(cases: Ordered, inflation = 1): { d: number; p: number } {
  const { values: sorted } = cases;
  const { n, mean, squares } = momentsOf(cases);
  if (n < FEWEST_FOR_LILLIEFORS || !(squares > 0)) return { d: NaN, p: NaN };
  const sd = Math.sqrt(squares / (n - 1));
  let d = 0;
  const visit = (i: number): number => {
    const share = normalUpper((mean - sorted[i]) / sd);
    d = Math.max(d, cases.before(i + 1) / n - share, share - cases.before(i) / n);
    return share;
  };
  const ends = Array.from({ length: Math.ceil(sorted.length / SCREENING_STEP) + 1 }, (_, i) =>
    Math.min(sorted.length - 1, i * SCREENING_STEP),
  );
  const shares = ends.map(visit);
  // Both distribution functions rise, so their values at the ends of a run bound the distance within it, and most runs are skipped.
  for (let end = 1; end < ends.length; end++) {
    const [from, to] = [ends[end - 1], ends[end]];
    if (Math.max(cases.before(to) / n - shares[end - 1], shares[end] - cases.before(from) / n) > d)
      for (let i = from + 1; i < to; i++) visit(i);
  }
  return { d, p: lillieforsP(d, Math.max(FEWEST_FOR_LILLIEFORS, n / inflation)) };
}

/** The normal score of the value at a place, from 0, among n: Blom's formula. */
export function normalScore(place: number, n: number): number {
  return normalQuantile((place + 0.625) / (n + 0.25));
}

/** The weights of the largest values, from the top down. Those of the smallest are their negatives. */
function shapiroWeights(n: number): number[] {
  if (n === 3) return [Math.SQRT1_2];
  const scores = Array.from({ length: n >> 1 }, (_, place) => -normalScore(place, n));
  const squares = (values: number[]): number => 2 * values.reduce((sum, value) => sum + value * value, 0);
  const corrections = [
    [0, 0.221157, -0.147981, -2.07119, 4.434685, -2.706056],
    [0, 0.042981, -0.293762, -1.752461, 5.682633, -3.582633],
  ].slice(0, n > 5 ? 2 : 1);
  const outer = corrections.map(
    (terms, place) => scores[place] / Math.sqrt(squares(scores)) + polynomial(n ** -0.5, terms),
  );
  const inner = scores.slice(outer.length);
  const scale = Math.sqrt(squares(inner) / (1 - squares(outer)));
  return [...outer, ...inner.map((score) => score / scale)];
}

function shapiroP(w: number, n: number): number {
  if (n === 3) return Math.max(0, (6 / Math.PI) * (Math.asin(Math.sqrt(w)) - Math.PI / 3));
  const y = Math.log(1 - w);
  if (n > 11) {
    const centre = polynomial(Math.log(n), [-1.5861, -0.31082, -0.083751, 0.0038915]);
    return normalUpper((y - centre) / Math.exp(polynomial(Math.log(n), [-0.4803, -0.082676, 0.0030302])));
  }
  const limit = polynomial(n, [-2.273, 0.459]);
  if (y >= limit) return 0;
  const centre = polynomial(n, [0.544, -0.39978, 0.025054, -6.714e-4]);
  return normalUpper(
    (-Math.log(limit - y) - centre) / Math.exp(polynomial(n, [1.3822, -0.77857, 0.062767, -0.0020322])),
  );
}

/** Shapiro and Wilk's test of ascending values, by Royston's approximations (Applied Statistics algorithm R94). */
export function shapiroWilk(cases: Ordered, inflation = 1): { w: number; p: number } {
  const n = Math.round(cases.n);
  if (n < SHAPIRO_WILK_ROWS.min || n > SHAPIRO_WILK_ROWS.max) return { w: NaN, p: NaN };
  const sorted = cases.weights ? sequence(n, (place) => cases.at(((place + 0.5) * cases.n) / n)) : cases.values;
  if (sorted[0] === sorted[n - 1]) return { w: NaN, p: NaN };
  const contrast = shapiroWeights(n).reduce(
    (sum, weight, place) => sum + weight * (sorted[n - 1 - place] - sorted[place]),
    0,
  );
  const w = Math.min(1, contrast ** 2 / momentsOf({ values: sorted }).squares);
  return { w, p: shapiroP(w, Math.max(SHAPIRO_WILK_ROWS.min, Math.round(n / inflation))) };
}
