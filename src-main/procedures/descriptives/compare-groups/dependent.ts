// Groups whose rows are not independent: several of each unit, or a series.
import { clusteredMeans } from '@main/core/statistics/by-unit';
import { casesAt, meanOf, type Cases } from '@main/core/statistics/cases';
import { regress } from '@main/core/statistics/covariance';
import { casesByGroup, momentsOf, pooledSd, tTest } from '@main/core/statistics/group-tests';
import { persistenceOf, sharesTrend } from '@main/core/statistics/net-of-trend';
import { rank } from '@main/core/statistics/ranks';
import type { Arrangement } from '@main/core/statistics/resemblance';
import { indices, pick } from '@shared/arrays/indices';
import { sequence } from '@shared/arrays/numbers';
import type { Groups } from '../../common/variables';
import { standardisedSize } from './effect-sizes';
import { RANK_CHOICES, type Choice, type Tested } from './tests';

const MOST_GROUPS_IN_A_SERIES = 60;

/** One case for each unit, in the group that it keeps to. */
export function unitMeans(cases: Cases, { values, labels }: Groups, units: Int32Array[]): Cases[] {
  const means = sequence(units.length, (unit) => meanOf(casesAt(cases, units[unit])));
  return casesByGroup(
    { values: means },
    sequence(units.length, (unit) => values[units[unit][0]]),
    labels.length,
  );
}

/** Each value less the mean of its period. Undefined where the periods all but settle the groups. */
export function netOfPeriods(cases: Cases, groups: Groups, { rows, periods }: Arrangement): Cases | undefined {
  if (!periods) return undefined;
  const values = new Float64Array(cases.values.length).fill(NaN);
  let mixed = 0;
  for (const own of Map.groupBy(rows, (row) => periods[row]).values()) {
    const centre = meanOf(casesAt(cases, own));
    for (const row of own) values[row] = cases.values[row] - centre;
    if (own.some((row) => groups.values[row] !== groups.values[own[0]])) mixed += own.length;
  }
  return mixed > rows.length / 4 ? { ...cases, values } : undefined;
}

/** For units that appear in several groups. */
export function clusteredTest(cases: Cases, groups: Groups, units: Int32Array[], choice: Choice): Tested {
  const count = groups.labels.length;
  const isRanked = RANK_CHOICES.includes(choice);
  const grouped = {
    ...cases,
    values: cases.values.map((value, row) => (Number.isNaN(groups.values[row]) ? NaN : value)),
  };
  const scores = isRanked ? { ...cases, values: rank(grouped).ranks } : cases;
  const { se, ...figures } = clusteredMeans(scores, groups.values, count, units);
  const moments = casesByGroup(scores, groups.values, count).map(momentsOf);
  if (isRanked) return { test: 'clustered-ranks', meanRanks: moments.map(({ mean }) => mean), figures };
  const [a, b] = moments;
  const ofTwo = count === 2 ? tTest(a.mean - b.mean, se, figures.df2, pooledSd(a, b)) : undefined;
  return { test: 'clustered', figures: { ...ofTwo, ...figures }, effectSize: ofTwo && (() => standardisedSize(ofTwo)) };
}

/**
 * Regresses the series on its groups and a straight trend, with errors that carry over from one period to the next
 * (Cochrane and Orcutt). `effects` are relative to the first group. Undefined where no shared trend could mislead.
 */
export function trendTest(
  cases: Cases,
  groups: Groups,
  { rows: given, periods }: Arrangement,
): (Tested & { effects: number[] }) | undefined {
  if (groups.labels.length > MOST_GROUPS_IN_A_SERIES) return undefined;
  const rows = given.toSorted((a, b) => periods![a] - periods![b] || cases.values[a] - cases.values[b]);
  const [y, time] = [cases.values, periods!].map((values) => pick(values, rows));
  const dummies = groups.labels.map((_, group) =>
    sequence(rows.length, (i) => Number(groups.values[rows[i]] === group)),
  );
  if (!sharesTrend(y, dummies, { periods: time })) return undefined;
  const columns = [time, ...dummies.slice(1)];
  const { residuals } = regress(y, columns, { errors: 'classical' }).fit;
  // Fitting the trend and the groups takes persistence out of the residuals, and the more so the more there is.
  const seen = Math.max(0, persistenceOf(residuals, time));
  const carried = Math.min(1, seen + (2 + 14 * seen) / rows.length);
  const [fresh, ...inputs] = [y, ...columns].map((values) =>
    sequence(rows.length - 1, (i) => values[i + 1] - carried * values[i]),
  );
  const weights = cases.weights && pick(cases.weights, rows.subarray(1));
  const { joint, term } = regress(fresh, inputs, { errors: 'classical', weights });
  const places = [...indices(columns.length)].slice(1);
  return { test: 'trend', figures: joint(places), effects: [0, ...places.map((place) => term(place).b)] };
}
