import { columnOf, fromColumns, type Matrix } from '@main/core/algebra/matrix';
import { softmaxRows } from '@main/core/algebra/rows';
import { columnsRead, isCoded, MOST_MARKS, readColumns } from '@main/core/trees/readings';
import { sumOfTrees } from '@main/core/trees/tree';
import { message } from '@shared/locales/text';
import { MOST_BOOSTED_TREES } from '@shared/procedures/learners/boosting/declaration';
import { z } from '@shared/validation';
import { MODEL_LIMITS, numbers } from '../model-limits';
import { defineKind } from './kind';
import { sizeOfTrees, treeFits, treeSchema, workOfTrees } from './trees';

const column = z.int().min(0);
const test = z.object({ column, threshold: z.number() });

const schema = z.object({
  kind: z.literal('boosted'),
  /** The trees' columns. */
  readings: z
    .array(
      z.union([
        z.object({ column, gap: test.extend({ side: z.literal([1, -1]) }).optional() }),
        z.object({ marks: z.array(test).min(1).max(MOST_MARKS) }),
      ]),
    )
    .min(1)
    .max(2 * MODEL_LIMITS.features),
  /** The scores before any tree. Two classes have one score, the log-odds of the first; more go through a softmax. */
  base: numbers,
  classifies: z.boolean(),
  trees: z.array(treeSchema).min(1).max(MOST_BOOSTED_TREES),
});
export type BoostedPredictor = z.infer<typeof schema>;

export function boostedScores({ readings, base, trees }: BoostedPredictor, x: Matrix): Matrix {
  const scores = sumOfTrees(trees, base.length, readColumns(readings, x), readings.map(isCoded));
  base.forEach((start, output) => columnOf(scores, output).forEach((sum, row, own) => (own[row] = sum + start)));
  return scores;
}

export const boosted = defineKind(schema, {
  predict(own, x) {
    const scores = boostedScores(own, x);
    if (!own.classifies) return scores;
    return softmaxRows(scores.columns > 1 ? scores : fromColumns([scores.values, new Float64Array(x.rows)]));
  },
  fits: ({ readings, base, classifies, trees }, { inputs, outputs, probabilities }) =>
    classifies === probabilities &&
    base.length === (classifies && outputs === 2 ? 1 : outputs) &&
    readings.flatMap(columnsRead).every((own) => own < inputs) &&
    trees.every((tree) => treeFits(tree, { inputs: readings.length, outputs: base.length, probabilities: false })),
  describe: ({ trees }) => message('model.boosted', { count: trees.length }),
  size: sizeOfTrees,
  work: workOfTrees,
});
