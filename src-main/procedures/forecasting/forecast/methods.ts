import { automatic } from '@main/core/series/automatic';
import { chooseOrigins, trialOf } from '@main/core/series/backtest';
import { average, drift, naive } from '@main/core/series/baselines';
import { blend, differences, undifference } from '@main/core/series/forecaster';
import { FEWEST_GREY, grey } from '@main/core/series/grey';
import { seasonally } from '@main/core/series/seasonality';
import { chooseSmoothing, theta } from '@main/core/series/smoothing';
import { volterra, volterraTerms } from '@main/core/series/volterra';
import { inverseErrorWeights, normalised, optimalWeights } from '@main/core/series/weights';
import { present } from '@shared/arrays/numbers';
import type { ForecastOptions, Method, SingleMethod } from '@shared/procedures/forecasting/forecast/declaration';
import type { Explained, Setup } from './explained';
import { fewestForNetwork, lagNetwork, takesDifferences } from './lag-network';

const FEWEST_VALUES = 3;
const WEIGHING_ORIGINS = 6;
const VOLTERRA = { mostLags: 4, valuesPerTerm: 4 };
/** Smoothing has long forgotten anything older than this many values, or cycles. */
const REMEMBERED = { values: 300, cycles: 12 };

/** The shortest history that a method accepts. */
export function fewestFor(method: Method, options: ForecastOptions): number {
  if (method === 'combination') return Math.max(...options.members.map((member) => fewestFor(member, options)));
  if (method === 'network') return fewestForNetwork(options);
  if (method === 'volterra') return fewestForNetwork({ ...options, strategy: 'recursive' });
  return method === 'gm11' ? FEWEST_GREY : FEWEST_VALUES;
}

function volterraFilter(history: Float64Array, { options }: Setup): Explained {
  const differenced = takesDifferences([history], options);
  const series = differenced ? differences(history) : history;
  let lags = options.lags ?? VOLTERRA.mostLags;
  while (options.lags === null && lags > 1 && volterraTerms(lags) * VOLTERRA.valuesPerTerm > series.length) lags--;
  const { kernel, ...forecast } = volterra(series, options.horizon, lags);
  return {
    ...(differenced ? undifference(history, forecast) : forecast),
    explanation: { method: 'volterra', lags, kernel, differenced },
  };
}

function forecastBy(method: SingleMethod, history: Float64Array, setup: Setup): Explained {
  const { options, period } = setup;
  const { horizon } = options;
  const recent = history.subarray(-Math.max(REMEMBERED.values, REMEMBERED.cycles * period));
  switch (method) {
    case 'auto': {
      const { points, fitted, shares } = automatic(recent, horizon, period);
      const floor = floorOf(history, options);
      return { points: points.map((point) => Math.max(floor, point)), fitted, explanation: { method, shares } };
    }
    case 'ets': {
      const model = chooseSmoothing(recent, horizon, period);
      return { points: model.points, fitted: model.fitted, explanation: { method, model } };
    }
    case 'gm11': {
      const model = grey(history, horizon, options.shift, options.window ?? undefined);
      return { points: model.points, fitted: model.fitted, explanation: { method, model } };
    }
    case 'network':
      return lagNetwork([history], setup)[0];
    case 'volterra':
      return seasonally((adjusted) => volterraFilter(adjusted, setup), period)(history, horizon);
    case 'theta':
      return seasonally(theta, period)(recent, horizon);
    case 'drift':
      return seasonally(drift, period)(history, horizon);
    case 'mean':
      return average(history, horizon);
    case 'naive':
      return naive(history, horizon, period);
  }
}

/** A series that has never been negative is taken to be one that cannot be. */
export function floorOf(history: Float64Array, { negative }: ForecastOptions): number {
  return negative || history.some((value) => value < 0) ? -Infinity : 0;
}

export type SeriesForecaster = (method: Method, history: Float64Array) => Explained;

/** The members' errors come from a backtest inside the history, so the weights never see what they will be scored on. */
function combine(
  history: Float64Array,
  observed: Float64Array,
  options: ForecastOptions,
  forecast: SeriesForecaster,
): Explained {
  const { members, weighting, weights: typed, horizon } = options;
  const isLearned = weighting === 'inverse-error' || weighting === 'optimal';
  const limits = { fewest: fewestFor('combination', options), count: WEIGHING_ORIGINS };
  const known = history.map((value, t) => (Number.isNaN(observed[t]) ? NaN : value));
  const origins = isLearned ? chooseOrigins(history.length, horizon, limits, (t) => !Number.isNaN(known[t])) : [];
  const errors = members.map((member) =>
    Float64Array.from(
      origins.flatMap((origin) => [
        ...present(trialOf(known, origin, forecast(member, history.subarray(0, origin)).points).misses),
      ]),
    ),
  );
  const weigh = weighting === 'optimal' ? optimalWeights : inverseErrorWeights;
  const isTested = errors[0].length > 0;
  const weights = isTested ? weigh(errors) : normalised(typed ?? members.map(() => 1));
  return {
    ...blend(
      members.map((member) => forecast(member, history)),
      weights,
    ),
    explanation: { method: 'combination', weights, untested: isLearned && !isTested },
  };
}

/** Forecasts from ever longer histories of one series, each made once. Ask in order of length, so that none sees ahead. */
export function seriesForecaster(observed: Float64Array, setup: Setup): SeriesForecaster {
  const made = new Map<string, Explained>();
  const forecast: SeriesForecaster = (method, history) => {
    const key = `${method} ${history.length}`;
    if (!made.has(key)) {
      const result =
        method === 'combination'
          ? combine(history, observed, setup.options, forecast)
          : forecastBy(method, history, setup);
      const fitted = new Float64Array(history.length).fill(NaN);
      fitted.set(result.fitted, history.length - result.fitted.length);
      made.set(key, { ...result, fitted });
    }
    return made.get(key)!;
  };
  return forecast;
}
