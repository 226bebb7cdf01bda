import { addProduct, bytes, splat, sumOfLanes, VECTOR } from './lanes';

// Constants are loaded, because V8 rebuilds a literal vector through integer registers at each use.
// In order: the largest |t|, the number whose addition rounds to a whole one, then Padé's terms for 2^r.
const LN2 = 0.6931471805599453;
const SINGLE = memory.data<f32>([
  40,
  12582912,
  1,
  <f32>(LN2 / 2),
  <f32>((LN2 * LN2) / 10),
  <f32>((LN2 * LN2 * LN2) / 120),
]);
const DOUBLE = memory.data<f64>([
  1000,
  6755399441055744,
  1,
  LN2 / 2,
  (5 * LN2 * LN2) / 44,
  (LN2 * LN2 * LN2) / 66,
  (LN2 * LN2 * LN2 * LN2) / 792,
  (LN2 * LN2 * LN2 * LN2 * LN2) / 15840,
  (LN2 * LN2 * LN2 * LN2 * LN2 * LN2) / 665280,
]);

function constant(index: usize): v128 {
  return v128.load_splat<Real>((sizeof<Real>() === 4 ? SINGLE : DOUBLE) + bytes(index));
}

/** 2^t, or (2^t − 1)/(2^t + 1), to the last digit or two. Padé's ratio lets both share one division. */
function powerOfTwo(t: v128, asTanh: bool): v128 {
  const limit = constant(0);
  const rounder = constant(1);
  t = v128.pmax<Real>(v128.pmin<Real>(t, limit), v128.neg<Real>(limit));
  const whole = v128.add<Real>(t, rounder);
  const r = v128.sub<Real>(t, v128.sub<Real>(whole, rounder));
  const square = v128.mul<Real>(r, r);
  let even = constant(4);
  let odd = constant(5);
  if (sizeof<Real>() === 8) {
    even = addProduct(even, square, addProduct(constant(6), square, constant(8)));
    odd = addProduct(odd, square, constant(7));
  }
  even = addProduct(constant(2), square, even);
  odd = v128.mul<Real>(r, addProduct(constant(3), square, odd));
  const ratio = v128.add<Real>(even, odd);
  const above = sizeof<Real>() === 4 ? i32x4.add(ratio, i32x4.shl(whole, 23)) : i64x2.add(ratio, i64x2.shl(whole, 52));
  const below = v128.sub<Real>(even, odd);
  return asTanh
    ? v128.div<Real>(v128.sub<Real>(above, below), v128.add<Real>(above, below))
    : v128.div<Real>(above, below);
}

/** z becomes offset + gain·tanh(slope·z), which covers tansig and logsig. */
export function sigmoid(z: usize, lines: usize, n: usize, stride: usize, slope: f64, gain: f64, offset: f64): void {
  const toPower = splat((2 * slope) / LN2);
  const gains = splat(gain);
  const offsets = splat(offset);
  for (; lines > 0; lines--, z += bytes(stride)) {
    for (let at = z, end = z + bytes(n); at < end; at += 2 * VECTOR) {
      const first = inline.always(powerOfTwo(v128.mul<Real>(v128.load(at), toPower), true));
      const second = inline.always(powerOfTwo(v128.mul<Real>(v128.load(at, 16), toPower), true));
      v128.store(at, addProduct(offsets, gains, first));
      v128.store(at, addProduct(offsets, gains, second), 16);
    }
  }
}

/** Multiplies delta by the slope of `sigmoid` at the outputs y. */
export function sigmoidSlope(
  delta: usize,
  y: usize,
  lines: usize,
  n: usize,
  stride: usize,
  slope: f64,
  gain: f64,
  offset: f64,
): void {
  const peak = splat(slope * gain);
  const fall = splat(-slope / gain);
  const offsets = splat(offset);
  for (; lines > 0; lines--, delta += bytes(stride), y += bytes(stride)) {
    for (let at: usize = 0; at < bytes(n); at += VECTOR) {
      const centred = v128.sub<Real>(v128.load(y + at), offsets);
      v128.store(
        delta + at,
        v128.mul<Real>(v128.load(delta + at), addProduct(peak, fall, v128.mul<Real>(centred, centred))),
      );
    }
  }
}

