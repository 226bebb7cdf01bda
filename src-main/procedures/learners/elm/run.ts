import { message, sentenceIf } from '@shared/locales/text';
import type { elm } from '@shared/procedures/learners/elm/declaration';
import { runLearner } from '../../common/run-learner';
import type { Procedure } from '../../procedure';
import { joinParts, tunedParts, withPlainScaling } from '../parts';
import { settingsSearchParts } from '../swarm-parts';

export const run: Procedure<typeof elm> = (table, options, context) =>
  runLearner(
    options.kernel === 'rbf' ? 'kelm' : 'elm',
    table,
    options.gamma === null ? options : withPlainScaling(options),
    context,
    () => ({
      candidates: [options],
      targetScaling: 'zscore',
      async present({ study, model: { predictor, task } }) {
        const count = predictor.kind === 'radial' ? predictor.centres.length : Infinity;
        const methods = [
          message(options.kernel === 'rbf' ? 'elm.kernelMethods' : 'elm.plainMethods', {
            activation: options.activation,
          }),
          ...sentenceIf(count < study.final.split.train.length, 'elm.reducedMethods', { count }),
          ...sentenceIf(task === 'classification', 'elm.classMethods'),
        ];
        return joinParts(tunedParts(study, { methods }), await settingsSearchParts(study, options, context));
      },
    }),
  );
