import { advice, ranked, type GuideEntry } from '@shared/guide/advice';
import { questionsOf } from '../common';

export const guide: GuideEntry = {
  questionnaire: (data) =>
    ranked(
      4,
      [...questionsOf(data, 'boxes'), ...data.listed.map((name) => [name])]
        .slice(0, 1)
        .map((variables) => advice('multiple-response', { variables }, 'why.multipleResponse')),
    ),
};
