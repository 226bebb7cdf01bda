import { chooseOrigins, trialOf, type Trial } from '@main/core/series/backtest';
import { standardErrors, WIDTHS } from '@main/core/series/intervals';
import { fillGaps, findSeason, type Season } from '@main/core/series/seasonality';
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
import { jointForecaster, takesLogarithms } from './forecasters';
import { BOUNDS, floorOf, intervalsAround, type Intervals } from './methods/method';
import { fewestFor, forecastMethods } from './methods/registry';
import { toShares } from './shares';

const ORIGINS = { short: 12, long: 36, slow: 8 };
const LONG_SERIES = 72;

/** One series, or several on the same periods that are forecast together. Gaps are NaN, and never at either end. */
export interface SeriesInput {
  columns: Float64Array[];
  period: number;
  /** Explanatory series from the same first period to their last known value, for the methods that take them. */
  drivers?: Float64Array[];
}

export interface SeriesResult extends Intervals {
  observed: Float64Array;
  points: Float64Array;
  residuals: Float64Array;
  /** The length of the cycle that was looked for, and the pattern if one was found. */
  period: number;
  season?: Season;
  /** For shares: what they sum to, and whether their logarithms were forecast. */
  whole?: number;
  inLogs: boolean;
  /** The floor at zero, or the whole of the shares, cut an interval short. */
  isTruncated: boolean;
  hasOwnIntervals: boolean;
  /** Of the chosen method, and then of its members. */
  explanations: { method: Method; details: unknown }[];
  /** In the order of `methodsUsed`, all from the same origins. */
  trials: Trial[][];
}

function checkSeries(columns: Float64Array[], options: ForecastOptions, period: number): void {
  const count = Math.min(...columns.map((column) => present(column).length));
  for (const method of methodsUsed(options)) {
    const min = fewestFor([method], options, period);
    if (count < min) throw new UserError('forecast.tooShort', { count, min, method: methodName(method, options) });
    for (const column of columns) forecastMethods[method].check?.(column);
  }
}

function forecastSeries(options: ForecastOptions, input: SeriesInput, monitor: Monitor): SeriesResult[] {
  const { period, drivers = [] } = input;
  const { horizon } = options;
  const { shares: columns, whole } =
    options.together === 'shares' ? toShares(input.columns) : { shares: input.columns, whole: undefined };
  checkSeries(columns, options, period);
  const methods = methodsUsed(options);
  const setup = { options, period, monitor, drivers };
  const forecast = jointForecaster(columns, whole, setup);
  const upTo = (length: number): Float64Array[] =>
    columns.map((column) => fillGaps(column.subarray(0, length), period));

  const { length } = columns[0];
  const limits = {
    fewest: fewestFor(methods, options, period),
    count:
      ORIGINS[
        methods.some((method) => forecastMethods[method].isSlow) ? 'slow' : length < LONG_SERIES ? 'short' : 'long'
      ],
  };
  const trials = columns.map(() => methods.map((): Trial[] => []));
  const earlier = columns.map((): unknown[] => []);
  for (const origin of chooseOrigins(length, horizon, limits, (t) =>
    columns.every((column) => !Number.isNaN(column[t])),
  )) {
    if (columns.some((column) => column.subarray(origin, origin + horizon).every(Number.isNaN))) continue;
    const histories = upTo(origin);
    methods.forEach((method, m) =>
      forecast(method, histories).forEach(({ points, details }, i) => {
        trials[i][m].push(trialOf(columns[i], origin, points));
        if (m === 0) earlier[i].push(details);
      }),
    );
  }

  const histories = upTo(length);
  const reported = options.method === 'combination' ? [options.method, ...options.members] : [options.method];
  const finals = reported.map((method) => forecast(method, histories));
  const chosen = forecastMethods[options.method];
  return finals[0].map((final, i) => {
    const { points, fitted } = final;
    const own = whole
      ? undefined
      : chosen.intervals?.(
          final,
          trials[i][0].map(({ misses }, at) => ({ misses, details: earlier[i][at] })),
        );
    const intervals =
      own ?? intervalsAround(points, standardErrors(histories[i], horizon, period, trials[i][0]), WIDTHS);
    if (![points, ...Object.values(intervals)].every((values) => values.every(Number.isFinite)))
      throw new UserError('forecast.explodes');
    // Only `auto` holds its forecasts at zero. Another method's intervals stop there unless its forecasts go below.
    const floor = whole ? 0 : points.some((point) => point < 0) ? -Infinity : floorOf(histories[i], options);
    const isTruncated = intervals.lower95.some(
      (low, step) => low < floor || intervals.upper95[step] > (whole ?? Infinity),
    );
    for (const bound of BOUNDS)
      intervals[bound] = intervals[bound].map((limit) => Math.min(Math.max(limit, floor), whole ?? Infinity));
    return {
      observed: columns[i],
      points,
      ...intervals,
      residuals: columns[i].map((value, t) => value - fitted[t]),
      period,
      season: findSeason(histories[i], period),
      whole,
      inLogs: whole !== undefined && takesLogarithms(columns, options),
      isTruncated,
      hasOwnIntervals: own !== undefined,
      explanations: reported.map((method, m) => ({ method, details: finals[m][i].details })),
      trials: trials[i],
    };
  });
}

/** Every choice is made again at each origin of the backtest, from the values before it alone. */
export const forecastTask: Task<ForecastOptions, SeriesInput, SeriesResult[] | Refusal> = {
  name: 'forecast',
  run: (options, input, monitor) => orRefusal(() => forecastSeries(options, input, monitor)),
};
