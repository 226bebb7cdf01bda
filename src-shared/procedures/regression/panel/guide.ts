import { advice, forReview, onlyIf, ranked, type GuideEntry } from '@shared/guide/advice';
import { forRegions, REGIONAL_RANKS } from '@shared/guide/regions';

export const guide: GuideEntry = forRegions(({ keys, chosen }, { series }) =>
  ranked(
    REGIONAL_RANKS.causes,
    onlyIf(series && keys.time.length > 0, forReview(advice('panel', { ...keys, target: [chosen] }, 'why.panel'))),
  ),
);
