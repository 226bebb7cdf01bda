import { advice, MOST_TABULATED, onlyIf, ranked, without, type Advice, type GuideEntry } from '@shared/guide/advice';

const crossing = (variables: string[], group: string | undefined): Advice[] =>
  onlyIf(
    group && variables.length > 0,
    advice('crosstabs', { variables: variables.slice(0, MOST_TABULATED), group: [group] }, 'why.crosstabs'),
  );

export const guide: GuideEntry = {
  compare: ({ category, twoValued, series }, chosen) =>
    ranked(2, crossing(without([...new Set([...category, ...twoValued])], chosen, series), chosen)),
  relate({ category, series }) {
    const categories = without(category, series);
    return ranked(3, crossing(categories.slice(0, -1), categories.at(-1)));
  },
};
