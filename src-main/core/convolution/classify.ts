import { runsOf } from '@shared/arrays/indices';
import type { JobContext, Task } from '@shared/jobs/context';
import type { Message } from '@shared/locales/text';
import type { Graph } from '@shared/pictures/graph';
import { stackRows, zeros, type Matrix } from '../algebra/matrix';
import { withKernels } from '../kernels/kernels';
import { Engine } from './engine';
import { feed, type ImageStack, type Levels } from './feed';
import { LANES } from './stage';

const ROWS_PER_TASK = 1024;

export interface TrainedNetwork {
  graph: Graph;
  levels: Levels;
  weights: Float32Array;
}

export function withEngine<T>({ graph, weights }: TrainedNetwork, work: (engine: Engine) => T): T {
  return withKernels(32, (kernels) => {
    const engine = new Engine(kernels, graph);
    engine.weights.set(weights);
    return work(engine);
  });
}

/** Each listed picture's class probabilities. */
export function classify(network: TrainedNetwork, images: ImageStack, rows: Int32Array): Matrix {
  return withEngine(network, (engine) => {
    const probabilities = zeros(rows.length, engine.maps.at(-1)!.channels);
    for (let first = 0; first < rows.length; first += LANES) {
      const own = rows.subarray(first, first + LANES);
      own.forEach((row, lane) => feed(engine.maps[0], lane, images, row, network.levels));
      const lines = engine.forward();
      for (let column = 0; column < probabilities.columns; column++)
        probabilities.values.set(
          lines.subarray(column * LANES, column * LANES + own.length),
          column * rows.length + first,
        );
    }
    return probabilities;
  });
}

export const classifyTask: Task<{ network: TrainedNetwork; images: ImageStack }, Int32Array, Matrix> = {
  name: 'cnn-classify',
  run: ({ network, images }, rows) => classify(network, images, rows),
};

export async function classifyInParallel(
  network: TrainedNetwork,
  images: ImageStack,
  rows: Int32Array,
  label: Message,
  context: JobContext,
): Promise<Matrix> {
  const parts = runsOf(rows.length, ROWS_PER_TASK).map((run) => run.map((at) => rows[at]));
  return stackRows(await context.map(classifyTask, { network, images }, parts, label));
}
