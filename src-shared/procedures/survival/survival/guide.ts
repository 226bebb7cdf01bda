import { advice, forReview, onlyIf, ranked, type GuideEntry } from '@shared/guide/advice';
import { MODEL_RANKS } from '@shared/guide/table-models';

const EVENT_NAME = /died|dea[dt]|event|status|relapse|死亡|复发|结局|状态/i;

export const guide: GuideEntry = {
  classify: ({ twoValued }, chosen = '') =>
    ranked(
      MODEL_RANKS.after + 2,
      onlyIf(
        twoValued.includes(chosen) && EVENT_NAME.test(chosen),
        forReview(advice('survival', { event: [chosen] }, 'why.survival')),
      ),
    ),
};
