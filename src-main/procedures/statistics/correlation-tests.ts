import { factorFrom } from '@main/core/statistics/absorb';
import { casesAt, isWhole, repeated } from '@main/core/statistics/cases';
import type { Correlation } from '@main/core/statistics/correlations';
import { regress, type TermTest } from '@main/core/statistics/covariance';
import { studentTwoSided } from '@main/core/statistics/distributions';
import { exactSpearman, MOST_FOR_EXACT_SPEARMAN } from '@main/core/statistics/exact-ranks';
import { netOfTrend, sharesTrend } from '@main/core/statistics/net-of-trend';
import { rank } from '@main/core/statistics/ranks';
import { indices, pick } from '@shared/arrays/indices';
import type { Dependence } from '@shared/structure/dependence';
import { arrangementOf, rowsWith } from './arrangement';

export interface CorrelationTest {
  p: number;
  /** Of the relation that was tested, which net of a trend need not be that of r. */
  sign: number;
  basis?: 'exact' | 'clustered' | 'trend' | 'periods';
}

export const ordinaryP = ({ r, n }: Correlation): number =>
  studentTwoSided(r * Math.sqrt((n - 2) / ((1 - r) * (1 + r))), n - 2);

/** A correlation has no direction, so each variable is regressed on the other, and the larger p counts. */
function bothWays(sides: Float64Array[], test: (y: Float64Array, x: Float64Array) => TermTest): CorrelationTest {
  const [forth, back] = [test(sides[0], sides[1]), test(sides[1], sides[0])];
  return { p: Math.max(forth.p, back.p), sign: Math.sign(forth.b) };
}

export function correlationTester(
  ranked: boolean,
  dependence: Dependence,
  allWeights?: Float64Array,
): (columns: Float64Array[], correlation: Correlation) => CorrelationTest {
  const exact = exactSpearman();
  const ranksAt = (values: Float64Array, rows: Int32Array): Float64Array =>
    rank(casesAt({ values, weights: allWeights }, rows)).ranks;

  function dependent(columns: Float64Array[]): CorrelationTest | undefined {
    const arrangement = arrangementOf(dependence, columns);
    if (!arrangement) return undefined;
    const units = arrangement.units && dependence.kind === 'units' ? dependence.units : undefined;
    const allPeriods = arrangement.periods;
    const timed = allPeriods && rowsWith(arrangement.rows, allPeriods);
    const at = (rows: Int32Array) => ({
      // The ranks of a growing series are nothing but its trend.
      sides: columns.map((values) => (ranked && units ? ranksAt(values, rows) : pick(values, rows))),
      weights: allWeights && pick(allWeights, rows),
      units: units && factorFrom(pick(units, rows)),
    });
    if (timed?.length) {
      const { sides, ...sampling } = at(timed);
      const timeline = { ...sampling, periods: pick(allPeriods!, timed) };
      if (sharesTrend(sides[0], [sides[1]], timeline))
        return {
          ...bothWays(sides, (y, x) => netOfTrend(y, [x], timeline).term(0)),
          basis: units ? 'periods' : 'trend',
        };
    }
    const { sides, weights, units: errors } = at(arrangement.rows);
    return errors && { ...bothWays(sides, (y, x) => regress(y, [x], { errors, weights }).term(0)), basis: 'clustered' };
  }

  function counted([x, y]: Float64Array[]): number | undefined {
    const rows = indices(x.length).filter((row) => !Number.isNaN(x[row] + y[row]));
    const weights = allWeights && pick(allWeights, rows);
    if (!isWhole({ weights })) return undefined;
    const [xs, ys] = [x, y].map((values) => repeated({ values: ranksAt(values, rows), weights }));
    return exact(xs, ys);
  }

  return (columns, correlation) => {
    const ordinary = { p: ordinaryP(correlation), sign: Math.sign(correlation.r) };
    if (Number.isNaN(ordinary.p)) return ordinary;
    const allowing = dependent(columns);
    if (allowing) return allowing;
    const p = ranked && correlation.n <= MOST_FOR_EXACT_SPEARMAN ? counted(columns) : undefined;
    return p === undefined ? ordinary : { ...ordinary, p, basis: 'exact' };
  };
}
