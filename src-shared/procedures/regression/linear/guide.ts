import { advice, ranked, type GuideEntry } from '@shared/guide/advice';
import { forTables, MODEL_RANKS } from '@shared/guide/table-models';

export const guide: GuideEntry = forTables(({ classifies, shape, classical, sizes }) => {
  if (classifies || shape === 'wide') return [];
  return shape === 'small'
    ? ranked(MODEL_RANKS.fewRows, [advice('linear', classical, 'why.fewRows', sizes)])
    : ranked(MODEL_RANKS.equation, [advice('linear', classical, 'why.equation')]);
});
