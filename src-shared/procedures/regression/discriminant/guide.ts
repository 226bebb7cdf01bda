import { advice, onlyIf, ranked, type GuideEntry } from '@shared/guide/advice';
import { forTables, MODEL_RANKS } from '@shared/guide/table-models';

export const guide: GuideEntry = forTables(({ classifies, shape, classical, sizes }) =>
  ranked(
    MODEL_RANKS.fewRows,
    onlyIf(classifies && shape === 'small', advice('discriminant', classical, 'why.fewRows', sizes)),
  ),
);
