import { seasonally } from '@main/core/series/seasonality';
import { chooseSmoothing, theta as thetaForecast, type Smoothing } from '@main/core/series/smoothing';
import { message } from '@shared/locales/text';
import type { TableBlock } from '@shared/output/blocks';
import { keyedTable, labelled } from '@shared/output/tables';
import type { ForecastMethod } from './method';
import { oneTable, type Caption } from './tables';

/** Older values have next to no weight in smoothing, so they are left out for speed. */
const REMEMBERED = { values: 300, cycles: 12 };

export const memory = (period: number): number => Math.max(REMEMBERED.values, REMEMBERED.cycles * period);
export const recent = (history: Float64Array, period: number): Float64Array => history.subarray(-memory(period));

export const formName = ({ form: { error, trend, season } }: Smoothing): string =>
  `ETS(${error},${trend},${season ? (season.multiplies ? 'M' : 'A') : 'N'})`;

function smoothingTable(caption: Caption, model: Smoothing): TableBlock {
  const { form, parameters, aicc } = model;
  return keyedTable(
    ...caption,
    {
      name: message('forecast.model'),
      alpha: labelled('α'),
      beta: form.trend !== 'N' && labelled('β'),
      gamma: form.season !== undefined && labelled('γ'),
      phi: form.trend === 'Ad' && labelled('φ'),
      aicc: labelled('AICc'),
    },
    [{ name: formName(model), ...parameters, aicc: Number.isFinite(aicc) ? aicc : null }],
    { notes: [message('forecast.etsNote')] },
  );
}

export const ets: ForecastMethod<Smoothing> = {
  memory,
  season: 'modelled',
  forecast(history, { options, period }) {
    const model = chooseSmoothing(recent(history, period), options.horizon, period);
    return { points: model.points, fitted: model.fitted, details: model };
  },
  choices: (models) => [message('forecast.methods.ets.chosen', { forms: [...new Set(models.map(formName))] })],
  blocks: oneTable('ets', smoothingTable),
};

export const theta: ForecastMethod = {
  memory,
  forecast: (history, { options, period }) =>
    seasonally(thetaForecast, period)(recent(history, period), options.horizon),
};
