import { advice, measuresOf, onlyIf, ranked, type GuideEntry } from '@shared/guide/advice';

/** Beyond this, most leaves of a dendrogram are unnamed groups of cases. */
const MOST_NAMED = 100;

export const guide: GuideEntry = {
  cluster(data) {
    const variables = measuresOf(data);
    const suits = variables.length > 0 && data.rowCount >= 4 && data.rowCount <= MOST_NAMED;
    return ranked(1.5, onlyIf(suits, advice('hierarchical', { variables }, 'why.hierarchical')));
  },
};
