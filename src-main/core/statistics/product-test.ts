import type { Factor } from './absorb';
import { studentTwoSided } from './distributions';

/**
 * Whether two columns covary, by a t test of their products about the means, summed within any clusters.
 * Rows that lack either value are left out.
 */
export function productTest(
  x: Float64Array,
  y: Float64Array,
  weights?: Float64Array,
  clusters?: Factor,
): { p: number; sign: number } {
  const weightAt = (row: number): number => (Number.isNaN(x[row] + y[row]) ? 0 : weights ? weights[row] : 1);
  let [n, sumX, sumY] = [0, 0, 0];
  for (let row = 0; row < x.length; row++) {
    const weight = weightAt(row);
    if (!(weight > 0)) continue;
    n += weight;
    sumX += weight * x[row];
    sumY += weight * y[row];
  }
  const totals = new Float64Array(clusters?.count ?? x.length);
  const copies = new Float64Array(totals.length);
  for (let row = 0; row < x.length; row++) {
    const weight = weightAt(row);
    if (!(weight > 0)) continue;
    const group = clusters ? clusters.levels[row] : row;
    totals[group] += (clusters ? weight : 1) * (x[row] - sumX / n) * (y[row] - sumY / n);
    copies[group] = clusters ? 1 : weight;
  }
  let [count, total, squares] = [0, 0, 0];
  for (let group = 0; group < totals.length; group++) {
    count += copies[group];
    total += copies[group] * totals[group];
    squares += copies[group] * totals[group] ** 2;
  }
  const t = total / Math.sqrt((Math.max(0, count * squares - total ** 2) || 0) / (count - 1));
  return { p: studentTwoSided(t, count - 1), sign: Math.sign(total) };
}