/** Zeroes each value whose gate is not positive: ReLU when they are one array, and its slope otherwise. */
export function rectify(values: usize, gates: usize, lines: usize, n: usize, stride: usize): void {
  const zero = v128.splat<Real>(0);
  for (; lines > 0; lines--, values += bytes(stride), gates += bytes(stride)) {
    for (let at: usize = 0; at < bytes(n); at += VECTOR) {
      v128.store(values + at, v128.and(v128.load(values + at), v128.gt<Real>(v128.load(gates + at), zero)));
    }
  }
}

/** Turns each column into probabilities. */
export function softmax(z: usize, lines: usize, n: usize, stride: usize): void {
  const line = bytes(stride);
  const toPower = splat(1 / LN2);
  for (let column = z; column < z + bytes(n); column += VECTOR) {
    const end = column + lines * line;
    let largest = v128.load(column);
    for (let at = column + line; at < end; at += line) largest = v128.pmax<Real>(largest, v128.load(at));
    let sum = v128.splat<Real>(0);
    for (let at = column; at < end; at += line) {
      const power = inline.always(powerOfTwo(v128.mul<Real>(v128.sub<Real>(v128.load(at), largest), toPower), false));
      v128.store(at, power);
      sum = v128.add<Real>(sum, power);
    }
    const share = v128.div<Real>(constant(2), sum);
    for (let at = column; at < end; at += line) v128.store(at, v128.mul<Real>(v128.load(at), share));
  }
}

/** The weighted sum of squared errors. Delta gets its derivative, times `factor`. */
export function squaredError(
  delta: usize,
  y: usize,
  targets: usize,
  weights: usize,
  lines: usize,
  n: usize,
  stride: usize,
  factor: f64,
): f64 {
  const twice = splat(2 * factor);
  let total: f64 = 0;
  for (let start: usize = 0; lines > 0; lines--, start += bytes(stride)) {
    let sum = v128.splat<Real>(0);
    for (let at: usize = 0; at < bytes(n); at += VECTOR) {
      const error = v128.sub<Real>(v128.load(y + start + at), v128.load(targets + start + at));
      const weighted = v128.mul<Real>(error, v128.load(weights + at));
      sum = addProduct(sum, weighted, error);
      v128.store(delta + start + at, v128.mul<Real>(weighted, twice));
    }
    total += <f64>sumOfLanes(sum);
  }
  return total;
}

/** The weighted cross-entropy of probabilities p. Delta gets its derivative before the softmax, times `factor`. */
export function crossEntropy(
  delta: usize,
  p: usize,
  classes: usize,
  weights: usize,
  lines: usize,
  n: usize,
  stride: usize,
  factor: f64,
): f64 {
  const line = bytes(stride);
  const factors = splat(factor);
  for (let start: usize = 0; start < lines * line; start += line) {
    for (let at: usize = 0; at < bytes(n); at += VECTOR) {
      v128.store(
        delta + start + at,
        v128.mul<Real>(v128.load(p + start + at), v128.mul<Real>(v128.load(weights + at), factors)),
      );
    }
  }
  // A run of rows with one weight shares a single logarithm.
  let total: f64 = 0;
  let product: f64 = 1;
  let runWeight: f64 = 0;
  for (let at: usize = 0; at < bytes(n); at += sizeof<Real>()) {
    const weight = <f64>load<Real>(weights + at);
    if (weight !== runWeight || product < 1e-100) {
      total -= runWeight * Math.log(product);
      product = 1;
      runWeight = weight;
    }
    const own = <usize>(<i32>load<Real>(classes + at)) * line + at;
    product *= <f64>load<Real>(p + own) + 1e-200;
    store<Real>(delta + own, <Real>(load<Real>(delta + own) - <Real>(weight * factor)));
  }
  return total - runWeight * Math.log(product);
}

/** z becomes exp(factor·(z − shift)). */
export function exponential(z: usize, n: usize, factor: f64, shift: f64): void {
  const toPower = splat(factor / LN2);
  const shifts = splat(shift);
  for (const end = z + bytes(n); z < end; z += 2 * VECTOR) {
    const first = inline.always(powerOfTwo(v128.mul<Real>(v128.sub<Real>(v128.load(z), shifts), toPower), false));
    const second = inline.always(powerOfTwo(v128.mul<Real>(v128.sub<Real>(v128.load(z, 16), shifts), toPower), false));
    v128.store(z, first);
    v128.store(z, second, 16);
  }
}
