export type Cutoff = Record<'cutoff' | 'sensitivity' | 'specificity' | 'loss', number>;

/**
 * The cut, midway between two neighbouring values, that best tells `own` from `others`. Both ascend, and own cases are
 * sought above the cut if `high`. By default the two kinds of error rate count equally, which is Youden's rule.
 */
export function bestCutoff(own: Float64Array, others: Float64Array, high: boolean, ownShare = 0.5): Cutoff {
  let best = { cutoff: NaN, sensitivity: NaN, specificity: NaN, loss: Infinity };
  const next = (values: Float64Array, at: number): number => (at < values.length ? values[at] : Infinity);
  for (let i = 0, j = 0; ;) {
    const value = Math.min(next(own, i), next(others, j));
    while (i < own.length && own[i] === value) i++;
    while (j < others.length && others[j] === value) j++;
    if (i + j === own.length + others.length) return best;
    const sensitivity = high ? 1 - i / own.length : i / own.length;
    const specificity = high ? j / others.length : 1 - j / others.length;
    const loss = ownShare * (1 - sensitivity) + (1 - ownShare) * (1 - specificity);
    if (loss < best.loss - 1e-12)
      best = { cutoff: (value + Math.min(next(own, i), next(others, j))) / 2, sensitivity, specificity, loss };
  }
}
