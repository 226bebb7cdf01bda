import { advice, onlyIf, ranked, type GuideEntry } from '@shared/guide/advice';
import { forTables, MODEL_RANKS } from '@shared/guide/table-models';

export const guide: GuideEntry = forTables(({ classifies, shape, classical }) =>
  ranked(MODEL_RANKS.equation, onlyIf(classifies && shape === 'usual', advice('logistic', classical, 'why.equation'))),
);
