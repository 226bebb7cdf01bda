import { columnsOf, fromColumns, zeros, type Matrix } from '@main/core/algebra/matrix';
import { withKernels, type Kernels } from '@main/core/kernels/kernels';
import { CaseBlocks } from '@main/core/network/case-blocks';
import { RecurrentObjective, recurrentWeights, type RecurrentShape } from '@main/core/network/recurrent';
import { adam } from '@main/core/optimisers/adam';
import { train } from '@main/core/optimisers/train';
import { createRandom, deriveSeed } from '@main/core/random';
import { summarise } from '@main/core/statistics/summary';
import { indices } from '@shared/arrays/indices';
import { UserError } from '@shared/errors';
import type { Monitor } from '@shared/jobs/context';
import type { Learned } from './learn';

export const RECURRENT = { units: 16, networks: 3, learningRate: 0.01, decay: 0.03, heldBack: 0.2, batchSize: 64 };
/** Training ends after this many of Adam's steps, or this many without a better held-back error. */
const STEPS = { most: 3000, patience: 150, mostEpochs: 300 };

export interface RecurrentChoice {
  learner: RecurrentShape['cell'];
  hidden: number[] | null;
  /** How many of the inputs belong to each series. They run from its latest period back. */
  lags: number;
  seed: number;
}

interface Scale {
  mean: number;
  sd: number;
}

const scaleOf = (values: Float64Array): Scale => summarise(values);
const scaled = (values: Float64Array, { mean, sd }: Scale): Float64Array =>
  values.map((value) => (sd > 0 ? (value - mean) / sd : 0));

/** The latest rows say how long to train, and a few networks then train that long on all the rows and are averaged. */
export function learnRecurrent(
  inputs: Float64Array[],
  targets: Float64Array[],
  choice: RecurrentChoice,
  monitor: Monitor,
): Learned {
  const { learner: cell, hidden, lags, seed } = choice;
  if (hidden && hidden.length > 1) throw new UserError('recurrent.oneLayer');
  const shape = {
    cell,
    steps: lags,
    inputs: inputs.length / lags,
    units: hidden?.[0] ?? RECURRENT.units,
    outputs: targets.length,
  };
  const inputScales = Array.from({ length: shape.inputs }, (_, series) => scaleOf(inputs[series * lags]));
  const targetScales = targets.map(scaleOf);
  const windowsOf = (columns: Float64Array[]): Matrix =>
    fromColumns(
      Array.from({ length: lags }, (_, step) =>
        inputScales.map((scale, series) => scaled(columns[series * lags + lags - 1 - step], scale)),
      ).flat(),
    );
  const cases = { x: windowsOf(inputs), y: fromColumns(targets.map((values, i) => scaled(values, targetScales[i]))) };
  const all = indices(cases.x.rows);
  const objectiveOn = (kernels: Kernels, rows: Int32Array, own = cases): RecurrentObjective =>
    new RecurrentObjective(shape, new CaseBlocks(kernels, own, rows, RECURRENT.batchSize));

  const fit = (index: number, rows: Int32Array, limits: { epochs: number; patience?: number }, heldBack?: Int32Array) =>
    withKernels(32, (kernels) => {
      const random = createRandom(deriveSeed(seed, index));
      const objective = objectiveOn(kernels, rows);
      objective.decay.fill(RECURRENT.decay / rows.length);
      const w = kernels.copyOf(recurrentWeights(shape, random));
      const epochs = adam(objective, w, { ...RECURRENT, random });
      const onEpoch = (): void => {
        if (monitor.shouldStop()) epochs.return('user');
      };
      const { best } = train(objective, w, epochs, limits, {
        validation: heldBack && objectiveOn(kernels, heldBack),
        onEpoch,
      });
      return { best, weights: Float64Array.from(w) };
    });

  const trained = all.length - Math.ceil(RECURRENT.heldBack * all.length);
  const batches = Math.ceil(trained / RECURRENT.batchSize);
  const limits = {
    epochs: Math.min(STEPS.mostEpochs, Math.ceil(STEPS.most / batches)),
    patience: Math.ceil(STEPS.patience / Math.max(3, batches)),
  };
  const { best } = fit(0, all.subarray(0, trained), limits, all.subarray(trained));
  const epochs = Math.max(1, best.epoch);
  // A search over windows needs only the error.
  let networks: Float64Array[] | undefined;
  return {
    training: { settings: { units: shape.units, epochs } },
    error: best.validationError ?? Infinity,
    predict(given) {
      networks ??= Array.from({ length: RECURRENT.networks }, (_, index) => fit(index, all, { epochs }).weights);
      const x = windowsOf(given);
      const answers = withKernels(64, (kernels) => {
        const objective = objectiveOn(kernels, indices(x.rows), { x, y: zeros(x.rows, shape.outputs) });
        return networks!.map((weights) => columnsOf(objective.predict(kernels.copyOf(weights))));
      });
      return targetScales.map(({ mean, sd }, target) =>
        answers[0][target].map(
          (_, row) => mean + (sd * answers.reduce((sum, own) => sum + own[target][row], 0)) / answers.length,
        ),
      );
    },
  };
}
