// The parts of Methods that the forecasting procedures share.
import { extent } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import { choiceLabel } from '@shared/procedures/option-text';
import type { Calendar } from '@shared/structure/calendar';
import { periodInWords } from '@shared/structure/period-text';
import { percentText } from '../common/tables';
import { EARLY_STOP_SHARE, GENETIC, type LearnerChoice, type Training } from './learn';

/** What was chosen for each of several series: its one value, or its range. */
export function rangeOf(values: number[], write = (value: number): string | number => value): Text | number {
  const { min, max } = extent(values);
  return write(min) === write(max) ? write(min) : message('series.range', { min: write(min), max: write(max) });
}

export const periodNamed = (calendar: Calendar, tick: number): Text => periodInWords(calendar.text(tick));

/** How the learner was to be fitted, whatever the data. */
export function learnerSentences({ learner, genetic, seed }: Omit<LearnerChoice, 'hidden'>): Message[] {
  const isGenetic = learner === 'network' && genetic;
  return [
    isGenetic
      ? message('series.methods.genetic', { ...GENETIC, share: percentText(EARLY_STOP_SHARE) })
      : message('series.methods.tuned'),
    message('writeUp.seed', { seed: String(seed) }),
  ];
}

/** How the final BP networks were trained, if there were any. */
export function trainingSentences(all: (Training | undefined)[]): Message[] {
  const trainings = all.filter((training) => training !== undefined);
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
    ? []
    : [
        message('series.methods.trained', {
          trainer: [...new Set(trainings.map(({ trainer }) => trainer))].map((id) => message(`network.trainer.${id}`)),
        }),
        ...sentenceIf(decays.some(Boolean), 'series.methods.decay', { decay: rangeOf(decays, String) }),
      ];
}
