import { sum } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import type { JobContext } from '@shared/jobs/context';
import { message, type Message } from '@shared/locales/text';
import type { Matrix } from '../algebra/matrix';
import { createRandom, deriveSeed, shuffleInPlace } from '../random';
import { classifyInParallel, type TrainedNetwork } from './classify';
import { initialWeights } from './engine';
import type { ImageStack } from './feed';
import { LANES } from './stage';
import { CONTROL, stepsTask, type TrainingConfig } from './steps';

export interface LabelledImages {
  images: ImageStack;
  classes: Int32Array;
  train: Int32Array;
  validation: Int32Array;
}

/** All that training needs to go on, bit for bit, from where it was. */
export interface Checkpoint {
  step: number;
  /** The weights, Adam's two moments, and the weights that did best on the validation rows. */
  state: Float32Array[];
  /** Each shard's loss in the epoch so far. */
  losses: Float64Array;
  history: { train: number; validation?: number }[];
}

export interface Watch {
  /** Tells this fit's curve from the others'. */
  fit: number;
  name: Message;
  from?: Checkpoint;
  /** Called after each epoch, and on being stopped. */
  reached?(this: void, checkpoint: Checkpoint, stopped: boolean): Promise<void>;
}

export interface Training extends TrainedNetwork, Pick<Checkpoint, 'history'> {
  stopped: boolean;
}

const sharedFloats = (length: number): Float32Array => new Float32Array(new SharedArrayBuffer(4 * length));

function crossEntropy({ rows, values }: Matrix, classes: Int32Array): number {
  return classes.reduce((sum, own, row) => sum - Math.log(Math.max(1e-15, values[own * rows + row])), 0) / rows;
}

/** Gives the same bits on any number of threads. With validation rows, the epoch that does best on them is kept. */
export async function trainNetwork(
  labelled: LabelledImages,
  config: TrainingConfig,
  watch: Watch,
  context: JobContext,
): Promise<Training> {
  const { images, classes, train, validation } = labelled;
  const { graph, levels, shards, stepsPerEpoch, epochs, seed } = config;
  const state = [0, 1, 2, 3].map(() => sharedFloats(graph.size));
  const [weights, , , best] = state;
  const gradients = Array.from({ length: shards }, () => sharedFloats(graph.size));
  const losses = new Float64Array(new SharedArrayBuffer(8 * shards));
  const history = [...(watch.from?.history ?? [])];
  (watch.from?.state ?? [initialWeights(graph, createRandom(deriveSeed(seed, -1)))]).forEach((vector, index) =>
    state[index].set(vector),
  );
  losses.set(watch.from?.losses ?? []);
  let step = watch.from?.step ?? 0;

  const closeEpoch = async (label: Message): Promise<void> => {
    const error = sum(losses) / (stepsPerEpoch * shards * LANES);
    if (!weights.every(Number.isFinite)) throw new UserError('cnn.diverged');
    losses.fill(0);
    const checked =
      validation.length > 0
        ? crossEntropy(
            await classifyInParallel({ graph, levels, weights }, images, validation, label, context),
            validation.map((row) => classes[row]),
          )
        : undefined;
    if (checked === undefined || history.every((earlier) => checked < earlier.validation!)) best.set(weights);
    history.push({ train: error, validation: checked });
    context.epoch({
      fit: watch.fit,
      trainer: watch.name,
      epoch: history.length,
      maxEpochs: epochs,
      trainError: error,
      validationError: checked,
    });
  };

  for (let stopped = false; history.length < epochs && !stopped;) {
    const endStep = (history.length + 1) * stepsPerEpoch;
    const order = shuffleInPlace(train.slice(), createRandom(deriveSeed(seed, -2 - history.length)));
    const control = new Int32Array(new SharedArrayBuffer(16));
    control[CONTROL.ticket] = step * shards;
    control[CONTROL.step] = step;
    const label = message('cnn.stage', { name: watch.name, epoch: history.length + 1, epochs });
    const job = { ...config, images, classes, order, endStep, control, state, gradients, losses, label };
    await context.map(stepsTask, job, Array.from({ length: shards }), label);
    step = control[CONTROL.step];
    if (step === endStep) await closeEpoch(label);
    stopped = context.shouldStop();
    await watch.reached?.({ step, state, losses, history }, stopped);
  }
  return {
    graph,
    levels,
    weights: validation.length > 0 && history.length > 0 ? best : weights,
    history,
    stopped: history.length < epochs,
  };
}
