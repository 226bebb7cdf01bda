import { Matrix as DenseMatrix, pseudoInverse } from 'ml-matrix';

const MOST_SWEEPS = 100;

export type StorageRule = 'projection' | 'hebb';

export interface Recall {
  state: number[];
  sweeps: number;
}

/**
 * A discrete Hopfield network that stores patterns of ±1. Its weights are Σ pattern·dualᵀ with an empty diagonal, kept
 * in that form so that memory grows only with the patterns. Hebb's duals are the patterns; the projection rule's come
 * from the pseudo-inverse, which makes even similar patterns stable.
 */
export function hopfieldMemory(patterns: number[][], rule: StorageRule): (probe: number[]) => Recall {
  const size = patterns[0].length;
  const duals =
    rule === 'hebb'
      ? patterns.map((pattern) => pattern.map((bit) => bit / size))
      : pseudoInverse(new DenseMatrix(patterns), 1e-10).transpose().to2DArray();
  /** A probe's unknown bits are 0. Neurons are updated one at a time, the most opposed first, until none changes. */
  return (probe) => {
    const state = [...probe];
    const overlaps = duals.map((dual) => dual.reduce((sum, weight, i) => sum + weight * state[i], 0));
    const fieldAt = (i: number): number =>
      patterns.reduce((sum, pattern, index) => sum + pattern[i] * (overlaps[index] - duals[index][i] * state[i]), 0);
    for (let sweeps = 1; ; sweeps++) {
      const content = state.map((bit, i) => (bit === 0 ? -Infinity : bit * fieldAt(i)));
      let changed = false;
      for (const i of [...state.keys()].sort((a, b) => content[a] - content[b] || a - b)) {
        const field = fieldAt(i);
        if (Math.abs(field) < 1e-9 || Math.sign(field) === state[i]) continue;
        duals.forEach((dual, index) => (overlaps[index] += dual[i] * (Math.sign(field) - state[i])));
        state[i] = Math.sign(field);
        changed = true;
      }
      if (!changed || sweeps === MOST_SWEEPS) return { state, sweeps };
    }
  };
}
