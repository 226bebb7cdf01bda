import { ascendingOrder } from '@shared/arrays/ascending';
import type { Cases } from './cases';

export interface Ranking {
  /** From 1, with ties sharing their mean rank. NaN for a row that was not ranked. */
  ranks: Float64Array;
  /** Σ (t³ − t) over the runs of t equal values. */
  ties: number;
}

/** Ranks the rows of `order`, which ascend. */
export function rank({ values, weights }: Cases, order = ascendingOrder(values)): Ranking {
  const ranks = new Float64Array(values.length).fill(NaN);
  let ties = 0;
  let below = 0;
  for (let from = 0, to = 0; from < order.length; from = to) {
    const value = values[order[from]];
    let count = 0;
    for (; to < order.length && values[order[to]] === value; to++) count += weights ? weights[order[to]] : 1;
    for (let i = from; i < to; i++) ranks[order[i]] = below + (count + 1) / 2;
    below += count;
    ties += count * count * count - count;
  }
  return { ranks, ties };
}
