import { automatic, AUTOMATIC_PARTS } from '@main/core/series/automatic';
import { seasonally } from '@main/core/series/seasonality';
import { chooseSmoothing, theta as thetaForecast, type Smoothing } from '@main/core/series/smoothing';
import { message } from '@shared/locales/text';
import type { Cell } from '@shared/output/blocks';
import { floorOf, type ForecastMethod } from './method';
import { oneTable, weightTable, type Content } from './tables';

/** Smoothing has long forgotten anything older than this many values, or cycles. */
const REMEMBERED = { values: 300, cycles: 12 };

const recent = (history: Float64Array, period: number): Float64Array =>
  history.subarray(-Math.max(REMEMBERED.values, REMEMBERED.cycles * period));

function smoothingTable({ form, parameters: { alpha, beta, gamma, phi }, aicc }: Smoothing): Content {
  const season = form.season ? (form.season.multiplies ? 'M' : 'A') : 'N';
  const row: Cell[] = [`ETS(${form.error},${form.trend},${season})`, alpha, form.trend === 'N' ? null : beta];
  return {
    columns: [message('forecast.model'), 'α', 'β', 'γ', 'φ', 'AICc'].map((label) => ({ label })),
    rows: [[...row, form.season ? gamma : null, form.trend === 'Ad' ? phi : null, Number.isFinite(aicc) ? aicc : null]],
    notes: [message('forecast.etsNote')],
  };
}

function sharesTable(shares: number[]): Content {
  const left = shares.reduce((rest, share) => rest - share, 1);
  const names = AUTOMATIC_PARTS.map((part) => message(`forecast.part.${part}`));
  return {
    ...weightTable(left > 0.01 ? [...names, message('forecast.method.ets')] : names, [...shares, left]),
    folded: true,
  };
}

export const auto: ForecastMethod<number[]> = {
  isFloored: true,
  forecast(history, { options, period }) {
    const { points, fitted, shares } = automatic(recent(history, period), options.horizon, period);
    const floor = floorOf(history, options);
    return { points: points.map((point) => Math.max(floor, point)), fitted, details: shares };
  },
  blocks: oneTable('auto', sharesTable),
};

export const ets: ForecastMethod<Smoothing> = {
  forecast(history, { options, period }) {
    const model = chooseSmoothing(recent(history, period), options.horizon, period);
    return { points: model.points, fitted: model.fitted, details: model };
  },
  blocks: oneTable('ets', smoothingTable),
};

export const theta: ForecastMethod = {
  forecast: (history, { options, period }) =>
    seasonally(thetaForecast, period)(recent(history, period), options.horizon),
};
