import type { Monitor, Task } from '@shared/jobs/context';
import type { Message } from '@shared/locales/text';
import type { Graph } from '@shared/pictures/graph';
import { withKernels, type Kernels } from '../kernels/kernels';
import { createRandom, deriveSeed } from '../random';
import { Engine } from './engine';
import { feed, feedAugmented, type ImageStack, type Augmentation, type Levels } from './feed';
import { LANES } from './stage';

const WARM_UP_SHARE = 0.05;
export const DECAY = 0.02;
const STATISTICS_PACE = 0.1;

/** The places in `EpochJob.control`. A ticket is one shard of one step. */
export const CONTROL = { ticket: 0, finished: 1, step: 2, halted: 3 };

export interface TrainingConfig {
  graph: Graph;
  levels: Levels;
  /** A step's batch is this many shards of `LANES` pictures. */
  shards: number;
  stepsPerEpoch: number;
  epochs: number;
  learningRate: number;
  augmentation?: Augmentation;
  seed: number;
}

/** One epoch, or the rest of one. Every array but `order` and `classes` is shared between threads. */
export interface EpochJob extends TrainingConfig {
  images: ImageStack;
  classes: Int32Array;
  order: Int32Array;
  endStep: number;
  control: Int32Array;
  /** The weights, and Adam's two moments. */
  state: Float32Array[];
  gradients: Float32Array[];
  /** Each shard's loss, summed over the epoch. */
  losses: Float64Array;
  label: Message;
}

/** Adam with decoupled weight decay. The rate warms up, and then falls along a cosine. */
function updater(kernels: Kernels, { weights, gradient }: Engine, job: EpochJob): (step: number) => void {
  const { graph, state, gradients, shards } = job;
  const [sum, mean, square] = [0, 1, 2].map(() => kernels.vector(graph.size));
  const trained = weights.subarray(0, graph.trained);
  const total = job.epochs * job.stepsPerEpoch;
  return (step) => {
    // In a fixed order, so that the sum does not depend on which thread did what.
    sum.set(gradients[0]);
    for (const part of gradients.slice(1)) {
      gradient.set(part);
      kernels.combine(sum, 1, sum, 1, gradient);
    }
    mean.set(state[1]);
    square.set(state[2]);
    const done = step + 1;
    const rate =
      (job.learningRate * Math.min(1, done / (WARM_UP_SHARE * total)) * (1 + Math.cos((Math.PI * step) / total))) / 2;
    kernels.scale(trained, 1 - rate * DECAY, trained);
    kernels.adamStep(trained, sum, mean, square, (rate * Math.sqrt(1 - 0.999 ** done)) / (1 - 0.9 ** done));
    const pace = Math.max(STATISTICS_PACE, 1 / done);
    for (let at = graph.trained; at < graph.size; at++) weights[at] += pace * (sum[at] / shards - weights[at]);
    [weights, mean, square].forEach((vector, index) => state[index].set(vector));
  };
}

function workOnShard(engine: Engine, job: EpochJob, ticket: number): void {
  const { images, levels, order, shards, augmentation } = job;
  const random = createRandom(deriveSeed(job.seed, ticket));
  const first = (ticket % (shards * job.stepsPerEpoch)) * LANES;
  // The last batch is filled up from the start of the epoch.
  const rows = Array.from({ length: LANES }, (_, lane) => order[(first + lane) % order.length]);
  rows.forEach((row, lane) =>
    augmentation
      ? feedAugmented(engine.maps[0], lane, images, row, levels, augmentation, random)
      : feed(engine.maps[0], lane, images, row, levels),
  );
  engine.forward(random);
  job.losses[ticket % shards] += engine.backward(
    rows.map((row) => job.classes[row]),
    1 / (shards * LANES),
  );
  job.gradients[ticket % shards].set(engine.gradient);
}

/** Threads take tickets in turn, and whichever finishes a step's last shard updates the weights. One thread alone can do it all. */
function takeSteps(kernels: Kernels, job: EpochJob, monitor: Monitor): void {
  const { control, shards, endStep } = job;
  const isHalted = (): boolean => Atomics.load(control, CONTROL.halted) !== 0;
  const engine = new Engine(kernels, job.graph);
  const update = updater(kernels, engine, job);
  for (let loaded = -1, ticket; (ticket = Atomics.add(control, CONTROL.ticket, 1)) < endStep * shards;) {
    const step = Math.floor(ticket / shards);
    for (let now; (now = Atomics.load(control, CONTROL.step)) < step && !isHalted();)
      Atomics.wait(control, CONTROL.step, now, 100);
    if (isHalted()) return;
    if (loaded !== step) engine.weights.set(job.state[0]);
    loaded = step;
    monitor.stage(job.label, step / (job.epochs * job.stepsPerEpoch));
    workOnShard(engine, job, ticket);
    if (Atomics.add(control, CONTROL.finished, 1) % shards < shards - 1) continue;
    update(step);
    loaded++;
    if (monitor.shouldStop()) Atomics.store(control, CONTROL.halted, 1);
    Atomics.store(control, CONTROL.step, step + 1);
    Atomics.notify(control, CONTROL.step);
  }
}

export const stepsTask: Task<EpochJob, unknown, void> = {
  name: 'cnn-steps',
  run(job, _, monitor) {
    const { control } = job;
    if (Atomics.load(control, CONTROL.halted) || Atomics.load(control, CONTROL.ticket) >= job.endStep * job.shards)
      return;
    try {
      withKernels(32, (kernels) => takeSteps(kernels, job, monitor));
    } catch (error) {
      // The other threads would wait for this one's shard for ever.
      Atomics.store(control, CONTROL.halted, 1);
      throw error;
    }
  },
};
