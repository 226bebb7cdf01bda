import { columnOf, zeros, type Matrix } from '@main/core/algebra/matrix';
import { fitLine } from '@main/core/series/line';
import { pick } from '@shared/arrays/indices';
import { mean } from '@shared/arrays/numbers';
import type { Responses } from '../model-frame';
import { targetColumns } from '../preprocessing/screening';
import type { Plan } from '../validation/plan';

/** What can be said of a row without any input: the overall level, its period's, or what its own series had been doing. */
export type GuessKind = 'level' | 'period' | 'past';

export interface Guess {
  kind: GuessKind;
  /** The targets, or the class shares, for `rows`. */
  of(train: Int32Array, rows: Int32Array): Matrix;
}

/** From known values at their periods, in order of time. */
type Continuation = (periods: Float64Array, values: Float64Array) => (period: number) => number;

const RECENT = 8;

const level: Continuation = (_, values) => {
  const value = mean(values);
  return () => value;
};
const latest: Continuation = (_, values) => () => values.at(-1)!;
const drift: Continuation = (periods, values) => {
  const slope = (values.at(-1)! - values[0]) / (periods.at(-1)! - periods[0]) || 0;
  return (period) => values.at(-1)! + slope * (period - periods.at(-1)!);
};
const line: Continuation = (periods, values) => {
  const [middle, height] = [mean(periods), mean(values)];
  const { slope } = fitLine(periods, values);
  return (period) => height + slope * (period - middle);
};
const recent =
  (method: Continuation): Continuation =>
  (periods, values) =>
    method(periods.subarray(-RECENT), values.subarray(-RECENT));
const asGrowth =
  (method: Continuation): Continuation =>
  (periods, values) => {
    if (!values.every((value) => value > 0)) return method(periods, values);
    const logarithm = method(periods, values.map(Math.log));
    return (period) => Math.exp(logarithm(period));
  };

const OF_CLASSES = [level, latest, recent(level)];
const OF_NUMBERS = [...OF_CLASSES, drift, line, recent(line), asGrowth(drift), asGrowth(line)];

/** Continues the training rows that share a row's key. With none, it gives the level of them all. */
function guessBy(
  frame: Responses,
  keyOf: (row: number) => number,
  periods: Float64Array | undefined,
  method: Continuation,
): Guess['of'] {
  return (train, rows) => {
    const timeOf = (row: number): number => periods?.[row] || 0;
    const ordered = periods ? train.toSorted((a, b) => timeOf(a) - timeOf(b)) : train;
    const places = Map.groupBy(ordered.keys(), (place) => keyOf(ordered[place]));
    const times = Float64Array.from(ordered, timeOf);
    const columns = targetColumns(frame, ordered);
    const guesses = zeros(rows.length, columns.length);
    columns.forEach((values, column) => {
      const overall = level(times, values);
      const rules = new Map([...places].map(([key, own]) => [key, method(pick(times, own), pick(values, own))]));
      const into = columnOf(guesses, column);
      rows.forEach((row, i) => (into[i] = (rules.get(keyOf(row)) ?? overall)(timeOf(row))));
    });
    return guesses;
  };
}

/**
 * The guesses that a model must beat. Two series that merely share a trend predict each other, so where rows have a
 * time the inputs get credit only for what time alone does not tell.
 */
export function guessesFor(frame: Responses, { dependence, unitUse }: Pick<Plan, 'dependence' | 'unitUse'>): Guess[] {
  const guesses: Guess[] = [{ kind: 'level', of: guessBy(frame, () => 0, undefined, level) }];
  const periods = dependence.kind === 'independent' ? undefined : dependence.periods;
  if (!periods || unitUse === 'target') return guesses;
  const methods = frame.task === 'regression' ? OF_NUMBERS : OF_CLASSES;
  const unitOf = (row: number): number => (dependence.kind === 'units' ? dependence.units[row] : 0);
  if (dependence.kind === 'units')
    guesses.push({ kind: 'period', of: guessBy(frame, (row) => periods[row], undefined, level) });
  if (unitUse !== 'whole')
    guesses.push(...methods.map((method): Guess => ({ kind: 'past', of: guessBy(frame, unitOf, periods, method) })));
  return guesses;
}
