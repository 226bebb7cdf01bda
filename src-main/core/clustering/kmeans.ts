import { indexOfGreatest, indexOfLeast } from '@shared/arrays/numbers';
import { rowOf, type Matrix } from '../algebra/matrix';
import { Points } from '../distance/points';
import { totalVariance } from '../distance/rows';
import { withKernels, type Precision } from '../kernels/kernels';
import { createRandom, deriveSeed } from '../random';
import { CentreSearch } from './centre-search';
import { starts, type StartName } from './starts';

const MOST_ITERATIONS = 300;
/** Iteration ends when the centres' total squared move is below this share of a variable's variance. */
const TOLERANCE = 1e-4;
/** A restart is given up if this many more iterations at its present pace would not reach the best so far. */
const PATIENCE = 100;

export interface KMeansSettings {
  clusters: number;
  restarts: number;
  start: StartName;
  seed: number;
  precision?: Precision;
  /** Even restarts that have fallen hopelessly behind run to the end. */
  finishesAll?: boolean;
}

export interface KMeansRun {
  centres: number[][];
  inertia: number;
  iterations: number;
}

/** A row's state in the bounds kernels, in 32-bit words. The first is its cluster. */
const STATE_WORDS = 6;

/** Lloyd's iteration, searching only rows that are in doubt. An empty cluster starts again at the worst served row. */
function lloyd(
  search: CentreSearch,
  filled: Matrix,
  centres: number[][],
  tolerance: number,
  toBeat: number,
): KMeansRun {
  const { kernels, rowCount, recordSize, queue } = search;
  const { doubtfulRows, renewBounds } = kernels.raw;
  const sums = new Float64Array(centres.length * recordSize);
  const sizes = new Int32Array(centres.length);
  const states = kernels.integers(STATE_WORDS * rowCount).fill(-1);
  const changes = kernels.integers(2 * rowCount);
  const travels = kernels.workspace.allocate<Float64Array>(Float64Array, 2 * centres.length);
  const [statesAt, changesAt, travelsAt, queueAt] = [states, changes, travels, queue].map((own) => own.byteOffset);
  const reassign = (start: number, count: number, foundAt: number, stride: number): void => {
    const changed = renewBounds(changesAt, statesAt, travelsAt, queueAt + 4 * start, foundAt, count, stride);
    for (let i = 0; i < changed; i++) {
      const row = changes[2 * i];
      const from = changes[2 * i + 1];
      search.tally(sums, states[STATE_WORDS * row], row);
      sizes[states[STATE_WORDS * row]]++;
      if (from < 0) continue;
      search.tally(sums, from, row, -1);
      sizes[from]--;
    }
  };

  let iterations = 0;
  let previous = Infinity;
  for (let count = search.queueAll(); iterations < MOST_ITERATIONS;) {
    iterations++;
    search.search(centres, count, reassign);
    const moves = centres.map((centre, index) =>
      Math.sqrt(search.moveToMean(centre, sums, index * recordSize).squared),
    );
    const empty = sizes.indexOf(0);
    if (empty >= 0 && iterations <= 2 * centres.length) {
      search.run(centres);
      centres[empty] = rowOf(filled, indexOfGreatest(search.first));
      count = rowCount;
      continue;
    }
    if (moves.reduce((sum, move) => sum + move * move, 0) <= tolerance) break;
    const inertia = centres.reduce((sum, centre, index) => sum + search.scatter(centre, sums, index * recordSize), 0);
    if (inertia - toBeat > PATIENCE * (previous - inertia)) return { centres, inertia, iterations };
    previous = inertia;
    const [largest, next = 0] = moves.toSorted((a, b) => b - a);
    moves.forEach((move, cluster) => {
      travels[2 * cluster] += move;
      travels[2 * cluster + 1] += move + (move === largest ? next : largest);
    });
    count = doubtfulRows(queueAt, statesAt, rowCount, travelsAt);
  }
  search.run(centres);
  return { centres, inertia: search.first.reduce((sum, distance) => sum + distance * distance, 0), iterations };
}

/** Every restart, in order. x should be about centred, and may have gaps. `carryOn` is asked after each. */
export function kMeansRuns(
  x: Matrix,
  settings: KMeansSettings,
  carryOn = (_run: KMeansRun): boolean => true,
): KMeansRun[] {
  const { clusters, restarts, start, seed, precision = 32 } = settings;
  const filled = withGapsAtMean(x);
  const tolerance = (TOLERANCE * totalVariance(filled)) / x.columns;
  return withKernels(precision, (kernels) => {
    const search = new CentreSearch(kernels, x, clusters);
    const points = new Points(kernels, filled);
    const runs: KMeansRun[] = [];
    do {
      const random = createRandom(deriveSeed(seed, runs.length));
      const centres = kernels.workspace.scope(() => starts[start](filled, points, Math.min(clusters, x.rows), random));
      const toBeat = settings.finishesAll ? Infinity : Math.min(...runs.map(({ inertia }) => inertia));
      runs.push(kernels.workspace.scope(() => lloyd(search, filled, centres, tolerance, toBeat)));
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

export const withGapsAtMean = (x: Matrix): Matrix =>
  x.values.includes(NaN) ? { ...x, values: x.values.map((value) => value || 0) } : x;
