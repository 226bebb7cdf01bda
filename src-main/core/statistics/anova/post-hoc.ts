// Comparisons among a family of means.
import { mean } from '@shared/arrays/numbers';
import { studentQuantile, studentTwoSided } from '../distributions';
import type { Estimate } from './model';
import { criticalValue, dunnettUpper, rangeUpper } from './simultaneous';

export type PostHoc = 'tukey' | 'lsd' | 'bonferroni' | 'duncan' | 'snk' | 'games-howell' | 'dunnett';

export interface Family {
  means: Estimate[];
  /** The first mean minus the second. */
  difference(first: number, second: number): Estimate;
  control: number;
}

export interface Pair extends Estimate {
  first: number;
  second: number;
  /** A range test has none. */
  p: number;
  /** Half the width of the interval at 1 − alpha, or a range test's least significant range. It can be slow to find. */
  margin: () => number;
  differs: boolean;
}

type Difference = Omit<Pair, 'p' | 'margin' | 'differs'>;

/** Of |t|, among this many means. */
interface Distribution {
  upper(t: number, df: number): number;
  critical(df: number): number;
}

const MOST_CONTROL_SHARE = 0.9999;

function remembered(find: (key: number) => number): (key: number) => number {
  const known = new Map<number, number>();
  return (key) => known.get(key) ?? known.set(key, find(key)).get(key)!;
}

const searched = (upper: Distribution['upper'], alpha: number): Distribution => ({
  upper,
  critical: remembered((df) => criticalValue((t) => upper(t, df), alpha)),
});

function distributionOf(test: PostHoc, family: Family, pairs: Difference[], alpha: number): Distribution {
  const { means, control } = family;
  if (test === 'lsd' || test === 'bonferroni' || means.length === 2) {
    const count = test === 'bonferroni' ? pairs.length : 1;
    return {
      upper: (t, df) => Math.min(1, count * studentTwoSided(t, df)),
      critical: remembered((df) => -studentQuantile(alpha / count / 2, df)),
    };
  }
  if (test !== 'dunnett') return searched((t, df) => rangeUpper(t * Math.SQRT2, means.length, df), alpha);
  const shares = pairs.map(({ se }) => Math.min(MOST_CONTROL_SHARE, (means[control].se / se) ** 2));
  return searched((t, df) => dunnettUpper(t, shares, df), alpha);
}

/** As SPSS's homogeneous subsets: with the harmonic mean of the sizes, and only inside spans that differ themselves. */
function byRanges(test: 'duncan' | 'snk', means: number[], pairs: Difference[], alpha: number): Pair[] {
  const se = Math.sqrt(mean(pairs.map((pair) => pair.se ** 2)) / 2);
  const rangeOf = remembered((span) => {
    const level = test === 'snk' ? alpha : 1 - (1 - alpha) ** (span - 1);
    return se * criticalValue((q) => rangeUpper(q, span, pairs[0].df), level);
  });
  const order = [...means.keys()].sort((a, b) => means[a] - means[b]);
  // For each place in the order, the furthest that some span without a difference reaches from there or before.
  let furthest = 0;
  const reach = order.map((low, from) => {
    const isAlike = (high: number, to: number): boolean =>
      to <= from || !(means[high] - means[low] > rangeOf(to - from + 1));
    return (furthest = Math.max(furthest, order.findLastIndex(isAlike)));
  });
  return pairs.map((pair) => {
    const [from, to] = [pair.first, pair.second].map((own) => order.indexOf(own)).sort((a, b) => a - b);
    return { ...pair, p: NaN, margin: () => rangeOf(to - from + 1), differs: to > reach[from] };
  });
}

export function compareMeans(test: PostHoc, family: Family, alpha: number): Pair[] {
  const places = [...family.means.keys()];
  const partners = (first: number): number[] =>
    test === 'dunnett' ? (first === family.control ? [] : [family.control]) : places.slice(first + 1);
  const pairs = places.flatMap((first) =>
    partners(first).map((second) => ({ first, second, ...family.difference(first, second) })),
  );
  if (!pairs.some(({ se }) => se > 0))
    return pairs.map((pair) => ({ ...pair, p: NaN, margin: () => NaN, differs: false }));
  const values = family.means.map(({ value }) => value);
  if (test === 'duncan' || test === 'snk') return byRanges(test, values, pairs, alpha);
  const distribution = distributionOf(test, family, pairs, alpha);
  return pairs.map((pair) => {
    const { value, se, df } = pair;
    const p = se > 0 ? distribution.upper(Math.abs(value) / se, df) : NaN;
    return { ...pair, p, margin: () => (se > 0 ? se * distribution.critical(df) : NaN), differs: p < alpha };
  });
}

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** One letter for each largest set of means of which no two differ, with a for the highest. None if letters run out. */
export function lettersOf(means: number[], pairs: Pair[]): string[] {
  const order = [...means.keys()].sort((a, b) => means[b] - means[a]);
  const bitOf = (place: number): bigint => 1n << BigInt(means.length - 1 - order.indexOf(place));
  let sets = [(1n << BigInt(means.length)) - 1n];
  for (const { first, second } of pairs.filter(({ differs }) => differs)) {
    const [a, b] = [bitOf(first), bitOf(second)];
    const split = [...new Set(sets.flatMap((set) => (set & a && set & b ? [set ^ a, set ^ b] : [set])))];
    sets = split.filter((set) => !split.some((other) => other !== set && (other & set) === set));
    if (sets.length > 4 * LETTERS.length) break;
  }
  if (sets.length > LETTERS.length) return means.map(() => '');
  sets.sort((a, b) => (a > b ? -1 : 1));
  return means.map((_, place) => sets.flatMap((set, at) => (set & bitOf(place) ? LETTERS[at] : [])).join(''));
}
