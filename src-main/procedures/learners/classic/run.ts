import { message } from '@shared/locales/text';
import type { classic } from '@shared/procedures/learners/classic/declaration';
import { runLearner } from '../../common/run-learner';
import type { Procedure } from '../../procedure';
import { weightTables } from '../network/weight-blocks';
import { centresTable, epochChart, tunedParts } from '../parts';

export const run: Procedure<typeof classic> = (table, options, context) =>
  runLearner(options.method, table, options, context, () => ({
    candidates: [options],
    present({ study, model }) {
      const { details } = study.final.chosen;
      const { predictor } = model;
      const centres =
        predictor.kind === 'cases' ? predictor.points : predictor.kind === 'hopfield' && predictor.profiles;
      const blocks = centres ? [centresTable(model, centres)] : weightTables(model);
      const methods = [
        message(`classic.how.${options.method}`, {
          rule: message(`classic.rule.${options.rule}`),
          storage: message(`hopfield.storage.${options.storage}`),
        }),
      ];
      if (!('mistakes' in details)) return tunedParts(study, { blocks, methods });
      const { mistakes } = details;
      return tunedParts(study, {
        blocks: [epochChart(message('classic.mistakes'), mistakes), ...blocks],
        methods,
        measures: { epochs: mistakes.length },
        reading: [
          message(mistakes.at(-1) === 0 ? 'classic.separated' : 'classic.notSeparated', { count: mistakes.length }),
        ],
      });
    },
  }));
