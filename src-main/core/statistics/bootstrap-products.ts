// The bootstrap of any statistic that depends on the rows only through their sums of products, as least squares does.
import { indices } from '@shared/arrays/indices';
import { sequence, sum } from '@shared/arrays/numbers';
import { timesWeights, unscaled, withDesign } from '../algebra/design';
import { below, shuffleInPlace, type Random } from '../random';
import type { Factor } from './absorb';
import { isWhole, repeated } from './cases';

/** More cases or clusters than this are dealt at random into so many bundles, which are drawn whole. */
export const MOST_BUNDLES = 2000;

interface Sampling {
  weights?: Float64Array;
  clusters?: Factor;
}

/** What is drawn: each part is a row times a factor, and belongs to a bundle. */
interface Parts {
  rows: ArrayLike<number>;
  factors: Float64Array;
  bundles: Factor;
}

function dealt({ levels, count }: Factor, random: Random): Factor {
  if (count <= MOST_BUNDLES) return { levels, count };
  const order = shuffleInPlace(indices(count), random);
  return { levels: levels.map((level) => order[level] % MOST_BUNDLES), count: MOST_BUNDLES };
}

function partsOf(rowCount: number, { weights, clusters }: Sampling, random: Random): Parts {
  const all = indices(rowCount);
  const singly = (count: number): Factor => dealt({ levels: indices(count), count }, random);
  const ones = (count: number): Float64Array => new Float64Array(count).fill(1);
  if (clusters || !weights)
    return {
      rows: all,
      factors: weights ?? ones(rowCount),
      bundles: clusters ? dealt(clusters, random) : singly(rowCount),
    };
  if (isWhole({ weights }) && sum(weights) <= Math.max(10 * MOST_BUNDLES, rowCount)) {
    const rows = repeated({ values: Float64Array.from(all), weights });
    return { rows, factors: ones(rows.length), bundles: singly(rows.length) };
  }
  // Too many cases to list. Pairs of opposite sign give each row the variance of the cases that it stands for.
  const copies = 2 * Math.ceil(MOST_BUNDLES / (2 * rowCount));
  const rows = indices(copies * rowCount).map((part) => Math.floor(part / copies));
  const factors = sequence(rows.length, (part) => (part % 2 ? -1 : 1) * Math.sqrt(weights[rows[part]] / copies));
  return { rows, factors, bundles: singly(rows.length) };
}

/** Calls `use` with the columns' sums of products in each of `count` resamples. The matrix is reused. */
export function resampleProducts(
  columns: Float64Array[],
  sampling: Sampling,
  count: number,
  random: Random,
  use: (products: Float64Array[]) => void,
): void {
  const { length } = columns[0];
  const { rows, factors, bundles } = partsOf(length, sampling, random);
  const cases = sampling.weights ? sum(sampling.weights) : length;
  const pairs = columns.flatMap((_, i) => columns.slice(0, i + 1).map((_column, j) => [i, j]));
  const totals: number[] = [];
  const deviations = pairs.map(([i, j]) => {
    const products = timesWeights(columns[i], columns[j]);
    const total = sum(timesWeights(products, sampling.weights));
    // A cluster brings its own size with it, while single cases keep their number.
    const centre = sampling.clusters ? 0 : total / cases;
    const byBundle = new Float64Array(bundles.count);
    for (let part = 0; part < rows.length; part++)
      byBundle[bundles.levels[part]] += factors[part] * (products[rows[part]] - centre);
    totals.push(total);
    return byBundle;
  });
  const matrix = columns.map(() => new Float64Array(columns.length));
  const extra = new Float64Array(bundles.count);
  withDesign(
    deviations,
    (design) => {
      for (let resample = 0; resample < count; resample++) {
        extra.fill(-1);
        for (let draw = 0; draw < extra.length; draw++) extra[below(random, extra.length)]++;
        const changes = design.dots(extra);
        pairs.forEach(([i, j], at) => (matrix[i][j] = matrix[j][i] = totals[at] + changes[at]));
        use(matrix);
      }
    },
    unscaled(pairs.length),
  );
}
