// The largest of several t statistics. The integrands are smooth, so the trapezoid rule is good to about nine places.
import { normalDensity, normalUpper } from '../distributions';

const STEP = 0.25;
const REACH = 8;
const NEGLIGIBLE = 1e-14;

/** The mean of `tail` over the ratio of a standard deviation, estimated with these degrees of freedom, to the true one. */
export function overScale(tail: (scale: number) => number, df: number, longestStep = Infinity): number {
  if (!(df > 0)) return NaN;
  const step = Math.min(0.1, 0.5 / Math.sqrt(df), longestStep);
  let [total, mass] = [0, 0];
  for (const direction of [1, -1]) {
    for (let log = (direction * step) / 2; ; log += direction * step) {
      const density = Math.exp(df * (log - Math.expm1(2 * log) / 2));
      if (density < NEGLIGIBLE) break;
      total += density * tail(Math.exp(log));
      mass += density;
    }
  }
  return Math.min(1, total / mass);
}

const NODES = Array.from({ length: (2 * REACH) / STEP + 1 }, (_, at) => at * STEP - REACH).map((z) => ({
  z,
  weight: STEP * normalDensity(z),
  below: normalUpper(-z),
}));

/** P(Q > q), where Q is the studentised range of this many means. */
export function rangeUpper(q: number, means: number, df: number): number {
  return overScale((scale) => {
    let tail = 0;
    for (const { z, weight, below } of NODES) {
      // With the largest mean at z, some other lies more than the range beneath it.
      const beyond = Math.min(1, normalUpper(q * scale - z) / below);
      tail -= weight * below ** (means - 1) * Math.expm1((means - 1) * Math.log1p(-beyond));
    }
    return means * tail;
  }, df);
}

/** P(max |T| > t), for comparisons with one control. Each share is the part of a comparison's variance that is the control's. */
export function dunnettUpper(t: number, shares: number[], df: number): number {
  const kinds = [...Map.groupBy(shares, (share) => share.toFixed(12)).values()].map((own) => ({
    count: own.length,
    shared: Math.sqrt(own[0]),
    own: Math.sqrt(1 - own[0]),
  }));
  const step = Math.min(2 * STEP, ...kinds.map(({ shared, own }) => (0.4 * own) / shared));
  return overScale((scale) => {
    let tail = 0;
    for (let z = step / 2; z < REACH; z += step) {
      let inside = 0;
      for (const { count, shared, own } of kinds) {
        const outside = normalUpper((t * scale - shared * z) / own) + normalUpper((t * scale + shared * z) / own);
        inside += count * Math.log1p(-Math.min(1, outside));
      }
      tail -= 2 * step * normalDensity(z) * Math.expm1(inside);
    }
    return tail;
  }, df);
}

/** Where a falling tail probability reaches `level`, by the secant method on logarithms. */
export function criticalValue(upper: (value: number) => number, level: number): number {
  const gap = (log: number): number => Math.log(-Math.log(upper(Math.exp(log)))) - Math.log(-Math.log(level));
  let [before, now] = [1.2, 1.5];
  let gapBefore = gap(before);
  for (let step = 0; step < 50 && Math.abs(now - before) > 1e-9; step++) {
    const gapNow = gap(now);
    const change = (gapNow * (now - before)) / (gapNow - gapBefore);
    [before, gapBefore, now] = [now, gapNow, now - Math.max(-0.5, Math.min(0.5, change))];
  }
  return Math.exp(now);
}
