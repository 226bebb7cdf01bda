import { advice, forReview, listOf, namerOf, ranked, type GuideEntry } from '@shared/guide/advice';

export const guide: GuideEntry = {
  combine: (data) =>
    ranked(2, [forReview(advice('join', { by: [...listOf(namerOf(data)), ...data.time] }, 'why.join'))]),
};
