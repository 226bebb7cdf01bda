import { advice, measuresOf, onlyIf, ranked, without, type GuideEntry } from '@shared/guide/advice';

const MOST_UNADJUSTED_TESTS = 10;

export const guide: GuideEntry = {
  compare(data, chosen) {
    const variables = without(measuresOf(data), chosen, ...data.twoValued);
    const many = variables.length > MOST_UNADJUSTED_TESTS;
    const options = { variables, group: [chosen], ...(many && { adjust: 'fdr' }) };
    return ranked(
      1,
      onlyIf(
        chosen && variables.length > 0,
        advice('compare-groups', options, many ? 'why.groups.many' : 'why.groups', { count: variables.length }),
      ),
    );
  },
};
