import { indices } from '@shared/arrays/indices';
import { shuffleInPlace, type Random } from '../random';
import type { FirstOrder } from './objective';

/** Each call shuffles the rows and returns one epoch's batches, of nearly equal size. */
export function batchDealer(
  { kernels, rowCount }: FirstOrder,
  batchSize: number,
  random: Random,
): () => Generator<Int32Array> {
  const order = kernels.integers(rowCount);
  order.set(indices(rowCount));
  const count = Math.ceil(rowCount / batchSize);
  return function* () {
    shuffleInPlace(order, random);
    for (let batch = 0; batch < count; batch++) {
      yield order.subarray(Math.floor((batch * rowCount) / count), Math.floor(((batch + 1) * rowCount) / count));
    }
  };
}
