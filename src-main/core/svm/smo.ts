import type { Matrix } from '../algebra/matrix';
import { Points } from '../distance/points';
import { withKernels, type Vector } from '../kernels/kernels';
import { kernelLine, kernelOfProduct, type SvmKernel } from './kernel';

const CACHE_BYTES = 200e6;
const STEPS_BETWEEN_POLLS = 2000;
/** Keeps the curvature between two copies of a row above zero. */
const LEAST_CURVATURE = 1e-6;

/**
 * Minimise ½·βᵀKβ − targets·β + epsilon·Σ|β|, with Σβ = 0 and each β within its bounds. Classification has targets of
 * ±1, no epsilon and one bound at zero.
 */
export interface Dual {
  rows: Int32Array;
  targets: Float64Array;
  lower: Float64Array;
  upper: Float64Array;
  epsilon: number;
}

export interface Effort {
  stepsPerRow: number;
  /** It has converged when no pair of cases breaks the conditions of optimality by more than this. */
  tolerance: number;
  shouldStop(): boolean;
}

export interface Solution {
  coefficients: Float64Array;
  bias: number;
  converged: boolean;
}

/** Rows of the kernel matrix on demand. Once memory is full the oldest makes way, unless it was the last one used. */
function kernelRows(kernel: SvmKernel, points: Points, x: Matrix, rows: Int32Array): (index: number) => Vector {
  const capacity = Math.max(3, Math.floor(CACHE_BYTES / (4 * points.span.stride)));
  const held = new Array<Vector | undefined>(rows.length).fill(undefined);
  const owners: number[] = [];
  let oldest = 0;
  let last = -1;
  const vacate = (index: number): Vector => {
    if (owners.length < capacity) return (owners.push(index), points.lines());
    if (owners[oldest] === last) oldest = (oldest + 1) % capacity;
    const line = held[owners[oldest]]!;
    held[owners[oldest]] = undefined;
    owners[oldest] = index;
    oldest = (oldest + 1) % capacity;
    return line;
  };
  return (index) => {
    const line = (held[index] ??= kernelLine(kernel, points.fromRow(x, rows[index]), vacate(index)));
    last = index;
    return line;
  };
}

function biasOf(residuals: Vector, up: Vector, down: Vector, count: number): number {
  let [sum, free, top, bottom] = [0, 0, -Infinity, Infinity];
  for (let i = 0; i < count; i++) {
    top = Math.max(top, residuals[i] + up[i]);
    bottom = Math.min(bottom, residuals[i] + down[i]);
    if (up[i] !== down[i]) continue;
    sum += residuals[i] + up[i];
    free++;
  }
  return free > 0 ? sum / free : (top + bottom) / 2;
}

/** Sequential minimal optimisation, which moves weight from one case to another until no pair gains. */
export function solveDual(x: Matrix, kernel: SvmKernel, dual: Dual, effort: Effort): Solution {
  const { rows, lower, upper, epsilon } = dual;
  return withKernels(32, (kernels) => {
    const points = new Points(kernels, x, rows);
    const { stride } = points.span;
    const [residuals, halves] = [points.lines(), points.lines().fill(0.5)];
    // What a case's residual gains as its β rises or falls; infinite where a bound forbids the move.
    const [up, down] = [points.lines().fill(-Infinity), points.lines().fill(Infinity)];
    const beta = new Float64Array(rows.length);
    const place = (i: number, value: number): void => {
      beta[i] = value;
      up[i] = value >= upper[i] ? -Infinity : value >= 0 ? -epsilon : epsilon;
      down[i] = value <= lower[i] ? Infinity : value <= 0 ? epsilon : -epsilon;
    };
    residuals.set(dual.targets);
    for (let i = 0; i < rows.length; i++) place(i, 0);
    if (kernel.shape !== 'rbf') {
      points.squaredDistances(halves);
      for (let i = 0; i < stride; i++) halves[i] = kernelOfProduct(kernel, halves[i]) / 2;
    }
    const rowAt = kernelRows(kernel, points, x, rows);
    const { shiftResiduals, bestPartner } = kernels.raw;
    const [residualsAt, upAt, downAt, halvesAt] = [residuals, up, down, halves].map((line) => line.byteOffset);

    let i = shiftResiduals(residualsAt, halvesAt, halvesAt, 0, upAt, stride);
    for (let step = 1; i >= 0 && step <= effort.stepsPerRow * Math.max(100, rows.length); step++) {
      if (step % STEPS_BETWEEN_POLLS === 0 && effort.shouldStop()) break;
      const rising = rowAt(i);
      const top = residuals[i] + up[i];
      const own = halves[i] + LEAST_CURVATURE;
      const j = bestPartner(residualsAt, downAt, rising.byteOffset, halvesAt, own, top, effort.tolerance, stride);
      if (j < 0) {
        i = -1;
        break;
      }
      const ceiling = beta[i] < 0 ? 0 : upper[i];
      const floor = beta[j] > 0 ? 0 : lower[j];
      const free = (top - residuals[j] - down[j]) / (2 * Math.max(own + halves[j] - rising[j], LEAST_CURVATURE));
      const move = Math.min(free, ceiling - beta[i], beta[j] - floor);
      place(i, move === ceiling - beta[i] ? ceiling : beta[i] + move);
      place(j, move === beta[j] - floor ? floor : beta[j] - move);
      i = shiftResiduals(residualsAt, rising.byteOffset, rowAt(j).byteOffset, move, upAt, stride);
    }
    return { coefficients: beta, bias: biasOf(residuals, up, down, rows.length), converged: i < 0 };
  });
}
