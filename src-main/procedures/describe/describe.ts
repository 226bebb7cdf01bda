import { quantileOfSorted, sortedPresent, summarise } from '@main/core/statistics/summary';
import { message } from '@shared/locales/text';
import type { describe } from '@shared/procedures/describe';
import { columnNamed, type NumericColumn } from '@shared/table/table';
import type { Procedure } from '../procedure';
import { histogram, shapeTable, summaryTable, type Description } from './blocks';

const MOST_HISTOGRAMS = 24;

function describeColumn(column: NumericColumn): Description {
  const sorted = sortedPresent(column.values);
  const [min, q1, median, q3, max] = [0, 0.25, 0.5, 0.75, 1].map((p) => quantileOfSorted(sorted, p));
  const missing = column.values.length - sorted.length;
  return { column, sorted, figures: { ...summarise(sorted), missing, min, q1, median, q3, max } };
}

export const run: Procedure<typeof describe> = (table, options) => {
  const descriptions = options.variables.map((name) => describeColumn(columnNamed(table, name) as NumericColumn));
  const warn = (
    key: 'describe.allMissing' | 'describe.constant',
    applies: (figures: Description['figures']) => boolean,
  ) => {
    const names = descriptions.filter(({ figures }) => applies(figures)).map(({ column }) => column.name);
    return names.length > 0 ? [message(key, { names })] : [];
  };
  const drawn = descriptions.filter(({ figures }) => options.histograms && figures.min < figures.max);
  return {
    blocks: [summaryTable(descriptions), shapeTable(descriptions), ...drawn.slice(0, MOST_HISTOGRAMS).map(histogram)],
    methods: [],
    reading: [],
    measures: Object.fromEntries(
      descriptions.flatMap(({ column, figures }) =>
        Object.entries(figures).map(([statistic, value]) => [`${column.name}.${statistic}`, value]),
      ),
    ),
    warnings: [
      ...warn('describe.allMissing', ({ n }) => n === 0),
      ...warn('describe.constant', ({ n, min, max }) => n > 1 && min === max),
    ],
  };
};
