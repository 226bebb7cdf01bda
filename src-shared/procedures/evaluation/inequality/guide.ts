import { advice, ranked, type GuideEntry } from '@shared/guide/advice';
import { forRegions, REGIONAL_RANKS } from '@shared/guide/regions';

export const guide: GuideEntry = forRegions(({ keys, chosen }, { groupings }) =>
  ranked(REGIONAL_RANKS.gaps, [
    advice('inequality', { ...keys, variables: [chosen], group: groupings.slice(-1) }, 'why.inequality'),
  ]),
);
