import { advice, measuresOf, onlyIf, ranked, type GuideEntry } from '@shared/guide/advice';

export const guide: GuideEntry = {
  summarise(data) {
    const variables = measuresOf(data);
    return ranked(
      1,
      onlyIf(variables.length > 0, advice('describe', { variables }, 'why.describe', { count: variables.length })),
    );
  },
};
