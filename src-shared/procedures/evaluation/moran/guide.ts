import { advice, forReview, ranked, type GuideEntry } from '@shared/guide/advice';
import { forRegions, REGIONAL_RANKS } from '@shared/guide/regions';

export const guide: GuideEntry = forRegions(({ keys, chosen }) =>
  ranked(REGIONAL_RANKS.space, [forReview(advice('moran', { ...keys, variables: [chosen] }, 'why.moran'))]),
);
