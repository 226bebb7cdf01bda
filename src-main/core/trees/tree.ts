import { indices } from '@shared/arrays/indices';
import { zeros, type Matrix } from '../algebra/matrix';

export interface Test {
  column: number;
  threshold: number;
}

export interface TreeNode {
  count: number;
  weight: number;
  /** The weight of each class, or the weighted sum of each target. */
  totals: number[];
  /** Its squared error about its mean, which for classes is its weight times Gini's impurity. */
  risk: number;
  /** A row goes to the child of the first test whose threshold it exceeds, or else to the last child. */
  tests: Test[];
  children: TreeNode[];
}

/**
 * Node i sends a row on to node i + 1 if its value in `columns[i]` exceeds `thresholds[i]`, and otherwise to
 * `next[i]`. A leaf has column −1, and its `next` is where its outputs start.
 */
export interface FlatTree {
  columns: number[];
  thresholds: number[];
  next: number[];
  outputs: number[];
}

/** A hair above halfway, so that a value exactly between goes low however a program rounds it. */
export function thresholdBetween(low: number, high: number): number {
  const middle = low + (high - low) * (0.5 + 1e-9);
  return (middle < high ? middle : low) + 0;
}

export const leafCount = ({ children }: TreeNode): number =>
  children.reduce((sum, child) => sum + leafCount(child), 0) || 1;
export const depthOf = ({ children }: TreeNode): number => Math.max(0, ...children.map((child) => 1 + depthOf(child)));

/** With `smoothing`, a leaf counts that many more rows, spread like its parent's. */
export function flatten(root: TreeNode, smoothing = 0): FlatTree {
  const flat: FlatTree = { columns: [], thresholds: [], next: [], outputs: [] };
  const add = (column: number, threshold: number, next: number): void => {
    flat.columns.push(column);
    flat.thresholds.push(threshold + 0);
    flat.next.push(next);
  };
  const smoothed = (total: number, weight: number, prior: number): number =>
    (total + smoothing * prior) / (weight + smoothing);
  const addLeaf = ({ totals, weight }: TreeNode, prior: number[]): void => {
    add(-1, 0, flat.outputs.length);
    for (let i = 0; i < totals.length; i++) flat.outputs.push(smoothed(totals[i], weight, prior[i]));
  };
  const visit = (node: TreeNode, prior: number[]): void => {
    const { tests, children, totals, weight } = node;
    if (children.length === 0) return addLeaf(node, prior);
    const own = smoothing > 0 ? totals.map((total, i) => smoothed(total, weight, prior[i])) : prior;
    for (let index = 0; index < tests.length; index++) {
      const at = flat.next.length;
      add(tests[index].column, tests[index].threshold, 0);
      visit(children[index], own);
      flat.next[at] = flat.next.length;
    }
    visit(children[tests.length], own);
  };
  visit(
    root,
    root.totals.map((total) => total / root.weight),
  );
  return flat;
}

/** In a `coded` column each category is a power of two, and a threshold is the sum of those that pass. */
export const passes = (value: number, threshold: number, isCoded: boolean): boolean =>
  isCoded ? (value & threshold) !== 0 : value > threshold;

export function sumOfTrees(trees: FlatTree[], outputCount: number, x: Matrix, coded: boolean[] = []): Matrix {
  const sum = zeros(x.rows, outputCount);
  const { rows, values } = x;
  const isCoded = Uint8Array.from({ length: x.columns }, (_, column) => Number(coded[column] ?? false));
  const [all, moving, places] = [0, 1, 2].map(() => indices(rows));
  for (const { columns, thresholds, next, outputs } of trees) {
    moving.set(all);
    places.fill(0);
    // All rows take one step at a time, by arithmetic, which is far quicker than a branch that cannot be guessed.
    for (let count = columns[0] < 0 ? 0 : rows, kept = 0; count > 0; count = kept, kept = 0) {
      for (let i = 0; i < count; i++) {
        const row = moving[i];
        const node = places[row];
        const column = columns[node];
        const value = values[column * rows + row];
        const isHigh = isCoded[column] > 0 ? +passes(value, thresholds[node], true) : +(value > thresholds[node]);
        const child = next[node] + isHigh * (node + 1 - next[node]);
        places[row] = child;
        moving[kept] = row;
        kept += 1 + (columns[child] >> 31);
      }
    }
    for (let i = 0; i < outputCount; i++)
      for (let row = 0; row < rows; row++) sum.values[i * rows + row] += outputs[next[places[row]] + i];
  }
  return sum;
}

export function averageOfTrees(trees: FlatTree[], outputCount: number, x: Matrix): Matrix {
  const average = sumOfTrees(trees, outputCount, x);
  for (let at = 0; at < average.values.length; at++) average.values[at] /= trees.length;
  return average;
}
