import type { Matrix } from '../algebra/matrix';
import type { Cases } from '../network/case-blocks';
import { rankColumns, sortByLevel, type RankedColumn } from './ranked-columns';
import { thresholdBetween, type Test, type TreeNode } from './tree';

export interface Split {
  tests: Test[];
  gain: number;
}

export interface Growth {
  smallestLeaf: number;
  depth: number;
  /** The tests that split a node. An empty list makes it a leaf. */
  choose(rows: Int32Array, node: TreeNode): Test[];
}

/** Rounding leaves this much of a pure node's risk, relative to its weight. */
const PURE = 1e-12;

const HISTOGRAM = { cells: 16_384, cellsPerRow: 8 };

export const xLogX = (value: number): number => (value > 1e-12 ? value * Math.log2(value) : 0);
const square = (value: number): number => value * value;

/** Grows single trees that are read by people, with exact cuts and any number of branches. */
export class Grower {
  readonly x: Matrix;
  /** How much each row counts in the tree being grown. */
  readonly weights: Float64Array;
  private readonly targets: Float64Array;
  private readonly classes: Int32Array;
  private readonly ranked: RankedColumn[];
  private readonly sorted: Int32Array;
  private readonly counts: Int32Array;
  private readonly below: Float64Array;
  private readonly histogram = new Float64Array(HISTOGRAM.cells);

  constructor(
    private readonly cases: Cases,
    readonly classCount: number,
    rows: Int32Array,
  ) {
    this.x = cases.x;
    this.targets = cases.y.values;
    this.classes = Int32Array.from(classCount > 0 ? cases.y.values : []);
    this.weights = new Float64Array(cases.x.rows);
    this.ranked = rankColumns(cases.x, rows);
    this.sorted = new Int32Array(rows.length);
    this.counts = new Int32Array(rows.length + 1);
    this.below = new Float64Array(classCount || cases.y.columns);
  }

  /** A row that is drawn twice counts double. */
  grow(drawn: Int32Array, growth: Growth): TreeNode {
    const { weights } = this;
    weights.fill(0);
    const rows = drawn.filter((row) => {
      const isNew = weights[row] === 0;
      weights[row] += this.cases.weights?.[row] ?? 1;
      return isNew;
    });
    const visit = (own: Int32Array, depth: number): TreeNode => {
      const node = this.leafOf(own);
      if (depth >= growth.depth || own.length < 2 * growth.smallestLeaf || node.risk <= PURE * node.weight) return node;
      node.tests = growth.choose(own, node);
      if (node.tests.length > 0) node.children = this.divide(own, node.tests).map((part) => visit(part, depth + 1));
      return node;
    };
    return visit(rows, 0);
  }

