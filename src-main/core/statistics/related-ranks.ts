// Tests of measurements that were made on the same cases.
import { indices } from '@shared/arrays/indices';
import { sum } from '@shared/arrays/numbers';
import { casesAt, isWhole, repeated, sizeOf, totalOf, type Cases } from './cases';
import { binomialLower, chiSquareUpper, normalTwoSided } from './distributions';
import { exactSignsP, MOST_FOR_EXACT_SIGNS } from './exact-ranks';
import { rank } from './ranks';

type SignedRanks = Record<'positive' | 'negative' | 'zeros' | 'positiveRankSum' | 'negativeRankSum', number> &
  Record<'z' | 'asymptoticP', number> & { exactP?: number };

/** Differences that agree to this many digits of the values are ties: 0.3 − 0.1 is 0.2. */
const DIGITS = 13;

/** Wilcoxon's test of differences between values of this size. Zeros are dropped, and z is negative as in SPSS. */
export function signedRanks(differences: Cases, size: number): SignedRanks {
  const unit = 10 ** (Math.ceil(Math.log10(size || 1)) - DIGITS);
  const all = { ...differences, values: differences.values.map((value) => Math.round(value / unit)) };
  const signed = casesAt(
    all,
    indices(all.values.length).filter((at) => all.values[at] !== 0),
  );
  const { ranks, ties } = rank({ ...signed, values: signed.values.map(Math.abs) });
  const isUp = signed.values.map((value) => Number(value > 0));
  const n = sizeOf(signed);
  const positive = totalOf({ ...signed, values: isUp });
  const positiveRankSum = totalOf({ ...signed, values: ranks.map((own, at) => own * isUp[at]) });
  const total = (n * (n + 1)) / 2;
  const z = -Math.abs(positiveRankSum - total / 2) / Math.sqrt((total * (2 * n + 1)) / 12 - ties / 48);
  const isCountable = n > 0 && n <= MOST_FOR_EXACT_SIGNS && isWhole(signed);
  return {
    positive,
    negative: n - positive,
    zeros: sizeOf(all) - n,
    positiveRankSum,
    negativeRankSum: total - positiveRankSum,
    z,
    asymptoticP: normalTwoSided(z),
    exactP: isCountable ? exactSignsP(repeated({ ...signed, values: ranks }), positiveRankSum) : undefined,
  };
}

export type Friedman = Record<'n' | 'chiSquare' | 'df' | 'p' | 'kendallW' | 'variance', number> & {
  meanRanks: number[];
};

/** Corrected for ties. `variance` is that of one case's ranks. */
export function friedman(sides: Cases[]): Friedman {
  const [{ values: first, weights }] = sides;
  const [k, n] = [sides.length, sizeOf(sides[0])];
  const totals = sides.map(() => 0);
  let squares = 0;
  for (let row = 0; row < first.length; row++) {
    const weight = weights ? weights[row] : 1;
    for (let side = 0; side < k; side++) {
      let centred = 0;
      for (let other = 0; other < k; other++)
        centred += Math.sign(sides[side].values[row] - sides[other].values[row]) / 2;
      totals[side] += weight * centred;
      squares += weight * centred * centred;
    }
  }
  const chiSquare = ((k - 1) * sum(totals.map((total) => total * total))) / squares;
  return {
    n,
    meanRanks: totals.map((total) => total / n + (k + 1) / 2),
    chiSquare,
    df: k - 1,
    p: chiSquareUpper(chiSquare, k - 1),
    kendallW: chiSquare / n / (k - 1),
    variance: squares / n / (k - 1),
  };
}

type McNemar = Record<'up' | 'down' | 'chiSquare' | 'asymptoticP', number> &
  Partial<Record<'chiSquareCorrected' | 'pCorrected' | 'pExact', number>>;

/** Of changes in a yes-or-no answer. Where a case is the mean of several pairs it is Durkalski's test, which is not exact. */
export function mcNemar(changes: Cases): McNemar {
  const over = (term: (change: number) => number): number => totalOf({ ...changes, values: changes.values.map(term) });
  const [up, down] = [over((change) => Math.max(0, change)), over((change) => Math.max(0, -change))];
  const chiSquare = (up - down) ** 2 / over((change) => change * change);
  const plain = { up, down, chiSquare, asymptoticP: chiSquareUpper(chiSquare, 1) };
  if (!changes.values.every(Number.isInteger) || up + down === 0) return plain;
  const chiSquareCorrected = Math.max(0, Math.abs(up - down) - 1) ** 2 / (up + down);
  const pExact = isWhole(changes) ? Math.min(1, 2 * binomialLower(Math.min(up, down), up + down, 0.5)) : undefined;
  return { ...plain, chiSquareCorrected, pCorrected: chiSquareUpper(chiSquareCorrected, 1), pExact };
}
