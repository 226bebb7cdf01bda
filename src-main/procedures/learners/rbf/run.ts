import { message, sentenceIf } from '@shared/locales/text';
import type { radial } from '@shared/procedures/learners/rbf/declaration';
import { runLearner } from '../../common/run-learner';
import type { Procedure } from '../../procedure';
import { centresTable, tunedParts, withPlainScaling } from '../parts';

export const run: Procedure<typeof radial> = (table, options, context) =>
  runLearner(
    options.method,
    table,
    (options.width ?? options.radius) === null ? options : withPlainScaling(options),
    context,
    () => ({
      candidates: [options],
      targetScaling: 'zscore',
      present({ study, model }) {
        const { details } = study.final.chosen;
        const centres = model.predictor.kind === 'radial' ? model.predictor.centres : undefined;
        const pruned = 'pruned' in details ? details.pruned : undefined;
        return tunedParts(study, {
          blocks: centres && [centresTable(model, centres)],
          measures: centres && { units: centres.length },
          methods: [
            message(`radial.how.${options.method}`, {
              centres: message(`radial.centres.${options.centres}`),
              widths: options.width === null ? message(`radial.widths.${options.widths}`) : String(options.width),
              shape: message(`radial.shape.${options.shape}`),
              weights: message(`radial.weights.${options.weights}`),
            }),
            ...sentenceIf(pruned !== undefined, 'radial.pruned', { count: Number(pruned) }),
          ],
        });
      },
    }),
  );
