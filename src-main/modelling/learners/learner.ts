import type { Matrix } from '@main/core/algebra/matrix';
import type { Cases } from '@main/core/network/case-blocks';
import type { Monitor } from '@shared/jobs/context';
import type { Option, OptionValues } from '@shared/procedures/declaration';
import type { LearnerId } from '@shared/procedures/learner-tags';
import type { NumberTarget, Predictor } from '../model';
import type { Fold } from '../validation/deal';

/** Encoded rows, none of which will score the model. `train` and `validation` are positions in x. */
export interface TrainingSet extends Cases, Fold {
  /** 0 for regression. */
  classCount: number;
  /** For each column of x, the input that it came from, and whether it is a soft step or marks a category or a gap. A term is its own source, in its class's block. */
  columns: {
    source: number;
    isStep: boolean;
    isIndicator?: boolean;
    isGap?: boolean;
    isLevel?: boolean;
    block?: number;
  }[];
  /** How many cases each row stands for, and its unit where tests must allow for them. Only classical models get these. */
  counts?: Float64Array;
  clusters?: Float64Array;
  /** Other rows will test the model, so a learner need not work to give `heldOut`. */
  isTested?: boolean;
  /** For tuning: the validation rows if there are any, and otherwise a cross-validation of the training rows. */
  folds(): Fold[];
}

/** Outputs for some rows, each from a model that was not fitted to it. */
export interface HeldOut {
  rows: Int32Array;
  outputs: Matrix;
}

export interface Fit<Details> {
  predictor: Predictor;
  /** Decides between fits to the same training set: the lowest wins. */
  selectionError: number;
  /** The out-of-fold outputs from tuning, if there was any. */
  heldOut?: HeldOut;
  /** Numbers for each level of the column that `isLevel`. The first list takes its place, and the rest follow the last column. */
  lookups?: number[][];
  /** How many training rows it left out. */
  droppedCount?: number;
  /** By target, in the units of y. */
  intervals?: Pick<NumberTarget, 'margin95' | 'leverage'>[];
  details: Details;
}

/**
 * `fit` leaves its arguments alone, gives the same bits for the same seed, and returns the best so far soon after
 * it is asked to stop. A regression may have several targets. Prediction belongs to the kind of predictor that it returns.
 */
export interface Learner<Settings, Details> {
  /** Settings that suit most data. */
  defaults: Settings;
  fit(set: TrainingSet, settings: Settings, seed: number, monitor: Monitor): Fit<Details>;
}

/** How a learner that is built on others finds them. */
export type LearnerOf = (id: LearnerId) => Learner<unknown, unknown>;

/** A learner's settings as its declaration leaves them. */
export function defaultsOf<O extends Record<string, Option>>(options: O): OptionValues<O> {
  const entries = Object.entries(options).flatMap(([name, option]) =>
    'default' in option ? [[name, option.default]] : [],
  );
  return Object.fromEntries(entries) as OptionValues<O>;
}
