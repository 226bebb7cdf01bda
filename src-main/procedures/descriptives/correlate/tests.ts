import { factorFrom, type Factor } from '@main/core/statistics/absorb';
import { casesAt, isWhole, repeated } from '@main/core/statistics/cases';
import type { Correlation } from '@main/core/statistics/correlations';
import { regress, type TermTest } from '@main/core/statistics/covariance';
import { studentTwoSided } from '@main/core/statistics/distributions';
import { exactSpearman, MOST_FOR_EXACT_SPEARMAN } from '@main/core/statistics/exact-ranks';
import {
  moveAlike,
  movementOf,
  netOfTrend,
  sharesTrend,
  type Movement,
  type NetOfTrend,
  type Timeline,
} from '@main/core/statistics/net-of-trend';
import { productTest } from '@main/core/statistics/product-test';
import { rank } from '@main/core/statistics/ranks';
import type { Arrangement } from '@main/core/statistics/resemblance';
import { indices, pick } from '@shared/arrays/indices';
import type { Dependence } from '@shared/structure/dependence';
import { arrangementOf, rowsWith } from '../../common/arrangement';

export interface CorrelationTest {
  p: number;
  /** Of the relation that was tested, which net of a trend need not be that of r. */
  sign: number;
  basis?: 'exact' | 'clustered' | 'trend' | 'periods';
}

const LARGE_SAMPLE = 5000;

interface Sample extends Omit<Timeline, 'periods'> {
  rows: Int32Array;
  sides: Float64Array[];
}

/** One variable, by row of the table: its values or ranks, and what is left of them net of its trend. */
interface Prepared {
  plain: Float64Array;
  net?: Movement & { left: Float64Array; by: NetOfTrend['by'] };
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
  controls: Float64Array[] = [],
): (columns: Float64Array[], correlation: Correlation) => CorrelationTest {
  const exact = exactSpearman();
  const ranksAt = (values: Float64Array, rows: Int32Array): Float64Array =>
    rank(casesAt({ values, weights: allWeights }, rows)).ranks;

  function sampleAt(rows: Int32Array, columns: Float64Array[], { units }: Arrangement): Sample {
    const levels = units && dependence.kind === 'units' ? dependence.units : undefined;
    return {
      rows,
      // A series is not ranked: if it grows, its ranks are just the time, and nothing is left once the trend is out.
      sides: columns.map((values) => (ranked && levels ? ranksAt(values, rows) : pick(values, rows))),
      weights: allWeights && pick(allWeights, rows),
      units: levels && factorFrom(pick(levels, rows)),
    };
  }

  function timedSample(columns: Float64Array[], arrangement: Arrangement): (Sample & Timeline) | undefined {
    const rows = arrangement.periods && rowsWith(arrangement.rows, arrangement.periods);
    return rows?.length
      ? { ...sampleAt(rows, columns, arrangement), periods: pick(arrangement.periods!, rows) }
      : undefined;
  }

  function byRegression(columns: Float64Array[]): CorrelationTest | undefined {
    const arrangement = arrangementOf(dependence, columns);
    if (!arrangement) return undefined;
    const heldAt = (rows: Int32Array): Float64Array[] => controls.map((values) => pick(values, rows));
    const timeline = timedSample(columns, arrangement);
    if (timeline && sharesTrend(timeline.sides[0], [timeline.sides[1]], timeline))
      return {
        ...bothWays(timeline.sides, (y, x) => netOfTrend(y, [x, ...heldAt(timeline.rows)], timeline).term(0)),
        basis: timeline.units ? 'periods' : 'trend',
      };
    const { sides, weights, units: errors } = sampleAt(arrangement.rows, columns, arrangement);
    return (
      errors && {
        ...bothWays(sides, (y, x) => regress(y, [x, ...heldAt(arrangement.rows)], { errors, weights }).term(0)),
        basis: 'clustered',
      }
    );
  }

  function prepare(values: Float64Array): Prepared | undefined {
    const arrangement = arrangementOf(dependence, [values]);
    if (!arrangement) return undefined;
    const spread = (own: Float64Array, rows: Int32Array): Float64Array => {
      const all = new Float64Array(values.length).fill(NaN);
      rows.forEach((row, at) => (all[row] = own[at]));
      return all;
    };
    const plain = ranked ? spread(ranksAt(values, arrangement.rows), arrangement.rows) : values;
    const timeline = timedSample([values], arrangement);
    if (!timeline) return { plain };
    const { residuals, rows, by } = netOfTrend(timeline.sides[0], [], timeline);
    const left = spread(residuals, rows ? rows.map((at) => timeline.rows[at]) : timeline.rows);
    return { plain, net: { ...movementOf(timeline.sides[0], timeline), left, by } };
  }

  const prepared = new Map<Float64Array, Prepared | undefined>();
  let allUnits: Factor | undefined;

  /** Takes each variable's trend out once, not once for every pair. */
  function byProducts(columns: Float64Array[]): CorrelationTest | undefined {
    for (const values of columns) if (!prepared.has(values)) prepared.set(values, prepare(values));
    const [x, y] = columns.map((values) => prepared.get(values));
    if (!x || !y) return undefined;
    allUnits ??= dependence.kind === 'units' ? factorFrom(dependence.units) : undefined;
    if (x.net && y.net && moveAlike(x.net, y.net)) {
      const clusters = x.net.by === 'periods' && y.net.by === 'periods' ? allUnits : undefined;
      return { ...productTest(x.net.left, y.net.left, allWeights, clusters), basis: clusters ? 'periods' : 'trend' };
    }
    return allUnits && { ...productTest(x.plain, y.plain, allWeights, allUnits), basis: 'clustered' };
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
    const allowing = correlation.n < LARGE_SAMPLE || controls.length > 0 ? byRegression(columns) : byProducts(columns);
    if (allowing) return allowing;
    const p =
      ranked && controls.length === 0 && correlation.n <= MOST_FOR_EXACT_SPEARMAN ? counted(columns) : undefined;
    return p === undefined ? ordinary : { ...ordinary, p, basis: 'exact' };
  };
}
