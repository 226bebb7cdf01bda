import { automatic, AUTOMATIC_PARTS, type Automatic } from '@main/core/series/automatic';
import type { Forecast } from '@main/core/series/forecaster';
import { seasonally } from '@main/core/series/seasonality';
import { chooseSmoothing, theta as thetaForecast, type Smoothing } from '@main/core/series/smoothing';
import { sum } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { TableBlock } from '@shared/output/blocks';
import { keyedTable, labelled } from '@shared/output/tables';
import { rangeOf } from '../../../common/final-settings';
import { percentText } from '../../../common/tables';
import { floorOf, type ForecastMethod } from './method';
import { oneTable, weightTable, type Caption } from './tables';

/** Older values have next to no weight in smoothing, so they are left out for speed. */
const REMEMBERED = { values: 300, cycles: 12 };

const memory = (period: number): number => Math.max(REMEMBERED.values, REMEMBERED.cycles * period);
const recent = (history: Float64Array, period: number): Float64Array => history.subarray(-memory(period));

const formName = ({ form: { error, trend, season } }: Smoothing): string =>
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

type Mixture = Omit<Automatic, keyof Forecast>;

function mixtureTable(caption: Caption, { shares, seasonal }: Mixture): TableBlock {
  const names = AUTOMATIC_PARTS.map((part) => message(`forecast.part.${part}`));
  const all = seasonal ? [...names, formName(seasonal)] : names;
  return { ...weightTable(caption, all, [...shares, 1 - sum(shares)]), folded: true };
}

function mixtureSentences(mixtures: Mixture[]): Message[] {
  const forms = [...new Set(mixtures.flatMap(({ seasonal }) => (seasonal ? formName(seasonal) : [])))];
  const weights = AUTOMATIC_PARTS.map((_, part) =>
    rangeOf(
      mixtures.map(({ shares }) => shares[part]),
      percentText,
    ),
  );
  return [
    ...sentenceIf(
      mixtures.some(({ isPositive }) => !isPositive),
      'forecast.methods.auto.notPositive',
    ),
    ...sentenceIf(
      mixtures.some(({ isDamped }) => !isDamped),
      'forecast.methods.auto.notDamped',
    ),
    ...sentenceIf(forms.length > 0, 'forecast.methods.auto.seasonal', { forms }),
    message('forecast.methods.auto.weights', { weights }),
  ];
}

export const auto: ForecastMethod<Mixture> = {
  memory,
  isFloored: true,
  forecast(history, { options, period }) {
    const { points, fitted, ...details } = automatic(recent(history, period), options.horizon, period);
    const floor = floorOf(history, options);
    return { points: points.map((point) => Math.max(floor, point)), fitted, details };
  },
  choices: mixtureSentences,
  blocks: oneTable('auto', mixtureTable),
};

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
