import { sum } from '@shared/arrays/numbers';
import { chiSquareUpper } from './distributions';
import { columnTotalsOf, fisherExact } from './exact-tables';

export interface Association {
  expected: number[][];
  df: number;
  chiSquare: number;
  p: number;
  likelihoodRatio: number;
  likelihoodRatioP: number;
  cramersV: number;
  twoByTwo?: Record<'yates' | 'yatesP' | 'fisherP', number>;
}

/** Tests of independence. No row or column of the counts may be empty. */
export function association(counts: number[][]): Association {
  const rowTotals = counts.map(sum);
  const columnTotals = columnTotalsOf(counts);
  const total = sum(rowTotals);
  const expected = rowTotals.map((row) => columnTotals.map((column) => (row * column) / total));
  const overCells = (term: (count: number, due: number) => number): number =>
    sum(counts.map((row, i) => sum(row.map((count, j) => term(count, expected[i][j])))));
  const df = (rowTotals.length - 1) * (columnTotals.length - 1);
  const chiSquare = overCells((count, due) => (count - due) ** 2 / due);
  const likelihoodRatio = overCells((count, due) => count && 2 * count * Math.log(count / due));
  const yates = overCells((count, due) => Math.max(0, Math.abs(count - due) - 0.5) ** 2 / due);
  return {
    expected,
    df,
    chiSquare,
    p: chiSquareUpper(chiSquare, df),
    likelihoodRatio,
    likelihoodRatioP: chiSquareUpper(likelihoodRatio, df),
    cramersV: Math.sqrt(chiSquare / total / (Math.min(rowTotals.length, columnTotals.length) - 1)),
    twoByTwo: df === 1 ? { yates, yatesP: chiSquareUpper(yates, 1), fisherP: fisherExact(counts).p } : undefined,
  };
}
