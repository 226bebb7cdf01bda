import { ascendingOrder } from '@shared/arrays/ascending';
import { pick } from '@shared/arrays/indices';
import { extent, mean, sum } from '@shared/arrays/numbers';

/** Values that each stand for as many cases as their weight says, or for one. Weights are above 0. */
export interface Cases<Values extends ArrayLike<number> = Float64Array> {
  values: Values;
  weights?: Float64Array;
}

/** Values that agree to this share of their size differ by rounding alone. */
const ROUNDING = 1e-13;

export const sizeOf = ({ values, weights }: Cases<ArrayLike<number>>): number =>
  weights ? sum(weights) : values.length;

export function totalOf({ values, weights }: Cases): number {
  return sum(weights ? values.map((value, i) => value * weights[i]) : values);
}

export function meanOf({ values, weights }: Cases<ArrayLike<number>>): number {
  if (!weights) return mean(values);
  let total = 0;
  for (let i = 0; i < values.length; i++) total += weights[i] * (values[i] - values[0]);
  return values[0] + total / sum(weights);
}

export function casesAt({ values, weights }: Cases, rows: ArrayLike<number>): Cases {
  return { values: pick(values, rows), weights: weights && pick(weights, rows) };
}

/** Those that are not missing, ascending. */
export const inOrder = (cases: Cases): Cases => casesAt(cases, ascendingOrder(cases.values));

/** Whether each weight is a whole number of cases, as an exact test needs. */
export const isWhole = ({ weights }: Pick<Cases, 'weights'>): boolean => !weights || weights.every(Number.isInteger);

/** One value for each case. Only for a few cases with whole weights. */
export function repeated({ values, weights }: Cases): number[] {
  return weights ? [...values].flatMap((value, i) => new Array<number>(weights[i]).fill(value)) : [...values];
}

/** Makes the values equal if they differ only by the rounding error of numbers of this size. */
export function withoutNoise(values: Float64Array, size = 0): Float64Array {
  const { min, max } = extent(values);
  const isNoise = max > min && max - min <= ROUNDING * Math.max(size, Math.abs(min), Math.abs(max));
  return isNoise ? values.map((value) => (Number.isNaN(value) ? NaN : min / 2 + max / 2)) : values;
}
