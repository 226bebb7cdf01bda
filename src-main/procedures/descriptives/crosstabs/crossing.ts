import { association, type Association } from '@main/core/statistics/contingency';
import { columnTotalsOf } from '@main/core/statistics/exact-tables';
import { sum } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import type { Dependence } from '@shared/structure/dependence';
import { arrangementOf } from '../../common/arrangement';
import type { Groups } from '../../common/variables';
import { adjustedChiSquare, verdictOn, type Verdict } from './tests';

const MOST = { shorterSide: 400, cells: 200_000 };

export interface Crossing extends Verdict {
  rows: Groups;
  columns: Groups;
  counts: number[][];
  test: Association;
}

/** With a line and a column for every label, even if it is empty. */
export function countsOf(rows: Groups, columns: Groups, weights?: Float64Array): number[][] {
  const all = rows.labels.map(() => columns.labels.map(() => 0));
  for (let row = 0; row < rows.values.length; row++) {
    if (!Number.isNaN(rows.values[row] + columns.values[row]))
      all[rows.values[row]][columns.values[row]] += weights ? weights[row] : 1;
  }
  return all;
}

export function cross(rows: Groups, columns: Groups, dependence: Dependence, weights?: Float64Array): Crossing {
  const [narrow, wide] = [rows, columns].sort((a, b) => a.labels.length - b.labels.length);
  const max = Math.min(MOST.shorterSide, Math.floor(MOST.cells / wide.labels.length));
  if (narrow.labels.length > max)
    throw new UserError('stat.tooManyGroups', { name: narrow.column.name, count: narrow.labels.length, max });
  const all = countsOf(rows, columns, weights);
  const rowUsed = (_: unknown, i: number): boolean => sum(all[i]) > 0;
  const totals = all.length > 0 ? columnTotalsOf(all) : [];
  const columnUsed = (_: unknown, j: number): boolean => totals[j] > 0;
  const counts = all.filter(rowUsed).map((line) => line.filter(columnUsed));
  if (counts.length === 0)
    throw new UserError('crosstabs.empty', { first: rows.column.name, second: columns.column.name });
  const test = association(counts);
  const arrangement = test.df > 0 ? arrangementOf(dependence, [rows.values, columns.values]) : undefined;
  const adjusted = arrangement && adjustedChiSquare(test, [rows, columns], all, arrangement, weights);
  return {
    rows: { ...rows, labels: rows.labels.filter(rowUsed) },
    columns: { ...columns, labels: columns.labels.filter(columnUsed) },
    counts,
    test,
    ...verdictOn(counts, test, adjusted),
  };
}
