// On the lower triangle of an n × n matrix, stored by rows.
import { addProduct, bytes, sumOfLanes, VECTOR } from './lanes';

function finishDot(lanes: v128, x: usize, y: usize, at: usize, end: usize): Real {
  let sum = inline.always(sumOfLanes(lanes));
  for (; at < end; at += sizeof<Real>()) sum += load<Real>(x + at) * load<Real>(y + at);
  return sum;
}

/** Unlike `dot`, it reads nothing past the n-th entry. */
function exactDot(x: usize, y: usize, n: usize): Real {
  let even = v128.splat<Real>(0);
  let odd = even;
  let at: usize = 0;
  for (; at + 2 * VECTOR <= bytes(n); at += 2 * VECTOR) {
    even = addProduct(even, v128.load(x + at), v128.load(y + at));
    odd = addProduct(odd, v128.load(x + at, 16), v128.load(y + at, 16));
  }
  return inline.always(finishDot(v128.add<Real>(even, odd), x, y, at, bytes(n)));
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

function settle(row: usize, at: usize, known: Real, pivot: Real): void {
  store<Real>(row + at, (load<Real>(row + at) - known) / pivot);
}

/** `solveLower` for the entries before `to` of four rows in a row, which share each load of L. */
function solveFour(l: usize, n: usize, first: usize, to: usize): void {
  const second = first + bytes(n);
  const third = second + bytes(n);
  const fourth = third + bytes(n);
  for (let end: usize = 0, row = l; end < bytes(to); end += sizeof<Real>(), row += bytes(n)) {
    let a = v128.splat<Real>(0);
    let b = a;
    let c = a;
    let d = a;
    let at: usize = 0;
    for (; at + VECTOR <= end; at += VECTOR) {
      const factors = v128.load(row + at);
      a = addProduct(a, factors, v128.load(first + at));
      b = addProduct(b, factors, v128.load(second + at));
      c = addProduct(c, factors, v128.load(third + at));
      d = addProduct(d, factors, v128.load(fourth + at));
    }
    const pivot = load<Real>(row + end);
    inline.always(settle(first, end, inline.always(finishDot(a, row, first, at, end)), pivot));
    inline.always(settle(second, end, inline.always(finishDot(b, row, second, at, end)), pivot));
    inline.always(settle(third, end, inline.always(finishDot(c, row, third, at, end)), pivot));
    inline.always(settle(fourth, end, inline.always(finishDot(d, row, fourth, at, end)), pivot));
  }
}

/** Replaces rows `from` to `to` with those of the factor L. False if the matrix is not positive definite. */
export function choleskyRows(a: usize, n: usize, from: usize, to: usize): bool {
  for (let i = from, solved: usize = 0; i < to; i++) {
    const row = a + bytes(n * i);
    if ((i - from) % 4 === 0) {
      solved = i + 4 <= to ? i : 0;
      solveFour(a, n, row, solved);
    }
    // What `solveFour` left of this row still depends on all that it solved.
    for (let j = solved; j < i; j++) {
      const above = a + bytes(n * j);
      settle(row, bytes(j), exactDot(above, row, j), load<Real>(above + bytes(j)));
    }
    const pivot = load<Real>(row + bytes(i)) - exactDot(row, row, i);
    if (!(pivot > 0)) return false;
    store<Real>(row + bytes(i), sqrt<Real>(pivot));
  }
  return true;
}
