import {
  armaCount,
  differencing,
  fitGivenOrders,
  forecastArima,
  type Arima,
  type ArimaData,
  type ArimaForecast,
  type Order,
} from '@main/core/series/arima/model';
import { searchArima, SEARCH } from '@main/core/series/arima/search';
import { NORMAL_975, normalQuantile } from '@main/core/statistics/distributions';
import { UserError } from '@shared/errors';
import { message, sentenceIf } from '@shared/locales/text';
import type { ForecastOptions } from '@shared/procedures/forecasting/forecast/declaration';
import { arimaBlocks, arimaMeasures, arimaName, arimaReading } from './arima-blocks';
import { intervalsAround, type ForecastMethod } from './method';

const REMEMBERED = { values: 2000, cycles: 4 };
/** Beyond the coefficients, the variance needs this many values. */
const SPARE = 2;
/** The yearly series on which its intervals proved too narrow were shorter than this. */
const SHORT = 50;

export interface ArimaDetails extends ArimaForecast {
  model: Arima;
  /** The others that the search fitted, best first. */
  rivals: Arima[];
  data: ArimaData;
}

const memory = (period: number): number => Math.max(REMEMBERED.values, REMEMBERED.cycles * period);

/** Orders that are given without a seasonal part mean that there is none. */
function givenOrders({ order, seasonal }: ForecastOptions): { order?: Order; seasonal?: Order } {
  return {
    order: (order ?? undefined) as Order | undefined,
    seasonal: (seasonal ?? (order ? [0, 0, 0] : undefined)) as Order | undefined,
  };
}

function fit(data: ArimaData, options: ForecastOptions, period: number): Arima[] {
  const { order, seasonal } = givenOrders(options);
  const hasConstant = options.constant === 'auto' ? undefined : options.constant === 'on';
  if (!order || !seasonal) return searchArima(data, { order, seasonal, period, hasConstant });
  const model = fitGivenOrders(data, {
    order,
    seasonal,
    period,
    hasConstant: hasConstant ?? order[1] + seasonal[1] < 2,
  });
  return model ? [model] : [];
}

export const arima: ForecastMethod<ArimaDetails> = {
  memory,
  season: 'modelled',
  takesDrivers: true,
  isSlow: true,
  fewest(options, period) {
    const { order = [0, 0, 0], seasonal = [0, 0, 0] } = givenOrders(options);
    if (period === 1 && seasonal.some(Boolean)) throw new UserError('arima.noSeason');
    const orders = { order, seasonal, period, hasConstant: true };
    const span = period * Math.max(seasonal[0], seasonal[2]);
    return differencing(orders).length + Math.max(armaCount(orders), span) + options.inputs.length + SPARE + 1;
  },
  forecast(history, { options, period, drivers }) {
    const start = Math.max(0, history.length - memory(period));
    const data = { history: history.subarray(start), drivers: drivers.map((driver) => driver.subarray(start)) };
    const [model, ...rivals] = fit(data, options, period);
    if (!model) throw new UserError('forecast.collinearDrivers');
    const forecast = forecastArima(model, data, options.horizon);
    return { points: forecast.points, fitted: forecast.fitted, details: { ...forecast, model, rivals, data } };
  },
  intervals: ({ points, details }) =>
    intervalsAround(points, details!.errors, { 80: normalQuantile(0.9), 95: NORMAL_975 }),
  intervalsText: 'forecast.methods.arima.intervals',
  settings: ({ order, seasonal, constant, inputs }) => [
    ...(constant === 'auto' ? [] : [message(`forecast.methods.arima.constant.${constant}`)]),
    ...sentenceIf(inputs.length > 0, 'forecast.methods.arima.drivers'),
    ...(order
      ? [
          message('forecast.methods.arima.given', {
            order: `(${order.join(',')})${seasonal ? `(${seasonal.join(',')})` : ''}`,
          }),
        ]
      : [message('forecast.methods.arima.search')]),
    ...sentenceIf(!order && seasonal !== null, 'forecast.methods.arima.givenSeason', {
      order: `(${seasonal?.join(',')})`,
    }),
  ],
  choices: (all, { order, seasonal }) => [
    ...sentenceIf(!order && !seasonal && all.some(({ model }) => model.period > 1), 'forecast.methods.arima.season', {
      strength: String(SEARCH.strongSeason),
    }),
    all.length === 1
      ? message('forecast.methods.arima.chosen', { model: arimaName(all[0].model) })
      : message('forecast.methods.arima.several'),
  ],
  warnings: (items) =>
    sentenceIf(
      items.some(({ period, observed }) => period === 1 && observed.length < SHORT),
      'arima.narrow',
    ),
  blocks: arimaBlocks,
  reading: arimaReading,
  label: ({ model }) => arimaName(model),
  measures: arimaMeasures,
};
