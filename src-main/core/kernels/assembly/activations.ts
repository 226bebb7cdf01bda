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

function constant<T>(index: usize): v128 {
  return v128.load_splat<T>((sizeof<T>() === 4 ? SINGLE : DOUBLE) + bytes<T>(index));
}

/** 2^t, or (2^t − 1)/(2^t + 1), to the last digit or two. Padé's ratio lets both share one division. */
function powerOfTwo<T>(t: v128, asTanh: bool): v128 {
  const limit = constant<T>(0);
  const rounder = constant<T>(1);
  t = v128.pmax<T>(v128.pmin<T>(t, limit), v128.neg<T>(limit));
  const whole = v128.add<T>(t, rounder);
  const r = v128.sub<T>(t, v128.sub<T>(whole, rounder));
  const square = v128.mul<T>(r, r);
  let even = constant<T>(4);
  let odd = constant<T>(5);
  if (sizeof<T>() === 8) {
    even = addProduct<T>(even, square, addProduct<T>(constant<T>(6), square, constant<T>(8)));
    odd = addProduct<T>(odd, square, constant<T>(7));
  }
  even = addProduct<T>(constant<T>(2), square, even);
  odd = v128.mul<T>(r, addProduct<T>(constant<T>(3), square, odd));
  const ratio = v128.add<T>(even, odd);
  const above = sizeof<T>() === 4 ? i32x4.add(ratio, i32x4.shl(whole, 23)) : i64x2.add(ratio, i64x2.shl(whole, 52));
  const below = v128.sub<T>(even, odd);
  return asTanh ? v128.div<T>(v128.sub<T>(above, below), v128.add<T>(above, below)) : v128.div<T>(above, below);
}

/** z becomes offset + gain·tanh(slope·z), which covers tansig and logsig. */
export function sigmoid<T>(z: usize, lines: usize, n: usize, stride: usize, slope: f64, gain: f64, offset: f64): void {
  const toPower = splat<T>((2 * slope) / LN2);
  const gains = splat<T>(gain);
  const offsets = splat<T>(offset);
  for (; lines > 0; lines--, z += bytes<T>(stride)) {
    for (let at = z, end = z + bytes<T>(n); at < end; at += 2 * VECTOR) {
      const first = inline.always(powerOfTwo<T>(v128.mul<T>(v128.load(at), toPower), true));
      const second = inline.always(powerOfTwo<T>(v128.mul<T>(v128.load(at, 16), toPower), true));
      v128.store(at, addProduct<T>(offsets, gains, first));
      v128.store(at, addProduct<T>(offsets, gains, second), 16);
    }
  }
}

/** Multiplies delta by the slope of `sigmoid` at the outputs y. */
export function sigmoidSlope<T>(
  delta: usize,
  y: usize,
  lines: usize,
  n: usize,
  stride: usize,
  slope: f64,
  gain: f64,
  offset: f64,
): void {
  const peak = splat<T>(slope * gain);
  const fall = splat<T>(-slope / gain);
  const offsets = splat<T>(offset);
  for (; lines > 0; lines--, delta += bytes<T>(stride), y += bytes<T>(stride)) {
    for (let at: usize = 0; at < bytes<T>(n); at += VECTOR) {
      const centred = v128.sub<T>(v128.load(y + at), offsets);
      v128.store(
        delta + at,
        v128.mul<T>(v128.load(delta + at), addProduct<T>(peak, fall, v128.mul<T>(centred, centred))),
      );
    }
  }
}

/** Zeroes each value whose gate is not positive: ReLU when they are one array, and its slope otherwise. */
export function rectify<T>(values: usize, gates: usize, lines: usize, n: usize, stride: usize): void {
  const zero = v128.splat<T>(0);
  for (; lines > 0; lines--, values += bytes<T>(stride), gates += bytes<T>(stride)) {
    for (let at: usize = 0; at < bytes<T>(n); at += VECTOR) {
      v128.store(values + at, v128.and(v128.load(values + at), v128.gt<T>(v128.load(gates + at), zero)));
    }
  }
}

/** Turns each column into probabilities. */
export function softmax<T>(z: usize, lines: usize, n: usize, stride: usize): void {
  const line = bytes<T>(stride);
  const toPower = splat<T>(1 / LN2);
  for (let column = z; column < z + bytes<T>(n); column += VECTOR) {
    const end = column + lines * line;
    let largest = v128.load(column);
    for (let at = column + line; at < end; at += line) largest = v128.pmax<T>(largest, v128.load(at));
    let sum = v128.splat<T>(0);
    for (let at = column; at < end; at += line) {
      const power = inline.always(powerOfTwo<T>(v128.mul<T>(v128.sub<T>(v128.load(at), largest), toPower), false));
      v128.store(at, power);
      sum = v128.add<T>(sum, power);
    }
    const share = v128.div<T>(constant<T>(2), sum);
    for (let at = column; at < end; at += line) v128.store(at, v128.mul<T>(v128.load(at), share));
  }
}

/** The weighted sum of squared errors. Delta gets its derivative, times `factor`. */
export function squaredError<T>(
  delta: usize,
  y: usize,
  targets: usize,
  weights: usize,
  lines: usize,
  n: usize,
  stride: usize,
  factor: f64,
): f64 {
  const twice = splat<T>(2 * factor);
  let total: f64 = 0;
  for (let start: usize = 0; lines > 0; lines--, start += bytes<T>(stride)) {
    let sum = v128.splat<T>(0);
    for (let at: usize = 0; at < bytes<T>(n); at += VECTOR) {
      const error = v128.sub<T>(v128.load(y + start + at), v128.load(targets + start + at));
      const weighted = v128.mul<T>(error, v128.load(weights + at));
      sum = addProduct<T>(sum, weighted, error);
      v128.store(delta + start + at, v128.mul<T>(weighted, twice));
    }
    total += <f64>sumOfLanes<T>(sum);
  }
  return total;
}

/** The weighted cross-entropy of probabilities p. Delta gets its derivative before the softmax, times `factor`. */
export function crossEntropy<T>(
  delta: usize,
  p: usize,
  classes: usize,
  weights: usize,
  lines: usize,
  n: usize,
  stride: usize,
  factor: f64,
): f64 {
  const line = bytes<T>(stride);
  const factors = splat<T>(factor);
  for (let start: usize = 0; start < lines * line; start += line) {
    for (let at: usize = 0; at < bytes<T>(n); at += VECTOR) {
      v128.store(
        delta + start + at,
        v128.mul<T>(v128.load(p + start + at), v128.mul<T>(v128.load(weights + at), factors)),
      );
    }
  }
  // A run of rows with one weight shares a single logarithm.
  let total: f64 = 0;
  let product: f64 = 1;
  let runWeight: f64 = 0;
  for (let at: usize = 0; at < bytes<T>(n); at += sizeof<T>()) {
    const weight = <f64>load<T>(weights + at);
    if (weight !== runWeight || product < 1e-100) {
      total -= runWeight * Math.log(product);
      product = 1;
      runWeight = weight;
    }
    const own = <usize>(<i32>load<T>(classes + at)) * line + at;
    product *= <f64>load<T>(p + own) + 1e-200;
    store<T>(delta + own, <T>(load<T>(delta + own) - <T>(weight * factor)));
  }
  return total - runWeight * Math.log(product);
}
