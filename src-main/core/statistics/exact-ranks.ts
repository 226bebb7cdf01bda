// Exact two-sided p values, given the ties. Ranks are doubled, so that shared ranks are whole numbers too.
import { sum } from '@shared/arrays/numbers';
import gammaln from '@stdlib/math-base-special-gammaln';

const MOST = { pairsOfCases: 400, arrangements: 1e6, casesInGroups: 30 };
export const MOST_FOR_EXACT_SPEARMAN = 9;
export const MOST_FOR_EXACT_SIGNS = 20;

/** The two-sided p value, where `ways` counts the permutations that give each value of the statistic. */
function shareAsFar(ways: Float64Array, centre: number, observed: number): number {
  const distance = Math.abs(observed - centre) - 1e-6;
  let asFar = 0;
  for (let total = 0; total < ways.length; total++) if (Math.abs(total - centre) >= distance) asFar += ways[total];
  return asFar / sum(ways);
}

/** How many ways of taking `size` of the ascending ranks give each sum. */
function rankSums(all: number[], size: number): Float64Array {
  const upTo = [0];
  for (const rank of all) upTo.push(upTo.at(-1)! + rank);
  const greatest = (taken: number, among: number): number => upTo[among] - upTo[among - taken];
  const ways = Array.from({ length: size + 1 }, (_, taken) => new Float64Array(greatest(taken, all.length) + 1));
  ways[0][0] = 1;
  for (let next = 0; next < all.length; next++) {
    const rank = all[next];
    for (let taken = Math.min(next, size - 1); taken >= Math.max(0, size - all.length + next); taken--) {
      const [from, to] = [ways[taken], ways[taken + 1]];
      for (let total = upTo[taken], last = greatest(taken, next); total <= last; total++)
        to[total + rank] += from[total];
    }
  }
  return ways[size];
}

/** Thousands of variables without ties have one distribution, so the last is kept. */
let latest = { pattern: '', ways: new Float64Array() as Float64Array };

function rankSumP([own, others]: number[][]): number {
  const all = [...own, ...others].sort((a, b) => a - b);
  const pattern = `${own.length} ${all.join()}`;
  if (pattern !== latest.pattern) latest = { pattern, ways: rankSums(all, own.length) };
  return shareAsFar(latest.ways, own.length * (all.length + 1), sum(own));
}

function kruskalWallisP(groups: number[][]): number {
  const all = groups.flat();
  const sizes = groups.map(({ length }) => length);
  const [room, totals] = [[...sizes], sizes.map(() => 0)];
  const observed = sum(groups.map((own) => sum(own) ** 2 / own.length)) - 1e-6;
  let [asFar, count] = [0, 0];
  const deal = (next: number): void => {
    if (next === all.length) {
      let statistic = 0;
      for (let group = 0; group < sizes.length; group++) statistic += (totals[group] * totals[group]) / sizes[group];
      count++;
      if (statistic >= observed) asFar++;
      return;
    }
    for (let group = 0; group < sizes.length; group++) {
      // Groups of equal size are interchangeable, so one gets a rank only after the one before it has.
      const waits = group > 0 && sizes[group - 1] === sizes[group] && room[group - 1] === sizes[group];
      if (room[group] === 0 || waits) continue;
      room[group]--;
      totals[group] += all[next];
      deal(next + 1);
      room[group]++;
      totals[group] -= all[next];
    }
  };
  deal(0);
  return asFar / count;
}

/** Whether groups of these sizes can be dealt in few enough ways to count them all. */
export function isCountable(sizes: number[]): boolean {
  if (sizes.length === 2) return sizes[0] * sizes[1] <= MOST.pairsOfCases;
  const logWays = gammaln(sum(sizes) + 1) - sum(sizes.map((size) => gammaln(size + 1)));
  return sum(sizes) <= MOST.casesInGroups && logWays <= Math.log(MOST.arrangements);
}

/** Mann and Whitney's test of two groups' ranks, or Kruskal and Wallis's of more. */
export function exactGroupsP(ranks: number[][]): number {
  const doubled = ranks.map((own) => own.map((rank) => 2 * rank)).sort((a, b) => a.length - b.length);
  return ranks.length === 2 ? rankSumP(doubled) : kruskalWallisP(doubled);
}

/** How many pairings give each sum of products, by dynamic programming over the subsets of `ys`. */
function pairings(xs: number[], ys: number[]): Float64Array {
  let layer = new Map([[0, Float64Array.of(1)]]);
  let length = 1;
  for (const x of xs) {
    const next = new Map<number, Float64Array<ArrayBuffer>>();
    length += x * ys.at(-1)!;
    for (const [taken, from] of layer) {
      ys.forEach((y, place) => {
        const waits = place > 0 && ys[place - 1] === y && !(taken & (1 << (place - 1)));
        if (taken & (1 << place) || waits) return;
        const to = next.get(taken | (1 << place)) ?? new Float64Array(length);
        next.set(taken | (1 << place), to);
        for (let total = 0; total < from.length; total++) to[total + x * y] += from[total];
      });
    }
    layer = next;
  }
  return [...layer.values()][0];
}

/** A test of Spearman's correlation from paired ranks, which counts the pairings once for each pattern of ties. */
export function exactSpearman(): (x: number[], y: number[]) => number {
  const counted = new Map<string, Float64Array>();
  return (x, y) => {
    const [xs, ys] = [x, y].map((ranks) => ranks.map((rank) => 2 * rank).sort((a, b) => a - b));
    const pattern = [xs.join(), ys.join()].sort().join(' ');
    if (!counted.has(pattern)) counted.set(pattern, pairings(xs, ys));
    const observed = 4 * sum(x.map((rank, i) => rank * y[i]));
    return shareAsFar(counted.get(pattern)!, x.length * (x.length + 1) ** 2, observed);
  };
}

/** Wilcoxon's signed-rank test: each rank is as likely to be in the sum as not. */
export function exactSignsP(ranks: number[], observed: number): number {
  const ways = new Float64Array(2 * sum(ranks) + 1);
  ways[0] = 1;
  for (const rank of ranks)
    for (let total = ways.length - 1; total >= 2 * rank; total--) ways[total] += ways[total - 2 * rank];
  return shareAsFar(ways, sum(ranks), 2 * observed);
}
