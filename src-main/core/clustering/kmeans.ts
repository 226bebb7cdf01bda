import { indexOfLeast, rowOf, type Matrix } from '../algebra/matrix';
import { Points } from '../distance/points';
import { totalVariance } from '../distance/rows';
import { withKernels, type Precision } from '../kernels/kernels';
import { createRandom, deriveSeed } from '../random';
import { CentreSearch } from './centre-search';
import { starts, type StartName } from './starts';

const MOST_ITERATIONS = 300;
/** Of a variable's variance: the centres' total squared move at which iteration ends. */
const TOLERANCE = 1e-4;

export interface KMeansSettings {
  clusters: number;
  restarts: number;
  start: StartName;
  seed: number;
  precision?: Precision;
}

export interface KMeansRun {
  centres: number[][];
  inertia: number;
  iterations: number;
}

/** Queues the rows whose nearest centre may have changed, by Hamerly's bounds, and returns how many. */
function queueDoubtful({ nearest, first, second, queue, rowCount }: CentreSearch, moves: Float64Array): number {
  const [largest, next = 0] = moves.toSorted().reverse();
  const others = moves.map((move) => (move === largest ? next : largest));
  let count = 0;
  for (let row = 0; row < rowCount; row++) {
    const own = nearest[row];
    const upper = (first[row] += moves[own]);
    const lower = (second[row] -= others[own]);
    queue[count] = row;
    count += +(upper > lower);
  }
  return count;
}

function searchAll(search: CentreSearch, centres: number[][]): void {
  for (let row = 0; row < search.rowCount; row++) search.queue[row] = row;
  search.run(centres);
}

/** Lloyd's iteration. A cluster that empties starts again at the row that is served worst. */
function lloyd(search: CentreSearch, filled: Matrix, centres: number[][], tolerance: number): KMeansRun {
  const { nearest, queue, recordSize, rowCount } = search;
  const sums = new Float64Array(centres.length * recordSize);
  const sizes = new Int32Array(centres.length);
  const counted = new Int32Array(rowCount).fill(-1);
  const moves = new Float64Array(centres.length);
  let iterations = 0;
  searchAll(search, centres);
  for (
    let count = rowCount;
    iterations < MOST_ITERATIONS;
    search.run(centres, (count = queueDoubtful(search, moves)))
  ) {
    iterations++;
    for (let i = 0; i < count; i++) {
      const row = queue[i];
      const from = counted[row];
      if (from === nearest[row]) continue;
      if (from >= 0) {
        search.tally(sums, from, row, -1);
        sizes[from]--;
      }
      search.tally(sums, (counted[row] = nearest[row]), row);
      sizes[nearest[row]]++;
    }
    centres.forEach(
      (centre, index) => (moves[index] = Math.sqrt(search.moveToMean(centre, sums, index * recordSize).squared)),
    );
    const empty = sizes.indexOf(0);
    if (empty >= 0 && iterations <= 2 * centres.length) {
      searchAll(search, centres);
      centres[empty] = rowOf(filled, indexOfLeast(search.first.map((distance) => -distance)));
      moves[empty] = Infinity;
    }
    if (moves.reduce((sum, move) => sum + move * move, 0) <= tolerance) break;
  }
  searchAll(search, centres);
  let inertia = 0;
  for (let row = 0; row < rowCount; row++) inertia += search.first[row] ** 2;
  return { centres, inertia, iterations };
}

/** Every restart, in order. x should be about centred, and may have gaps. `carryOn` is asked after each. */
export function kMeansRuns(
  x: Matrix,
  settings: KMeansSettings,
  carryOn = (_run: KMeansRun): boolean => true,
): KMeansRun[] {
  const { clusters, restarts, start, seed, precision = 32 } = settings;
  const filled = x.values.includes(NaN) ? { ...x, values: x.values.map((value) => value || 0) } : x;
  const tolerance = (TOLERANCE * totalVariance(filled)) / x.columns;
  return withKernels(precision, (kernels) => {
    const search = new CentreSearch(kernels, x, clusters);
    const points = new Points(kernels, filled);
    const runs: KMeansRun[] = [];
    do {
      const random = createRandom(deriveSeed(seed, runs.length));
      const centres = kernels.workspace.scope(() => starts[start](filled, points, Math.min(clusters, x.rows), random));
      runs.push(lloyd(search, filled, centres, tolerance));
    } while (carryOn(runs.at(-1)!) && runs.length < restarts);
    return runs;
  });
}

export const bestRun = (runs: KMeansRun[]): KMeansRun => runs[indexOfLeast(runs.map(({ inertia }) => inertia))];

/** Up to `count` different centres from one k-means++ start, for learners that place units on them. */
export function quickCentres(x: Matrix, count: number, seed: number): number[][] {
  const [{ centres }] = kMeansRuns(x, { clusters: count, restarts: 1, start: 'kmeans++', seed, precision: 64 });
  return [
    ...new Map(centres.map((centre) => [centre.map((value) => Math.round(1e9 * value)).join(), centre])).values(),
  ];
}
