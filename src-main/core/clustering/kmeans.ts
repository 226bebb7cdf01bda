import { indexOfLeast, indices, rowOf, type Matrix } from '../algebra/matrix';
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

/** What Lloyd's iteration keeps for each cluster and row. */
class Tallies {
  readonly sums: Float64Array;
  readonly sizes: Int32Array;
  private readonly counted: Int32Array;
  /** Hamerly's bounds: a row keeps its centre until that cluster's drift, which only grows, passes the row's allowance. */
  private readonly drifts: Float64Array;
  private readonly allowances: Float64Array;

  constructor(
    private readonly search: CentreSearch,
    clusters: number,
  ) {
    this.sums = new Float64Array(clusters * search.recordSize);
    this.sizes = new Int32Array(clusters);
    this.drifts = new Float64Array(clusters);
    this.counted = new Int32Array(search.rowCount).fill(-1);
    this.allowances = new Float64Array(search.rowCount);
  }

  /** Takes in the search of the first `count` queued rows. */
  update(count: number): void {
    const { search, sums, sizes, counted, drifts, allowances } = this;
    const { queue, nearest, first, second } = search;
    for (let i = 0; i < count; i++) {
      const row = queue[i];
      const from = counted[row];
      const to = nearest[row];
      allowances[row] = drifts[to] + second[row] - first[row];
      if (from === to) continue;
      if (from >= 0) {
        search.tally(sums, from, row, -1);
        sizes[from]--;
      }
      search.tally(sums, (counted[row] = to), row);
      sizes[to]++;
    }
  }

  /** Queues the rows whose nearest centre may have changed, and returns how many. */
  queueDoubtful(moves: number[]): number {
    const { drifts, allowances, counted } = this;
    const { queue } = this.search;
    const [largest, next = 0] = moves.toSorted((a, b) => b - a);
    moves.forEach((move, cluster) => (drifts[cluster] += move + (move === largest ? next : largest)));
    let count = 0;
    for (let row = 0; row < counted.length; row++) {
      queue[count] = row;
      count += +(drifts[counted[row]] > allowances[row]);
    }
    return count;
  }
}

function searchAll(search: CentreSearch, centres: number[][]): number {
  search.queue.set(indices(search.rowCount));
  search.run(centres);
  return search.rowCount;
}

/** Lloyd's iteration. A cluster that empties starts again at the row that is served worst. */
function lloyd(search: CentreSearch, filled: Matrix, centres: number[][], tolerance: number): KMeansRun {
  const tallies = new Tallies(search, centres.length);
  let iterations = 0;
  for (let count = searchAll(search, centres); iterations < MOST_ITERATIONS;) {
    iterations++;
    tallies.update(count);
    const moves = centres.map((centre, index) =>
      Math.sqrt(search.moveToMean(centre, tallies.sums, index * search.recordSize).squared),
    );
    const empty = tallies.sizes.indexOf(0);
    if (empty >= 0 && iterations <= 2 * centres.length) {
      searchAll(search, centres);
      centres[empty] = rowOf(filled, indexOfLeast(search.first.map((distance) => -distance)));
      count = searchAll(search, centres);
    } else if (moves.reduce((sum, move) => sum + move * move, 0) <= tolerance) break;
    else search.run(centres, (count = tallies.queueDoubtful(moves)));
  }
  searchAll(search, centres);
  return { centres, inertia: search.first.reduce((sum, distance) => sum + distance * distance, 0), iterations };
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
