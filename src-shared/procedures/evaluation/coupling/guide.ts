import { advice, forReview, onlyIf, ranked, type GuideEntry } from '@shared/guide/advice';
import { forRegions, REGIONAL_RANKS } from '@shared/guide/regions';

export const guide: GuideEntry = forRegions(({ keys }, { computed }) => {
  const variables = computed.filter((name) => name.startsWith('index_') && !/^index_\d+$/.test(name));
  return ranked(
    computed.includes('D') ? REGIONAL_RANKS.done : REGIONAL_RANKS.coupling,
    onlyIf(variables.length >= 2, forReview(advice('coupling', { ...keys, variables }, 'why.coupling'))),
  );
});
