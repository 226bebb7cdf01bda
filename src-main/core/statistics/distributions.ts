// Every tail is computed directly, never as 1 − cdf, which is 0 below about 1e-16.
import betainc from '@stdlib/math-base-special-betainc';
import erfc from '@stdlib/math-base-special-erfc';
import erfcinv from '@stdlib/math-base-special-erfcinv';
import gammainc from '@stdlib/math-base-special-gammainc';
import tQuantile from '@stdlib/stats-base-dists-t-quantile';

export function normalDensity(z: number): number {
  return Math.exp(-0.5 * z * z) / Math.sqrt(2 * Math.PI);
}

/** P(Z > z) */
export function normalUpper(z: number): number {
  return erfc(z / Math.SQRT2) / 2;
}

export function normalTwoSided(z: number): number {
  return 2 * normalUpper(Math.abs(z));
}

/** The z with a share p below it. */
export function normalQuantile(p: number): number {
  return -Math.SQRT2 * erfcinv(2 * p);
}

export function chiSquareUpper(x: number, degrees: number): number {
  if (!(degrees > 0) || Number.isNaN(x)) return NaN;
  return x === Infinity ? 0 : gammainc(Math.max(0, x) / 2, degrees / 2, true, true);
}

/** P(F > f) */
export function fisherUpper(f: number, numerator: number, denominator: number): number {
  if (!(numerator > 0 && denominator > 0) || Number.isNaN(f)) return NaN;
  if (denominator === Infinity) return chiSquareUpper(numerator * f, numerator);
  const scaled = numerator * Math.max(0, f);
  // The smaller of x and 1 − x is the one that holds all its digits.
  return scaled > denominator
    ? betainc(denominator / (denominator + scaled), denominator / 2, numerator / 2, true, false)
    : betainc(scaled / (denominator + scaled), numerator / 2, denominator / 2, true, true);
}

/** P(X ≤ count), where X counts the successes among `trials` that each have this chance. */
export function binomialLower(count: number, trials: number, chance: number): number {
  return count >= trials ? 1 : betainc(chance, count + 1, trials - count, true, true);
}

export function studentTwoSided(t: number, degrees: number): number {
  return fisherUpper(t * t, 1, degrees);
}

/** The t with a share p below it. */
export function studentQuantile(p: number, degrees: number): number {
  if (degrees === Infinity) return normalQuantile(p);
  return degrees > 0 ? tQuantile(p, degrees) : NaN;
}

export const NORMAL_975 = normalQuantile(0.975);

/** The half-width of a 95% interval, in standard errors. With no degree of freedom nothing bounds it. */
export const student975 = (degrees: number): number => (degrees < 1 ? Infinity : studentQuantile(0.975, degrees));

/** Benjamini and Hochberg's adjusted p values, which bound the false discovery rate. NaN stays NaN. */
export function falseDiscoveryRates(ps: number[]): number[] {
  const order = [...ps.keys()].filter((index) => !Number.isNaN(ps[index])).sort((a, b) => ps[b] - ps[a]);
  const adjusted = ps.map(() => NaN);
  let least = 1;
  order.forEach((index, place) => {
    adjusted[index] = least = Math.min(least, (ps[index] * order.length) / (order.length - place));
  });
  return adjusted;
}
