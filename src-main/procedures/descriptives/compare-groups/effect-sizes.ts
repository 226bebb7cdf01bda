// How large each test's difference is.
import {
  explainedInterval,
  fisherInterval,
  noncentralityOf,
  pairedShareInterval,
  type Interval,
} from '@main/core/statistics/effect-sizes';
import { momentsOf, type TTest } from '@main/core/statistics/group-tests';
import { brunnerMunzel, placements, type RankTest } from '@main/core/statistics/rank-tests';

export interface EffectSize {
  kind: 'cohenD' | 'etaSquared' | 'epsilonSquared' | 'kendallW' | 'rankBiserial' | 'shareDifference';
  value: number;
  interval: Interval;
}

/** The interval follows the test's own t, so it leaves out zero just when the test is significant. */
export function standardisedSize({ t, df, se, spread, cohenD }: TTest): EffectSize {
  const interval = noncentralityOf(t, df).map((shift) => (shift * se) / spread) as Interval;
  return { kind: 'cohenD', value: cohenD, interval };
}

export function explainedSize(kind: EffectSize['kind'], value: number, df1: number, df2: number): EffectSize {
  return { kind, value, interval: explainedInterval(value, df1, df2) };
}

/** How much more often the first group's case is the larger than the smaller (Cliff's delta). */
export function dominanceSize(test: RankTest): EffectSize {
  const placed = placements(test);
  const value = 2 * momentsOf(placed[0]).mean - 1;
  const interval = fisherInterval(value, (2 * brunnerMunzel(placed).se) / (1 - value * value));
  return { kind: 'rankBiserial', value, interval };
}

export function signedRankSize(
  counts: Record<'positive' | 'negative' | 'positiveRankSum' | 'negativeRankSum', number>,
  inflation: number,
): EffectSize {
  const n = counts.positive + counts.negative;
  const total = (n * (n + 1)) / 2;
  const value = (counts.positiveRankSum - counts.negativeRankSum) / total;
  const se = Math.sqrt((inflation * (2 * n + 1)) / 3 / total);
  return { kind: 'rankBiserial', value, interval: fisherInterval(value, se) };
}

export function pairedShareSize(up: number, down: number, n: number): EffectSize {
  return { kind: 'shareDifference', value: (up - down) / n, interval: pairedShareInterval(up, down, n) };
}
