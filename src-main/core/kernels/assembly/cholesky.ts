// On the lower triangle of an n × n matrix, stored by rows.
import { addProduct, bytes, sumOfLanes, VECTOR } from './lanes';

/** Unlike `dot`, it reads nothing past the n-th entry. */
function exactDot(x: usize, y: usize, n: usize): Real {
  let even = v128.splat<Real>(0);
  let odd = even;
  let at: usize = 0;
  for (; at + 2 * VECTOR <= bytes(n); at += 2 * VECTOR) {
    even = addProduct(even, v128.load(x + at), v128.load(y + at));
    odd = addProduct(odd, v128.load(x + at, 16), v128.load(y + at, 16));
  }
  let sum = sumOfLanes(v128.add<Real>(even, odd));
  for (; at < bytes(n); at += sizeof<Real>()) sum += load<Real>(x + at) * load<Real>(y + at);
  return sum;
}

/** Solves L·x = x for entries `from` to `to`, taking the earlier ones as zero. */
export function solveLower(l: usize, n: usize, x: usize, from: usize, to: usize): void {
  for (let i = from; i < to; i++) {
    const row = l + bytes(n * i);
    const known = inline.always(exactDot(row + bytes(from), x + bytes(from), i - from));
    store<Real>(x + bytes(i), (load<Real>(x + bytes(i)) - known) / load<Real>(row + bytes(i)));
  }
}

/** Solves Lᵀ·x = x. */
export function solveUpper(l: usize, n: usize, x: usize): void {
  for (let i = n; i-- > 0;) {
    const row = l + bytes(n * i);
    const value = load<Real>(x + bytes(i)) / load<Real>(row + bytes(i));
    store<Real>(x + bytes(i), value);
    for (let at: usize = 0; at < bytes(i); at += sizeof<Real>())
      store<Real>(x + at, load<Real>(x + at) - value * load<Real>(row + at));
  }
}

/** Replaces rows `from` to `to` with those of the factor L. False if the matrix is not positive definite. */
export function choleskyRows(a: usize, n: usize, from: usize, to: usize): bool {
  for (let i = from; i < to; i++) {
    const row = a + bytes(n * i);
    solveLower(a, n, row, 0, i);
    const pivot = load<Real>(row + bytes(i)) - exactDot(row, row, i);
    if (!(pivot > 0)) return false;
    store<Real>(row + bytes(i), sqrt<Real>(pivot));
  }
  return true;
}
