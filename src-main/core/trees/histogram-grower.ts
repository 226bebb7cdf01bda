import { countBelow } from '@shared/arrays/ascending';
import { pick, thinned } from '@shared/arrays/indices';
import { columnsOf, type Matrix } from '../algebra/matrix';
import type { Kernels, Vector } from '../kernels/kernels';
import { MOST_MARKS } from './readings';
import { thresholdBetween, type FlatTree } from './tree';

export const MOST_BINS = 256;
const MOST_SORTED = 50_000;
const NODE = 4;

export interface TreeShape {
  /** How many columns are drawn for each split. */
  tried: number;
  smallestLeaf: number;
  /** A column's bins are merged into about this many cells, whose borders move at random from node to node. */
  cells: number;
  /** Added to each side's weight in the gain. */
  penalty: number;
}

/** For each border between bins: the training values on its two sides, and its threshold. */
type Edges = Record<'below' | 'above' | 'thresholds', number[]>;

/** Between all the values if they are few, and otherwise at even shares of the rows. */
function edgesOf(sorted: Float64Array): Edges {
  const rises: number[] = [];
  for (let i = 1; i < sorted.length; i++) if (sorted[i] > sorted[i - 1]) rises.push(i);
  const places: number[] = [];
  for (let rise = 0, last = 0; rise < rises.length && places.length < MOST_BINS - 1; rise++) {
    const left = MOST_BINS - places.length;
    if (rises.length - rise < left || rises[rise] - last >= (sorted.length - last) / left)
      places.push((last = rises[rise]));
  }
  const [below, above] = [1, 0].map((back) => places.map((place) => sorted[place - back]));
  return { below, above, thresholds: below.map((low, edge) => thresholdBetween(low, above[edge])) };
}

/** Grows the trees of a forest or of boosting, one at a time, on columns that it has cut into bins. */
export class HistogramGrower {
  /** For each row of x: 1, its weight, and then its weight times each output. The caller fills in all but the first. */
  readonly records: Vector;
  readonly recordSize: number;
  /** The rows of the next tree. Growing it puts them in the order of their leaves. */
  readonly rows: Int32Array;
  nodeCount = 0;
  /** By column; none for one that holds categories. */
  private readonly edges: (Edges | undefined)[];
  private readonly plan: Int32Array;
  private readonly scales: Int32Array;
  private readonly nodes: Int32Array;
  private readonly leaves: Int32Array;
  private penalty = 0;

  /** `kernels` are of single precision. The bins suit `training`, and a `coded` column holds categories as powers of two. */
  constructor(
    readonly kernels: Kernels,
    x: Matrix,
    training: Int32Array,
    outputCount: number,
    coded: boolean[] = [],
  ) {
    const bins = kernels.workspace.allocate<Uint8Array>(Uint8Array, x.values.length);
    const sample = thinned(training, MOST_SORTED);
    this.edges = columnsOf(x).map((column, index) => {
      const edges = coded[index] ? undefined : edgesOf(pick(column, sample).sort());
      for (let row = 0, at = index * x.rows; row < x.rows; row++)
        bins[at + row] = edges ? countBelow(edges.thresholds, column[row]) : 31 - Math.clz32(column[row]);
      return edges;
    });
    const size = (this.recordSize = 4 * Math.ceil((2 + outputCount) / 4));
    this.records = kernels.vector(x.rows * size);
    for (let row = 0; row < x.rows; row++) this.records[row * size] = 1;
    this.rows = kernels.integers(x.rows + 1);
    this.leaves = kernels.integers(x.rows);
    this.scales = kernels.integers(x.columns);
    this.nodes = kernels.integers(2 * NODE * x.rows);
    const lastBins = kernels.integers(x.columns);
    lastBins.set(this.edges.map((edges) => edges?.thresholds.length ?? MOST_MARKS));
    const [order, spare] = [x.columns, x.rows].map((count) => kernels.integers(count).byteOffset);
    const [centred, histogram] = [x.rows, MOST_BINS].map((count) => kernels.vector(count * size).byteOffset);
    const fields = [
      [bins.byteOffset, x.rows, x.columns, this.scales.byteOffset, lastBins.byteOffset, order],
      [this.records.byteOffset, 4 * size, outputCount],
      [centred, histogram, spare, this.nodes.byteOffset],
    ].flat();
    this.plan = kernels.integers(fields.length + 3);
    this.plan.set(fields);
  }

  shape({ tried, smallestLeaf, cells, penalty }: TreeShape): void {
    this.plan.set([tried, smallestLeaf], this.plan.length - 3);
    this.edges.forEach((edges, column) => {
      this.scales[column] = edges
        ? Math.min(MOST_BINS, Math.ceil((MOST_BINS * cells) / (edges.thresholds.length + 1)))
        : 0;
    });
    this.penalty = penalty;
  }

  /** Grows a tree on the first `count` of `rows`. */
  grow(count: number, depth: number, seed: number): void {
    this.plan[this.plan.length - 1] = depth;
    this.nodeCount = this.kernels.raw.growTree(this.plan.byteOffset, this.rows.byteOffset, count, this.penalty, seed);
  }

  /** For every row of x, the node of the last tree at which it ends. */
  findLeaves(): Int32Array {
    this.kernels.raw.findLeaves(this.plan.byteOffset, this.rows.byteOffset, this.leaves.byteOffset);
    return this.leaves;
  }

  /**
   * The last tree. `addLeaf` gets a leaf's node and its stretch of `rows`, and returns where its outputs start. With
   * `isCentred` a threshold lies halfway between its node's own rows, and may part other rows otherwise than `findLeaves`.
   */
  flatten(
    addLeaf: (outputs: number[], node: number, first: number, end: number) => number,
    isCentred = false,
  ): FlatTree {
    const { nodes, nodeCount, edges } = this;
    const tree: FlatTree = { columns: [], thresholds: [], next: [], outputs: [] };
    for (let node = 0, at = 0; node < nodeCount; node++, at += NODE) {
      const column = nodes[at];
      const cut = nodes[at + 1];
      tree.columns.push(column);
      const own = column < 0 ? undefined : edges[column];
      const range = nodes[at + 3];
      if (own && isCentred) tree.thresholds.push(thresholdBetween(own.below[range & 255], own.above[range >> 8]));
      else tree.thresholds.push(column < 0 ? 0 : (own?.thresholds[cut] ?? cut));
      tree.next.push(column < 0 ? addLeaf(tree.outputs, node, nodes[at + 2], nodes[at + 3]) : nodes[at + 2]);
    }
    return tree;
  }
}
