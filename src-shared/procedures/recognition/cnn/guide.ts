import { advice, forReview, onlyIf, ranked, type GuideEntry } from '@shared/guide/advice';
import { MODEL_RANKS, MOST_INPUTS_FOR_EQUATION } from '@shared/guide/table-models';
import { pixelFamily } from '@shared/pictures/picture';

const FEWEST_IMAGES = 500;

export const guide: GuideEntry = {
  classify(data, chosen) {
    if (chosen === undefined) return [];
    if (data.picture.length > 0)
      return ranked(MODEL_RANKS.before + (data.rowCount < FEWEST_IMAGES ? 2 : 0), [
        advice('cnn', { target: [chosen], inputs: data.picture.slice(0, 1) }, 'why.cnn'),
      ]);
    // Numbered columns may as well be a questionnaire's items.
    const pixels = pixelFamily([...data.measure, ...data.unused]) ?? [];
    return ranked(
      MODEL_RANKS.after + 1,
      onlyIf(pixels.length > MOST_INPUTS_FOR_EQUATION, forReview(advice('cnn', { target: [chosen] }, 'why.pixels'))),
    );
  },
};
