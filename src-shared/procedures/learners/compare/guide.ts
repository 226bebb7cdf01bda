import { advice, onlyIf, ranked, type GuideEntry } from '@shared/guide/advice';
import { forTables, MODEL_RANKS } from '@shared/guide/table-models';

export const guide: GuideEntry = forTables(({ shape, tested }) =>
  ranked(MODEL_RANKS.comparison, onlyIf(shape !== 'small', advice('compare', tested, 'why.compare'))),
);
