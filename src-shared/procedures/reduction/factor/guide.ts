import { advice, forReview, measuresOf, onlyIf, ranked, type GuideEntry } from '@shared/guide/advice';

const FEWEST_VARIABLES = 5;

export const guide: GuideEntry = {
  rank(data) {
    const variables = measuresOf(data);
    return ranked(
      3,
      onlyIf(
        variables.length >= FEWEST_VARIABLES && data.rowCount > variables.length,
        forReview(advice('factor', { variables, rotation: 'varimax' }, 'why.factorRanking')),
      ),
    );
  },
  relate(data) {
    const variables = measuresOf(data);
    return ranked(
      2,
      onlyIf(
        variables.length >= FEWEST_VARIABLES,
        advice('factor', { variables, rotation: 'varimax' }, 'why.factor', { count: variables.length }),
      ),
    );
  },
};
