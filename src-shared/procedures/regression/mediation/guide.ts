import { advice, forReview, onlyIf, ranked, type GuideEntry } from '@shared/guide/advice';

export const guide: GuideEntry = {
  questionnaire: ({ measure }) =>
    ranked(6, onlyIf(measure.length > 2, forReview(advice('mediation', {}, 'why.mediation')))),
};
