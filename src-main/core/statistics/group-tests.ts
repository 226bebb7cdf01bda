import { sum } from '@shared/arrays/numbers';
import { meanOf, sizeOf, withoutNoise, type Cases } from './cases';
import { fisherUpper, studentQuantile, studentTwoSided } from './distributions';

export interface Moments {
  n: number;
  mean: number;
  /** The sum of squares about the mean. */
  squares: number;
}

export function momentsOf(cases: Cases): Moments {
  const { values, weights } = cases;
  const centre = meanOf(cases);
  let squares = 0;
  for (let i = 0; i < values.length; i++)
    squares += (weights ? weights[i] : 1) * (values[i] - centre) * (values[i] - centre);
  return { n: sizeOf(cases), mean: centre, squares };
}

const varianceOf = ({ n, squares }: Moments): number => (n > 1 ? squares / (n - 1) : NaN);

/** The values of each group. A row is left out if its value or its group's number is missing. */
export function splitByGroup(values: Float64Array, groups: Float64Array, groupCount: number): Float64Array[] {
  const sizes = new Int32Array(groupCount);
  for (let row = 0; row < values.length; row++) if (!Number.isNaN(values[row] + groups[row])) sizes[groups[row] | 0]++;
  const parts = Array.from(sizes, (size) => new Float64Array(size));
  for (let row = values.length - 1; row >= 0; row--) {
    if (!Number.isNaN(values[row] + groups[row])) parts[groups[row] | 0][--sizes[groups[row] | 0]] = values[row];
  }
  return parts;
}

export function casesByGroup({ values, weights }: Cases, groups: Float64Array, groupCount: number): Cases[] {
  const present = weights?.map((weight, row) => (Number.isNaN(values[row]) ? NaN : weight));
  const split = present && splitByGroup(present, groups, groupCount);
  return splitByGroup(values, groups, groupCount).map((own, group) => ({ values: own, weights: split?.[group] }));
}

export type TTest = Record<
  'difference' | 'se' | 't' | 'df' | 'p' | 'lower95' | 'upper95' | 'spread' | 'cohenD',
  number
>;

/** Without any variance there is no t. */
export function tTest(difference: number, se: number, df: number, spread: number): TTest {
  const t = se > 0 ? difference / se : NaN;
  const margin = studentQuantile(0.975, df) * se;
  const limits = { lower95: difference - margin, upper95: difference + margin };
  return { difference, se, t, df, p: studentTwoSided(t, df), ...limits, spread, cohenD: difference / spread };
}

export const pooledSd = (a: Moments, b: Moments): number => Math.sqrt((a.squares + b.squares) / (a.n + b.n - 2));

/** Every difference is the first minus the second. */
export function pooledT(a: Moments, b: Moments): TTest {
  const spread = pooledSd(a, b);
  return tTest(a.mean - b.mean, spread * Math.sqrt(1 / a.n + 1 / b.n), a.n + b.n - 2, spread);
}

export function welchT(a: Moments, b: Moments): TTest {
  const [first, second] = [a, b].map((group) => varianceOf(group) / group.n);
  const share = first / (first + second);
  const df = 1 / (share ** 2 / (a.n - 1) + (1 - share) ** 2 / (b.n - 1));
  return tTest(a.mean - b.mean, Math.sqrt(first + second), df, pooledSd(a, b));
}

export function pairedT(differences: Moments): TTest {
  const spread = Math.sqrt(varianceOf(differences));
  return tTest(differences.mean, spread / Math.sqrt(differences.n), differences.n - 1, spread);
}

export type Anova = Record<'between' | 'within' | 'df1' | 'df2' | 'f' | 'p' | 'etaSquared', number>;

/** Empty groups are ignored. */
export function anova(given: Moments[]): Anova {
  const groups = given.filter(({ n }) => n > 0);
  const count = sum(groups.map(({ n }) => n));
  const offsets = groups.map((group) => group.mean - groups[0].mean);
  const grand = sum(groups.map(({ n }, index) => n * offsets[index])) / count;
  const between = sum(groups.map(({ n }, index) => n * (offsets[index] - grand) ** 2));
  const within = sum(groups.map(({ squares }) => squares));
  const [df1, df2] = [Math.max(0, groups.length - 1), count - groups.length];
  const f = within > 0 ? between / df1 / (within / df2) : NaN;
  return { between, within, df1, df2, f, p: fisherUpper(f, df1, df2), etaSquared: between / (between + within) };
}

/** Welch's analysis of variance, which weighs each mean by its precision. Every group with cases must vary. */
export function welchAnova(given: Moments[]): Anova {
  const groups = given.filter(({ n }) => n > 0);
  const k = groups.length;
  const weights = Float64Array.from(groups, (group) => group.n / varianceOf(group));
  const { n: total, squares } = momentsOf({ values: Float64Array.from(groups, ({ mean }) => mean), weights });
  const doubt = sum(groups.map(({ n }, index) => (1 - weights[index] / total) ** 2 / (n - 1))) / (k * k - 1);
  const [f, df2] = [squares / (k - 1) / (1 + 2 * (k - 2) * doubt), 1 / (3 * doubt)];
  return { ...anova(groups), f, df2, p: fisherUpper(f, k - 1, df2) };
}

/**
 * Brown and Forsythe's test of means, with Mehrotra's degrees of freedom. It allows for unequal variances without
 * dividing by any one of them, so it suits many small groups. A group of one case has no variance to judge it by,
 * and is left out.
 */
export function brownForsythe(given: Moments[]): Anova {
  const groups = given.filter(({ n }) => n > 1);
  const plain = anova(groups);
  const count = sum(groups.map(({ n }) => n));
  const pooled = plain.within / plain.df2;
  const parts = groups.map((group) => ({
    share: group.n / count,
    variance: varianceOf(group) / pooled,
    df: group.n - 1,
  }));
  const over = (term: (part: (typeof parts)[number]) => number): number => sum(parts.map(term));
  const expected = over(({ share, variance }) => (1 - share) * variance);
  const squares = over(({ share, variance }) => (1 - 2 * share) * variance ** 2);
  const df1 = expected ** 2 / (squares + over(({ share, variance }) => share * variance) ** 2);
  const doubt = over(({ share, variance, df }) => ((1 - share) * variance) ** 2 / df);
  const [f, df2] = [plain.between / pooled / expected, expected ** 2 / doubt];
  return { ...plain, f, df1, df2, p: fisherUpper(f, df1, df2) };
}

/** Levene's test of equal variances, about the means as in SPSS. */
export function levene(groups: Cases[]): Anova {
  return anova(
    groups.map((cases) => {
      const centre = meanOf(cases);
      const deviations = new Float64Array(cases.values.length);
      for (let i = 0; i < deviations.length; i++) deviations[i] = Math.abs(cases.values[i] - centre);
      return momentsOf({ ...cases, values: withoutNoise(deviations, Math.abs(centre)) });
    }),
  );
}
