// What each learner of a comparison was, from the record of its fit to the final training rows.
import { shapeText } from '@main/core/network/architecture';
import type { BestDetails, Entrant } from '@main/modelling/learners/best';
import type { BoostingDetails } from '@main/modelling/learners/boosting';
import type { NetworkDetails } from '@main/modelling/learners/network/settings';
import type { TunedDetails } from '@main/modelling/learners/tuning';
import { kindOf } from '@main/modelling/predictors';
import { tuningMethod } from '@main/modelling/report/write-up';
import type { Study } from '@main/modelling/study';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import type { TableBlock } from '@shared/output/blocks';
import { settingText } from '@shared/output/format-number';
import { keyedTable } from '@shared/output/tables';
import type { SimpleLearnerId } from '@shared/procedures/learner-tags';
import { PRESETS, type Rival } from '@shared/procedures/learners/compare/rivals';
import { spellSetting } from '@shared/procedures/methods';
import type { Contestant } from '../leaderboard';
import { trainerName, trainerSettings } from '../network/write-up';
import { entriesOf } from '../parts';

type Boosted = Omit<BoostingDetails, 'curve'>;
type FitRecord = Partial<TunedDetails & NetworkDetails & Boosted>;

interface Fitted extends Pick<Entrant, 'entry' | 'predictor'> {
  id: string;
  name: Text;
  record: FitRecord;
}

const setting = (name: Text, value: Text | number): Message =>
  message('learners.setting', { name, value: typeof value === 'number' ? settingText(value) : value });

const isTuned = ({ tuning, bestTrees, run, decay }: FitRecord): boolean =>
  tuning ? tuning.trials.length > 1 : bestTrees !== undefined || (!run && decay !== undefined);

function boostingSettings({ learningRate, shallowest, depth, subsample, penalty }: Boosted): Message[] {
  return [
    setting(message('boosting.learningRate'), learningRate),
    setting(message('boosting.depth'), shallowest < depth ? `${shallowest}–${depth}` : depth),
    setting(message('boosting.subsample'), subsample),
    setting(message('boosting.penalty'), penalty),
  ];
}

function settingsOf({ entry, record }: Fitted): Message[] {
  const { tuning, ingredients, trainer, epochs, decay, search } = record;
  if (entry.learner === 'boosting') return boostingSettings(record as Boosted);
  if (ingredients) return [];
  return [
    ...entriesOf({ ...tuning?.chosen, ...tuning?.fixed }).map(([name, value]) => setting(name, value)),
    ...(trainer ? [message(`network.trainer.${trainer}`), setting(message('tuned.epochs'), epochs!)] : []),
    ...(decay ? [setting(message('network.decay'), decay)] : []),
    ...(search ? [message(`swarm.${search.method}`)] : []),
  ];
}

/** A single network has its own inputs counted, and not the basis functions that only the automatic one uses. */
const modelOf = ({ predictor, record: { run } }: Fitted): Message =>
  run ? message('model.network', { shape: shapeText(run.architecture) }) : kindOf(predictor).describe(predictor);

/** Networks that were built and trained alike share a sentence. */
function networkSentences(fits: Fitted[]): Message[] {
  const designs = fits.flatMap(({ name, record: { run } }) => {
    if (!run) return [];
    const { architecture, trainer } = run;
    const values = {
      shape: shapeText(architecture),
      activation: architecture.layers[0].activation,
      trainer: trainerName(trainer),
      settings: trainerSettings(run),
    };
    return [{ name, values }];
  });
  return [...Map.groupBy(designs, ({ values }) => JSON.stringify(values)).values()].map((alike) =>
    message('compare.networks', { ...alike[0].values, names: alike.map(({ name }) => name) }),
  );
}

function searchSentences({ name, entry, record: { search } }: Fitted): Message[] {
  if (!search) return [];
  const { method, population, curve } = search;
  const values = { name, method: message(`swarm.by.${method}`), population, generations: curve.length };
  return [message(entry.learner === 'network' ? 'compare.searchedWeights' : 'compare.searchedSettings', values)];
}

/** The settings that the user typed for a learner. */
function givenSentences({ id, name, learner, configuration }: Rival): Message[] {
  if (!configuration || id in PRESETS) return [];
  const settings = configuration.given.map(([spec, value]) =>
    message('learners.setting', { name: message(spec.label), value: spellSetting(value, spec) }),
  );
  return [message('compare.settings', { name, settings: [message(`learner.${learner}`), ...settings] })];
}

export function settingsParts(
  study: Study<BestDetails>,
  finished: Contestant<BestDetails>[],
  rivals: Rival[],
): { table: TableBlock; methods: Message[] } {
  const fits = finished.map(({ id, name, study: own }): Fitted => {
    const [{ entry, predictor, details }] = own.final.chosen.details.entrants;
    return { id, name, entry, predictor, record: details as FitRecord };
  });
  const learners = [...new Set(fits.map(({ entry }) => entry.learner as SimpleLearnerId))];
  const namesOf = (test: (fit: Fitted) => boolean): Text[] => fits.filter(test).map(({ name }) => name);
  const tuned = namesOf(({ record }) => isTuned(record));
  const stopped = namesOf(({ entry }) => Boolean(entry.stopsEarly) && study.final.split.validation.length === 0);
  return {
    table: keyedTable(
      'settings',
      'compare.settingsTable',
      { name: message('learner'), model: message('network.model'), settings: message('compare.settingsColumn') },
      fits.map((fit) => {
        const items = settingsOf(fit);
        return {
          name: fit.name,
          model: modelOf(fit),
          settings: items.length > 0 ? message('findings.list', { items }) : '',
        };
      }),
      { notes: [message('compare.settingsNote')] },
    ),
    methods: [
      message('compare.used', { methods: learners.map((learner) => message(`compare.of.${learner}`)) }),
      ...rivals.filter(({ id }) => fits.some((fit) => fit.id === id)).flatMap(givenSentences),
      ...networkSentences(fits),
      ...sentenceIf(stopped.length > 0, 'compare.stoppingRows'),
      ...fits.flatMap(searchSentences),
      ...sentenceIf(tuned.length > 0, 'compare.ranMethods', { names: tuned, tuning: tuningMethod(study) }),
    ],
  };
}
