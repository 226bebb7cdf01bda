import { pick } from '../arrays/indices';
import { sum } from '../arrays/numbers';
import { ranksOf } from '../table/row-order';
import type { Column, NumericColumn } from '../table/table';
import { combinations } from './find-unit';
import { isTextOrWhole } from './identifiers';
import { COUNT_NAME, FREQUENCY_NAME, isNamed, REPLICATE_NAME, ROW_NUMBER_NAME } from './names';

const MOST_CODES = 12;
const MOST_CLASSIFIERS = 8;
/** What rounding a percentage to a whole number may change. */
const MOST_SHARE_ERROR = 0.006;

/** The same counts again, as percentages of their total. */
function isShareOf(counts: NumericColumn, column: Column, rows: Int32Array): boolean {
  if (column.type !== 'number') return false;
  const whole = sum(pick(column.values, rows));
  const size = [1, 100].find((own) => Math.abs(whole / own - 1) <= MOST_SHARE_ERROR * Math.sqrt(rows.length));
  if (!size) return false;
  const total = sum(pick(counts.values, rows));
  return rows.every((row) => Math.abs(column.values[row] / size - counts.values[row] / total) <= MOST_SHARE_ERROR);
}

/** A table of counts has one row for each combination of its categories, and nothing else but the count. */
export function findCounts(columns: Column[], rows: Int32Array): string | undefined {
  const counts = columns.findLast((column) => isNamed(column, FREQUENCY_NAME) || isNamed(column, COUNT_NAME));
  if (counts?.type !== 'number' || counts.unit.length > 1 || rows.length < 2) return undefined;
  if (!isTextOrWhole(counts) || counts.values.some((count) => count < 0)) return undefined;
  const others = columns.filter(
    (column) => column !== counts && !isNamed(column, ROW_NUMBER_NAME) && !isShareOf(counts, column, rows),
  );
  if (others.length === 0 || others.length > MOST_CLASSIFIERS) return undefined;
  // What is counted in each plot of an experiment is its response.
  if (others.some((column) => isNamed(column, REPLICATE_NAME))) return undefined;
  const keys = others.map((column) => ranksOf(column));
  if (combinations(rows, keys) < rows.length) return undefined;
  if (others.length === 1) return isNamed(counts, FREQUENCY_NAME) ? counts.name : undefined;
  const sizes = keys.map((key) => combinations(rows, [key]));
  const areCategories = others.every(
    (column, place) =>
      sizes[place] < rows.length &&
      (column.type === 'text' || (sizes[place] <= MOST_CODES && (column.type === 'date' || isTextOrWhole(column)))),
  );
  const cells = sizes.reduce((product, size) => product * size);
  return areCategories && cells <= 2 * rows.length ? counts.name : undefined;
}
