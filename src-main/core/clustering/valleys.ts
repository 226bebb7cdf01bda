// Whether the rows thin out between clusters. However skewed or elongated one lump is, it is never thinner between two
// places than at both of them, so the flat distribution is the no-cluster reference that is hardest to beat.
import { countBelow } from '@shared/arrays/ascending';
import { indices, joinIndices, pick, thinned } from '@shared/arrays/indices';
import { dot, indexOfLeast, mean, present, sequence } from '@shared/arrays/numbers';
import { rowsWhere } from '@shared/table/rows';
import { combineColumns } from '../algebra/design';
import { principalComponents } from '../algebra/principal-components';
import { below, createRandom, type Random } from '../random';
import { binomialLower } from '../statistics/distributions';
import { quantileOfSorted, quartilesOfSorted } from '../statistics/summary';

const SAMPLE = { cells: 100_000, fewest: 1000, most: 5000 };
/** A smaller cluster is tight by chance too often to be tested. */
export const FEWEST_IN_PEAK = 5;
/** With fewer rows, a covariance matrix bends to the very borders that are being tested. */
const WHITENING = { mostColumns: 50, rowsPerColumn: 50 };
/** Clustering draws its borders where chance left the rows thin, so a valley must be thinner than this share of flat. */
export const THIN_BY_CHANCE = 0.8;
const ROWS_FOR_STEP = 100;
const NORMAL_IQR = 1.349;

export interface Valley {
  /** The places of two neighbouring clusters. */
  between: [number, number];
  /** The rows found between them, and those expected if it were as dense there as at the sparser centre. */
  observed: number;
  expected: number;
  p: number;
}

/** The usual distance between neighbouring values if some are tied, as whole numbers and rounded figures are; else 0. */
function stepOf(values: Float64Array): number {
  const sorted = present(pick(values, thinned(indices(values.length), ROWS_FOR_STEP))).sort();
  const steps = sorted.map((value, at) => sorted[at + 1] - value).filter((step) => step > 0);
  return steps.length === 0 || steps.length === sorted.length - 1 ? 0 : steps.sort()[(steps.length - 1) >> 1];
}

/** Centres and scales the values in place. Rounding leaves gaps of its own, so `noise` spreads each over its step. */
function prepare(values: Float64Array, scale: number, noise: Float64Array): Float64Array {
  const [centre, step] = [mean(values) || mean(present(values)), stepOf(values)];
  for (let row = 0; row < values.length; row++) values[row] = (values[row] - centre + step * noise[row]) / scale || 0;
  return values;
}

/** One of each of `size` equal runs of 0 … count − 1. */
function drawPlaces(count: number, size: number, random: Random): Int32Array {
  const startOf = (run: number): number => Math.floor((run * count) / size);
  return indices(size).map((run) => startOf(run) + below(random, startOf(run + 1) - startOf(run)));
}

const centresOf = (columns: Float64Array[], members: Int32Array[]): number[][] =>
  members.map((rows) => columns.map((column) => mean(pick(column, rows))));

/** Makes the clusters round, so that the line between two centres is the one that best tells them apart. */
function whitened(columns: Float64Array[], members: Int32Array[], clusters: Int32Array): Float64Array[] {
  if (columns.length > Math.min(WHITENING.mostColumns, clusters.length / WHITENING.rowsPerColumn)) return columns;
  const centres = centresOf(columns, members);
  const residuals = columns.map((column, at) => column.map((value, row) => value - centres[clusters[row]][at]));
  const { components } = principalComponents(residuals, 'covariances');
  const axes = components.map(({ direction, variance }) => direction.map((weight) => weight / Math.sqrt(variance)));
  return axes.length > 0 ? combineColumns(columns, axes) : columns;
}

/** The links of the minimum spanning tree of the centres, from their dot products. */
function neighbouringPairs(gram: number[][]): [number, number][] {
  const joined = [0];
  const pairs: [number, number][] = [];
  while (joined.length < gram.length) {
    const links = joined.flatMap((a) => [...gram.keys()].filter((b) => !joined.includes(b)).map((b) => [a, b]));
    const [a, b] = links[indexOfLeast(links.map(([i, j]) => gram[i][i] + gram[j][j] - 2 * gram[i][j]))];
    joined.push(b);
    pairs.push(a < b ? [a, b] : [b, a]);
  }
  return pairs.sort((first, second) => first[0] - second[0] || first[1] - second[1]);
}

/**
 * The rows nearer to the line through two centres than to any third centre that lies abreast of them. The cuts run
 * parallel to the line: keeping only the two clusters' own rows would carve a waist out of flat data.
 */
