import { binLabels, equalCountCuts, roundBins } from '@main/core/statistics/histogram';
import { countBelow } from '@shared/arrays/ascending';
import { indices } from '@shared/arrays/indices';
import { UserError } from '@shared/errors';
import { usableValues } from '@shared/formula/statistics';
import { message } from '@shared/locales/text';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { bin } from '@shared/procedures/transforms/bin/declaration';
import { numberColumn } from '@shared/table/table';
import type { Procedure } from '../../procedure';
import { cleanNumbers } from '../groups';
import { placerFor } from '../new-columns';
import { newColumnsSentence, RecordTable } from '../record';

const between = (count: number, cutAt: (step: number) => number): number[] =>
  Array.from({ length: count - 1 }, (_, index) => cutAt(index + 1));

/** Cut points are what their labels say: 0.3, not 0.30000000000000004. */
const tidy = (value: number, digits: number): number => Number(value.toPrecision(digits));

function cutPoints(sorted: Float64Array, { method, bins }: OptionsOf<typeof bin>): number[] {
  const [min, max] = [sorted[0], sorted[sorted.length - 1]];
  if (method === 'count') return equalCountCuts(sorted, bins);
  const { start, width, count } =
    method === 'round' ? roundBins(min, max, bins) : { start: min, width: max / bins - min / bins, count: bins };
  const digits = Math.min(15, 6 + Math.ceil(Math.log10(Math.max(-min, max, width) / width)));
  return between(count, (step) => tidy(tidy(start / width + step, 15) * width, digits));
}

export const run: Procedure<typeof bin> = (table, options) => {
  const given = options.cuts?.length ? options.cuts.map((cut) => tidy(cut, 15)) : null;
  const place = placerFor(table, false);
  const record = new RecordTable('bins', 'bin.table', {
    result: message('transform.result'),
    value: 'value',
    range: message('bin.range'),
    count: 'count',
  });
  const columns = cleanNumbers(table, options.variables).map((source) => {
    const sorted = usableValues(source.values, indices(table.rowCount), table.rowFlags).sort();
    if (!given && !(sorted[0] < sorted[sorted.length - 1])) {
      throw new UserError('bin.noSpread', { name: source.name });
    }
    const cuts = [...new Set(given ?? cutPoints(sorted, options))].sort((a, b) => a - b);
    const labels = binLabels(cuts);
    const values = source.values.map((value) => {
      const below = countBelow(cuts, value);
      return Number.isNaN(value) ? NaN : below + (cuts[below] === value ? 2 : 1);
    });
    const valueLabels = labels.map((label, index) => ({ value: index + 1, label }));
    const column = place(source, 'bin', numberColumn('', values, { level: 'ordinal', valueLabels }));
    const ends = [0, ...cuts.map((cut) => countBelow(sorted, cut)), sorted.length];
    labels.forEach((label, index) =>
      record.add(() => ({ result: column.name, value: index + 1, range: label, count: ends[index + 1] - ends[index] })),
    );
    return column;
  });
  return {
    blocks: record.blocks(message('bin.note')),
    methods: [
      given
        ? message('bin.methods.given', { cuts: given.map(String) })
        : message(`bin.methods.${options.method}`, { bins: options.bins }),
      message('bin.note'),
    ],
    reading: [newColumnsSentence(columns)],
    change: { columns },
  };
};