  leafOf(rows: Int32Array): TreeNode {
    const { weights, classes, targets, classCount, x } = this;
    const totals = new Array<number>(this.below.length).fill(0);
    let weight = 0;
    let squares = 0;
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i];
      weight += weights[row];
      if (classCount > 0) totals[classes[row]] += weights[row];
      for (let target = 0; classCount === 0 && target < totals.length; target++) {
        const value = targets[target * x.rows + row];
        totals[target] += weights[row] * value;
        squares += weights[row] * value * value;
      }
    }
    let risk = classCount > 0 ? weight : squares;
    for (let i = 0; i < totals.length; i++) risk -= (totals[i] * totals[i]) / weight;
    return { count: rows.length, weight, totals, risk, tests: [], children: [] };
  }

  /** Reorders the rows, and returns each child's. */
  divide(rows: Int32Array, tests: Test[]): Int32Array[] {
    const { values, rows: stride } = this.x;
    let start = 0;
    const parts = tests.map(({ column, threshold }) => {
      const from = start;
      for (let i = start; i < rows.length; i++) {
        const row = rows[i];
        rows[i] = rows[start];
        rows[start] = row;
        start += +(values[column * stride + row] > threshold);
      }
      return rows.subarray(from, start);
    });
    parts.push(rows.subarray(start));
    return parts;
  }

  /** The cut of one column that most lowers the risk, or the entropy in bits times weight. */
  bestCut(
    rows: Int32Array,
    node: TreeNode,
    column: number,
    smallestLeaf: number,
    byEntropy = false,
  ): Split | undefined {
    const { sorted, weights, classes, targets, below, classCount } = this;
    const { levels, distinct } = this.ranked[column];
    const { totals, weight } = node;
    if (
      !byEntropy &&
      distinct.length * (below.length + 2) <= Math.min(HISTOGRAM.cells, HISTOGRAM.cellsPerRow * rows.length)
    )
      return this.cutOfHistogram(rows, node, column, smallestLeaf);
    sortByLevel(this.ranked[column], rows, sorted, this.counts);
    const last = levels[sorted[rows.length - 1]];
    if (levels[sorted[0]] === last) return undefined;
    let left = 0;
    let right = 0;
    let leftWeight = 0;
    for (let i = 0; i < below.length; i++) {
      below[i] = 0;
      right += byEntropy ? xLogX(totals[i]) : square(totals[i]);
    }
    const whole = byEntropy ? right - xLogX(weight) : right / weight;
    let best = -Infinity;
    let place = -1;
    for (let i = 0, level = levels[sorted[0]]; level < last && i < rows.length - smallestLeaf; i++) {
      const row = sorted[i];
      const own = weights[row];
      leftWeight += own;
      for (let target = 0; target < (classCount > 0 ? 1 : below.length); target++) {
        const slot = classCount > 0 ? classes[row] : target;
        const amount = classCount > 0 ? own : own * targets[target * weights.length + row];
        const before = below[slot];
        const rest = totals[slot] - before;
        below[slot] = before + amount;
        left += byEntropy ? xLogX(before + amount) - xLogX(before) : amount * (2 * before + amount);
        right += byEntropy ? xLogX(rest - amount) - xLogX(rest) : amount * (amount - 2 * rest);
      }
      const following = levels[sorted[i + 1]];
      if (following === level) continue;
      level = following;
      const score = byEntropy
        ? left + right - xLogX(leftWeight) - xLogX(weight - leftWeight)
        : left / leftWeight + right / (weight - leftWeight);
      if (score <= best || i + 1 < smallestLeaf) continue;
      best = score;
      place = i;
    }
    return place < 0
      ? undefined
      : this.cutBetween(column, levels[sorted[place]], levels[sorted[place + 1]], best - whole);
  }

  /** The same cut without sorting, for a column with few levels: each holds a count, a weight and its totals. */
  private cutOfHistogram(
    rows: Int32Array,
    { totals, weight }: TreeNode,
    column: number,
    smallestLeaf: number,
  ): Split | undefined {
    const { histogram, weights, classes, targets, below, classCount } = this;
    const { levels, distinct } = this.ranked[column];
    const size = below.length + 2;
    for (let at = 0; at < distinct.length * size; at++) histogram[at] = 0;
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i];
      const at = levels[row] * size;
      histogram[at]++;
      histogram[at + 1] += weights[row];
      if (classCount > 0) histogram[at + 2 + classes[row]] += weights[row];
      else
        for (let target = 2; target < size; target++)
          histogram[at + target] += weights[row] * targets[(target - 2) * weights.length + row];
    }
    let best = -Infinity;
    let low = -1;
    let high = -1;
    let previous = -1;
    let count = 0;
    let leftWeight = 0;
    let whole = 0;
    for (let i = 0; i < below.length; i++) {
      below[i] = 0;
      whole += square(totals[i]) / weight;
    }
    for (let level = 0, at = 0; count <= rows.length - smallestLeaf; level++, at += size) {
      if (histogram[at] === 0) continue;
      let left = 0;
      let right = 0;
      for (let i = 0; i < below.length; i++) {
        left += square(below[i]);
        right += square(totals[i] - below[i]);
        below[i] += histogram[at + 2 + i];
      }
      const score = count < smallestLeaf ? -Infinity : left / leftWeight + right / (weight - leftWeight);
      if (score > best) {
        best = score;
        low = previous;
        high = level;
      }
      previous = level;
      count += histogram[at];
      leftWeight += histogram[at + 1];
    }
    return low < 0 ? undefined : this.cutBetween(column, low, high, best - whole);
  }

  private cutBetween(column: number, lowLevel: number, highLevel: number, gain: number): Split {
    const low = this.ranked[column].distinct[lowLevel];
    const high = this.ranked[column].distinct[highLevel];
    return { tests: [{ column, threshold: thresholdBetween(low, high) }], gain };
  }
}
