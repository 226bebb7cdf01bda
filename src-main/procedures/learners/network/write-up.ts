// How the network that is kept was shaped and trained, from the record of its fit.
import { architectureOf, shapeText, type Network } from '@main/core/network/architecture';
import { swarmReach, type Run } from '@main/modelling/learners/network/run-trainer';
import type { NetworkDetails, NetworkSettings, TrainerChoice } from '@main/modelling/learners/network/settings';
import { asKind, kindOf } from '@main/modelling/predictors';
import { tuningMethod } from '@main/modelling/report/write-up';
import type { Study } from '@main/modelling/study';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import { percentText, settingText } from '@shared/output/format-number';
import { titleOf } from '@shared/table/variable';
import { entriesOf } from '../parts';

type NetworkStudy = Study<NetworkDetails>;

export const trainerName = (trainer: TrainerChoice): Message => message(`network.by.${trainer}`);

function shapeSentences(network: Network, size: number, { shapeFactor }: NetworkSettings): Message[] {
  const { layers, direct } = network;
  const [hidden, output] = [layers[0].activation, layers.at(-1)!.activation];
  return [
    message('network.methods.shape', { shape: shapeText(architectureOf(network)), hidden, output, size }),
    ...sentenceIf(shapeFactor !== 1 && [hidden, output].includes('logsig'), 'network.methods.steepness', {
      factor: settingText(shapeFactor),
    }),
    ...sentenceIf(direct !== undefined, 'network.methods.direct'),
  ];
}

function radialSentences({ radial }: NetworkDetails): Message[] {
  if (!radial) return [];
  const settings = entriesOf(radial.settings).map(([name, value]) =>
    message('learners.setting', { name, value: settingText(value) }),
  );
  return [message('network.methods.radial', { settings, share: percentText(radial.share) })];
}

function averageSentences(study: NetworkStudy): Message[] {
  const { model, details } = study.final.chosen;
  const { members } = asKind('network', model.predictor);
  const designs = details.ingredients!.map(({ hidden, activation, trainer, decay, epochs, share }) =>
    message('network.methods.design', {
      layers: message(hidden.length > 0 ? 'network.methods.layers' : 'network.methods.noLayers', {
        units: hidden.join('-'),
        activation,
      }),
      trainer: trainerName(trainer),
      decay: settingText(decay),
      epochs,
      share: percentText(share),
    }),
  );
  return [
    message('network.methods.average', {
      count: members.length,
      output: members[0].layers.at(-1)!.activation,
      tuning: tuningMethod(study),
    }),
    ...designs,
    ...radialSentences(details),
  ];
}

function searchSentences(study: NetworkStudy, run: Run): Message[] {
  const { population, generations, trainer, searchMethod } = run;
  const { model, details } = study.final.chosen;
  const { evolved } = details;
  const own = [
    ...sentenceIf(generations > 0 && searchMethod === 'ga', 'network.methods.geneticStart', {
      population,
      generations,
    }),
    ...sentenceIf(trainer === 'ga', 'network.methods.population', { population }),
  ];
  if (evolved) {
    const kept = evolved.sources.map((source) =>
      model.projection ? `PC${source + 1}` : titleOf(model.inputs[source]),
    );
    const { population: size, generations: count } = evolved;
    own.push(
      message('network.methods.geneticStructure', {
        population: size,
        generations: count,
        kept,
        tuning: tuningMethod(study),
      }),
    );
  }
  return [
    ...sentenceIf(generations > 0 && searchMethod !== 'ga', 'swarm.weightsMethods', {
      method: message(`swarm.by.${searchMethod}`),
      reach: settingText(swarmReach(run)),
      population,
      generations,
    }),
    ...own,
    ...sentenceIf(own.length > 0, 'network.methods.operators'),
  ];
}

export function trainerSettings(run: Run): Message[] {
  const { learningRate, momentum, batchSize, goal, patience } = run;
  const given = {
    learningRate,
    momentum,
    batchSize,
    epochs: run.epochs,
    goal,
    maxFail: patience,
    decay: run.decay || undefined,
  };
  return Object.entries(given).flatMap(([name, value]) =>
    value === undefined ? [] : message(`network.setting.${name as keyof typeof given}`, { value: settingText(value) }),
  );
}

function trainingSentences(study: NetworkStudy, run: Run): Message[] {
  const { details, stopped } = study.final.chosen;
  const { initialisation, trainer } = run;
  const { epochs, best, reason } = details;
  return [
    typeof initialisation === 'number'
      ? message('network.methods.initial.range', { range: settingText(initialisation) })
      : message(`network.methods.initial.${initialisation}`),
    ...searchSentences(study, run),
    message('network.methods.trained', { trainer: trainerName(trainer), settings: trainerSettings(run) }),
    message(epochs > 0 ? 'network.methods.ended' : 'network.methods.unstarted', {
      epochs,
      reason: message(`network.because.${stopped || reason === 'tuned' ? 'user' : reason}`),
    }),
    ...sentenceIf(best.epoch < epochs, best.epoch > 0 ? 'network.methods.kept' : 'network.methods.keptStart', {
      best: best.epoch,
    }),
  ];
}

/** Only candidates whose training ended count. */
function choiceSentences(study: NetworkStudy, candidates: NetworkSettings[]): Message[] {
  const finished = candidates.filter((_, index) => study.final.fits[index] && !study.final.fits[index].stopped);
  const sizes = [...new Set(finished.map(({ hidden }) => hidden?.join('-') ?? ''))];
  const { details } = study.final.chosen;
  const isHeldOut = details.best.validationError !== undefined || sizes.length > 1;
  const tuning = isHeldOut ? tuningMethod(study) : message('network.methods.trainingError');
  return sentenceIf(finished.length > 1, sizes.length > 1 ? 'network.methods.searched' : 'network.methods.restarted', {
    count: finished.length,
    sizes,
    tuning,
  });
}

export function networkMethods(study: NetworkStudy, candidates: NetworkSettings[]): Message[] {
  const { model, details } = study.final.chosen;
  if (details.ingredients) return [...averageSentences(study), ...choiceSentences(study, candidates)];
  const [network] = asKind('network', model.predictor).members;
  const tuned = {
    trainer: trainerName(details.trainer),
    decay: settingText(details.decay),
    tuning: tuningMethod(study),
  };
  return [
    ...shapeSentences(network, kindOf(model.predictor).size(model.predictor), candidates[0]),
    ...(details.run ? trainingSentences(study, details.run) : [message('network.methods.decayTuned', tuned)]),
    ...choiceSentences(study, candidates),
  ];
}
