import { asKind } from '@main/modelling/predictors';
import { supportCount } from '@main/modelling/predictors/svm';
import { sentenceIf } from '@shared/locales/text';
import type { svm } from '@shared/procedures/learners/svm/declaration';
import { runLearner } from '../../common/run-learner';
import type { Procedure } from '../../procedure';
import { joinParts, tunedParts, withPlainScaling } from '../parts';
import { settingsSearchParts } from '../swarm-parts';

export const run: Procedure<typeof svm> = (table, options, context) =>
  runLearner('svm', table, options.gamma === null ? options : withPlainScaling(options), context, () => ({
    candidates: [options],
    targetScaling: 'zscore',
    present: async ({ study, model }) =>
      joinParts(
        tunedParts(study, {
          measures: { supportVectors: supportCount(asKind('svm', model.predictor)) },
          methods: sentenceIf(model.task === 'classification', 'svm.classMethods'),
          warnings: sentenceIf(!study.final.chosen.details.converged && !study.stopped, 'svm.unconverged'),
        }),
        await settingsSearchParts(study, options, context),
      ),
  }));
