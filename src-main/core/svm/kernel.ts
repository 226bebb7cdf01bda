import type { Points } from '../distance/points';
import type { Vector } from '../kernels/kernels';

/** exp(−gamma·|u − v|²), u·v, or (gamma·u·v + 1)^degree. */
export interface SvmKernel {
  shape: 'rbf' | 'linear' | 'polynomial';
  gamma: number;
  degree: number;
}

export function kernelOfProduct({ shape, gamma, degree }: SvmKernel, product: number): number {
  if (shape === 'linear') return product;
  let power = 1;
  for (let i = 0; i < degree; i++) power *= gamma * product + 1;
  return power;
}

/** The kernel between the points' origin and each of them. */
export function kernelLine(kernel: SvmKernel, points: Points, out: Vector): Vector {
  if (kernel.shape === 'rbf') return points.exponentiate(points.squaredDistances(out), -kernel.gamma);
  points.products(out);
  if (kernel.shape === 'polynomial') for (let i = 0; i < points.count; i++) out[i] = kernelOfProduct(kernel, out[i]);
  return out;
}
