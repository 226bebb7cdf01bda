import { countUpTo } from '@shared/arrays/ascending';
import { NORMAL_975 } from '../statistics/distributions';
import { timelineOf, type FollowUp } from './follow-up';
import { robustScoreTest, scoreTest, totalsBy, type ScoreTest } from './score-tests';

const ROUNDING = 1e-9;

/**
 * One entry per event time. The standard error is Greenwood's, or with units the infinitesimal jackknife's.
 * The limits are symmetric in log survival.
 */
export type KaplanMeier = Record<'time' | 'atRisk' | 'events' | 'survival' | 'se' | 'lower95' | 'upper95', number[]>;

/** The rows that end at one time, and how many cases were at risk and had the event then. */
interface RiskSet {
  time: number;
  rows: Int32Array;
  atRisk: number;
  events: number;
}

function riskSetsOf(cases: FollowUp): RiskSet[] {
  const { order, moments } = timelineOf(cases);
  const sets = new Array<RiskSet>(moments.length);
  for (let at = moments.length - 1, atRisk = 0; at >= 0; at--) {
    const { time, start, end } = moments[at];
    let [events, censored] = [0, 0];
    for (let place = start; place < end; place++) {
      const weight = cases.weight?.[order[place]] ?? 1;
      if (cases.event[order[place]]) events += weight;
      else censored += weight;
    }
    sets[at] = { time, rows: order.subarray(start, end), atRisk: (atRisk += events + censored), events };
  }
  return sets;
}

/**
 * Gives the variance of log survival after each risk set in turn. A unit's influence is settled − waiting · greenwood,
 * so three running sums give the sum of their squares.
 */
function clusteredVariance(
  { event, weight }: FollowUp,
  unit: Float64Array,
): (set: RiskSet, greenwood: number) => number {
  const units = new Map([...new Set(unit)].map((own) => [own, { settled: 0, waiting: 0 }]));
  const sums = [0, 0, 0];
  const shift = (row: number, settles: number, waits: number): void => {
    const own = units.get(unit[row])!;
    const [settled, waiting] = [
      own.settled + settles * (weight?.[row] ?? 1),
      own.waiting + waits * (weight?.[row] ?? 1),
    ];
    sums[0] += settled ** 2 - own.settled ** 2;
    sums[1] += settled * waiting - own.settled * own.waiting;
    sums[2] += waiting ** 2 - own.waiting ** 2;
    Object.assign(own, { settled, waiting });
  };
  unit.forEach((_, row) => shift(row, 0, 1));
  return ({ rows, atRisk, events }, greenwood) => {
    for (const row of rows) shift(row, event[row] / (atRisk - events) - greenwood, -1);
    return Math.max(0, sums[0] - 2 * greenwood * sums[1] + greenwood ** 2 * sums[2]);
  };
}

export function kaplanMeier(cases: FollowUp): KaplanMeier {
  const curve: KaplanMeier = { time: [], atRisk: [], events: [], survival: [], se: [], lower95: [], upper95: [] };
  const clustered = cases.unit && clusteredVariance(cases, cases.unit);
  let [survival, greenwood] = [1, 0];
  for (const set of riskSetsOf(cases)) {
    const { time, atRisk, events } = set;
    greenwood += events / (atRisk * (atRisk - events));
    const variance = clustered?.(set, greenwood) ?? greenwood;
    if (events === 0) continue;
    survival *= 1 - events / atRisk;
    const spread = survival > 0 ? Math.sqrt(variance) : NaN;
    curve.time.push(time);
    curve.atRisk.push(atRisk);
    curve.events.push(events);
    curve.survival.push(survival);
    curve.se.push(survival * spread);
    curve.lower95.push(survival * Math.exp(-NORMAL_975 * spread));
    curve.upper95.push(Math.min(1, survival * Math.exp(NORMAL_975 * spread)));
  }
  return curve;
}

export function survivalAt(
  { time, survival }: Pick<KaplanMeier, 'time' | 'survival'>,
  at: number,
  before = false,
): number {
  return survival[countUpTo(time, at, before) - 1] ?? 1;
}

/** When a curve first reaches a half, or the middle of a stretch at exactly a half. NaN if it never does. */
export function medianTime(time: number[], curve: number[]): number {
  const at = curve.findIndex((value) => value < 0.5 + ROUNDING);
  if (at < 0) return NaN;
  return curve[at] > 0.5 - ROUNDING ? (time[at] + (time[at + 1] ?? time[at])) / 2 : time[at];
}

/**
 * One over each case's chance of staying uncensored until its status at the horizon was known, or 0 if it never was.
 * With these weights the known cases stand for all.
 */
export function censoringWeights({ time, event }: FollowUp, horizon: number): Float64Array {
  const { order, moments } = timelineOf({ time, event });
  const weights = new Float64Array(time.length);
  let uncensored = 1;
  for (const { time: now, start, end, events } of moments) {
    for (const row of order.subarray(start, end)) if (event[row] || now > horizon) weights[row] = 1 / uncensored;
    // At a tie the events come first.
    if (now <= horizon) uncensored *= 1 - (end - start - events) / (time.length - start - events);
  }
  return weights;
}

/** `groups` number each case's group from 0. With units, the variance is the robust one. */
export function logRank(cases: FollowUp, groups: ArrayLike<number>, count: number): ScoreTest {
  const { event, weight, unit } = cases;
  const [waiting, excess, exposure] = [0, 1, 2].map(() => new Float64Array(count));
  const covariance = Array.from(waiting, () => new Float64Array(count));
  const residuals = unit ? Array.from(waiting, () => new Float64Array(event.length)) : [];
  event.forEach((_, row) => (waiting[groups[row]] += weight?.[row] ?? 1));
  let hazard = 0;
  for (const { rows, atRisk, events } of riskSetsOf(cases)) {
    const spread = atRisk > 1 ? (events * (atRisk - events)) / (atRisk - 1) : 0;
    hazard += events / atRisk;
    for (let a = 0; a < count && events > 0; a++) {
      const share = waiting[a] / atRisk;
      excess[a] -= events * share;
      exposure[a] += (events * share) / atRisk;
      for (let b = 0; b < count; b++) covariance[a][b] += spread * share * (Number(a === b) - waiting[b] / atRisk);
    }
    for (let a = 0; a < residuals.length; a++) {
      for (const row of rows) {
        const own = Number(groups[row] === a);
        residuals[a][row] =
          (weight?.[row] ?? 1) * (event[row] * (own - waiting[a] / atRisk) - own * hazard + exposure[a]);
      }
    }
    for (const row of rows) {
      excess[groups[row]] += event[row] * (weight?.[row] ?? 1);
      waiting[groups[row]] -= weight?.[row] ?? 1;
    }
  }
  return unit ? robustScoreTest(residuals.map(totalsBy(unit))) : scoreTest(excess, covariance);
}
