import { addProduct, bytes, splat, sumOfLanes, VECTOR } from './lanes';

function addSquare(sum: v128, values: v128, centre: v128, scale: v128, scaled: bool): v128 {
  let gap = v128.sub<Real>(values, centre);
  if (scaled) gap = v128.mul<Real>(gap, scale);
  return addProduct(sum, gap, gap);
}

function sumSquares(out: usize, point: usize, scales: usize, block: usize, lines: usize, n: usize, scaled: bool): void {
  for (let at: usize = 0; at < bytes(n); at += 4 * VECTOR) {
    let a = splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let line: usize = 0, from = block + at; line < bytes(lines); line += sizeof<Real>(), from += bytes(n)) {
      const centre = v128.load_splat<Real>(point + line);
      const scale = scaled ? v128.load_splat<Real>(scales + line) : centre;
      a = inline.always(addSquare(a, v128.load(from), centre, scale, scaled));
      b = inline.always(addSquare(b, v128.load(from, 16), centre, scale, scaled));
      c = inline.always(addSquare(c, v128.load(from, 32), centre, scale, scaled));
      d = inline.always(addSquare(d, v128.load(from, 48), centre, scale, scaled));
    }
    v128.store(out + at, a);
    v128.store(out + at, b, 16);
    v128.store(out + at, c, 32);
    v128.store(out + at, d, 48);
  }
}

/** From a point to each of a block's n columns, n being its stride and a multiple of 16. `scales` is 0 for none. */
export function squaredDistances(out: usize, point: usize, scales: usize, block: usize, lines: usize, n: usize): void {
  if (scales) inline.always(sumSquares(out, point, scales, block, lines, n, true));
  else inline.always(sumSquares(out, point, scales, block, lines, n, false));
}

/** x becomes the lesser of x and y, whose sum is returned. */
export function keepLesser(x: usize, y: usize, n: usize): f64 {
  let sum = splat(0);
  for (let at: usize = 0; at < bytes(n); at += VECTOR) {
    const lesser = v128.pmin<Real>(v128.load(x + at), v128.load(y + at));
    v128.store(x + at, lesser);
    sum = v128.add<Real>(sum, lesser);
  }
  return <f64>sumOfLanes(sum);
}

/** Writes five lines: each column's three least values in order, then the lines that hold the first two. */
export function leastThree(out: usize, block: usize, lines: usize, n: usize, stride: usize): void {
  const one = splat(1);
  const infinity = splat(Infinity);
  for (let at: usize = 0; at < bytes(n); at += VECTOR) {
    let first = infinity;
    let second = infinity;
    let third = infinity;
    let line = splat(0);
    let firstLine = line;
    let secondLine = line;
    for (let from = block + at, end = from + bytes(lines * stride); from < end; from += bytes(stride)) {
      const value = v128.load(from);
      const leads = v128.lt<Real>(value, first);
      // Line numbers only increase, so taking the maximum selects the current line.
      secondLine = v128.pmax<Real>(secondLine, v128.and(line, v128.lt<Real>(value, second)));
      secondLine = v128.bitselect(firstLine, secondLine, leads);
      firstLine = v128.pmax<Real>(firstLine, v128.and(line, leads));
      third = v128.pmin<Real>(third, v128.pmax<Real>(value, second));
      second = v128.pmin<Real>(second, v128.pmax<Real>(value, first));
      first = v128.pmin<Real>(first, value);
      line = v128.add<Real>(line, one);
    }
    v128.store(out + at, first);
    v128.store(out + at + bytes(stride), second);
    v128.store(out + at + bytes(2 * stride), third);
    v128.store(out + at + bytes(3 * stride), firstLine);
    v128.store(out + at + bytes(4 * stride), secondLine);
  }
}

/** Adds one line to each of some others, and takes the roots of the sums. */
export function rootsOfSums(out: usize, addend: usize, lines: usize, n: usize, stride: usize): void {
  for (; lines > 0; lines--, out += bytes(stride)) {
    for (let at: usize = 0; at < bytes(n); at += VECTOR) {
      v128.store(
        out + at,
        v128.sqrt<Real>(v128.abs<Real>(v128.add<Real>(v128.load(out + at), v128.load(addend + at)))),
      );
    }
  }
}

/** The first place from `from` on, among n, whose value is at most the limit; or n. n is a multiple of 16. */
export function nextAtMost(x: usize, from: usize, n: usize, limit: f64): usize {
  const bar = splat(limit);
  for (let at = bytes(from) & ~(4 * VECTOR - 1); at < bytes(n); at += 4 * VECTOR) {
    const first = v128.pmin<Real>(v128.load(x + at), v128.load(x + at, 16));
    const second = v128.pmin<Real>(v128.load(x + at, 32), v128.load(x + at, 48));
    if (!v128.any_true(v128.le<Real>(v128.pmin<Real>(first, second), bar))) continue;
    for (let own = max(at, bytes(from)); own < at + 4 * VECTOR; own += sizeof<Real>())
      if (load<Real>(x + own) <= <Real>limit) return own / sizeof<Real>();
  }
  return n;
}
