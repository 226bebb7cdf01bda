import { advice, forReview, ranked, type GuideEntry } from '@shared/guide/advice';

export const guide: GuideEntry = {
  combine: () => ranked(1, [forReview(advice('append', {}, 'why.append'))]),
};
