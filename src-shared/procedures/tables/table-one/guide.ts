import { advice, measuresOf, MOST_TABULATED, onlyIf, ranked, without, type GuideEntry } from '@shared/guide/advice';

export const guide: GuideEntry = {
  compare(data, chosen) {
    const variables = without([...data.category, ...measuresOf(data)], chosen, data.series).slice(0, MOST_TABULATED);
    return ranked(
      3,
      onlyIf(chosen && variables.length > 1, advice('table-one', { group: [chosen], variables }, 'tableOne.help')),
    );
  },
};
