import {
  advice,
  forReview,
  listOf,
  measuresOf,
  namerOf,
  oneTime,
  onlyIf,
  ranked,
  type Advice,
  type GuideEntry,
} from '@shared/guide/advice';
import type { Profile } from '@shared/guide/profile';
import { forRegions, REGIONAL_RANKS } from '@shared/guide/regions';
import { COST_NAME } from '@shared/table/column-clues';

function buildIndex(data: Profile, why: 'why.composite' | 'why.regionalIndex'): Advice[] {
  const variables = measuresOf(data);
  const costs = variables.filter((name) => COST_NAME.test(name));
  const options = { by: listOf(namerOf(data)), time: oneTime(data), variables, costs };
  return onlyIf(variables.length >= 2, forReview(advice('composite', options, why, { count: variables.length })));
}

export const guide: GuideEntry = {
  rank: (data) => ranked(1, buildIndex(data, 'why.composite')),
  ...forRegions(({ early }, data) => ranked(early(REGIONAL_RANKS.index), buildIndex(data, 'why.regionalIndex'))),
};
