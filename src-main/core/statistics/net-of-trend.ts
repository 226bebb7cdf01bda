// Two series that both trend or wander seem related whether they are or not. These tests ask what is left beyond that.
import { indices, pick } from '@shared/arrays/indices';
import { dot, sequence } from '@shared/arrays/numbers';
import { absorb, factorFrom, isNested, type Factor } from './absorb';
import { correlation } from './correlations';
import { regress, testsByColumn, type Sampling, type TermTest, type Tests } from './covariance';
import { fisherUpper, studentTwoSided } from './distributions';
import { summarise, summariseCases } from './summary';

/** Where two autocorrelations multiply to this, a 5% test of the series' relation rejects about 7% of the time. */
const HARMFUL_PERSISTENCE = 0.08;
/** Weak evidence of a trend is enough, because detrending a series that has none leaves the test valid. */
const SLIGHT = { t: 1.5, p: 0.1 };
const FEWEST_PERIODS = 5;
/** Fewer units are too few to cluster by, so they are taken as series side by side. */
const FEWEST_UNITS = 5;
/** With fewer degrees of freedom than this left by the lags, changes are compared instead. */
const FEWEST_DF = 4;
/** A longer series has room for a trend that bends, as growth does. */
const ROWS_PER_BEND = 16;
const MOST_BENDS = 6;

/** Complete rows of one series, or of a panel if there are `units`. Rows may come in any order. */
export interface Timeline extends Omit<Sampling, 'errors'> {
  periods: Float64Array;
  units?: Factor;
}

export interface NetOfTrend extends Tests {
  /** Given the time and the previous values; as changes from the previous values; or with an effect for each period. */
  by: 'lags' | 'changes' | 'periods';
  /** The cases used. */
  n: number;
  /** Of the regression that was tested, with its effects and controls. */
  r2: number;
  residuals: Float64Array;
  /** Those of the residuals, unless all rows have one. */
  rows?: Int32Array;
}

function inTimeOrder(periods: Float64Array, y: Float64Array): Int32Array {
  const rows = indices(y.length);
  if (periods.every((period, row) => row === 0 || period > periods[row - 1])) return rows;
  return rows.sort((a, b) => periods[a] - periods[b] || y[a] - y[b]);
}

/** The correlation of each value with the one before, corrected for its bias towards zero in short series. */
export function persistenceOf(values: Float64Array, periods: Float64Array): number {
  const ordered = pick(values, inTimeOrder(periods, values));
  const r = correlation(ordered.subarray(1), ordered.subarray(0, -1));
  return Math.min(1, r + (1 + 3 * r) / values.length) || 0;
}

function hasLinearTrend(values: Float64Array, periods: Float64Array): boolean {
  const r = correlation(values, periods);
  return r * r * (values.length - 2) > SLIGHT.t ** 2 * (1 - r * r);
}

/** The units move together from period to period, along a line or otherwise. */
function hasPeriodEffects(values: Float64Array, periods: Float64Array, units: Factor): boolean {
  const factor = factorFrom(periods);
  const within = absorb(values, [units]);
  const left = absorb(within, [factor]);
  const df = values.length - units.count - factor.count + 1;
  const f = (dot(within, within) / dot(left, left) - 1) * (df / (factor.count - 1));
  return fisherUpper(f, factor.count - 1, df) < SLIGHT.p || hasLinearTrend(within, absorb(periods, [units]));
}

export interface Movement {
  trends: boolean;
  persistence: number;
}

export function movementOf(values: Float64Array, { periods, units }: Timeline): Movement {
  if (units && units.count >= FEWEST_UNITS) return { trends: hasPeriodEffects(values, periods, units), persistence: 0 };
  const isLong = values.length >= FEWEST_PERIODS * (units?.count ?? 1);
  if (units || !isLong) return { trends: isLong, persistence: 0 };
  return { trends: hasLinearTrend(values, periods), persistence: Math.max(0, persistenceOf(values, periods)) };
}

