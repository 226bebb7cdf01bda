import { advice, forReview, onlyIf, ranked, type GuideEntry } from '@shared/guide/advice';

export const guide: GuideEntry = {
  clean: ({ rowCount }) => ranked(4, onlyIf(rowCount > 1, forReview(advice('duplicates', {}, 'why.duplicates')))),
};
