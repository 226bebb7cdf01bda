import { addProduct, bytes, sumOfLanes, VECTOR } from './lanes';

const PANEL_DEPTH: usize = 256;
const PANEL_WIDTH: usize = 32;
const PANEL = memory.data(8192, 64);

function multiplyFourRows(c: usize, line: usize, a: usize, aRow: usize, aStep: usize, end: usize, add: bool): void {
  const zero = v128.splat<Real>(0);
  let c00 = zero,
    c01 = zero,
    c10 = zero,
    c11 = zero,
    c20 = zero,
    c21 = zero,
    c30 = zero,
    c31 = zero;
  const aRow2 = 2 * aRow;
  const aRow3 = 3 * aRow;
  let panel = PANEL;
  do {
    const b0 = v128.load(panel);
    const b1 = v128.load(panel, 16);
    let factor = v128.load_splat<Real>(a);
    c00 = addProduct(c00, factor, b0);
    c01 = addProduct(c01, factor, b1);
    factor = v128.load_splat<Real>(a + aRow);
    c10 = addProduct(c10, factor, b0);
    c11 = addProduct(c11, factor, b1);
    factor = v128.load_splat<Real>(a + aRow2);
    c20 = addProduct(c20, factor, b0);
    c21 = addProduct(c21, factor, b1);
    factor = v128.load_splat<Real>(a + aRow3);
    c30 = addProduct(c30, factor, b0);
    c31 = addProduct(c31, factor, b1);
    a += aStep;
    panel += PANEL_WIDTH;
  } while (panel < end);
  storePair(c, c00, c01, add);
  storePair(c + line, c10, c11, add);
  storePair(c + 2 * line, c20, c21, add);
  storePair(c + 3 * line, c30, c31, add);
}

function storePair(c: usize, first: v128, second: v128, add: bool): void {
  if (add) {
    first = v128.add<Real>(first, v128.load(c));
    second = v128.add<Real>(second, v128.load(c, 16));
  }
  v128.store(c, first);
  v128.store(c, second, 16);
}

/** Reads B where it lies, since packing does not pay for so few rows. */
function multiplyOneRow(c: usize, a: usize, aStep: usize, b: usize, line: usize, depth: usize, add: bool): void {
  let c0 = v128.splat<Real>(0);
  let c1 = c0;
  for (; depth > 0; depth--, a += aStep, b += line) {
    const factor = v128.load_splat<Real>(a);
    c0 = addProduct(c0, factor, v128.load(b));
    c1 = addProduct(c1, factor, v128.load(b, 16));
  }
  storePair(c, c0, c1, add);
}

/** C (m × n) = A (m × k) · B (k × n), on a tile of four rows by two vectors over packed panels of B. */
export function multiply(
  c: usize,
  a: usize,
  aRow: usize,
  aStep: usize,
  b: usize,
  m: usize,
  k: usize,
  n: usize,
  stride: usize,
  accumulate: bool,
): void {
  const line = bytes(stride);
  aRow = bytes(aRow);
  aStep = bytes(aStep);
  for (let start: usize = 0; start < k; start += PANEL_DEPTH) {
    const depth = min(PANEL_DEPTH, k - start);
    const end = m < 4 ? PANEL : PANEL + depth * PANEL_WIDTH;
    const add = accumulate || start > 0;
    const left = a + start * aStep;
    for (let column: usize = 0; column < bytes(n); column += PANEL_WIDTH) {
      const right = b + start * line + column;
      for (let panel = PANEL, from = right; panel < end; panel += PANEL_WIDTH, from += line) {
        v128.store(panel, v128.load(from));
        v128.store(panel, v128.load(from, 16), 16);
      }
      let row: usize = 0;
      for (; row + 4 <= m; row += 4) {
        inline.always(multiplyFourRows(c + row * line + column, line, left + row * aRow, aRow, aStep, end, add));
      }
      for (; row < m; row++)
        inline.always(multiplyOneRow(c + row * line + column, left + row * aRow, aStep, right, line, depth, add));
    }
  }
}

/** Adds the sums of the lanes of `first` and `second` to two neighbouring entries. */
function addTwoSums(c: usize, first: v128, second: v128): void {
  if (sizeof<Real>() === 8) {
    const sums = f64x2.add(v128.shuffle<f64>(first, second, 0, 2), v128.shuffle<f64>(first, second, 1, 3));
    v128.store(c, f64x2.add(v128.load(c), sums));
  } else {
    const halves = f32x4.add(
      v128.shuffle<f32>(first, second, 0, 4, 1, 5),
      v128.shuffle<f32>(first, second, 2, 6, 3, 7),
    );
    const sums = f32x4.add(halves, v128.shuffle<f64>(halves, halves, 1, 1));
    v128.store64_lane(c, f32x4.add(v128.load64_zero(c), sums), 0);
  }
}

/** Adds the dot products of four lines of A with two of B. */
function dotFourByTwo(c: usize, cRow: usize, a: usize, b: usize, line: usize, length: usize): void {
  const zero = v128.splat<Real>(0);
  let c00 = zero,
    c01 = zero,
    c10 = zero,
    c11 = zero,
    c20 = zero,
    c21 = zero,
    c30 = zero,
    c31 = zero;
  const line2 = 2 * line;
  const line3 = 3 * line;
  const end = a + length;
  do {
    const b0 = v128.load(b);
    const b1 = v128.load(b + line);
    let factor = v128.load(a);
    c00 = addProduct(c00, factor, b0);
    c01 = addProduct(c01, factor, b1);
    factor = v128.load(a + line);
    c10 = addProduct(c10, factor, b0);
    c11 = addProduct(c11, factor, b1);
    factor = v128.load(a + line2);
    c20 = addProduct(c20, factor, b0);
    c21 = addProduct(c21, factor, b1);
    factor = v128.load(a + line3);
    c30 = addProduct(c30, factor, b0);
    c31 = addProduct(c31, factor, b1);
    a += VECTOR;
    b += VECTOR;
  } while (a < end);
  inline.always(addTwoSums(c, c00, c01));
  inline.always(addTwoSums(c + cRow, c10, c11));
  inline.always(addTwoSums(c + 2 * cRow, c20, c21));
  inline.always(addTwoSums(c + 3 * cRow, c30, c31));
}

