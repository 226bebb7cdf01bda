import type { Matrix } from '../algebra/matrix';
import type { Differentiable } from '../optimisers/minimise';

/** Row i's values that are not 0 lie from `starts[i]` up to `starts[i + 1]`. */
export interface SparseRows {
  width: number;
  starts: Int32Array;
  columns: Int32Array;
  values: Float64Array;
}

export function sparseRowsOf({ rows, columns: width, values: dense }: Matrix): SparseRows {
  const places: number[] = [];
  for (let at = 0; at < dense.length; at++) if (dense[at] !== 0) places.push(at);
  const starts = new Int32Array(rows + 1);
  for (const at of places) starts[(at % rows) + 1]++;
  for (let row = 0; row < rows; row++) starts[row + 1] += starts[row];
  const [columns, values, next] = [new Int32Array(places.length), new Float64Array(places.length), starts.slice()];
  for (const at of places) {
    columns[next[at % rows]] = at / rows;
    values[next[at % rows]++] = dense[at];
  }
  return { width, starts, columns, values };
}

export interface SparseCases {
  x: SparseRows;
  classes: Float64Array;
  classCount: number;
  weights?: Float64Array;
}

/** The summed cross-entropy of softmax regression on some rows, plus decay · Σw². Each class has its weights and then a free bias. */
export function softmaxLoss(
  { x, classes, classCount, weights }: SparseCases,
  rows: Int32Array,
  decay: number,
): Differentiable {
  const { width, starts, columns, values } = x;
  const shares = new Float64Array(classCount);
  return (w, gradient) => {
    let loss = 0;
    for (let at = 0; at < w.length; at++) {
      if (at % (width + 1) === width) continue;
      loss += decay * w[at] * w[at];
      gradient[at] += 2 * decay * w[at];
    }
    for (let place = 0; place < rows.length; place++) {
      const row = rows[place];
      const start = starts[row];
      const end = starts[row + 1];
      const weight = weights ? weights[row] : 1;
      let top = -Infinity;
      for (let own = 0, first = 0; own < classCount; own++, first += width + 1) {
        let score = w[first + width];
        for (let at = start; at < end; at++) score += w[first + columns[at]] * values[at];
        shares[own] = score;
        if (score > top) top = score;
      }
      const truth = shares[classes[row]] - top;
      let total = 0;
      for (let own = 0; own < classCount; own++) total += shares[own] = Math.exp(shares[own] - top);
      loss += weight * (Math.log(total) - truth);
      for (let own = 0, first = 0; own < classCount; own++, first += width + 1) {
        const slope = weight * (shares[own] / total - Number(own === classes[row]));
        gradient[first + width] += slope;
        for (let at = start; at < end; at++) gradient[first + columns[at]] += slope * values[at];
      }
    }
    return loss;
  };
}
