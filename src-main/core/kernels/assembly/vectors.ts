// Each of these runs on to the end of the last pair of vectors, where the workspace keeps zeros.
import { addProduct, bytes, splat, sumOfLanes, VECTOR } from './lanes';

export function dot<T>(x: usize, y: usize, n: usize): f64 {
  let even = v128.splat<T>(0);
  let odd = even;
  for (let at: usize = 0; at < bytes<T>(n); at += 2 * VECTOR) {
    even = addProduct<T>(even, v128.load(x + at), v128.load(y + at));
    odd = addProduct<T>(odd, v128.load(x + at, 16), v128.load(y + at, 16));
  }
  return <f64>sumOfLanes<T>(v128.add<T>(even, odd));
}

/** out = a·x + b·y */
export function combine<T>(out: usize, a: f64, x: usize, b: f64, y: usize, n: usize): void {
  const as = splat<T>(a);
  const bs = splat<T>(b);
  for (let at: usize = 0; at < bytes<T>(n); at += VECTOR) {
    v128.store(out + at, addProduct<T>(v128.mul<T>(as, v128.load(x + at)), bs, v128.load(y + at)));
  }
}

/** Returns Σ decay·w², and sets the gradient to its derivative. */
export function penalty<T>(gradient: usize, w: usize, decay: usize, n: usize): f64 {
  let sum = v128.splat<T>(0);
  for (let at: usize = 0; at < bytes<T>(n); at += VECTOR) {
    const pull = v128.mul<T>(v128.load(decay + at), v128.load(w + at));
    sum = addProduct<T>(sum, pull, v128.load(w + at));
    v128.store(gradient + at, v128.add<T>(pull, pull));
  }
  return <f64>sumOfLanes<T>(sum);
}

/** Rounds away what is far below `grain`. Unused weights would otherwise decay into denormals, which are slow. */
function flush<T>(x: v128, grain: v128): v128 {
  return v128.sub<T>(v128.add<T>(x, grain), grain);
}

/** One step of Adam with β₁ = 0.9 and β₂ = 0.999. The caller puts the bias corrections into `rate`. */
export function adamStep<T>(w: usize, gradient: usize, mean: usize, square: usize, n: usize, rate: f64): void {
  const meanShare = splat<T>(0.1);
  const squareShare = splat<T>(0.001);
  const floor = splat<T>(1e-8);
  const grain = splat<T>(sizeof<T>() === 4 ? 1e-4 : 1e-30);
  const step = splat<T>(-rate);
  for (let at: usize = 0; at < bytes<T>(n); at += VECTOR) {
    const g = flush<T>(v128.load(gradient + at), grain);
    const m = flush<T>(addProduct<T>(v128.load(mean + at), meanShare, v128.sub<T>(g, v128.load(mean + at))), grain);
    const v = addProduct<T>(
      v128.load(square + at),
      squareShare,
      v128.sub<T>(v128.mul<T>(g, g), v128.load(square + at)),
    );
    const moved = addProduct<T>(v128.load(w + at), step, v128.div<T>(m, v128.add<T>(v128.sqrt<T>(v), floor)));
    v128.store(mean + at, m);
    v128.store(square + at, v);
    v128.store(w + at, flush<T>(moved, grain));
  }
}
