import type { Ordered } from './order-statistics';

export type Cutoff = Record<'cutoff' | 'sensitivity' | 'specificity' | 'loss', number>;

/** Visits each cut midway between two neighbouring values, ascending, with the share of each class that lies below it. */
export function eachCut(
  own: Ordered,
  others: Ordered,
  visit: (cut: number, own: number, others: number) => void,
): void {
  const next = ({ values }: Ordered, at: number): number => (at < values.length ? values[at] : Infinity);
  for (let i = 0, j = 0; ;) {
    const value = Math.min(next(own, i), next(others, j));
    while (i < own.values.length && own.values[i] === value) i++;
    while (j < others.values.length && others.values[j] === value) j++;
    if (i + j === own.values.length + others.values.length) return;
    visit((value + Math.min(next(own, i), next(others, j))) / 2, own.before(i) / own.n, others.before(j) / others.n);
  }
}

/**
 * The cut that best tells `own` from `others`. Own cases are sought above it if `high`. By default the two kinds of
 * error rate count equally, which is Youden's rule.
 */
export function bestCutoff(own: Ordered, others: Ordered, high: boolean, ownShare = 0.5): Cutoff {
  let best = { cutoff: NaN, sensitivity: NaN, specificity: NaN, loss: Infinity };
  eachCut(own, others, (cutoff, ownBelow, othersBelow) => {
    const sensitivity = high ? 1 - ownBelow : ownBelow;
    const specificity = high ? othersBelow : 1 - othersBelow;
    const loss = ownShare * (1 - sensitivity) + (1 - ownShare) * (1 - specificity);
    if (loss < best.loss - 1e-12) best = { cutoff, sensitivity, specificity, loss };
  });
  return best;
}
