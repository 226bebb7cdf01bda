// Each of these runs on to the end of the last pair of vectors, where the workspace keeps zeros.
import { addProduct, bytes, splat, sumOfLanes, VECTOR } from './lanes';

export function dot(x: usize, y: usize, n: usize): f64 {
  let even = v128.splat<Real>(0);
  let odd = even;
  for (let at: usize = 0; at < bytes(n); at += 2 * VECTOR) {
    even = addProduct(even, v128.load(x + at), v128.load(y + at));
    odd = addProduct(odd, v128.load(x + at, 16), v128.load(y + at, 16));
  }
  return <f64>sumOfLanes(v128.add<Real>(even, odd));
}

/** out = a·x + b·y */
export function combine(out: usize, a: f64, x: usize, b: f64, y: usize, n: usize): void {
  const as = splat(a);
  const bs = splat(b);
  for (let at: usize = 0; at < bytes(n); at += VECTOR) {
    v128.store(out + at, addProduct(v128.mul<Real>(as, v128.load(x + at)), bs, v128.load(y + at)));
  }
}

/** Returns Σ decay·w², and sets the gradient to its derivative. */
export function penalty(gradient: usize, w: usize, decay: usize, n: usize): f64 {
  let sum = v128.splat<Real>(0);
  for (let at: usize = 0; at < bytes(n); at += VECTOR) {
    const pull = v128.mul<Real>(v128.load(decay + at), v128.load(w + at));
    sum = addProduct(sum, pull, v128.load(w + at));
    v128.store(gradient + at, v128.add<Real>(pull, pull));
  }
  return <f64>sumOfLanes(sum);
}

/** Rounds away what is far below `grain`. Unused weights would otherwise decay into denormals, which are slow. */
function flush(x: v128, grain: v128): v128 {
  return v128.sub<Real>(v128.add<Real>(x, grain), grain);
}

/** One step of Adam with β₁ = 0.9 and β₂ = 0.999. The caller puts the bias corrections into `rate`. */
export function adamStep(w: usize, gradient: usize, mean: usize, square: usize, n: usize, rate: f64): void {
  const meanShare = splat(0.1);
  const squareShare = splat(0.001);
  const floor = splat(1e-8);
  const grain = splat(sizeof<Real>() === 4 ? 1e-4 : 1e-30);
  const step = splat(-rate);
  for (let at: usize = 0; at < bytes(n); at += VECTOR) {
    const g = flush(v128.load(gradient + at), grain);
    const m = flush(addProduct(v128.load(mean + at), meanShare, v128.sub<Real>(g, v128.load(mean + at))), grain);
    const v = addProduct(
      v128.load(square + at),
      squareShare,
      v128.sub<Real>(v128.mul<Real>(g, g), v128.load(square + at)),
    );
    const moved = addProduct(v128.load(w + at), step, v128.div<Real>(m, v128.add<Real>(v128.sqrt<Real>(v), floor)));
    v128.store(mean + at, m);
    v128.store(square + at, v);
    v128.store(w + at, flush(moved, grain));
  }
}
