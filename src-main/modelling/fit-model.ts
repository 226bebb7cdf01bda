import { fromColumns } from '@main/core/algebra/matrix';
import { createRandom } from '@main/core/random';
import { indices, pick } from '@shared/arrays/indices';
import type { Monitor, Task } from '@shared/jobs/context';
import { withoutInput, type ModelFrame } from './model-frame';
import { categoryCounts } from './field';
import type { Fit, HeldOut, TrainingSet } from './learners/learner';
import { learnerOf, type LearnerId } from './learners/registry';
import { MODEL_FORMAT, MODEL_VERSION, type Model } from './model';
import { encode } from './preprocessing/encode';
import { fitPreprocessing, type Preparation, type Preprocessing } from './preprocessing/fit-preprocessing';
import { usedInputCount } from './preprocessing/screening';
import { isSoftStep } from './preprocessing/soft-steps';
import { decodeTargets, encodeTargets } from './preprocessing/targets';
import { dealFolds, type Fold, type Structure } from './validation/deal';
import { learningRows, type Split } from './validation/plan';

export const TUNING_FOLDS = 5;
/** Tuning needs no more held-out rows than this, so larger data uses fewer of its folds. */
const ENOUGH_HELD_OUT = 1000;

export const tuningFoldCount = (rowCount: number): number => Math.ceil((TUNING_FOLDS * ENOUGH_HELD_OUT) / rowCount);

/** One model to fit. */
export interface Order {
  learner: LearnerId;
  settings: unknown;
  preparation: Preparation;
  split: Split;
  /** Orders with one `splitSeed` tune on the same folds, so their selection errors can be compared. */
  splitSeed: number;
  seed: number;
  /** An input to leave out. */
  without?: number;
  /** It is fitted even if the user has asked to stop, so that there is something to keep. */
  essential?: boolean;
}

export interface FitData {
  frame: ModelFrame;
  structure: Structure;
}

/** `heldOut` is in the frame's rows and original units. */
export interface Fitted<Details = unknown> extends Omit<Fit<Details>, 'predictor'> {
  model: Model;
  /** The user stopped it before the end. */
  stopped: boolean;
}

function balancedWeights({ targets: [target] }: ModelFrame, split: Split): Float64Array {
  const counts = categoryCounts(target, split.train);
  const seen = counts.filter(Boolean).length;
  return pick(target.values, learningRows(split)).map(
    (position) => split.train.length / (seen * Math.max(1, counts[position])),
  );
}

function describeColumns({ features, projection }: Preprocessing): TrainingSet['columns'] {
  if (projection) return projection.biases.map((_, source) => ({ source, isStep: false }));
  return features.map((feature, index) => ({
    ...(feature.kind === 'term' ? { source: index, block: feature.owner } : { source: feature.input }),
    isStep: isSoftStep(features, index),
    isIndicator: feature.kind === 'indicator',
    isGap: feature.kind === 'missing',
    isLevel: feature.kind === 'lookup',
  }));
}

