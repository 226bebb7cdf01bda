import { advice, forReview, onlyIf, ranked, type GuideEntry } from '@shared/guide/advice';
import { questionsOf } from '../common';

export const guide: GuideEntry = {
  questionnaire(data) {
    const variables = questionsOf(data, 'ratings').flat().slice(0, 200);
    const numeric = variables.filter((name) => data.measure.includes(name));
    return [
      ...ranked(
        1,
        onlyIf(numeric.length > 2, forReview(advice('reliability', { variables: numeric }, 'why.reliability'))),
      ),
      ...ranked(
        2,
        onlyIf(numeric.length > 2, advice('factor', { variables: numeric, rotation: 'varimax' }, 'why.validity')),
      ),
    ];
  },
};