function rowsAlong([a, b]: [number, number], products: Float64Array[], gram: number[][]): Int32Array {
  const fromA = (i: number, j: number): number => gram[i][j] - gram[i][a] - gram[j][a] + gram[a][a];
  const isAway = new Uint8Array(products[a].length);
  for (const c of gram.keys()) {
    const along = fromA(c, b) / fromA(b, b);
    if (c === a || c === b || !(along > 0 && along < 1)) continue;
    const across = (atA: number, atB: number, atC: number): number => atC - atA - along * (atB - atA);
    const halfway = across(gram[a][a], gram[a][b], gram[a][c]) + (fromA(c, c) - along * fromA(c, b)) / 2;
    for (let row = 0; row < isAway.length; row++)
      if (across(products[a][row], products[b][row], products[c][row]) >= halfway) isAway[row] = 1;
  }
  return rowsWhere(isAway.length, (row) => !isAway[row]);
}

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** Counts the ascending positions near each cluster's median, and between them in a window that tight clusters widen. */
function countValley(positions: Float64Array, sides: Float64Array[]): Omit<Valley, 'between'> {
  const [low, high] = sides.map((side) => {
    const [q1, , q3] = quartilesOfSorted(side.sort());
    return { middle: quantileOfSorted(side, 0.5), spread: (q3 - q1) / NORMAL_IQR };
  });
  const distance = high.middle - low.middle;
  if (!(distance > 0)) return { observed: NaN, expected: NaN, p: 1 };
  const share = clamp(low.spread / (low.spread + high.spread) || 0.5, 0.25, 0.75);
  const countIn = (from: number, to: number): number => countBelow(positions, to) - countBelow(positions, from);
  const peaks = [low, high].map(({ middle, spread }, side) => {
    const room = distance * (side ? 1 - share : share);
    const reach = clamp(1.5 * spread, room / 6, room / 3);
    const foot = clamp(2.5 * spread, room / 3, (2 * room) / 3);
    return { count: countIn(middle - reach, middle + reach), width: 2 * reach, foot };
  });
  const [from, to] = [low.middle + peaks[0].foot, high.middle - peaks[1].foot];
  const [observed, width] = [countIn(from, to), to - from];
  const chanceOf = (peakWidth: number): number => 1 / (1 + peakWidth / (THIN_BY_CHANCE * width));
  return {
    observed,
    expected: Math.min(...peaks.map((peak) => (peak.count * width) / peak.width)),
    p: Math.max(...peaks.map((peak) => binomialLower(observed, observed + peak.count, chanceOf(peak.width)))),
  };
}

/**
 * Tests each pair of neighbouring clusters, on `rowCount` of their rows. `members` lists each cluster's rows, and each
 * column is divided by its scale. There are no valleys if a cluster has too few rows.
 */
export function valleysBetween(
  columns: Float64Array[],
  scales: number[],
  members: Int32Array[],
): { valleys: Valley[]; rowCount: number } {
  const random = createRandom(1);
  const all = joinIndices(members);
  const size = clamp(Math.round(SAMPLE.cells / columns.length), SAMPLE.fewest, SAMPLE.most);
  const drawn = drawPlaces(all.length, Math.min(size, all.length), random);
  const owners = joinIndices(members.map(({ length }, cluster) => new Int32Array(length).fill(cluster)));
  const [rows, clusters] = [all, owners].map((list) => drawn.map((at) => list[at]));
  const places = indices(rows.length);
  const sampled = members.map((_, cluster) =>
    places.subarray(countBelow(clusters, cluster), countBelow(clusters, cluster + 1)),
  );
  if (sampled.some(({ length }) => length < FEWEST_IN_PEAK)) return { valleys: [], rowCount: 0 };

  const noise = sequence(rows.length + columns.length, () => random() - 0.5);
  const scaled = columns.map((column, at) => prepare(pick(column, rows), scales[at], noise.subarray(at)));
  const x = whitened(scaled, sampled, clusters);
  const centres = centresOf(x, sampled);
  const gram = centres.map((first) => centres.map((second) => dot(first, second)));
  const products = combineColumns(x, centres);
  // Among many variables each row pulls its own centre towards itself, so it is measured against the others' centre.
  clusters.forEach((cluster, row) => {
    const { length } = sampled[cluster];
    const own = x.reduce((squares, column) => squares + column[row] * column[row], 0);
    products[cluster][row] = (length * products[cluster][row] - own) / (length - 1);
  });
  const valleys = neighbouringPairs(gram).map((between) => {
    const positions = products[between[1]].map((product, row) => product - products[between[0]][row]);
    const sides = between.map((cluster) => pick(positions, sampled[cluster]));
    return { between, ...countValley(pick(positions, rowsAlong(between, products, gram)).sort(), sides) };
  });
  return { valleys, rowCount: rows.length };
}
