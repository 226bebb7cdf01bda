import {
  advice,
  forReview,
  listOf,
  measuresOf,
  namerOf,
  oneTime,
  onlyIf,
  ranked,
  without,
  type Advice,
  type GuideEntry,
} from '../guide/advice';
import { forRegions, REGIONAL_RANKS } from '../guide/regions';
import type { MessageKey } from '../locales/catalogue';

const MOST_LINES = 40;
const MOST_BARS = 60;

export const guide: GuideEntry = {
  ...forRegions(({ keys, chosen }) =>
    ranked(REGIONAL_RANKS.map, [forReview(advice('chart', { type: 'map', x: keys.by, y: [chosen] }, 'why.map'))]),
  ),
  chart(data, chosen) {
    const y = listOf(chosen);
    const drawn = (why: MessageKey, type: string, x: string | undefined, more = {}): Advice[] =>
      x === undefined ? [] : [forReview(advice('chart', { type, x: [x], y, ...more }, why, { name: x }))];
    const [category] = without(data.category, data.series);
    const fewLines = data.rowCount / data.periods <= MOST_LINES;
    return ranked(
      1,
      onlyIf(
        chosen,
        ...drawn('why.line', 'line', oneTime(data).at(0), { colour: fewLines ? listOf(data.series) : [] }),
        ...drawn('why.bar', 'bar', data.rowCount <= MOST_BARS ? namerOf(data) : undefined),
        ...drawn('why.box', 'box', category),
        ...drawn('why.scatter', 'scatter', without(measuresOf(data), chosen).at(0)),
        ...drawn('why.histogram', 'histogram', chosen, { y: [] }),
      ),
    );
  },
};
