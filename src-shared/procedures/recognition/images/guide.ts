import { advice, onlyIf, ranked, type GuideEntry } from '@shared/guide/advice';
import { MODEL_RANKS } from '@shared/guide/table-models';

export const guide: GuideEntry = {
  classify: ({ picture }, chosen) =>
    ranked(
      MODEL_RANKS.before + 1,
      onlyIf(
        chosen && picture.length > 0,
        advice('images', { target: [chosen], inputs: picture.slice(0, 1) }, 'why.images'),
      ),
    ),
};