function dotOneByFour(c: usize, a: usize, b: usize, line: usize, length: usize): void {
  const zero = v128.splat<Real>(0);
  let c0 = zero,
    c1 = zero,
    c2 = zero,
    c3 = zero;
  for (const end = a + length; a < end; a += VECTOR, b += VECTOR) {
    const factor = v128.load(a);
    c0 = addProduct(c0, factor, v128.load(b));
    c1 = addProduct(c1, factor, v128.load(b + line));
    c2 = addProduct(c2, factor, v128.load(b + 2 * line));
    c3 = addProduct(c3, factor, v128.load(b + 3 * line));
  }
  inline.always(addTwoSums(c, c0, c1));
  inline.always(addTwoSums(c + bytes(2), c2, c3));
}

function dotOneByOne(c: usize, a: usize, b: usize, length: usize): void {
  let even = v128.splat<Real>(0);
  let odd = even;
  for (let at: usize = 0; at < length; at += 2 * VECTOR) {
    even = addProduct(even, v128.load(a + at), v128.load(b + at));
    odd = addProduct(odd, v128.load(a + at, 16), v128.load(b + at, 16));
  }
  store<Real>(c, <Real>(load<Real>(c) + inline.always(sumOfLanes(v128.add<Real>(even, odd)))));
}

/** C (m × k) += A (m × n) · Bᵀ. With `lower`, entries above the diagonal are not all computed. */
export function addProductTransposed(
  c: usize,
  a: usize,
  b: usize,
  m: usize,
  k: usize,
  n: usize,
  stride: usize,
  lower: bool,
): void {
  const line = bytes(stride);
  const length = bytes(n);
  const cRow = bytes(k);
  for (let row: usize = 0; row < m; row += 4) {
    const columns = lower ? min(k, row + 4) : k;
    const tiled: usize = row + 4 <= m ? columns & ~1 : 0;
    for (let column: usize = 0; column < tiled; column += 2) {
      inline.always(
        dotFourByTwo(c + row * cRow + bytes(column), cRow, a + row * line, b + column * line, line, length),
      );
    }
    for (let edge = row; edge < min(m, row + 4); edge++) {
      let column = tiled;
      for (; column + 4 <= columns; column += 4) {
        inline.always(dotOneByFour(c + edge * cRow + bytes(column), a + edge * line, b + column * line, line, length));
      }
      for (; column < columns; column++) {
        inline.always(dotOneByOne(c + edge * cRow + bytes(column), a + edge * line, b + column * line, length));
      }
    }
  }
}

/** Line i·k + j of C is line i of A times line j of B, element by element. */
export function pairLines(c: usize, a: usize, b: usize, m: usize, k: usize, n: usize, stride: usize): void {
  const line = bytes(stride);
  for (let i: usize = 0; i < m; i++, a += line) {
    for (let j: usize = 0, right = b; j < k; j++, right += line, c += line) {
      for (let at: usize = 0; at < bytes(n); at += VECTOR) {
        v128.store(c + at, v128.mul<Real>(v128.load(a + at), v128.load(right + at)));
      }
    }
  }
}

/** Column i of the block becomes record `rows[i]`, which holds `size` values. */
export function gather(block: usize, records: usize, size: usize, rows: usize, count: usize, stride: usize): void {
  const line = bytes(stride);
  let i: usize = 0;
  for (; sizeof<Real>() === 4 && size >= 4 && i + 4 <= count; i += 4) {
    const first = records + bytes(size * <usize>load<i32>(rows + 4 * i));
    const second = records + bytes(size * <usize>load<i32>(rows + 4 * i, 4));
    const third = records + bytes(size * <usize>load<i32>(rows + 4 * i, 8));
    const fourth = records + bytes(size * <usize>load<i32>(rows + 4 * i, 12));
    // Four values of four records are transposed at a time; the last four may overlap those before.
    for (let field: usize = 0; field < size; field += 4) {
      const start = min(field, size - 4);
      const a = v128.load(first + bytes(start));
      const b = v128.load(second + bytes(start));
      const c = v128.load(third + bytes(start));
      const d = v128.load(fourth + bytes(start));
      const lowAb = v128.shuffle<f32>(a, b, 0, 4, 1, 5);
      const lowCd = v128.shuffle<f32>(c, d, 0, 4, 1, 5);
      const highAb = v128.shuffle<f32>(a, b, 2, 6, 3, 7);
      const highCd = v128.shuffle<f32>(c, d, 2, 6, 3, 7);
      const to = block + bytes(i) + start * line;
      v128.store(to, v128.shuffle<f64>(lowAb, lowCd, 0, 2));
      v128.store(to + line, v128.shuffle<f64>(lowAb, lowCd, 1, 3));
      v128.store(to + 2 * line, v128.shuffle<f64>(highAb, highCd, 0, 2));
      v128.store(to + 3 * line, v128.shuffle<f64>(highAb, highCd, 1, 3));
    }
  }
  for (; i < count; i++) {
    let from = records + bytes(size * <usize>load<i32>(rows + 4 * i));
    const end = from + bytes(size);
    for (let to = block + bytes(i); from < end; from += sizeof<Real>(), to += line) store<Real>(to, load<Real>(from));
  }
}
