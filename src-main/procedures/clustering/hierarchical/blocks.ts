import { cutTree, type Merge } from '@main/core/clustering/agglomerate';
import { levelSizes } from '@main/core/statistics/absorb';
import { message, sentenceIf, type Text } from '@shared/locales/text';
import type { TableBlock } from '@shared/output/blocks';
import type { ChartBlock } from '@shared/output/chart';
import { keyedTable, under } from '../../common/tables';
import { clusterName } from '../cluster-blocks';

const MOST_LEAVES = 50;
const MOST_STEPS = 300;
/** The palette’s place for the trunk. The clusters take the colours before it. */
const GREY = 6;

/** Larger trees keep only their top, whose leaves are then groups of cases. `clusters` and `nameOf` go by case. */
export function dendrogram(
  merges: Merge[],
  clusters: Int32Array,
  count: number,
  nameOf: (place: number) => string,
): ChartBlock {
  const leafCount = Math.min(MOST_LEAVES, clusters.length);
  const skipped = clusters.length - leafCount;
  const top = merges.slice(skipped);
  const leaves = cutTree(merges, leafCount);
  const sizes = levelSizes({ levels: leaves, count: leafCount });
  const orders = new Map(Array.from(sizes, (_, leaf) => leaves.indexOf(leaf)).map((first) => [first, [first]]));
  for (const { first, second } of top) orders.get(first)!.push(...orders.get(second)!);
  const order = orders.get(0)!;
  const tips = new Map(order.map((first, y) => [first, { x: 0, y }]));
  const branches = top.map(({ first, second, height }, step) => {
    const [a, b] = [tips.get(first)!, tips.get(second)!];
    tips.set(first, { x: height, y: (a.y + b.y) / 2 });
    const isWithin = step < leafCount - count && count <= GREY;
    return {
      cluster: isWithin ? clusters[first] : -1,
      x: [a.x, height, height, b.x, NaN],
      y: [a.y, a.y, b.y, b.y, NaN],
    };
  });
  const names = order.map((first): Text =>
    sizes[leaves[first]] > 1 ? message('hierarchical.branch', { count: sizes[leaves[first]] }) : nameOf(first),
  );
  const [below, above] = [merges[clusters.length - count - 1]?.height ?? 0, merges[clusters.length - count]?.height];
  return {
    type: 'chart',
    id: 'dendrogram',
    title: message('hierarchical.dendrogram'),
    x: { title: message('hierarchical.height') },
    y: { title: '', names, reversed: true, range: [-1, leafCount] },
    guides: count > 1 ? [{ along: 'x', at: (below + above) / 2 }] : [],
    series: [...Map.groupBy(branches, ({ cluster }) => cluster)]
      .sort(([a], [b]) => a - b)
      .map(([cluster, own]) => ({
        mark: 'line',
        ...(cluster < 0 ? { colour: GREY } : { name: clusterName(cluster), colour: cluster }),
        x: own.flatMap(({ x }) => x),
        y: own.flatMap(({ y }) => y),
      })),
    notes: sentenceIf(skipped > 0, 'hierarchical.topOnly', { count: leafCount }),
  };
}

/** For Ward's method, SPSS's coefficient is the sum of squares within the clusters. */
export function scheduleTable(merges: Merge[], nameOf: (place: number) => string, isWard: boolean): TableBlock {
  let within = 0;
  const rows = merges.map(({ first, second, height }, step) => ({
    step: step + 1,
    joined: [first, second].map(nameOf),
    height,
    within: (within += height ** 2 / 2),
    left: merges.length - step,
  }));
  return keyedTable(
    'schedule',
    'hierarchical.schedule',
    {
      step: 'step',
      joined: under('hierarchical.joined', { label: '1' }, { label: '2' }),
      height: message('hierarchical.height'),
      within: isWard && message('hierarchical.within'),
      left: message('hierarchical.left'),
    },
    rows.slice(-MOST_STEPS),
    { folded: true, notes: sentenceIf(rows.length > MOST_STEPS, 'hierarchical.lastSteps', { count: MOST_STEPS }) },
  );
}
