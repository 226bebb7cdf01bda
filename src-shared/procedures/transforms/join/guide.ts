import { advice, forReview, listOf, namerOf, ranked, type GuideEntry } from '@shared/guide/advice';
import { forRegions, REGIONAL_RANKS } from '@shared/guide/regions';

export const guide: GuideEntry = {
  combine: (data) =>
    ranked(2, [forReview(advice('join', { by: [...listOf(namerOf(data)), ...data.time] }, 'why.join'))]),
  // One download seldom holds more than a few indicators.
  ...forRegions(({ keys: { by, time } }, { measure }) =>
    ranked(measure.length < 3 ? REGIONAL_RANKS.prepare : REGIONAL_RANKS.done, [
      forReview(advice('join', { by: [...by, ...time] }, 'why.regionalJoin')),
    ]),
  ),
};
