import { advice, listOf, onlyIf, ranked, without, type GuideEntry } from '@shared/guide/advice';
import { RAINFALL_NAME } from '@shared/table/column-clues';

const SHORTEST_SERIES = 100;

export const guide: GuideEntry = {
  forecast(data, chosen) {
    const [rain] = without(data.measure, chosen).filter((name) => RAINFALL_NAME.test(name));
    const options = { target: [chosen], time: data.time, by: listOf(data.series), rainfall: [rain] };
    return ranked(
      1,
      onlyIf(
        chosen && rain && !data.repeatsTime && data.periods >= SHORTEST_SERIES,
        advice('response', options, 'why.response', { name: rain }),
      ),
    );
  },
};
