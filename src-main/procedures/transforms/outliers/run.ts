import { quartilesOfSorted } from '@main/core/statistics/summary';
import { statistics, usableValues } from '@shared/formula/statistics';
import { message, sentenceIf } from '@shared/locales/text';
import type { outliers } from '@shared/procedures/transforms/outliers/declaration';
import { captionOf } from '@shared/table/captions';
import { withCodesOf } from '@shared/table/missing-codes';
import { columnNamed, numberColumn } from '@shared/table/table';
import { titleOf } from '../../common/tables';
import type { Procedure } from '../../procedure';
import { cleanNumbers, groupBy } from '../groups';
import { keepRows } from '../leave-out';
import { lostCodesIn, namerAvoiding, placerFor } from '../new-columns';
import { RecordTable, withinGroupsSentence } from '../record';

const RULES = {
  sd: {
    usual: 3,
    fences(values: Float64Array, limit: number): number[] {
      const [mean, sd] = [statistics.mean(values), statistics.sd(values)];
      return [mean - limit * sd, mean + limit * sd];
    },
  },
  iqr: {
    usual: 1.5,
    fences(values: Float64Array, limit: number): number[] {
      const [q1, , q3] = quartilesOfSorted(values.toSorted());
      return [q1 - limit * (q3 - q1), q3 + limit * (q3 - q1)];
    },
  },
};

/** Samuelson's inequality: no value among n lies more than (n − 1)/√n standard deviations from their mean. */
const cannotReach = (count: number, limit: number): boolean => count > 0 && (count - 1) / Math.sqrt(count) <= limit;

export const run: Procedure<typeof outliers> = (table, options) => {
  const { method, action, by } = options;
  const limit = options.limit ?? RULES[method].usual;
  const grouping = groupBy(table, by, 'cases');
  const place = placerFor(table, options.replace, true);
  const fences = new RecordTable('fences', 'outliers.fences', {
    variable: 'variable',
    group: by.length > 0 && 'group',
    lower: message('outliers.lower'),
    upper: message('outliers.upper'),
    count: message('outliers.count'),
  });
  const found = new RecordTable('outliers', 'outliers.found', { variable: 'variable', row: 'row', value: 'value' });
  const marks = new Float64Array(table.rowCount).map((_, row) => (table.rowFlags?.[row] ? NaN : 0));
  const tooSmall = new Set<string>();

  const cleaned = cleanNumbers(table, options.variables).flatMap((source) => {
    const values = action === 'blank' || action === 'cap' ? source.values.slice() : undefined;
    for (const rows of grouping.groups) {
      const usable = usableValues(source.values, rows);
      const [lower, upper] = RULES[method].fences(usable, limit);
      if (method === 'sd' && cannotReach(usable.length, limit)) tooSmall.add(titleOf(source));
      const outside = rows.filter((row) => source.values[row] < lower || source.values[row] > upper);
      for (const row of outside) {
        marks[row] = 1;
        if (values) values[row] = action === 'blank' ? NaN : Math.min(Math.max(values[row], lower), upper);
        found.add(() => ({ variable: titleOf(source), row: row + 1, value: source.values[row] }));
      }
      fences.add(() => ({
        variable: titleOf(source),
        group: grouping.labelOf(rows),
        lower,
        upper,
        count: outside.length,
      }));
    }
    if (!values) return [];
    const column = place(source, action === 'blank' ? 'trimmed' : 'capped', { ...source, values });
    return [options.replace ? withCodesOf(column, [columnNamed(table, source.name)]) : column];
  });

  const count = marks.filter((mark) => mark === 1).length;
  const mark = numberColumn(namerAvoiding(table.columns)('outlier'), marks, {
    level: 'nominal',
    role: 'none',
    caption: captionOf('outlier'),
  });
  const columns = action === 'mark' ? [mark] : cleaned;
  const done =
    action === 'deselect' || action === 'delete'
      ? keepRows(table, action, (row) => marks[row] !== 1)
      : {
          reading: [message(`outliers.done.${action}`, { names: columns.map(({ name }) => name) })],
          change: { columns },
        };
  return {
    ...done,
    blocks: [...fences.blocks(message('outliers.rowsNote', { count })), ...found.blocks()],
    methods: [
      message(`outliers.methods.${method}`, { limit: String(limit) }),
      ...withinGroupsSentence(table, by),
      message(`outliers.methods.${action}`),
    ],
    reading: [message(`outliers.rule.${method}`, { limit: String(limit), count }), ...done.reading],
    measures: { rows: count },
    warnings: [
      ...sentenceIf(tooSmall.size > 0, 'outliers.tooFew', { limit, names: [...tooSmall] }),
      ...lostCodesIn(table, cleaned),
    ],
  };
};
