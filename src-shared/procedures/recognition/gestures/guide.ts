import { advice, onlyIf, ranked, type GuideEntry } from '@shared/guide/advice';
import { MODEL_RANKS } from '@shared/guide/table-models';

export const guide: GuideEntry = {
  classify: ({ picture, strokes }, chosen) =>
    ranked(
      MODEL_RANKS.before,
      onlyIf(
        chosen && strokes.length > 0 && picture.length === 0,
        advice('gestures', { target: [chosen], inputs: strokes.slice(0, 1) }, 'why.gestures'),
      ),
    ),
};
