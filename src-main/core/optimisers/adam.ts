import type { Vector } from '../kernels/kernels';
import { batchDealer } from './batches';
import { USUAL_RATE, type Epochs, type FirstOrder, type Tuning } from './objective';

export const usualBatchSize = (rowCount: number): number => Math.min(256, Math.max(32, Math.round(rowCount / 128)));

/** The average leans on about the last 1/(RECENCY + 2) of the steps. */
const RECENCY = 8;

/** Kingma and Ba's Adam. w is a running average of its path, which removes the noise of single batches. */
export const adam: (objective: FirstOrder, w: Vector, tuning: Tuning) => Epochs = function* (
  objective,
  w,
  { random, learningRate = USUAL_RATE, batchSize },
) {
  const { kernels, size, rowCount } = objective;
  const [gradient, mean, square] = [0, 1, 2].map(() => kernels.vector(size));
  const position = kernels.copyOf(w);
  const deal = batchDealer(objective, batchSize ?? usualBatchSize(rowCount), random);
  for (let steps = 0; ;) {
    let error = 0;
    for (const rows of deal()) {
      objective.evaluate(position, gradient, rows);
      error += (objective.error * rows.length) / rowCount;
      steps++;
      kernels.adamStep(
        position,
        gradient,
        mean,
        square,
        (learningRate * Math.sqrt(1 - 0.999 ** steps)) / (1 - 0.9 ** steps),
      );
      const share = (RECENCY + 1) / (steps + RECENCY);
      kernels.combine(w, 1 - share, w, share, position);
    }
    yield { error, gradient: kernels.norm(mean) };
  }
};
