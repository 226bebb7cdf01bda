import { columnsOf } from '@main/core/algebra/matrix';
import type { Field } from '@main/modelling/field';
import { fitModelTask } from '@main/modelling/fit-model';
import type { NetworkDetails, NetworkSettings } from '@main/modelling/learners/network/settings';
import { FEWEST_TO_TUNE } from '@main/modelling/learners/network/single';
import { learners, type LearnerId } from '@main/modelling/learners/registry';
import type { Tuned } from '@main/modelling/learners/tuning';
import { predictRows } from '@main/modelling/predict-rows';
import { indices } from '@shared/arrays/indices';
import { varies } from '@shared/arrays/numbers';
import type { Monitor } from '@shared/jobs/context';
import { isRecurrent, type RecurrentCell } from '@shared/procedures/learner-tags';
import { settingsOf } from '../common/final-settings';
import { learnRecurrent } from './learn-recurrent';

/** Neighbouring periods are alike, so tuning holds them out together, in about this many stretches. */
const STRETCHES = 25;
export const EARLY_STOP_SHARE = 0.2;
export const GENETIC = { population: 40, generations: 50 };
const TINY_DECAY = 0.3;

export interface LearnerChoice {
  learner: LearnerId | RecurrentCell;
  /** How many of the inputs belong to each series, from its latest period back. */
  lags: number;
  /** Null leaves a network to its automatic design. */
  hidden: number[] | null;
  /** A genetic search chooses the starting weights, and the latest rows stop the training. */
  genetic?: boolean;
  seed: number;
}

export interface Training {
  settings: Tuned;
  /** An automatic design has `ingredients`. */
  network?: Pick<NetworkDetails, 'trainer' | 'decay' | 'ingredients'>;
}

export interface Learned {
  training?: Training;
  /** From columns of inputs to columns of targets. */
  predict(inputs: Float64Array[]): Float64Array[];
  /** The error on the rows held out for tuning, comparable between fits to the same targets. */
  error: number;
}

const fieldOf = (values: Float64Array, index: number): Field => ({ name: `v${index}`, label: '', unit: '', values });

/** By default a network fits a tiny table exactly, which would overfit a series, so it gets a weight decay. */
function networkSettings({ hidden, genetic }: LearnerChoice, rowCount: number): Partial<NetworkSettings> {
  const restraint = rowCount < FEWEST_TO_TUNE && ({ decay: TINY_DECAY, search: 'rules' } as const);
  return { hidden, genetic: genetic ? 'start' : 'off', ...(genetic && GENETIC), ...restraint };
}

/** Fits a registered learner, with its preprocessing, to complete rows in time order. */
export function learn(
  inputs: Float64Array[],
  targets: Float64Array[],
  choice: LearnerChoice,
  monitor: Monitor,
): Learned {
  const { learner, genetic = false, seed } = choice;
  if (isRecurrent(learner)) return learnRecurrent(inputs, targets, { ...choice, learner }, monitor);
  const rowCount = targets[0].length;
  const [usable, learnable] = [inputs.map(varies), targets.map(varies)];
  const fields = (columns: Float64Array[], wanted: boolean[]): Field[] =>
    columns.filter((_, i) => wanted[i]).map(fieldOf);
  const typical = (count: number): Float64Array[] =>
    targets.map((values) => new Float64Array(count).fill(values.toSorted()[rowCount >> 1]));
  if (!usable.includes(true) || !learnable.includes(true))
    return { predict: ([{ length }]) => typical(length), error: Infinity };

  const rows = indices(rowCount);
  const stretch = Math.ceil(rowCount / STRETCHES);
  const trained = genetic ? rowCount - Math.ceil(EARLY_STOP_SHARE * rowCount) : rowCount;
  const { model, selectionError, details } = fitModelTask.run(
    {
      frame: {
        task: 'regression',
        inputs: fields(inputs, usable),
        targets: fields(targets, learnable),
        rows,
        rowCount,
      },
      structure: { strata: new Int32Array(rowCount), groups: rows.map((row) => Math.floor(row / stretch)) },
    },
    {
      learner,
      settings: {
        ...learners[learner].defaults,
        ...(learner === 'network' && networkSettings(choice, rowCount)),
      },
      preparation: {
        scaling: 'zscore',
        targetScaling: 'zscore',
        targetTransform: 'none',
        pca: 0,
        balanceClasses: false,
        reshapes: false,
      },
      split: { train: rows.subarray(0, trained), validation: rows.subarray(trained), test: new Int32Array() },
      splitSeed: seed,
      seed,
      essential: true,
    },
    { stage: () => {}, epoch: () => {}, shouldStop: () => monitor.shouldStop() },
  )!;
  const { trainer, decay, ingredients } = (details ?? {}) as NetworkDetails;
  return {
    training: {
      settings: settingsOf(learner, details),
      network: learner === 'network' ? { trainer, decay, ingredients } : undefined,
    },
    error: selectionError,
    predict(given) {
      const outputs = columnsOf(predictRows(model, fields(given, usable), indices(given[0].length)));
      return typical(given[0].length).map((constant, i) => (learnable[i] ? outputs.shift()! : constant));
    },
  };
}
