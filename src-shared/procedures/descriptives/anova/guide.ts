import { advice, measuresOf, onlyIf, ranked, without, type GuideEntry } from '@shared/guide/advice';

const MOST_VARIABLES = 100;

export const guide: GuideEntry = {
  compare(data, chosen) {
    const target = without(measuresOf(data), chosen, ...data.twoValued).slice(0, MOST_VARIABLES);
    const hasPairs = chosen && !data.twoValued.includes(chosen) && target.length > 0;
    return ranked(2, onlyIf(hasPairs, advice('anova', { target, factors: [chosen] }, 'why.anova')));
  },
};
