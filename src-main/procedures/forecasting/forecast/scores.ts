import type { Trial } from '@main/core/series/backtest';
import { differences } from '@main/core/series/forecaster';
import { fillGaps } from '@main/core/series/seasonality';
import { summarise } from '@main/core/statistics/summary';
import type { Standing } from '@main/modelling/scoring/standing';
import { dot, mean, present, sum } from '@shared/arrays/numbers';
import { BASELINES, type Method } from '@shared/procedures/forecasting/forecast/declaration';
import { compareLosses } from '../standing';
import type { SeriesResult } from './task';

/** From this many groups on, the verdict compares series too. */
const MANY_GROUPS = 8;

export interface Scores {
  mae: number;
  rmse: number;
  /** NaN if a series has a value at or below zero, where a percentage error means nothing. */
  smape: number;
  mase: number;
  /** The scaled error at each step ahead, and from each origin, latest first. */
  bySteps: number[];
  byOrigin: number[];
}

const meanPresent = (values: number[]): number => mean(values.filter((value) => !Number.isNaN(value)));

function across(lists: ArrayLike<number>[]): number[] {
  const length = lists.reduce((most, list) => Math.max(most, list.length), 0);
  return Array.from({ length }, (_, i) => meanPresent(lists.map((list) => list[i] ?? NaN)));
}

function scoreTrials(observed: Float64Array, scale: number, trials: Trial[]): Scores {
  const sizes = trials.map(({ misses }) => misses.map(Math.abs));
  const all = sizes.flatMap((own) => [...present(own)]);
  const shares = trials.flatMap(({ origin, misses }) =>
    Array.from(misses, (miss, step) => {
      const value = observed[origin + step];
      return miss === 0 ? 0 : (2 * Math.abs(miss)) / (Math.abs(value) + Math.abs(value - miss));
    }),
  );
  return {
    mae: mean(all),
    rmse: Math.sqrt(mean(all.map((size) => size * size))),
    smape: observed.some((value) => value <= 0) ? NaN : meanPresent(shares),
    mase: mean(all) / scale,
    bySteps: across(sizes).map((size) => size / scale),
    byOrigin: sizes.map((own) => mean(present(own)) / scale).reverse(),
  };
}

/** Each method's scores on one series. Scaled errors are in units of the series' mean change from period to period. */
export function scoreSeries({ observed, trials }: SeriesResult): Scores[] {
  const scale = mean(differences(fillGaps(observed, 1)).map(Math.abs)) || 1;
  return trials.map((own) => scoreTrials(observed, scale, own));
}

/** Each method's scores averaged over the series that could be backtested. */
export function pool(series: Scores[][]): Scores[] {
  return series[0].map((_, method) => {
    const own = series.map((scores) => scores[method]);
    const average = (name: 'mae' | 'rmse' | 'mase'): number => meanPresent(own.map((scores) => scores[name]));
    return {
      mae: average('mae'),
      rmse: average('rmse'),
      smape: mean(own.filter(({ mae }) => !Number.isNaN(mae)).map(({ smape }) => smape)),
      mase: average('mase'),
      bySteps: across(own.map(({ bySteps }) => bySteps)),
      byOrigin: across(own.map(({ byOrigin }) => byOrigin)),
    };
  });
}

export interface Judgement {
  standing: Standing;
  rival: (typeof BASELINES)[number];
  error: number;
  rivalError: number;
  /** How many origins or series were compared. */
  count: number;
  bySeries: boolean;
}

/**
 * The design effect of correlated series: 1 + (n − 1)ρ². A method's gain on a series is a product of a past change
 * and a future one, so the gains correlate about as the square of ρ, the mean correlation of the changes.
 */
export function overlapOf(series: Float64Array[]): number {
  const [totals, squares, counts] = [0, 1, 2].map(() => [] as number[]);
  for (const observed of series) {
    const changes = differences(fillGaps(observed, 1)).reverse();
    const { mean: centre, sd } = summarise(changes);
    if (!(sd > 0)) continue;
    changes.forEach((change, back) => {
      const score = (change - centre) / sd;
      totals[back] = (totals[back] ?? 0) + score;
      squares[back] = (squares[back] ?? 0) + score ** 2;
      counts[back] = (counts[back] ?? 0) + 1;
    });
  }
  const pairs = sum(counts.map((count) => count * (count - 1)));
  const correlation = (dot(totals, totals) - sum(squares)) / pairs || 0;
  return 1 + (series.length - 1) * correlation ** 2;
}

/** The first method against the best baseline other than itself. */
export function judge(
  series: Scores[][],
  methods: Method[],
  groupCount: number,
  horizon: number,
  overlap = 1,
): Judgement {
  const pooled = pool(series);
  const errorOf = (method: Method): number => pooled[methods.indexOf(method)].mase;
  const [rival] = BASELINES.filter((name) => name !== methods[0]).sort((a, b) => errorOf(a) - errorOf(b));
  const rivals = [0, methods.indexOf(rival)];
  const [own, theirs] = rivals.map((method) => pooled[method].byOrigin);
  const overOrigins = compareLosses(own, theirs, Math.sqrt(Math.min(horizon, own.length)));
  const bySeries = groupCount >= MANY_GROUPS;
  const [ownSeries, theirSeries] = rivals.map((method) =>
    present(Float64Array.from(series, (scores) => scores[method].mase)),
  );
  const overSeries = bySeries ? compareLosses(ownSeries, theirSeries) : overOrigins;
  // Regions share their good and bad years, so one lucky stretch can favour a method in all of them at once.
  const isProved = overOrigins === 'better' || compareLosses(ownSeries, theirSeries, overlap) === 'better';
  const standing = overSeries === 'better' && !isProved ? 'same' : overSeries;
  const [error, rivalError] = [errorOf(methods[0]), errorOf(rival)];
  const agrees = standing === (error < rivalError ? 'better' : 'worse');
  return {
    standing: agrees ? standing : 'same',
    rival,
    error,
    rivalError,
    count: (bySeries ? ownSeries : own).length,
    bySeries,
  };
}
