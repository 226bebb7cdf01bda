import type { NetworkSettings, TrainerChoice } from '@main/modelling/learners/network/settings';
import { tunesDecay } from '@main/modelling/learners/network/single';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import { isSingleNetwork, TRAINERS_USING, type network } from '@shared/procedures/learners/network/declaration';
import type { Scaling } from '@shared/procedures/modelling-options';
import { runLearner } from '../../common/run-learner';
import type { Procedure } from '../../procedure';
import { joinParts } from '../parts';
import { searchParts } from '../swarm-parts';
import { candidatesFor, stopsEarly } from './candidates';
import {
  informationTable,
  ingredientsTable,
  lossName,
  performanceCurve,
  restartsTable,
  searchBlocks,
} from './training-blocks';
import { connectionsTable, weightTables } from './weight-blocks';
import { networkMethods } from './write-up';

const SWARM_REPEATS = 10;

/** A sigmoid output can only reach targets in its range, and the decays that tuning tries suit a unit variance. */
function targetScaling(settings: NetworkSettings, scaling: Scaling, rowCount: number): Scaling {
  const { outputActivation } = settings;
  if (outputActivation === 'logsig') return scaling === 'unit' ? scaling : 'narrow';
  if (outputActivation === 'tansig') return scaling === 'auto' || scaling === 'zscore' ? 'symmetric' : scaling;
  return !isSingleNetwork(settings) || tunesDecay(settings, rowCount) ? 'zscore' : scaling;
}

function unusedSettings(settings: NetworkSettings, trainer: TrainerChoice): Message[] {
  return (['learningRate', 'batchSize'] as const)
    .filter((name) => settings[name] !== null && !TRAINERS_USING[name].some((own) => own === trainer))
    .map((name) =>
      message('network.unusedSetting', {
        name: message(`network.${name}`),
        trainer: message(`network.trainer.${trainer}`),
      }),
    );
}

export const run: Procedure<typeof network> = (table, options, context) =>
  runLearner('network', table, options, context, (frame) => {
    const candidates = candidatesFor(frame, options, options.restarts);
    return {
      candidates,
      stopsEarly: stopsEarly(options, frame.rows.length),
      targetScaling: targetScaling(options, options.scaling, frame.rows.length),
      reshapes: !isSingleNetwork(options),
      async present({ study, model }) {
        const { details } = study.final.chosen;
        const repeats = options.searchRepeats ?? (options.swarm === 'off' ? 0 : SWARM_REPEATS);
        const own = {
          explanations: options.explain.includes('connections') ? [connectionsTable(study)] : [],
          blocks: [
            informationTable(study),
            ...searchBlocks(study, candidates),
            ...performanceCurve(study),
            ...restartsTable(study, options.restarts),
            ...ingredientsTable(study),
            ...weightTables(model),
          ],
          methods: networkMethods(study, candidates),
          measures: { epochs: details.epochs },
          warnings: [
            ...unusedSettings(options, details.trainer),
            ...sentenceIf(details.reason === 'diverged', 'network.diverged'),
          ],
        };
        return joinParts(own, await searchParts(study, { repeats, rival: 'restarts', loss: lossName(study) }, context));
      },
    };
  });
