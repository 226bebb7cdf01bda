import {
  advice,
  forReview,
  listOf,
  measuresOf,
  namerOf,
  oneTime,
  onlyIf,
  ranked,
  type GuideEntry,
} from '@shared/guide/advice';
import { COST_NAME } from '@shared/table/column-clues';

export const guide: GuideEntry = {
  rank(data) {
    const variables = measuresOf(data);
    const costs = variables.filter((name) => COST_NAME.test(name));
    const options = { by: listOf(namerOf(data)), time: oneTime(data), variables, costs };
    return ranked(
      1,
      onlyIf(
        variables.length >= 2,
        forReview(advice('composite', options, 'why.composite', { count: variables.length })),
      ),
    );
  },
};
