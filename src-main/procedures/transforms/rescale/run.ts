import { quartilesOfSorted } from '@main/core/statistics/summary';
import { statistics, usableValues } from '@shared/formula/statistics';
import { message, sentenceIf } from '@shared/locales/text';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { rescale } from '@shared/procedures/transforms/rescale/declaration';
import { withCodesOf } from '@shared/table/missing-codes';
import { columnNamed, numberColumn } from '@shared/table/table';
import { titleOf } from '../../common/tables';
import type { Procedure } from '../../procedure';
import { cleanNumbers, groupBy, withinUnits } from '../groups';
import { lostCodesIn, placerFor } from '../new-columns';
import { newColumnsSentence, RecordTable, withinGroupsSentence } from '../record';

type Method = OptionsOf<typeof rescale>['method'];

const largestSize = (values: Float64Array): number => statistics.max(values.map(Math.abs));

/** What each method subtracts, and what it then divides by. */
const METHODS: Record<Method, (values: Float64Array) => [centre: number, scale: number]> = {
  z: (values) => [statistics.mean(values), statistics.sd(values)],
  range: (values) => [statistics.min(values), statistics.max(values) - statistics.min(values)],
  robust(values) {
    const [q1, median, q3] = quartilesOfSorted(values.toSorted());
    return [median, q3 - q1];
  },
  centre: (values) => [statistics.mean(values), 1],
  max: (values) => [0, largestSize(values)],
  mean: (values) => [0, statistics.mean(values)],
  first: (values) => [0, values[0]],
  decimal: (values) => [0, 10 ** (Math.floor(Math.log10(largestSize(values))) + 1)],
};

export const run: Procedure<typeof rescale> = (table, { variables, by: given, method, replace, ...range }) => {
  const by = method === 'first' ? withinUnits(table, given) : given;
  const [low, high] = method === 'range' ? [range.low, range.high] : [0, 1];
  const grouping = groupBy(table, by, 'all', method === 'first');
  const place = placerFor(table, replace, true);
  const record = new RecordTable('scales', 'rescale.table', {
    variable: 'variable',
    group: by.length > 0 && 'group',
    result: message('transform.result'),
    centre: message('rescale.centre'),
    scale: message('rescale.scale'),
  });
  const flat = new Set<string>();
  const columns = cleanNumbers(table, variables).map((source) => {
    const values = new Float64Array(table.rowCount).fill(NaN);
    const column = place(source, method, numberColumn('', values, { unit: method === 'centre' ? source.unit : '' }));
    for (const rows of grouping.groups) {
      const usable = usableValues(source.values, rows, table.rowFlags);
      if (usable.length === 0) continue;
      const [centre, spread] = METHODS[method](usable);
      const scale = spread || 1;
      if (!spread) flat.add(titleOf(source));
      for (const row of rows) values[row] = low + (high - low) * ((source.values[row] - centre) / scale);
      record.add(() => ({
        variable: titleOf(source),
        group: grouping.labelOf(rows),
        result: column.name,
        centre,
        scale,
      }));
    }
    return replace ? withCodesOf(column, [columnNamed(table, source.name)]) : column;
  });
  const ends = { low: String(low), high: String(high) };
  return {
    blocks: record.blocks(message(method === 'range' ? 'rescale.formula.range' : 'rescale.formula', ends)),
    methods: [
      message(`rescale.methods.${method}`, ends),
      ...withinGroupsSentence(table, by),
      ...sentenceIf(flat.size > 0, 'rescale.methods.flat', { names: [...flat] }),
    ],
    reading: [newColumnsSentence(columns)],
    warnings: [...sentenceIf(flat.size > 0, 'rescale.flat', { names: [...flat] }), ...lostCodesIn(table, columns)],
    change: { columns },
  };
};
