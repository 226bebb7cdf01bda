import { categoryLabels, type Model } from '@main/modelling/model';
import { message } from '@shared/locales/text';
import type { TableBlock } from '@shared/output/blocks';
import type { neighbours } from '@shared/procedures/learners/neighbours/declaration';
import { runLearner } from '../../common/run-learner';
import type { Procedure } from '../../procedure';
import { centresTable, tunedParts } from '../parts';

/** The classes' means, which both the template and the membership classifier keep in the order of the classes. */
function templatesTable(model: Model): TableBlock[] {
  const { predictor } = model;
  const centres = predictor.kind === 'radial' ? predictor.centres : predictor.kind === 'cases' ? predictor.points : [];
  const labels = model.task === 'classification' ? categoryLabels(model.targets[0]) : [];
  return centres.length === labels.length
    ? [{ ...centresTable(model, centres, labels), title: message('neighbours.templates') }]
    : [];
}

export const run: Procedure<typeof neighbours> = (table, options, context) =>
  runLearner(options.method, table, options, context, () => ({
    candidates: [options],
    present: ({ study, model }) =>
      tunedParts(study, {
        methods: [message(`neighbours.how.${options.method === 'knn' ? options.weighting : options.method}`)],
        blocks: options.method === 'knn' ? [] : templatesTable(model),
      }),
  }));
