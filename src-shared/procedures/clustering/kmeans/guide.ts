import { advice, measuresOf, onlyIf, ranked, type GuideEntry } from '@shared/guide/advice';

export const guide: GuideEntry = {
  cluster(data) {
    const variables = measuresOf(data);
    return ranked(
      1,
      onlyIf(
        variables.length > 0 && data.rowCount >= 4,
        advice('kmeans', { variables }, 'why.kmeans', { count: variables.length }),
      ),
    );
  },
};
