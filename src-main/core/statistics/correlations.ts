import { ascendingOrder } from '@shared/arrays/ascending';
import { mean } from '@shared/arrays/numbers';
import { withDesign } from '../algebra/design';
import { withoutNoise } from './cases';
import { rank } from './ranks';

export interface Correlation {
  /** NaN if either variable is constant on the rows that have both. */
  r: number;
  n: number;
}

function pairwise(x: Float64Array, y: Float64Array, [xOrigin, yOrigin]: number[], weights?: Float64Array): Correlation {
  // Separate declarations, because V8 would allocate destructured numbers on every pass of the loop.
  let n = 0;
  let sx = 0;
  let sy = 0;
  let sxx = 0;
  let syy = 0;
  let sxy = 0;
  for (let i = 0; i < x.length; i++) {
    const a = x[i] - xOrigin;
    const b = y[i] - yOrigin;
    if (Number.isNaN(a + b)) continue;
    const weight = weights ? weights[i] : 1;
    n += weight;
    sx += weight * a;
    sy += weight * b;
    sxx += weight * a * a;
    syy += weight * b * b;
    sxy += weight * a * b;
  }
  const [xSquares, ySquares] = [sxx - (sx * sx) / n, syy - (sy * sy) / n];
  const varies = xSquares > 1e-12 * sxx && ySquares > 1e-12 * syy;
  return { r: varies ? (sxy - (sx * sy) / n) / Math.sqrt(xSquares) / Math.sqrt(ySquares) : NaN, n };
}

/** Pearson's r on the rows that have both. NaN if either is constant there. */
export function correlation(x: Float64Array, y: Float64Array, weights?: Float64Array): number {
  const first = x.findIndex((value, row) => !Number.isNaN(value + y[row]));
  return pairwise(x, y, [x[first], y[first]], weights).r;
}

/** The order without the rows that the other variable lacks. */
function sharedOrder(order: Int32Array, other: Float64Array): Int32Array {
  const kept = new Int32Array(order.length);
  let count = 0;
  for (let i = 0; i < order.length; i++) if (!Number.isNaN(other[order[i]])) kept[count++] = order[i];
  return kept.subarray(0, count);
}

/** Each of the first `lineCount` columns against every column, on the rows that have both. */
export function correlations(
  given: Float64Array[],
  lineCount: number,
  ranked: boolean,
  weights?: Float64Array,
): Correlation[][] {
  const columns = given.map((values) => withoutNoise(values));
  const rowCount = columns[0].length;
  const orders = columns.map((values) => (ranked ? ascendingOrder(values) : undefined));
  const scores = columns.map((values, index) => (ranked ? rank({ values, weights }, orders[index]).ranks : values));
  const means = scores.map(mean);
  const complete = [...columns.keys()].filter((index) => !Number.isNaN(means[index]));
  const placeOf = new Map(complete.map((index, place) => [index, place]));
  const origins = scores.map((values, index) =>
    placeOf.has(index) ? means[index] : mean(values.filter((value) => !Number.isNaN(value))),
  );

  const products = withDesign(
    complete.map((index) => scores[index]),
    (design) => {
      if (weights) return [];
      if (lineCount === columns.length) return design.gram();
      const { centres, scales } = design.standard;
      return complete
        .filter((index) => index < lineCount)
        .map((index, place) => design.dots(scores[index].map((value) => (value - centres[place]) / scales[place])));
    },
    undefined,
    rowCount,
  );
  const varies = scores.map((values) => values.some((value) => value !== values[0]));

  const between = (i: number, j: number): Correlation => {
    const [line, place] = [placeOf.get(i), placeOf.get(j)];
    if (!weights && line !== undefined && place !== undefined) {
      return { r: varies[i] && varies[j] ? products[line][place] / (rowCount - 1) : NaN, n: rowCount };
    }
    const rerank = (own: number, other: number): Float64Array =>
      ranked && !placeOf.has(other)
        ? rank({ values: columns[own], weights }, sharedOrder(orders[own]!, columns[other])).ranks
        : scores[own];
    return pairwise(rerank(i, j), rerank(j, i), [origins[i], origins[j]], weights);
  };
  const lines: Correlation[][] = [];
  for (let i = 0; i < lineCount; i++) {
    lines.push(
      columns.map((_, j) => {
        const { r, n } = j < i ? lines[j][i] : between(i, j);
        // Rounding must not leave a perfect correlation short of 1, or take it past.
        return { r: Math.abs(r) > 1 - 1e-14 || (i === j && r > 0) ? Math.sign(r) : r, n };
      }),
    );
  }
  return lines;
}
