import { advice, ranked, without, type GuideEntry } from '@shared/guide/advice';
import { forRegions, REGIONAL_RANKS } from '@shared/guide/regions';

export const guide: GuideEntry = forRegions(({ keys, chosen }, { category, series }) => {
  const group = without(category, series).slice(-1);
  return ranked(REGIONAL_RANKS.gaps, [advice('inequality', { ...keys, variables: [chosen], group }, 'why.inequality')]);
});