/** Whether both trend or persist, so that an ordinary test of their relation would mislead. */
export const moveAlike = (a: Movement, b: Movement): boolean =>
  (a.trends && b.trends) || a.persistence * b.persistence > HARMFUL_PERSISTENCE;

export function sharesTrend(y: Float64Array, columns: Float64Array[], timeline: Timeline): boolean {
  const own = movementOf(y, timeline);
  return (own.trends || own.persistence > 0) && columns.some((x) => moveAlike(own, movementOf(x, timeline)));
}

function fitted(y: Float64Array, columns: Float64Array[], sampling: Sampling): Omit<NetOfTrend, 'by'> {
  const { fit, ...tests } = regress(y, columns, sampling);
  const { variance } = summariseCases({ values: y, weights: sampling.weights });
  return { ...tests, n: fit.n, r2: 1 - fit.residualSquares / (variance * (fit.n - 1)), residuals: fit.residuals };
}

/** Tests each column's effect on y, by its place. A column that is nothing but trend is not tested. */
export function netOfTrend(y: Float64Array, columns: Float64Array[], timeline: Timeline): NetOfTrend {
  const { periods, units, absorbed = [] } = timeline;
  if (units && units.count >= FEWEST_UNITS) {
    const sampling = { weights: timeline.weights, errors: units, absorbed: [...absorbed, factorFrom(periods)] };
    return { ...fitted(y, columns, sampling), by: 'periods' };
  }
  const order = inTimeOrder(periods, y);
  const [first, last] = [periods[order[0]], periods[order.at(-1)!]];
  if (units) order.sort((a, b) => units.levels[a] - units.levels[b]);
  const steps = indices(order.length).filter(
    (at) => at > 0 && units?.levels[order[at]] === units?.levels[order[at - 1]],
  );
  const [now, before] = [steps.map((at) => order[at]), steps.map((at) => order[at - 1])];
  const sampling = {
    errors: 'robust',
    weights: timeline.weights && pick(timeline.weights, now),
    absorbed: (units && !absorbed.some((factor) => isNested(factor, units)) ? [...absorbed, units] : absorbed).map(
      ({ levels }) => factorFrom(pick(levels, now)),
    ),
  } as const;
  const current = (values: Float64Array): Float64Array => pick(values, now);
  const time = current(periods).map((period) => (period - first) / (last - first));
  const bends = Math.min(MOST_BENDS, Math.floor(now.length / (units?.count ?? 1) / ROWS_PER_BEND));
  const trend = Array.from({ length: 1 + bends }, (_, bend) => time.map((value) => (2 * value - 1) ** (bend + 1)));
  const hasRoom = now.length - 2 * columns.length - trend.length - 2 >= FEWEST_DF;
  const change = (values: Float64Array): Float64Array =>
    sequence(now.length, (i) => values[now[i]] - values[before[i]]);
  const controls = hasRoom ? [...trend, pick(y, before)] : [];
  const tests = hasRoom
    ? fitted(current(y), [...controls, ...columns.map(current), ...columns.map((x) => pick(x, before))], sampling)
    : fitted(change(y), columns.map(change), sampling);
  const places = [...controls.map(() => -1), ...columns.keys()];
  return { ...tests, ...testsByColumn(tests, places), by: hasRoom ? 'lags' : 'changes', rows: now };
}

/** The mean change in one series for each unit of `time`. Its test holds even for a series that wanders. */
export function driftOf(y: Float64Array, time: Float64Array, periods: Float64Array): TermTest {
  const order = inTimeOrder(periods, y);
  const changes = sequence(y.length - 1, (at) => y[order[at + 1]] - y[order[at]]);
  const pace = (time[order.at(-1)!] - time[order[0]]) / changes.length;
  const { mean, seMean } = summarise(changes);
  const [b, se, df] = [mean / pace, Math.abs(seMean / pace), changes.length - 1];
  return { b, se, t: b / se, df, p: studentTwoSided(b / se, df) };
}
