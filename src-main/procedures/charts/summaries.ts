import { meanOf, totalOf, type Cases } from '@main/core/statistics/cases';
import { Ordered } from '@main/core/statistics/order-statistics';
import { message } from '@shared/locales/text';
import type { NumericColumn } from '@shared/table/table';
import type { Frame } from './frame';

const SUMMARIES = {
  mean: meanOf,
  sum: totalOf,
  median: (cases: Cases): number => new Ordered(cases).quantile(0.5),
};

/** One value for the rows that share a position, or their count. The chart says so if any were combined. */
export function summariser(
  frame: Frame,
  overStretches = false,
): (column: NumericColumn | undefined, rows: Int32Array) => number {
  const { summary, type, stacking } = frame.spec;
  // Parts of a whole add up; anything else is averaged.
  const isSummed = !overStretches && (type === 'pie' || stacking !== 'none');
  const method = summary === 'auto' ? (isSummed ? 'sum' : 'mean') : summary;
  let noted = false;
  return (column, rows) => {
    if (!column) return frame.count(rows);
    if (rows.length === 1 && !frame.weights) return column.values[rows[0]];
    const cases = frame.cases(column, rows);
    const { values } = cases;
    if (values.length > 1 && !noted) {
      frame.notes.push(message(`builder.summarised.${method}`));
      noted = true;
    }
    return values.length > 0 ? SUMMARIES[method](cases) : NaN;
  };
}
