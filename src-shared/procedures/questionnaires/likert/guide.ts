import { advice, ranked, type GuideEntry } from '@shared/guide/advice';
import { questionsOf } from '../common';

export const guide: GuideEntry = {
  questionnaire: (data) =>
    ranked(
      3,
      questionsOf(data, 'ratings')
        .filter((names) => names.every((name) => data.measure.includes(name)))
        .slice(0, 1)
        .map((variables) => advice('likert', { variables }, 'why.likert')),
    ),
};
