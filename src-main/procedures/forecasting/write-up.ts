// The parts of Methods that the forecasting procedures share.
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import { settingText } from '@shared/output/format-number';
import { isRecurrent } from '@shared/procedures/learner-tags';
import { choiceLabel } from '@shared/procedures/option-text';
import type { Calendar } from '@shared/structure/calendar';
import { periodInWords } from '@shared/structure/period-text';
import { finalSettings, rangeOf } from '../common/final-settings';
import { percentText } from '../common/tables';
import { EARLY_STOP_SHARE, GENETIC, type LearnerChoice, type Training } from './learn';
import { RECURRENT } from './learn-recurrent';

export const periodNamed = (calendar: Calendar, tick: number): Text => periodInWords(calendar.text(tick));

/** How the learner was to be fitted, whatever the data. */
export function learnerSentences({ learner, genetic, seed }: Omit<LearnerChoice, 'hidden' | 'lags'>): Message[] {
  if (isRecurrent(learner)) {
    const { networks, batchSize, learningRate, decay, heldBack } = RECURRENT;
    const settings = {
      learningRate: settingText(learningRate),
      decay: settingText(decay),
      share: percentText(heldBack),
    };
    return [
      message('recurrent.methods', { cell: message(`recurrent.cell.${learner}`), networks, batchSize, ...settings }),
      message('writeUp.seed', { seed: String(seed) }),
    ];
  }
  const isGenetic = learner === 'network' && genetic;
  return [
    isGenetic
      ? message('series.methods.genetic', { ...GENETIC, share: percentText(EARLY_STOP_SHARE) })
      : message('series.methods.tuned'),
    message('writeUp.seed', { seed: String(seed) }),
  ];
}

/** What the final fits chose, and how any BP networks among them were trained. */
export function trainingSentences(all: (Training | undefined)[]): Message[] {
  const trainings = all.flatMap((training) => training?.network ?? []);
  const ingredients = trainings.flatMap((training) => training.ingredients ?? []);
  if (ingredients.length > 0) {
    const designs = new Map(ingredients.map((own) => [`${own.hidden.join()} ${own.activation}`, own]));
    const described = [...designs.values()].map(({ hidden, activation, trainer }) =>
      message(hidden.length > 0 ? 'series.design' : 'series.linearDesign', {
        hidden: hidden.join('-'),
        activation: choiceLabel('network.activation', activation),
        trainer: message(`network.trainer.${trainer}`),
      }),
    );
    return [message('series.methods.averaged', { designs: described })];
  }
  const decays = trainings.map(({ decay }) => decay);
  return trainings.length === 0
    ? finalSettings(all.flatMap((training) => training?.settings ?? []))
    : [
        message('series.methods.trained', {
          trainer: [...new Set(trainings.map(({ trainer }) => trainer))].map((id) => message(`network.trainer.${id}`)),
        }),
        ...sentenceIf(decays.some(Boolean), 'series.methods.decay', { decay: rangeOf(decays, settingText) }),
      ];
}
