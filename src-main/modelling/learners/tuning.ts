import { columnOf, pickRows, stackRows, type Matrix } from '@main/core/algebra/matrix';
import { softmaxRows } from '@main/core/algebra/rows';
import type { SearchRecord } from '@main/core/optimisers/population-searches';
import { summarise } from '@main/core/statistics/summary';
import { joinIndices, thinned } from '@shared/arrays/indices';
import { indexOfLeast } from '@shared/arrays/numbers';
import type { Monitor } from '@shared/jobs/context';
import type { SwarmSettings } from '@shared/procedures/learners/swarm-options';
import type { Fold } from '../validation/deal';
import type { Fit, HeldOut, TrainingSet } from './learner';
import { searchBySwarm } from './swarm-tuning';

const MOST_HELD_OUT = 2000;
/** A trial on the grid is given up once it is this many standard errors behind the best, on at least this many rows. */
const RACE = { errors: 1.5, fewestRows: 40 };
const SHARPNESS = { most: 1e4, steps: 30 };

/** Each is named by the message `tuned.NAME`. */
export type TunedName =
  | 'cost'
  | 'gamma'
  | 'epsilon'
  | 'complexity'
  | 'confidence'
  | 'smallestLeaf'
  | 'tried'
  | 'neighbours'
  | 'units'
  | 'radius'
  | 'width'
  | 'widthFactor'
  | 'penalty'
  | 'sets'
  | 'rules'
  | 'epochs'
  | 'learningRate'
  | 'depth'
  | 'degree'
  | 'errorGoal'
  | 'nearest'
  | 'trees'
  | 'weightRange';
export type Tuned = Partial<Record<TunedName, number>>;

export interface Tuning {
  chosen: Tuned;
  fixed?: Tuned;
  /** The error is the mean squared error of the scaled targets, or the Brier score. It is NaN for a trial that was given up. */
  trials: { settings: Tuned; error: number }[];
}

export interface TunedDetails {
  tuning: Tuning;
  search?: SearchRecord;
}

export type Truth = Pick<TrainingSet, 'y' | 'weights' | 'classCount'>;

export interface Search<Point extends Tuned, Step extends Tuned> {
  /** Settings that each need a fit of their own. The search climbs from the middle while the error falls. */
  grid: { [Name in keyof Point]: number[] };
  /** Settings that one fit can serve together; all are tried. */
  steps?: Step[];
  /** The user may have a swarm search between the ends of the grid. */
  swarm?: { settings: SwarmSettings; seed: number };
  /** For the record: the other settings in force, which are not searched. */
  fixed?: Tuned;
  /** For classes the outputs are scores, which a fitted softmax turns into probabilities. */
  givesScores?: boolean;
  /** Trials learn from an even sample of no more rows than this. */
  mostRows?: number;
  /** The outputs for `x` of a fit to these training rows, at each step. */
  outputs(point: Point, train: Int32Array, x: Matrix): Matrix[];
  /** The part of a trial's error that the final model will not have, as where a trial averages only a few trees. */
  excess?(point: Point): number;
}

export interface Tried<Settings> {
  chosen: Settings;
  /** The fitted softmax slope, as fields of the stored predictor. */
  calibration: { sharpness?: number };
  /** The fields of the learner's `Fit` that tuning supplies. */
  outcome: Omit<Fit<TunedDetails>, 'predictor'> & { heldOut: HeldOut };
}

/** The given value alone, or else the values to try. */
export const givenOr = (given: number | null, values: number[]): number[] =>
  given === null ? [...new Set(values)] : [given];

/** The mean loss of outputs for these rows: squared error, or the Brier score for classes. */
export function meanLoss({ y, classCount, weights }: Truth, rows: Int32Array, output: (at: number) => number): number {
  let sum = 0;
  for (let column = 0; column < (classCount || y.columns); column++) {
    for (let i = 0; i < rows.length; i++) {
      const truth = classCount > 0 ? Number(y.values[rows[i]] === column) : y.values[column * y.rows + rows[i]];
      sum += (weights?.[rows[i]] ?? 1) * (output(column * rows.length + i) - truth) ** 2;
    }
  }
  return sum / rows.length;
}

/** Platt's scaling with one slope for all classes, by Newton's method. His softened targets keep it finite. */
function fitSharpness({ y, weights }: Truth, rows: Int32Array, scores: Matrix): number {
  const doubt = 1 / (rows.length + 2);
  let [sharpness, low, high] = [1, 0, SHARPNESS.most];
  for (let step = 0; step < SHARPNESS.steps; step++) {
    const shares = softmaxRows(scores, sharpness).values;
    let [slope, curvature] = [0, 0];
    rows.forEach((row, i) => {
      let [expected, square, even] = [0, 0, 0];
      for (let at = i; at < shares.length; at += rows.length) {
        expected += shares[at] * scores.values[at];
        square += shares[at] * scores.values[at] ** 2;
        even += scores.values[at] / scores.columns;
      }
      const weight = weights?.[row] ?? 1;
      slope += weight * (expected - (1 - doubt) * scores.values[y.values[row] * rows.length + i] - doubt * even);
      curvature += weight * (square - expected ** 2);
    });
    if (slope > 0) high = sharpness;
    else low = sharpness;
    const next = sharpness - slope / curvature;
    if (!(Math.abs(next - sharpness) > 0.01 * sharpness)) break;
    sharpness = next > low && next < high ? next : Math.min((low + high) / 2, 10 * sharpness);
  }
  return sharpness;
}

