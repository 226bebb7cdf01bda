import { sum } from '@shared/arrays/numbers';
import { message, sentenceIf } from '@shared/locales/text';
import type { rebase } from '@shared/procedures/transforms/rebase/declaration';
import { captionOf } from '@shared/table/captions';
import { numberColumn } from '@shared/table/table';
import { titleOf } from '../../common/tables';
import type { Procedure } from '../../procedure';
import { cleanNumbers } from '../groups';
import { baseOf, formOf, linksOf, lostCount, relativeToBase, timelineOf } from '../indices';
import { placerFor } from '../new-columns';
import { newColumnsSentence, withinGroupsSentence } from '../record';

const SUFFIXES = { fixed: 'rebased', previous: 'link', growth: 'growth' };
/** The old base, as in "CPI (1978=100)", which the new label must not repeat. */
const OLD_BASE = /\s*[(（][^()（）]*[=＝]\s*100\s*[)）]/g;

export const run: Procedure<typeof rebase> = (table, { variables, by, to, ...options }) => {
  const timeline = timelineOf(table, by);
  const sources = cleanNumbers(table, variables);
  const base = baseOf(to === 'fixed' ? options.base : '', sources[0], timeline);
  const place = placerFor(table, false, true);
  const made = sources.map((source) => {
    const form = formOf(source, options.form, timeline);
    const ratios = to === 'fixed' ? relativeToBase(source, form, base, timeline) : linksOf(source, form, timeline);
    const values = ratios.map((ratio) => 100 * (ratio - Number(to === 'growth')));
    const words = { name: titleOf(source), base: base.name };
    const column = {
      ...place(source, SUFFIXES[to], numberColumn('', values, { unit: to === 'growth' ? '%' : '' })),
      caption: captionOf(SUFFIXES[to], { ...words, name: words.name.replace(OLD_BASE, '') }),
    };
    const method = message(to === 'fixed' ? `indices.methods.${form}` : `rebase.methods.from.${form}`, words);
    return { column, method, lost: to === 'fixed' ? lostCount(source, values) : 0 };
  });
  const [columns, lost] = [made.map(({ column }) => column), sum(made.map((own) => own.lost))];
  return {
    blocks: [],
    methods: [
      ...made.map(({ method }) => method),
      message(`rebase.methods.to.${to}`, { base: base.name }),
      ...withinGroupsSentence(table, timeline.units),
    ],
    reading: [newColumnsSentence(columns)],
    warnings: sentenceIf(lost > 0, 'indices.lost', { count: lost }),
    change: { columns },
  };
};
