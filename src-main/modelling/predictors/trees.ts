import { averageOfTrees, type FlatTree } from '@main/core/trees/tree';
import { message } from '@shared/locales/text';
import { z } from '@shared/validation';
import { countOf, defineKind, type PredictorShape } from './kind';

const MOST_TREES = 1000;
/** A step down a tree takes about as long as this many products in a kernel. */
const WORK_PER_STEP = 50;

export const treeSchema = z.object({
  columns: z.array(z.int().min(-1)).min(1),
  thresholds: z.array(z.number()),
  next: z.array(z.int().min(0)),
  outputs: z.array(z.number()),
});

/** Every step leads forwards, so a prediction always ends. */
export function treeFits({ columns, thresholds, next, outputs }: FlatTree, shape: PredictorShape): boolean {
  return (
    thresholds.length === columns.length &&
    next.length === columns.length &&
    (!shape.probabilities || outputs.every((share) => share >= 0 && share <= 1 + 1e-9)) &&
    columns.every((column, node) =>
      column < 0
        ? next[node] + shape.outputs <= outputs.length
        : column < shape.inputs && next[node] > node && next[node] < columns.length,
    )
  );
}

export const sizeOfTrees = (own: { trees: FlatTree[] }): number =>
  countOf(own.trees.flatMap(({ thresholds, outputs }) => [thresholds, outputs]));

export const workOfTrees = (own: { trees: FlatTree[] }): number =>
  own.trees.reduce((sum, { columns }) => sum + WORK_PER_STEP * Math.log2(columns.length + 1), 0);

export const trees = defineKind(
  z.object({
    kind: z.literal('trees'),
    outputCount: z.int().min(1),
    trees: z.array(treeSchema).min(1).max(MOST_TREES),
  }),
  {
    predict: (own, x) => averageOfTrees(own.trees, own.outputCount, x),
    fits: (own, shape) => own.outputCount === shape.outputs && own.trees.every((tree) => treeFits(tree, shape)),
    describe: ({ trees: all }) =>
      all.length === 1
        ? message('model.tree', { count: (all[0].columns.length + 1) / 2 })
        : message('model.forest', { count: all.length }),
    size: sizeOfTrees,
    work: workOfTrees,
  },
);
