import type { Cases } from '../network/case-blocks';
import { below, createRandom } from '../random';
import type { HistogramGrower } from './histogram-grower';
import type { FlatTree } from './tree';

const DEEPEST = 60;

/** Of two classes, one tells all that Gini's impurity needs. */
export const splitOutputCount = (classCount: number, targetCount: number): number =>
  classCount === 2 ? 1 : classCount || targetCount;

/** One tree on a bootstrap sample of the rows. Its leaves hold the mean of each target, or the share of each class. */
export function bootstrapTree(
  grower: HistogramGrower,
  { y, weights }: Cases,
  classCount: number,
  training: Int32Array,
  seed: number,
): FlatTree {
  const { records, recordSize, rows } = grower;
  const random = createRandom(seed);
  const drawn = new Float64Array(y.rows);
  for (let i = 0; i < training.length; i++) {
    const row = training[below(random, training.length)];
    drawn[row] += weights ? weights[row] : 1;
  }
  const splitOutputs = splitOutputCount(classCount, y.columns);
  let count = 0;
  for (let row = 0; row < y.rows; row++) {
    if (drawn[row] === 0) continue;
    rows[count++] = row;
    records[row * recordSize + 1] = drawn[row];
    for (let output = 0; output < splitOutputs; output++) {
      const value = classCount > 0 ? +(y.values[row] === output) : y.values[output * y.rows + row];
      records[row * recordSize + 2 + output] = drawn[row] * value;
    }
  }
  grower.grow(count, DEEPEST, below(random, 2 ** 32));

  const totals = new Float64Array(classCount || y.columns);
  // Most leaves are of one class, and share their outputs.
  const pure = new Int32Array(classCount).fill(-1);
  return grower.flatten((outputs, _node, first, end) => {
    let weight = 0;
    for (let output = 0; output < totals.length; output++) totals[output] = 0;
    for (let i = first; i < end; i++) {
      const row = rows[i];
      weight += drawn[row];
      if (classCount > 0) totals[y.values[row]] += drawn[row];
      else
        for (let target = 0; target < y.columns; target++)
          totals[target] += drawn[row] * y.values[target * y.rows + row];
    }
    const own = y.values[rows[first]];
    if (classCount > 0 && totals[own] === weight) {
      if (pure[own] >= 0) return pure[own];
      pure[own] = outputs.length;
    }
    for (let output = 0; output < totals.length; output++) outputs.push(totals[output] / weight);
    return outputs.length - totals.length;
  }, true);
}
