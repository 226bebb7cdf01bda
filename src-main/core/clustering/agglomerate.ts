import { indices } from '@shared/arrays/indices';
import type { Matrix } from '../algebra/matrix';
import { Points } from '../distance/points';
import { withKernels } from '../kernels/kernels';

export type Linkage = 'ward' | 'average' | 'complete' | 'single';

/** Each cluster is known by its first row, so `first` < `second`, and the two together are known as `first`. */
export interface Merge {
  first: number;
  second: number;
  height: number;
}

/** Lance and Williams's distance to the union of two clusters, from the distances to each. Ward's are squared. */
const UNIONS: Record<
  Linkage,
  (a: number, b: number, between: number, sizeA: number, sizeB: number, size: number) => number
> = {
  ward: (a, b, between, sizeA, sizeB, size) =>
    ((sizeA + size) * a + (sizeB + size) * b - size * between) / (sizeA + sizeB + size),
  average: (a, b, _between, sizeA, sizeB) => (sizeA * a + sizeB * b) / (sizeA + sizeB),
  complete: (a, b) => Math.max(a, b),
  single: (a, b) => Math.min(a, b),
};

/** Line i holds the distances from row i to the rows before it. */
function lowerTriangle(x: Matrix, isSquared: boolean): Float64Array[] {
  return withKernels(64, (kernels) => {
    const points = new Points(kernels, x);
    const squares = points.lines();
    return Array.from(indices(x.rows), (row) => {
      const line = (points.fromRow(x, row).squaredDistances(squares) as Float64Array).slice(0, row);
      if (!isSquared) for (let other = 0; other < row; other++) line[other] = Math.sqrt(line[other]);
      return line;
    });
  });
}

/** The merges from lowest to highest, by the nearest-neighbour chain. Ward's heights are those of R's ward.D2. */
export function agglomerate(x: Matrix, linkage: Linkage, isSquared = false): Merge[] {
  const lines = lowerTriangle(x, isSquared || linkage === 'ward');
  const distance = (a: number, b: number): number => (a > b ? lines[a][b] : lines[b][a]);
  const union = UNIONS[linkage];
  const sizes = new Float64Array(x.rows).fill(1);
  const active = [...indices(x.rows)];
  const chain: number[] = [];
  const merges: Merge[] = [];
  while (active.length > 1) {
    if (chain.length === 0) chain.push(active[0]);
    const [tip, previous = -1] = [chain.at(-1)!, chain.at(-2)];
    let [nearest, least] = [previous, previous < 0 ? Infinity : distance(tip, previous)];
    for (const other of active) {
      if (other === tip) continue;
      const gap = distance(tip, other);
      if (gap < least || nearest < 0) [nearest, least] = [other, gap];
    }
    if (nearest !== previous) {
      chain.push(nearest);
      continue;
    }
    chain.length -= 2;
    const [first, second] = [Math.min(tip, nearest), Math.max(tip, nearest)];
    active.splice(active.indexOf(second), 1);
    for (const other of active) {
      if (other === first) continue;
      // Rounding must not bring a union nearer than its parts were, or the merges could not be sorted.
      const gap = Math.max(
        least,
        union(distance(first, other), distance(second, other), least, sizes[first], sizes[second], sizes[other]),
      );
      lines[Math.max(first, other)][Math.min(first, other)] = gap;
    }
    sizes[first] += sizes[second];
    merges.push({ first, second, height: linkage === 'ward' ? Math.sqrt(least) : least });
  }
  return merges.sort((a, b) => a.height - b.height);
}

/** Each row's cluster when `count` are left, numbered by first appearance. */
export function cutTree(merges: Merge[], count: number): Int32Array {
  const clusters = new Int32Array(merges.length + 1);
  const parents = indices(clusters.length);
  for (const { first, second } of merges.slice(0, clusters.length - count)) parents[second] = first;
  let next = 0;
  parents.forEach((parent, row) => (clusters[row] = parent === row ? next++ : clusters[parent]));
  return clusters;
}
