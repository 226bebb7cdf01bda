import { groupRows } from '@shared/table/row-order';

/** Time is cut into this many stretches at most, and this share of them is tested. */
const MOST_STRETCHES = 20;
const TESTED_SHARE = 0.4;
const FEWEST_TO_TRAIN = 3;

export interface Stretches {
  /** Each row's stretch, numbered in order of time. A row without a time is in the first, and is never tested. */
  ofRow: Int32Array;
  count: number;
  /** The first that is tested. */
  firstTested: number;
}

/** Runs of neighbouring periods, which resemble each other too much to be parted. */
export function stretchesOf(rows: Int32Array, periods: Float64Array): Stretches {
  const timed = rows.filter((row) => !Number.isNaN(periods[row]));
  const byPeriod = groupRows(timed, [{ values: periods }]);
  const count = Math.min(MOST_STRETCHES, byPeriod.length);
  const ofRow = new Int32Array(periods.length);
  byPeriod.forEach((own, place) => own.forEach((row) => (ofRow[row] = Math.floor((place * count) / byPeriod.length))));
  return { ofRow, count, firstTested: count - Math.max(1, Math.round(TESTED_SHARE * count)) };
}

/** Each fold is trained on everything before its own stretches. */
export function rollingFolds(
  rows: Int32Array,
  { ofRow, count, firstTested }: Stretches,
  mostFolds: number,
): { train: Int32Array; test: Int32Array }[] {
  const folds = Math.min(mostFolds, count - firstTested);
  const startOf = (fold: number): number => firstTested + Math.floor((fold * (count - firstTested)) / folds);
  return Array.from({ length: folds }, (_, fold) => ({
    train: rows.filter((row) => ofRow[row] < startOf(fold)),
    test: rows.filter((row) => ofRow[row] >= startOf(fold) && ofRow[row] < startOf(fold + 1)),
  })).filter(({ train }) => train.length >= FEWEST_TO_TRAIN);
}
