/** One variable in one group. `known` and `gaps` are rows, and none is a total or deselected. */
export interface Gaps {
  values: Float64Array;
  known: Int32Array;
  gaps: Int32Array;
}

/** Where a method puts its answers, by row. A gap that it cannot fill stays missing. */
export interface Fills {
  values: Float64Array;
  /** Half-widths of 95% intervals. */
  margins?: Float64Array;
}

export type Filler = (gaps: Gaps, fills: Fills) => void;

export interface Predictor {
  name: string;
  values: Float64Array;
}

/** The commonest value; of several, the smallest. */
export function mode(values: Float64Array): number {
  const sorted = values.toSorted();
  let best = NaN;
  for (let start = 0, end = 1, most = 0; end <= sorted.length; end++) {
    if (sorted[end] === sorted[start]) continue;
    if (end - start > most) [best, most] = [sorted[start], end - start];
    start = end;
  }
  return best;
}
