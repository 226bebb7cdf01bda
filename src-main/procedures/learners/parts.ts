import { featureNames, originalValue } from '@main/modelling/feature-names';
import type { Tuned, TunedName, Tuning } from '@main/modelling/learners/tuning';
import type { Model } from '@main/modelling/model';
import { kindOf } from '@main/modelling/predictors';
import { preprocessingRows } from '@main/modelling/report/case-summary';
import { tuningMethod } from '@main/modelling/report/write-up';
import type { Study } from '@main/modelling/study';
import { extent } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Cell, TableBlock } from '@shared/output/blocks';
import type { ChartBlock } from '@shared/output/chart';
import { settingText } from '@shared/output/format-number';
import type { ModellingOptions } from '@shared/procedures/modelling-options';
import type { OwnParts } from '../common/run-learner';
import { tableBlock } from '../common/tables';

const MOST_TRIALS_SHOWN = 30;
const MOST_CENTRES = { rows: 100, columns: 40 };

export const entriesOf = (settings: Tuned): [Message, number][] =>
  Object.entries(settings).map(([name, value]) => [message(`tuned.${name as TunedName}`), value]);

export const tuningLossName = ({ frame }: Study): Message =>
  message(frame.task === 'regression' ? 'learners.heldOutMse' : 'learners.heldOutBrier');

/** For settings that are read in plain standard deviations, and for trees, which no compression helps. */
export const withPlainScaling = <O extends ModellingOptions>(options: O): O =>
  options.scaling === 'auto' ? { ...options, scaling: 'zscore' } : options;

export function joinParts(first: OwnParts, second: OwnParts): OwnParts {
  const lists = ['blocks', 'explanations', 'methods', 'reading', 'warnings'] as const;
  const joined = Object.fromEntries(lists.map((name) => [name, [...(first[name] ?? []), ...(second[name] ?? [])]]));
  return { ...first, ...joined, measures: { ...first.measures, ...second.measures } };
}

export function modelTable(study: Study, rows: Cell[][] = []): TableBlock {
  const { predictor } = study.final.chosen.model;
  return tableBlock(
    'information',
    'learners.information',
    [{ label: '' }, { label: message('heading.value'), format: 'mixed' }],
    [[message('network.model'), kindOf(predictor).describe(predictor)], ...rows, ...preprocessingRows(study)],
  );
}

function trialsTable(study: Study, { trials }: Tuning): TableBlock {
  return tableBlock(
    'tuning',
    'learners.trials',
    [...entriesOf(trials[0].settings).map(([label]) => ({ label })), { label: tuningLossName(study) }],
    trials
      .filter(({ error }) => !Number.isNaN(error))
      .toSorted((a, b) => a.error - b.error)
      .slice(0, MOST_TRIALS_SHOWN)
      .map(({ settings, error }) => [...Object.values(settings), error]),
    { notes: [message('learners.trialsNote', { count: trials.length })], folded: true },
  );
}

/** Which settings were searched, over what range and with what result, and which were fixed. */
function settingSentences(study: Study<{ tuning: Tuning }>): Message[] {
  const { chosen, fixed, trials } = study.final.chosen.details.tuning;
  const settings = Object.entries({ ...chosen, ...fixed })
    .map(([name, value]) => {
      const { min, max } = extent(trials.map((trial) => trial.settings[name as TunedName] ?? value));
      const values = {
        name: message(`tuned.${name as TunedName}`),
        value: settingText(value),
        min: settingText(min),
        max: settingText(max),
      };
      // No epoch at all, as where ANFIS keeps its first membership functions, is said by the learner's own sentence.
      return {
        isSearched: min < max,
        text: message(min < max ? 'learners.searched' : 'learners.setting', values),
        isShown: name !== 'epochs' || value > 0,
      };
    })
    .filter(({ isShown }) => isShown);
  const [searched, given] = [true, false].map((wanted) =>
    settings.filter(({ isSearched }) => isSearched === wanted).map(({ text }) => text),
  );
  return [
    ...sentenceIf(searched.length > 0, 'learners.tuned', {
      count: trials.length,
      settings: searched,
      tuning: tuningMethod(study),
    }),
    ...sentenceIf(given.length > 0, 'learners.given', { settings: given }),
  ];
}

/** The model's description and its search, around what else the learner has to say. */
export function tunedParts(study: Study<{ tuning: Tuning }>, own: OwnParts = {}): OwnParts {
  const { model, details } = study.final.chosen;
  const { chosen, fixed, trials } = details.tuning;
  return {
    ...own,
    blocks: [
      modelTable(
        study,
        entriesOf({ ...chosen, ...fixed }).map(([name, value]) => [name, settingText(value)]),
      ),
      ...(trials.length > 1 ? [trialsTable(study, details.tuning)] : []),
      ...(own.blocks ?? []),
    ],
    measures: { ...chosen, ...own.measures },
    methods: [
      ...(own.methods ?? []),
      ...settingSentences(study),
      message('learners.finalModel', { model: kindOf(model.predictor).describe(model.predictor) }),
    ],
  };
}

/** One figure after each epoch. */
export function epochChart(title: Message, values: number[], firstEpoch = 1): ChartBlock {
  return {
    type: 'chart',
    id: 'training',
    title,
    x: { title: message('live.epoch') },
    y: { title },
    series: [
      { mark: values.length > 40 ? 'line' : 'line-points', x: values.map((_, index) => index + firstEpoch), y: values },
    ],
  };
}

/** Points in the predictor's own space, shown in the inputs' units. */
export function centresTable(
  model: Model,
  centres: number[][],
  names: Cell[] = centres.map((_, unit) => unit + 1),
): TableBlock {
  const shown = featureNames(model).slice(0, MOST_CENTRES.columns);
  return tableBlock(
    'centres',
    'learners.centres',
    [{ label: '' }, ...shown.map((label) => ({ label }))],
    centres
      .slice(0, MOST_CENTRES.rows)
      .map((centre, unit) => [names[unit], ...shown.map((_, column) => originalValue(model, column, centre[column]))]),
    {
      notes: sentenceIf(centres.length > MOST_CENTRES.rows || centres[0].length > shown.length, 'learners.partlyShown'),
      folded: true,
    },
  );
}
