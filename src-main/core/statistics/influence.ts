import { indices } from '@shared/arrays/indices';
import { dot } from '@shared/arrays/numbers';
import { standardOf } from '../algebra/design';
import type { LeastSquares } from './least-squares';
import type { Timeline } from './net-of-trend';

export const INFLUENCE_MEASURES = ['cook', 'leverage', 'covratio'] as const;
export type InfluenceMeasure = (typeof INFLUENCE_MEASURES)[number];

/** For each case. `leverage` is the hat value, not centred; `studentised` is the deleted residual's t. */
export type Influence = Record<InfluenceMeasure | 'standardised' | 'studentised', Float64Array>;

export function influenceOf(
  leverage: Float64Array,
  { residuals, residualSquares, n, df: degrees }: LeastSquares,
): Influence {
  const terms = n - degrees;
  const sigma = Math.sqrt(residualSquares / degrees);
  const [cook, covratio, standardised, studentised] = [0, 1, 2, 3].map(() =>
    new Float64Array(residuals.length).fill(NaN),
  );
  for (let row = 0; row < residuals.length; row++) {
    const free = 1 - leverage[row];
    standardised[row] = residuals[row] / sigma;
    // A case that has a coefficient to itself is fitted exactly, and cannot be judged.
    if (free < 1e-10) continue;
    const square = standardised[row] ** 2 / free;
    const varianceRatio = Math.max(0, degrees - square) / (degrees - 1);
    cook[row] = (square * leverage[row]) / free / terms;
    covratio[row] = varianceRatio ** terms / free;
    studentised[row] = standardised[row] / Math.sqrt(free * varianceRatio);
  }
  return { leverage, cook, covratio, standardised, studentised };
}

/** The usual rules of thumb for n cases and k coefficients: 4/n, 2k/n, and 3k/n either side of 1. */
export function influenceLimits(n: number, k: number): Record<InfluenceMeasure, number> {
  return { cook: 4 / n, leverage: (2 * k) / n, covratio: (3 * k) / n };
}

export function isInfluential(influence: Influence, measure: InfluenceMeasure, limit: number, row: number): boolean {
  return Math.abs(influence[measure][row] - Number(measure === 'covratio')) > limit;
}

/** By time within each unit, or else in the order of the rows. */
export function durbinWatson(residuals: Float64Array, { periods, units }: Partial<Timeline>): number {
  const unitOf = (row: number): number => units?.levels[row] ?? 0;
  const order = indices(residuals.length);
  if (periods || units) order.sort((a, b) => unitOf(a) - unitOf(b) || (periods && periods[a] - periods[b]) || a - b);
  let squares = 0;
  for (let at = 1; at < order.length; at++)
    if (unitOf(order[at]) === unitOf(order[at - 1])) squares += (residuals[order[at]] - residuals[order[at - 1]]) ** 2;
  return squares / dot(residuals, residuals);
}

/**
 * The rows that an earlier kept row all but repeats: their standardised values are that row's, to within a share
 * 1 − `likeness` of their squared lengths.
 */
export function redundantRows(columns: Float64Array[], likeness: number): number[] {
  const { centres, scales } = standardOf(columns);
  const kept: { values: Float64Array; squares: number }[] = [];
  const redundant: number[] = [];
  for (let row = 0; row < columns[0].length; row++) {
    const values = Float64Array.from(columns, (column, index) => (column[row] - centres[index]) / scales[index]);
    const squares = dot(values, values);
    if (kept.some((other) => 2 * dot(values, other.values) >= likeness * (squares + other.squares) - 1e-12))
      redundant.push(row);
    else kept.push({ values, squares });
  }
  return redundant;
}
