import { dot, sum } from '@shared/arrays/numbers';
import { combineColumns } from '../algebra/design';
import { totalsBy } from './score-tests';

const MOST_LEVERAGE = 0.75;

export interface Errors {
  /** NaN for a term that the others determine. */
  se: number[];
  /** With clustered errors, the degrees of freedom of each term's t. */
  df?: number[];
}

/** By case: its share of each term's score, and its expected number of events. */
export interface Residuals {
  scores: Float64Array[];
  expected: Float64Array;
}

export const classicalErrors = (covariance: number[][]): Errors => ({
  se: covariance.map((row, term) => Math.sqrt(row[term]) || NaN),
});

/**
 * The sandwich. A unit pulls the fit towards itself, so its score is enlarged by its leverage. A term that rests on a
 * few units is known no better than if there were only those, which sets its degrees of freedom.
 */
export function clusteredErrors(
  columns: Float64Array[],
  covariance: number[][],
  { scores, expected }: Residuals,
  unit: Float64Array,
): Errors {
  const totals = totalsBy(unit);
  const influences = combineColumns(scores.map(totals), covariance);
  const contrasts = covariance.map((row) => row.slice(0, columns.length));
  const sharesOf = (values: Float64Array): Float64Array => {
    const whole = sum(values);
    return totals(values).map((own) => own / whole);
  };
  const ofBaseline = sharesOf(expected);
  const terms = combineColumns(columns, contrasts).map((own, term) => {
    const centre = dot(own, expected) / sum(expected);
    const shares = sharesOf(own.map((value, row) => expected[row] * (value - centre) ** 2));
    const squares = influences[term].map(
      (influence, at) => influence ** 2 / (1 - Math.min(MOST_LEVERAGE, shares[at] + ofBaseline[at])),
    );
    return { se: Math.sqrt(sum(squares)) || NaN, df: Math.max(1, 1 / dot(shares, shares) - 1) };
  });
  return { se: terms.map(({ se }) => se), df: terms.map(({ df }) => df) };
}
