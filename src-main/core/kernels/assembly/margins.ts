// The two passes of each step of sequential minimal optimisation. A new best is rare, so it is handled lane by lane.
import { addProduct, bytes, splat, VECTOR } from './lanes';

/** Adds step·(falling − rising) to the residuals, and returns where residual + offset is largest, or −1. */
export function shiftResiduals(
  residuals: usize,
  rising: usize,
  falling: usize,
  step: f64,
  offsets: usize,
  n: usize,
): i32 {
  const steps = splat(step);
  let best = <Real>-Infinity;
  let bests = splat(best);
  let place = -1;
  for (let at: usize = 0; at < bytes(n); at += VECTOR) {
    const moved = addProduct(
      v128.load(residuals + at),
      steps,
      v128.sub<Real>(v128.load(falling + at), v128.load(rising + at)),
    );
    v128.store(residuals + at, moved);
    if (!v128.any_true(v128.gt<Real>(v128.add<Real>(moved, v128.load(offsets + at)), bests))) continue;
    for (let lane = at; lane < at + VECTOR; lane += sizeof<Real>()) {
      const value = load<Real>(residuals + lane) + load<Real>(offsets + lane);
      if (value <= best) continue;
      best = value;
      place = <i32>(lane / sizeof<Real>());
    }
    bests = v128.splat<Real>(best);
  }
  return place;
}

/**
 * The partner that gains most by Fan, Chen and Lin's second-order rule, or −1 if no gap exceeds the tolerance.
 * `halves` holds half of the kernel's diagonal, and `own` that of the chosen case plus a little.
 */
export function bestPartner(
  residuals: usize,
  offsets: usize,
  row: usize,
  halves: usize,
  own: f64,
  top: f64,
  tolerance: f64,
  n: usize,
): i32 {
  const tops = splat(top);
  const owns = splat(own);
  const zero = splat(0);
  let widest = zero;
  let best: Real = 0;
  let bests = zero;
  let place = -1;
  for (let at: usize = 0; at < bytes(n); at += VECTOR) {
    const gaps = v128.pmax<Real>(
      zero,
      v128.sub<Real>(tops, v128.add<Real>(v128.load(residuals + at), v128.load(offsets + at))),
    );
    const curvatures = v128.sub<Real>(v128.add<Real>(owns, v128.load(halves + at)), v128.load(row + at));
    widest = v128.pmax<Real>(widest, gaps);
    if (!v128.any_true(v128.gt<Real>(v128.mul<Real>(gaps, gaps), v128.mul<Real>(bests, curvatures)))) continue;
    for (let lane = at; lane < at + VECTOR; lane += sizeof<Real>()) {
      const gap = <Real>top - (load<Real>(residuals + lane) + load<Real>(offsets + lane));
      const curvature = max<Real>(<Real>own + load<Real>(halves + lane) - load<Real>(row + lane), <Real>1e-9);
      if (gap <= 0 || gap * gap <= best * curvature) continue;
      best = (gap * gap) / curvature;
      place = <i32>(lane / sizeof<Real>());
    }
    bests = v128.splat<Real>(best);
  }
  return v128.any_true(v128.gt<Real>(widest, splat(tolerance))) ? place : -1;
}
