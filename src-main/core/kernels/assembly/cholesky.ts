// On the lower triangle of an n × n f64 matrix, stored by rows.
import { addProduct, sumOfLanes } from './lanes';

function exactDot(x: usize, y: usize, n: usize): f64 {
  let even = f64x2.splat(0);
  let odd = even;
  let at: usize = 0;
  for (; at + 32 <= 8 * n; at += 32) {
    even = addProduct<f64>(even, v128.load(x + at), v128.load(y + at));
    odd = addProduct<f64>(odd, v128.load(x + at, 16), v128.load(y + at, 16));
  }
  let sum = sumOfLanes<f64>(f64x2.add(even, odd));
  for (; at < 8 * n; at += 8) sum += load<f64>(x + at) * load<f64>(y + at);
  return sum;
}

/** Solves L·x = x for entries `from` to `to`, taking the earlier ones as zero. */
export function solveLower(l: usize, n: usize, x: usize, from: usize, to: usize): void {
  for (let i = from; i < to; i++) {
    const row = l + 8 * n * i;
    const known = inline.always(exactDot(row + 8 * from, x + 8 * from, i - from));
    store<f64>(x + 8 * i, (load<f64>(x + 8 * i) - known) / load<f64>(row + 8 * i));
  }
}

/** Solves Lᵀ·x = x. */
export function solveUpper(l: usize, n: usize, x: usize): void {
  for (let i = n; i-- > 0;) {
    const row = l + 8 * n * i;
    const value = load<f64>(x + 8 * i) / load<f64>(row + 8 * i);
    store<f64>(x + 8 * i, value);
    for (let at: usize = 0; at < 8 * i; at += 8) store<f64>(x + at, load<f64>(x + at) - value * load<f64>(row + at));
  }
}

/** Replaces rows `from` to `to` with those of the factor L. False if the matrix is not positive definite. */
export function choleskyRows(a: usize, n: usize, from: usize, to: usize): bool {
  for (let i = from; i < to; i++) {
    const row = a + 8 * n * i;
    solveLower(a, n, row, 0, i);
    const pivot = load<f64>(row + 8 * i) - exactDot(row, row, i);
    if (!(pivot > 0)) return false;
    store<f64>(row + 8 * i, Math.sqrt(pivot));
  }
  return true;
}
