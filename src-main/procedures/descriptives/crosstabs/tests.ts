import { raoScott, type AdjustedChiSquare } from '@main/core/statistics/by-unit';
import type { Association } from '@main/core/statistics/contingency';
import { chiSquareUpper } from '@main/core/statistics/distributions';
import { columnTotalsOf, fisherExact } from '@main/core/statistics/exact-tables';
import { inflationOf, resemblanceOf, type Arrangement } from '@main/core/statistics/resemblance';
import { sum } from '@shared/arrays/numbers';
import { areTheGroups } from '../../common/arrangement';
import type { Groups } from '../../common/variables';

/** Cochran's rule for trusting the chi-square approximation. */
const SPARSE = { expected: 5, share: 0.2, least: 1 };
/** The persistence of a variable in a series is judged by this many of its categories. */
const MOST_FOLLOWED = 20;

export interface Verdict {
  sparseCells: number;
  leastExpected: number;
  /** Where the table is too sparse for Pearson's test. */
  exact?: ReturnType<typeof fisherExact>;
  /** Where the rows are not independent. */
  adjusted?: AdjustedChiSquare & { by: 'units' | 'series' };
  p: number;
}

/** `all` has a line and a column for every label, even if it is empty. */
export function adjustedChiSquare(
  test: Association,
  sides: Groups[],
  all: number[][],
  arrangement: Arrangement,
  weights?: Float64Array,
): Verdict['adjusted'] {
  const { units } = arrangement;
  const shares = [all.map(sum), columnTotalsOf(all)].map((totals) => {
    const total = sum(totals);
    return totals.map((count) => count / total);
  });
  if (units) {
    if (sides.some(({ values }) => areTheGroups(units, values))) return undefined;
    const classes = sides.map(({ values }, side) => ({ values, shares: shares[side] }));
    return { ...raoScott(test, classes, units, weights), by: 'units' };
  }
  const [first, second] = sides.map(({ values }, side) => {
    const followed = [...shares[side].entries()].sort((a, b) => b[1] - a[1]).slice(0, MOST_FOLLOWED);
    const each = followed.map(([label]) =>
      resemblanceOf({ values: values.map((own) => Number(own === label)) }, arrangement),
    );
    return Math.max(...each);
  });
  const chiSquare = test.chiSquare / inflationOf(first * second, arrangement);
  return first * second > 0
    ? { chiSquare, df: test.df, p: chiSquareUpper(chiSquare, test.df), by: 'series' }
    : undefined;
}

export function verdictOn(counts: number[][], test: Association, adjusted: Verdict['adjusted']): Verdict {
  const expected = test.expected.flat();
  const sparseCells = expected.filter((count) => count < SPARSE.expected).length;
  const leastExpected = expected.reduce((least, count) => Math.min(least, count));
  const isSparse = sparseCells > SPARSE.share * expected.length || leastExpected < SPARSE.least;
  const exact = isSparse && test.df > 0 && !adjusted ? fisherExact(counts) : undefined;
  return { sparseCells, leastExpected, exact, adjusted, p: (adjusted ?? exact ?? test).p };
}
