import {
  advice,
  forReview,
  listOf,
  measuresOf,
  oneTime,
  onlyIf,
  ranked,
  type Advice,
  type GuideEntry,
} from '@shared/guide/advice';
import type { Profile } from '@shared/guide/profile';
import { forRegions, REGIONAL_RANKS } from '@shared/guide/regions';

function fillGaps(data: Profile): Advice[] {
  const time = data.repeatsTime ? [] : oneTime(data);
  const gapped = time.length > 0 ? data.interrupted : data.gapped;
  const method = time.length > 0 ? { method: 'interpolate', time, by: listOf(data.series) } : { method: 'median' };
  return onlyIf(
    gapped.length > 0,
    forReview(advice('impute', { variables: gapped, ...method }, 'why.gaps', { count: gapped.length })),
  );
}

export const guide: GuideEntry = {
  rank: (data) => ranked(2, measuresOf(data).length >= 2 ? fillGaps(data) : []),
  ...forRegions(({ early }, data) => ranked(early(REGIONAL_RANKS.prepare), fillGaps(data))),
  clean: (data) => ranked(1, fillGaps(data)),
};
