import { advice, hasMedia, onlyIf, ranked, without, type GuideEntry } from '@shared/guide/advice';
import { MODEL_RANKS } from '@shared/guide/table-models';

export const guide: GuideEntry = {
  classify(data, chosen) {
    const [text] = data.prose;
    // Beside figures, a long text may only be a firm's name.
    const rank = without(data.measure, chosen).length === 0 ? MODEL_RANKS.before : MODEL_RANKS.after;
    return ranked(
      rank,
      onlyIf(
        chosen && text && !hasMedia(data),
        advice('documents', { target: [chosen], inputs: [text] }, 'why.documents', { name: text }),
      ),
    );
  },
};
