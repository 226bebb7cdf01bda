import { columnsOf } from '@main/core/algebra/matrix';
import { depthOf, leafCount } from '@main/core/trees/tree';
import type { TreeDetails } from '@main/modelling/learners/tree';
import { outcomesOf, pool, type Outcomes } from '@main/modelling/scoring/evaluation';
import { regressionScores } from '@main/modelling/scoring/regression-scores';
import { mean } from '@shared/arrays/numbers';
import { message, sentenceIf } from '@shared/locales/text';
import type { tree } from '@shared/procedures/learners/tree/declaration';
import { runLearner, type LearnerFindings } from '../../common/run-learner';
import { percentText } from '../../common/tables';
import type { Procedure } from '../../procedure';
import { tunedParts, withPlainScaling } from '../parts';
import { rulesTable, treeChart } from './blocks';

/** How often the tree gives its teacher's class on the judged rows, or the R² of its numbers against the teacher's. */
function fidelity({ study, evaluation }: LearnerFindings<TreeDetails>): number {
  const rounds = study.scored.length > 0 ? study.scored : [study.final];
  const teacher: Outcomes = pool(
    rounds.map(({ chosen, split }) =>
      outcomesOf(study.frame, { ...chosen.model, predictor: chosen.details.teacher! }, split[evaluation.judged]),
    ),
  );
  const { classes, predicted } = evaluation.model;
  if (study.frame.task === 'classification') return mean(classes.map((own, i) => Number(own === teacher.classes[i])));
  return mean(
    columnsOf(teacher.predicted).map((column, target) => regressionScores(column, columnsOf(predicted)[target]).r2),
  );
}

export const run: Procedure<typeof tree> = (table, options, context) =>
  runLearner('tree', table, withPlainScaling(options), context, () => ({
    candidates: [options],
    targetScaling: 'zscore',
    present(findings) {
      const { study, model } = findings;
      const { root, teacher } = study.final.chosen.details;
      const size = { leaves: leafCount(root), depth: depthOf(root) };
      const agreement = teacher ? fidelity(findings) : NaN;
      return tunedParts(study, {
        leading: [treeChart(model, root), rulesTable(model, root, teacher !== undefined)],
        measures: { ...size, ...(teacher && { fidelity: agreement }) },
        methods: [
          message(`tree.how.${options.method}`),
          message(
            options.prune ? (options.method === 'cart' ? 'tree.byComplexity' : 'tree.pessimistic') : 'tree.unpruned',
          ),
          ...sentenceIf(teacher !== undefined, 'tree.summaryMethods', {
            teacher: message(`tree.summarise.${options.summarise}`),
          }),
        ],
        reading: [
          message('tree.reading', size),
          ...sentenceIf(Number.isFinite(agreement), `tree.fidelity.${model.task}`, {
            share: percentText(agreement),
          }),
        ],
      });
    },
  }));
