import { sum } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, sentenceIf } from '@shared/locales/text';
import type { deflate } from '@shared/procedures/transforms/deflate/declaration';
import { captionOf } from '@shared/table/captions';
import { numberColumn, type NumericColumn } from '@shared/table/table';
import { titleOf } from '../../common/tables';
import type { Procedure } from '../../procedure';
import { cleanNumbers } from '../groups';
import { baseOf, formOf, lostCount, relativeToBase, timelineOf, wordsOf } from '../indices';
import { placerFor } from '../new-columns';
import { newColumnsSentence, withinGroupsSentence } from '../record';

const OF_VOLUME = /不变价|可比价|物量|生产总值指数|增加值指数|GDP.?(指数|index|growth|增)|volume|real|constant.price/i;
const OF_PRICES = /价格|物价|平减|通胀|CPI|PPI|price|deflator|inflation/i;

/** A yearbook's GDP index is one of volume, and dividing by it would take out the growth and leave the prices. */
function subjectOf(index: NumericColumn): 'prices' | 'volume' {
  if (OF_VOLUME.test(wordsOf(index))) return 'volume';
  if (OF_PRICES.test(wordsOf(index))) return 'prices';
  throw new UserError('deflate.unknownIndex', { name: index.name });
}

export const run: Procedure<typeof deflate> = (table, options) => {
  const timeline = timelineOf(table, options.by);
  const [[index], sources] = [cleanNumbers(table, options.index), cleanNumbers(table, options.variables)];
  const measures = options.measures === 'auto' ? subjectOf(index) : options.measures;
  if (measures === 'volume' && sources.length > 1) throw new UserError('deflate.oneVolume', { name: index.name });
  const form = formOf(index, options.form, timeline);
  const base = baseOf(options.base, sources[0], timeline);
  const ratios = relativeToBase(index, form, base, timeline);
  const realValues = ({ values }: NumericColumn): Float64Array => {
    if (measures === 'prices') return values.map((value, row) => value / ratios[row]);
    const real = new Float64Array(values.length).fill(NaN);
    for (const rows of timeline.groups) {
      const start = values[rows.find((row) => timeline.periods[row] === base.period) ?? -1];
      for (const row of rows) real[row] = start * ratios[row];
    }
    return real;
  };
  const place = placerFor(table, false);
  const results = sources.map(realValues);
  const columns = sources.map((source, at) => ({
    ...place(source, 'real', numberColumn('', results[at], { unit: source.unit })),
    sources: [source.name, index.name],
    caption: captionOf('real', { name: titleOf(source), base: base.name }),
  }));
  const lost = sum(sources.map((source, at) => lostCount(source, results[at])));
  return {
    blocks: [],
    methods: [
      message(`indices.methods.${form}`, { name: titleOf(index), base: base.name }),
      message(`deflate.methods.${measures}`, { base: base.name }),
      ...withinGroupsSentence(table, timeline.units),
    ],
    reading: [newColumnsSentence(columns)],
    warnings: sentenceIf(lost > 0, 'indices.lost', { count: lost }),
    change: { columns },
  };
};
