import { advice, forReview, measuresOf, onlyIf, ranked, type GuideEntry } from '@shared/guide/advice';

export const guide: GuideEntry = {
  clean(data) {
    const variables = measuresOf(data);
    return ranked(
      3,
      onlyIf(variables.length > 0, forReview(advice('outliers', { variables, method: 'iqr' }, 'why.outliers'))),
    );
  },
};