/** The set's folds, with no more held-out rows than tuning needs. */
export function tuningFolds(set: TrainingSet, mostRows = Infinity): Fold[] {
  return set.folds().map(({ train, validation }) => ({
    train: thinned(train, mostRows),
    validation: thinned(validation, MOST_HELD_OUT),
  }));
}

/** One step along each axis, and along the ridge on which the first two trade off. */
function around(place: number[]): number[][] {
  const moves = [...place.map((_, axis) => place.map((__, own) => Number(own === axis))), [1, -1]];
  return moves.flatMap((move) => [1, -1].map((sign) => place.map((index, axis) => index + sign * (move[axis] ?? 0))));
}

/** Whether outputs for the first of the held-out rows are clearly worse than the best ones, which cover them all. */
function isBehind({ y, classCount, weights }: Truth, rows: Int32Array, outputs: Matrix, best: Matrix): boolean {
  const gaps = new Float64Array(outputs.rows);
  for (let column = 0; column < outputs.columns; column++) {
    const [own, theirs] = [columnOf(outputs, column), columnOf(best, column)];
    for (let i = 0; i < gaps.length; i++) {
      const truth = classCount > 0 ? Number(y.values[rows[i]] === column) : y.values[column * y.rows + rows[i]];
      gaps[i] += (weights?.[rows[i]] ?? 1) * ((own[i] - truth) ** 2 - (theirs[i] - truth) ** 2);
    }
  }
  const { mean, seMean } = summarise(gaps);
  return gaps.length >= RACE.fewestRows && mean > RACE.errors * seMean;
}

/** Finds the settings with the least held-out error. After a stop it keeps the best so far. */
export function tune<Point extends Tuned, Step extends Tuned = object>(
  set: TrainingSet,
  search: Search<Point, Step>,
  monitor: Monitor,
): Tried<Point & Step> {
  const folds = tuningFolds(set, search.mostRows).map((fold) => ({ ...fold, x: pickRows(set.x, fold.validation) }));
  const rows = joinIndices(folds.map(({ validation }) => validation));
  const axes = Object.entries<number[]>(search.grid);
  const trials: Tuning['trials'] = [];
  let best:
    { values: number[]; settings: Point & Step; error: number; outputs: Matrix; sharpness?: number } | undefined;

  const steps = search.steps ?? [{} as Step];
  const judged = (byFold: Matrix[][], step: number): { outputs: Matrix; sharpness?: number } => {
    const raw = stackRows(byFold.map((outputs) => outputs[step]));
    if (!search.givesScores || set.classCount === 0) return { outputs: raw };
    const sharpness = fitSharpness(set, rows.subarray(0, raw.rows), raw);
    return { outputs: softmaxRows(raw, sharpness), sharpness };
  };

  /** Returns the least error of its steps. */
  const tryValues = (values: number[], mayGiveUp = false): number => {
    const point = Object.fromEntries(axes.map(([name], axis) => [name, values[axis]])) as Point;
    const byFold: Matrix[][] = [];
    for (const [fold, { train, x }] of folds.entries()) {
      const isLosing = (_: Step, step: number): boolean =>
        isBehind(set, rows, judged(byFold, step).outputs, best!.outputs);
      if (mayGiveUp && best && fold > 0 && steps.every(isLosing)) {
        trials.push({ settings: point, error: NaN });
        return Infinity;
      }
      byFold.push(search.outputs(point, train, x));
    }
    if (best && monitor.shouldStop()) return Infinity;
    let least = Infinity;
    for (const [index, step] of steps.entries()) {
      const { outputs, sharpness } = judged(byFold, index);
      const settings = { ...point, ...step };
      const error = meanLoss(set, rows, (at) => outputs.values[at]) - (search.excess?.(point) ?? 0);
      trials.push({ settings, error });
      if (error < least) least = error;
      if (!best || indexOfLeast([best.error, error]) === 1) best = { values, settings, error, outputs, sharpness };
    }
    return least;
  };

  const ranges = axes.map(([, values]) => values);
  const record = search.swarm && searchBySwarm(ranges, tryValues, search.swarm.settings, search.swarm.seed, monitor);
  const visited = new Set<string>();
  const isNew = (place: number[]): boolean =>
    !visited.has(place.join()) && place.every((index, axis) => index in ranges[axis]);
  for (let place = record ? undefined : ranges.map(({ length }) => (length - 1) >> 1); place;) {
    // A climb has no known length, but most take about ten steps.
    monitor.advance?.(visited.size / (visited.size + 5));
    visited.add(place.join());
    tryValues(
      place.map((index, axis) => ranges[axis][index]),
      !search.excess,
    );
    const reached = best!.values.map((value, axis) => ranges[axis].indexOf(value));
    place = monitor.shouldStop() ? undefined : around(reached).find(isNew);
  }
  const { settings: chosen, error, outputs, sharpness } = best!;
  return {
    chosen,
    calibration: sharpness === undefined ? {} : { sharpness },
    outcome: {
      selectionError: error,
      heldOut: { rows, outputs },
      details: { tuning: { chosen, fixed: search.fixed, trials }, ...(record && { search: record }) },
    },
  };
}
