import { pickRows, stackRows, type Matrix } from '@main/core/algebra/matrix';
import { softmaxRows } from '@main/core/algebra/rows';
import type { SearchRecord } from '@main/core/optimisers/population-searches';
import { joinIndices, thinned } from '@shared/arrays/indices';
import { indexOfLeast } from '@shared/arrays/numbers';
import type { Monitor } from '@shared/jobs/context';
import type { SwarmSettings } from '@shared/procedures/learners/swarm-options';
import type { Fold } from '../validation/deal';
import type { Fit, HeldOut, TrainingSet } from './learner';
import { searchBySwarm } from './swarm-tuning';

const MOST_HELD_OUT = 2000;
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
  /** The error is the mean squared error of the scaled targets, or the Brier score. */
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

  /** Returns the least error of its steps. */
  const tryValues = (values: number[]): number => {
    const point = Object.fromEntries(axes.map(([name], axis) => [name, values[axis]])) as Point;
    const byFold = folds.map(({ train, x }) => search.outputs(point, train, x));
    if (best && monitor.shouldStop()) return Infinity;
    let least = Infinity;
    for (const [index, step] of (search.steps ?? [{} as Step]).entries()) {
      const raw = stackRows(byFold.map((outputs) => outputs[index]));
      const sharpness = search.givesScores && set.classCount > 0 ? fitSharpness(set, rows, raw) : undefined;
      const outputs = sharpness === undefined ? raw : softmaxRows(raw, sharpness);
      const [settings, error] = [
        { ...point, ...step },
        meanLoss(set, rows, (at) => outputs.values[at]) - (search.excess?.(point) ?? 0),
      ];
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
    visited.add(place.join());
    tryValues(place.map((index, axis) => ranges[axis][index]));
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
