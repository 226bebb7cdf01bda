import { sizeOf, type Cases } from '@main/core/statistics/cases';
import {
  anova,
  brownForsythe,
  levene,
  pooledSd,
  pooledT,
  tTest,
  welchAnova,
  welchT,
  type Anova,
  type Moments,
  type TTest,
} from '@main/core/statistics/group-tests';
import { lilliefors, shapiroWilk } from '@main/core/statistics/normality';
import { Ordered } from '@main/core/statistics/order-statistics';
import {
  dunn,
  exactP,
  kruskalWallis,
  mannWhitney,
  passingBoth,
  unequalSpreadsP,
  type RankPair,
} from '@main/core/statistics/rank-tests';
import { sum } from '@shared/arrays/numbers';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { compareGroups, TESTS } from '@shared/procedures/descriptives/compare-groups/declaration';
import { dominanceSize, explainedSize, standardisedSize, type EffectSize } from './effect-sizes';

export type Choice = OptionsOf<typeof compareGroups>['test'];
export type Test = (typeof TESTS)[number];

export interface Tested {
  test: Test;
  meanRanks?: number[];
  isExact?: boolean;
  isCautious?: boolean;
  /** Positive if the first side is the higher, where the sides' own levels need not say so. */
  lean?: number;
  pairs?: RankPair[];
  /** Its interval takes a search, which is not spent on thousands of variables. */
  effectSize?: () => EffectSize;
  figures: Record<string, number> & { p: number };
}

export const RANK_CHOICES: Choice[] = ['ranks', 'mann-whitney', 'kruskal-wallis'];

/** Divided by the number of groups, since among many groups one would always fail the test by chance. */
const NORMALITY_LEVEL = 0.1;
/** Welch's ANOVA rejects too often unless each group has as many cases as there are groups, or this many. */
const AMPLE_GROUP = 30;

export function looksNormal(cases: Cases, level = NORMALITY_LEVEL): boolean {
  const ordered = new Ordered(cases);
  const { p } = shapiroWilk(ordered);
  return !((Number.isNaN(p) ? lilliefors(ordered).p : p) < level);
}

export function chooseTest(parts: Cases[], moments: Moments[]): Exclude<Choice, 'auto'> {
  const filled = moments.filter(({ n }) => n > 0);
  const varying = filled.filter(({ n, squares }) => n > 1 && squares > 0).length;
  const allVary = varying === filled.length;
  if (varying < 2 || !parts.every((part) => looksNormal(part, NORMALITY_LEVEL / filled.length))) return 'ranks';
  if (parts.length === 2) return 'welch';
  return allVary && filled.every(({ n }) => n >= Math.min(filled.length, AMPLE_GROUP))
    ? 'welch-anova'
    : 'brown-forsythe';
}

const MOST_PAIRED_GROUPS = 12;

export const rankPairs = (meanRanks: number[], sizes: number[], variance: number): RankPair[] | undefined =>
  sizes.length > 2 && sizes.length <= MOST_PAIRED_GROUPS ? dunn(meanRanks, sizes, variance) : undefined;

function rankTest(choice: Choice, parts: Cases[]): Tested {
  const test = kruskalWallis(parts);
  const { meanRanks, h, df } = test;
  const exact = exactP(test);
  const classicalP = exact ?? test.p;
  const isTwo = parts.length === 2 && choice !== 'kruskal-wallis';
  const figures = { ...(isTwo ? mannWhitney(test) : { h, df }), asymptoticP: test.p, p: classicalP };
  const sizes = parts.map(sizeOf);
  const n = sum(sizes);
  const shared = {
    meanRanks,
    isExact: exact !== undefined,
    pairs: rankPairs(meanRanks, sizes, test.variance),
    effectSize: () => (isTwo ? dominanceSize(test) : explainedSize('epsilonSquared', h / (n - 1), df, n - df - 1)),
  };
  if (choice !== 'ranks') return { ...shared, test: isTwo ? 'mann-whitney' : 'kruskal-wallis', figures };
  const robustP = unequalSpreadsP(test);
  const p = parts.length > 2 && parts.every((part) => sizeOf(part) <= 1) ? NaN : passingBoth(classicalP, robustP);
  return { ...shared, test: isTwo ? 'two-ranks' : 'many-ranks', figures: { ...figures, classicalP, robustP, p } };
}

const OF_MEANS = {
  welch: ([a, b]: Moments[]) => welchT(a, b),
  pooled: ([a, b]: Moments[]) => pooledT(a, b),
  anova,
  'welch-anova': welchAnova,
};

/** Two cases often lie close by chance, and Welch's degrees of freedom then trust the larger group too much. */
const isLopsided = ([a, b]: Moments[]): boolean => Math.min(a.n, b.n) <= 2 && Math.max(a.n, b.n) > 4;

function cautiousT([a, b]: Moments[]): TTest {
  const { difference, se } = welchT(a, b);
  return tTest(difference, se, Math.min(a.n, b.n) - 1, pooledSd(a, b));
}

function sizeOfMeans(figures: TTest | Anova, moments: Moments[]): EffectSize {
  if ('t' in figures) return standardisedSize(figures);
  const { etaSquared, df1, df2 } = anova(moments);
  return explainedSize('etaSquared', etaSquared, df1, df2);
}

/** A test of groups of independent cases. */
export function testGroups(given: Choice, parts: Cases[], moments: Moments[]): Tested {
  const choice = given === 'auto' ? chooseTest(parts, moments) : given;
  // In many small groups Levene's test finds unequal variances where there are none.
  if (choice === 'brown-forsythe') {
    const figures = brownForsythe(moments);
    const tested = moments.filter(({ n }) => n > 1);
    return { test: choice, figures, effectSize: () => sizeOfMeans(figures, tested) };
  }
  if (!(choice in OF_MEANS)) return rankTest(choice, parts);
  const test = choice as keyof typeof OF_MEANS;
  const { f: leveneF, p: leveneP } = levene(parts);
  const isCautious = given === 'auto' && test === 'welch' && isLopsided(moments);
  const figures = (isCautious ? cautiousT : OF_MEANS[test])(moments);
  return {
    test,
    isCautious,
    figures: { ...figures, leveneF, leveneP },
    effectSize: () => sizeOfMeans(figures, moments),
  };
}
