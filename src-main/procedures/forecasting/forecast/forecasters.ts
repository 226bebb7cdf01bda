import { methodsUsed, type ForecastOptions, type Method } from '@shared/procedures/forecasting/forecast/declaration';
import { driverThrough } from './drivers';
import type { Explained, Setup, WholeSeries } from './methods/method';
import { forecastMethods } from './methods/registry';
import { forecastShares } from './shares';

/**
 * A method sees drivers only if it takes them. At an earlier origin it knows them as far ahead as it does at the end
 * of the `whole` series, so that a driver which has to be forecast is forecast in the backtest too.
 */
function setupFor(method: Method, length: number, whole: number, setup: Setup): Setup {
  const drivers = forecastMethods[method].takesDrivers ? setup.drivers : [];
  return {
    ...setup,
    drivers: drivers.map((values) =>
      driverThrough(values, length + values.length - whole, length + setup.options.horizon, setup),
    ),
  };
}

/** Forecasts from ever longer histories of one series, each made once. Ask in order of length, so that none sees ahead. */
function seriesForecaster(observed: Float64Array, setup: Setup): WholeSeries['forecast'] {
  const made = new Map<string, Explained>();
  const forecast: WholeSeries['forecast'] = (method, history) => {
    const key = `${method} ${history.length}`;
    if (!made.has(key)) {
      const own = setupFor(method, history.length, observed.length, setup);
      const result = forecastMethods[method].forecast(history, own, { observed, forecast });
      const fitted = new Float64Array(history.length).fill(NaN);
      fitted.set(result.fitted, history.length - result.fitted.length);
      made.set(key, { ...result, fitted });
    }
    return made.get(key)!;
  };
  return forecast;
}

/** The logarithms of shares are negative, which some methods refuse, and a share of zero has none. */
export const takesLogarithms = (shares: Float64Array[], options: ForecastOptions): boolean =>
  !methodsUsed(options).some((method) => forecastMethods[method].needsPositive) &&
  !shares.some((share) => share.includes(0));

type JointForecaster = (method: Method, histories: Float64Array[]) => Explained[];

/** Forecasts every column. With a `whole`, they are shares of it. */
export function jointForecaster(columns: Float64Array[], whole: number | undefined, setup: Setup): JointForecaster {
  const { options } = setup;
  const forecasters = columns.map((column) => seriesForecaster(column, setup));
  const each: JointForecaster = (method, histories) =>
    (options.together === 'vector'
      ? forecastMethods[method].forecastJointly?.(
          histories,
          setupFor(method, histories[0].length, columns[0].length, setup),
        )
      : undefined) ?? histories.map((history, i) => forecasters[i](method, history));
  if (whole === undefined) return each;
  const inLogs = takesLogarithms(columns, options);
  return (method, histories) => forecastShares(histories, whole, inLogs, (given) => each(method, given));
}