function trainingSet(frame: ModelFrame, structure: Structure, fitted: Preprocessing, order: Order): TrainingSet {
  const { split } = order;
  const rows = learningRows(split);
  const positions = indices(rows.length);
  const given = {
    train: positions.subarray(0, split.train.length),
    validation: positions.subarray(split.train.length),
  };
  const x = encode(fitted, frame.inputs, rows);
  const folds = (): Fold[] => {
    if (given.validation.length > 0) return [given];
    const positionOf = new Int32Array(frame.rowCount);
    rows.forEach((row, position) => (positionOf[row] = position));
    // Rows that are all of one group, such as a single period, can only be tuned on by parting it.
    const isOneGroup = rows.every((row) => structure.groups[row] === structure.groups[rows[0]]);
    const groups = isOneGroup ? indices(frame.rowCount) : structure.groups;
    const dealt = dealFolds(rows, TUNING_FOLDS, { ...structure, groups }, createRandom(order.splitSeed));
    return dealt.slice(0, tuningFoldCount(rows.length)).map((fold) => ({
      train: fold.train.map((row) => positionOf[row]),
      validation: fold.validation.map((row) => positionOf[row]),
    }));
  };
  const common = {
    ...given,
    x,
    folds,
    isTested: split.test.length > 0,
    columns: describeColumns(fitted),
    counts: frame.weights && pick(frame.weights, rows),
    clusters: frame.clusters && pick(frame.clusters, rows),
  };
  if (fitted.task === 'regression')
    return { ...common, y: encodeTargets(fitted.targets, frame.targets, rows), classCount: 0 };
  return {
    ...common,
    y: fromColumns([pick(frame.targets[0].values, rows)]),
    classCount: fitted.targets[0].categories.length,
    weights: order.preparation.balanceClasses ? balancedWeights(frame, split) : undefined,
  };
}

/** A regression's held-out outputs, in the frame's rows and original units. */
export function heldOutInOriginal(model: Model, split: Split, heldOut?: HeldOut): HeldOut | undefined {
  // Screening used the targets of the rows that tuning held out, so their errors would be too small.
  if (!heldOut || model.task !== 'regression' || usedInputCount(model) < model.inputs.length) return undefined;
  const rows = learningRows(split);
  return {
    rows: heldOut.rows.map((position) => rows[position]),
    outputs: decodeTargets(model.targets, heldOut.outputs),
  };
}

/** The parts of a model that lie outside its predictor, yet are learnt with it. */
function completed(
  given: Preprocessing,
  { lookups, intervals }: Pick<Fit<unknown>, 'lookups' | 'intervals'>,
): Preprocessing {
  const at = given.features.findIndex(({ kind }) => kind === 'lookup');
  const [first, ...rest] = (lookups ?? []).map((values) => ({ ...given.features[at], values }));
  const features = first ? [...given.features.with(at, first), ...rest] : given.features;
  if (given.task !== 'regression' || !intervals) return { ...given, features };
  const targets = given.targets.map((target, index) => {
    const { margin95, leverage } = intervals[index];
    return { ...target, leverage, margin95: margin95 && margin95 * target.scale };
  });
  return { ...given, features, targets };
}

// Restarts and searches fit many models to one split, one after another.
const lastPrepared = new WeakMap<FitData, { order: Order; preprocessing: Preprocessing }>();

function fitModel(fitData: FitData, order: Order, monitor: Monitor): Fitted | undefined {
  const isUnwanted = (): boolean => !order.essential && monitor.shouldStop();
  if (isUnwanted()) return undefined;
  const { structure } = fitData;
  const frame = withoutInput(fitData.frame, order.without);
  const last = lastPrepared.get(fitData);
  const reusable = (['split', 'preparation', 'without'] as const).every((key) => last?.order[key] === order[key]);
  const preprocessing = reusable ? last!.preprocessing : fitPreprocessing(frame, order.split.train, order.preparation);
  lastPrepared.set(fitData, { order, preprocessing });
  if (isUnwanted()) return undefined;
  const learner = learnerOf(order.learner);
  const { predictor, heldOut, lookups, intervals, ...rest } = learner.fit(
    trainingSet(frame, structure, preprocessing, order),
    order.settings,
    order.seed,
    monitor,
  );
  const model: Model = {
    format: MODEL_FORMAT,
    version: MODEL_VERSION,
    ...completed(preprocessing, { lookups, intervals }),
    predictor,
  };
  return { ...rest, model, stopped: monitor.shouldStop(), heldOut: heldOutInOriginal(model, order.split, heldOut) };
}

/** Fits every step on the order's own rows. Gives nothing once the user has asked to stop. */
export const fitModelTask: Task<FitData, Order, Fitted | undefined> = { name: 'fit-model', run: fitModel };
