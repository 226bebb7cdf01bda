import { chooseOrigins, trialOf, type Trial } from '@main/core/series/backtest';
import { standardErrors, WIDTHS } from '@main/core/series/intervals';
import { fillGaps, findSeason } from '@main/core/series/seasonality';
import { present } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import type { Monitor, Task } from '@shared/jobs/context';
import {
  methodName,
  methodsUsed,
  type ForecastOptions,
  type Method,
} from '@shared/procedures/forecasting/forecast/declaration';
import { orRefusal, type Refusal } from '../timeline';
import type { Explained, Explanation, Setup } from './explained';
import { lagNetwork } from './lag-network';
import { fewestFor, floorOf, seriesForecaster } from './methods';
import { forecastShares, toShares } from './shares';

const ORIGINS = { short: 12, long: 36, learned: 8 };
const LONG_SERIES = 72;

export const BOUNDS = ['lower80', 'upper80', 'lower95', 'upper95'] as const;

/** One series, or several on the same periods that are forecast together. Gaps are NaN, and never at either end. */
export interface SeriesInput {
  columns: Float64Array[];
  period: number;
}

export interface SeriesResult extends Record<(typeof BOUNDS)[number], Float64Array> {
  observed: Float64Array;
  points: Float64Array;
  residuals: Float64Array;
  /** The length of the cycle that was found, if any. */
  season?: number;
  explanations: Explanation[];
  /** In the order of `methodsUsed`, all from the same origins. */
  trials: Trial[][];
}

type JointForecaster = (method: Method, histories: Float64Array[]) => Explained[];

function jointForecaster(columns: Float64Array[], whole: number | undefined, setup: Setup): JointForecaster {
  const { options } = setup;
  const forecasters = columns.map((column) => seriesForecaster(column, setup));
  const each: JointForecaster = (method, histories) =>
    options.together === 'vector' && method === 'network'
      ? lagNetwork(histories, setup)
      : histories.map((history, i) => forecasters[i](method, history));
  if (whole === undefined) return each;
  // GM(1,1) needs positive values, and zero has no logarithm.
  const inLogs = !methodsUsed(options).includes('gm11') && !columns.some((column) => column.includes(0));
  return (method, histories) => forecastShares(histories, whole, inLogs, (given) => each(method, given));
}

function checkSeries(columns: Float64Array[], options: ForecastOptions): void {
  const count = Math.min(...columns.map((column) => present(column).length));
  for (const method of methodsUsed(options)) {
    const min = fewestFor(method, options);
    if (count < min) throw new UserError('forecast.tooShort', { count, min, method: methodName(method, options) });
    const value = method === 'gm11' ? columns.flatMap((column) => [...column]).find((one) => one <= 0) : undefined;
    if (value !== undefined) throw new UserError('grey.notPositive', { value });
  }
}

function forecastSeries(options: ForecastOptions, input: SeriesInput, monitor: Monitor): SeriesResult[] {
  const { period } = input;
  const { horizon } = options;
  const { shares: columns, whole } =
    options.together === 'shares' ? toShares(input.columns) : { shares: input.columns, whole: undefined };
  checkSeries(columns, options);
  const methods = methodsUsed(options);
  const forecast = jointForecaster(columns, whole, { options, period, monitor });
  const upTo = (length: number): Float64Array[] =>
    columns.map((column) => fillGaps(column.subarray(0, length), period));

  const { length } = columns[0];
  const limits = {
    fewest: Math.max(...methods.map((method) => fewestFor(method, options))),
    count: ORIGINS[methods.includes('network') ? 'learned' : length < LONG_SERIES ? 'short' : 'long'],
  };
  const trials = columns.map(() => methods.map((): Trial[] => []));
  for (const origin of chooseOrigins(length, horizon, limits, (t) =>
    columns.every((column) => !Number.isNaN(column[t])),
  )) {
    if (columns.some((column) => column.subarray(origin, origin + horizon).every(Number.isNaN))) continue;
    const histories = upTo(origin);
    methods.forEach((method, m) =>
      forecast(method, histories).forEach(({ points }, i) => trials[i][m].push(trialOf(columns[i], origin, points))),
    );
  }

  const histories = upTo(length);
  const reported = options.method === 'combination' ? [options.method, ...options.members] : [options.method];
  const finals = reported.map((method) => forecast(method, histories));
  return finals[0].map(({ points, fitted }, i) => {
    const errors = standardErrors(histories[i], horizon, period, trials[i][0]);
    if (![...points, ...errors].every(Number.isFinite)) throw new UserError('forecast.explodes');
    // A named method may cross zero. Until it does, its intervals need not.
    const floor = whole ? 0 : points.some((point) => point < 0) ? -Infinity : floorOf(histories[i], options);
    const bound = (width: number): Float64Array =>
      points.map((point, step) => Math.min(Math.max(point + width * errors[step], floor), whole ?? Infinity));
    return {
      observed: columns[i],
      points,
      lower80: bound(-WIDTHS[80]),
      upper80: bound(WIDTHS[80]),
      lower95: bound(-WIDTHS[95]),
      upper95: bound(WIDTHS[95]),
      residuals: columns[i].map((value, t) => value - fitted[t]),
      season: options.method === 'gm11' ? undefined : findSeason(histories[i], period)?.indices.length,
      explanations: finals.flatMap((final) => final[i].explanation ?? []),
      trials: trials[i],
    };
  });
}

/** Every choice is made again at each origin of the backtest, from the values before it alone. */
export const forecastTask: Task<ForecastOptions, SeriesInput, SeriesResult[] | Refusal> = {
  name: 'forecast',
  run: (options, input, monitor) => orRefusal(() => forecastSeries(options, input, monitor)),
};
