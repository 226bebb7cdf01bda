import { advice, onlyIf, ranked, type GuideEntry } from '@shared/guide/advice';
import { forTables, MODEL_RANKS } from '@shared/guide/table-models';

export const guide: GuideEntry = forTables(({ classifies, shape, tested }) =>
  ranked(MODEL_RANKS.tree, onlyIf(classifies && shape === 'usual', advice('tree', tested, 'why.tree'))),
);
