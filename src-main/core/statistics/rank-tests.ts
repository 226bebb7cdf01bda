import { sum } from '@shared/arrays/numbers';
import { isWhole, meanOf, repeated, sizeOf, type Cases } from './cases';
import { chiSquareUpper, normalTwoSided } from './distributions';
import { exactGroupsP, isCountable } from './exact-ranks';
import { brownForsythe, momentsOf, welchT } from './group-tests';
import { rank } from './ranks';

export interface RankTest {
  /** Each group's ranks among all the cases. */
  ranked: Cases[];
  meanRanks: number[];
  /** Of the ranks, which ties lessen. */
  variance: number;
  /** Kruskal and Wallis's statistic, corrected for ties. */
  h: number;
  df: number;
  p: number;
}

function joined(parts: Float64Array[]): Float64Array {
  const all = new Float64Array(sum(parts.map(({ length }) => length)));
  parts.reduce((start, part) => (all.set(part, start), start + part.length), 0);
  return all;
}

/** With the p of large samples. For two groups it is the Mann-Whitney test, without a continuity correction. */
export function kruskalWallis(groups: Cases[]): RankTest {
  const sizes = groups.map(sizeOf);
  const count = sum(sizes);
  const { ranks, ties } = rank({
    values: joined(groups.map(({ values }) => values)),
    weights: groups[0].weights && joined(groups.map(({ weights }) => weights!)),
  });
  let end = 0;
  const ranked = groups.map(({ values, weights }) => ({
    values: ranks.subarray(end, (end += values.length)),
    weights,
  }));
  const meanRanks = ranked.map(meanOf);
  const spread = sum(sizes.map((size, index) => size && size * (meanRanks[index] - (count + 1) / 2) ** 2));
  const varies = ranks.some((own) => own !== ranks[0]);
  const variance = (count * count * count - count - ties) / (12 * (count - 1));
  const h = varies && count > 1 ? spread / variance : NaN;
  const df = sizes.filter((size) => size > 0).length - 1;
  return { ranked, meanRanks, variance, h, df, p: chiSquareUpper(h, df) };
}

/** Undefined unless the cases are few enough to count every way of dealing them out. */
export function exactP({ ranked, p }: RankTest): number | undefined {
  const filled = ranked.filter(({ values }) => values.length > 0);
  const counts = !Number.isNaN(p) && isCountable(filled.map(sizeOf)) && filled.every(isWhole);
  return counts ? exactGroupsP(filled.map(repeated)) : undefined;
}

/** As SPSS prints them: the smaller U, that group's rank sum, and z. */
export function mannWhitney({ ranked, meanRanks, h, df }: RankTest): Record<'uFirst' | 'u' | 'w' | 'z', number> {
  const [a, b] = ranked.map(sizeOf);
  const wins = a * meanRanks[0] - (a * (a + 1)) / 2;
  const uFirst = ranked.every(isWhole) ? Math.round(2 * wins) / 2 : wins;
  const u = Math.min(uFirst, a * b - uFirst);
  const size = u === uFirst ? a : b;
  return { uFirst, u, w: u + (size * (size + 1)) / 2, z: df === 1 ? -Math.sqrt(h) : NaN };
}

/** For each case of two groups, the share of the other group that lies below it, with ties counting half. */
export function placements({ ranked }: RankTest): Cases[] {
  return ranked.map((own, index) => {
    const [within, others] = [rank(own).ranks, sizeOf(ranked[1 - index])];
    return { ...own, values: own.values.map((overall, i) => (overall - within[i]) / others) };
  });
}

/** Brunner and Munzel's test, whose standard error is also DeLong's for the area under a ROC curve. */
export function brunnerMunzel(placed: Cases[]): Record<'se' | 'df' | 'p', number> {
  const [first, second] = placed.map(momentsOf);
  return welchT(first, { ...second, mean: 0.5 });
}

/**
 * The classical rank tests take unequal spreads for a difference, and those that allow for spreads are fooled by a few
 * cases or by many ties. So a difference has to pass both: the larger p counts.
 */
export const passingBoth = (classical: number, robust: number): number => (robust > classical ? robust : classical);

/** The p of a rank test that does not assume equal spreads. NaN where the groups do not overlap. */
export function unequalSpreadsP(test: RankTest): number {
  return (test.ranked.length === 2 ? brunnerMunzel(placements(test)) : brownForsythe(test.ranked.map(momentsOf))).p;
}

export type RankPair = Record<'first' | 'second' | 'difference' | 'z' | 'p' | 'bonferroniP' | 'holmP', number>;

/** Dunn's comparisons of mean ranks, where single ranks have this variance. Empty groups are passed over. */
export function dunn(meanRanks: number[], sizes: number[], variance: number): RankPair[] {
  const filled = [...sizes.keys()].filter((group) => sizes[group] > 0);
  const pairs = filled.flatMap((first, at) =>
    filled.slice(at + 1).map((second) => {
      const difference = meanRanks[first] - meanRanks[second];
      const z = difference / Math.sqrt(variance * (1 / sizes[first] + 1 / sizes[second]));
      return { first, second, difference, z, p: normalTwoSided(z), bonferroniP: NaN, holmP: NaN };
    }),
  );
  let holmP = 0;
  for (const [place, pair] of pairs.toSorted((a, b) => a.p - b.p).entries()) {
    pair.bonferroniP = Math.min(1, pair.p * pairs.length);
    pair.holmP = holmP = Math.max(holmP, Math.min(1, pair.p * (pairs.length - place)));
  }
  return pairs;
}
