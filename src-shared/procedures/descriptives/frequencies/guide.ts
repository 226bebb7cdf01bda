import { advice, MOST_TABULATED, onlyIf, ranked, type GuideEntry } from '@shared/guide/advice';

export const guide: GuideEntry = {
  summarise: ({ classes }) =>
    ranked(
      2,
      onlyIf(
        classes.length > 0,
        advice('frequencies', { variables: classes.slice(0, MOST_TABULATED) }, 'why.frequencies'),
      ),
    ),
};
