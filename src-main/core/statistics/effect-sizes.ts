// Effect sizes with their 95% intervals. Those of d and η² invert the noncentral t and F distributions, as SPSS does.
import betainc from '@stdlib/math-base-special-betainc';
import gammaln from '@stdlib/math-base-special-gammaln';
import { overScale } from './anova/simultaneous';
import { NORMAL_975, normalUpper } from './distributions';

export type Interval = [lower: number, upper: number];

const TAILS = [0.975, 0.025];

/** Where a falling function reaches `level`, looking outwards from `start`, by the Illinois method. */
function crossing(falling: (x: number) => number, level: number, start: number, reach: number, least: number): number {
  const gap = (x: number): number => falling(x) - level;
  let [from, atFrom] = [start, gap(start)];
  let [to, atTo] = [from, atFrom];
  for (let step = reach * Math.sign(atFrom); atFrom * atTo > 0; step *= 2) {
    if (to === least && step < 0) return least;
    [from, atFrom, to] = [to, atTo, Math.max(least, to + step)];
    atTo = gap(to);
  }
  for (let round = 0; round < 60 && Math.abs(atTo) > 1e-11; round++) {
    const next = to - (atTo * (to - from)) / (atTo - atFrom);
    const atNext = gap(next);
    [from, atFrom] = atNext * atTo < 0 ? [to, atTo] : [from, atFrom / 2];
    [to, atTo] = [next, atNext];
  }
  return Number.isNaN(atTo) ? NaN : to;
}

/** Past this t, the chance is all in the standard deviation, and the limits are in proportion to t. */
const HUGE_T = 300;

/** Of the mean of a t statistic's numerator, in standard errors. */
export function noncentralityOf(t: number, df: number): Interval {
  if (!Number.isFinite(t) || !(df > 0)) return [NaN, NaN];
  const shrink = Math.max(1, Math.abs(t) / (HUGE_T * Math.sqrt(df)));
  const seen = t / shrink;
  const below = (shift: number): number =>
    overScale((scale) => normalUpper(shift - seen * scale), df, 0.3 / Math.abs(seen));
  const spread = Math.sqrt(1 + (seen * seen) / (2 * df));
  return TAILS.map((level) => shrink * crossing(below, level, seen, 2 * spread, -Infinity)) as Interval;
}

/** A Poisson mixture of beta distributions. Its terms change smoothly, so of very many only some are taken. */
function noncentralFisherLower(f: number, df1: number, df2: number, shift: number): number {
  const [x, centre] = [(df1 * f) / (df1 * f + df2), Math.max(shift / 2, Number.MIN_VALUE)];
  const reach = 8 * Math.sqrt(centre) + 12;
  const step = Math.max(1, Math.floor(Math.sqrt(centre) / 4));
  let [total, mass] = [0, 0];
  for (let count = Math.max(0, Math.floor(centre - reach)); count < centre + reach; count += step) {
    const chance = Math.exp(count * Math.log(centre) - centre - gammaln(count + 1));
    total += chance * betainc(x, df1 / 2 + count, df2 / 2, true, false);
    mass += chance;
  }
  return total / mass;
}

/** Past this, the share explained is 1 to every printed digit. */
const HUGE_SHIFT = 1e9;

/** Of the share of the variance that groups explain, given that share in the sample. */
export function explainedInterval(share: number, df1: number, df2: number): Interval {
  const seen = (df2 * share) / (1 - share);
  if (!(seen < HUGE_SHIFT && df1 > 0 && df2 > 0)) return [NaN, NaN];
  const below = (shift: number): number => noncentralFisherLower(seen / df1, df1, df2, shift);
  const spread = 2 * Math.sqrt(df1 + 2 * seen + (seen * seen) / df2);
  const shifts = TAILS.map((level) => crossing(below, level, seen, spread, 0));
  return shifts.map((shift) => shift / (shift + df1 + df2 + 1)) as Interval;
}

/** Of a coefficient between −1 and 1, from its standard error on Fisher's scale. There is none at either end. */
export function fisherInterval(r: number, se: number): Interval {
  return [-1, 1].map((side) => (Math.abs(r) < 1 ? Math.tanh(Math.atanh(r) + side * NORMAL_975 * se) : NaN)) as Interval;
}

/** Bonett and Price's, of the difference of two paired proportions. */
export function pairedShareInterval(up: number, down: number, n: number): Interval {
  const [a, b] = [(up + 1) / (n + 2), (down + 1) / (n + 2)];
  const margin = NORMAL_975 * Math.sqrt((a + b - (a - b) ** 2) / (n + 2));
  return [Math.max(-1, a - b - margin), Math.min(1, a - b + margin)];
}
