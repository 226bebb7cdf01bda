import { AUTOMATIC_PARTS } from '@main/core/series/automatic';
import type { Forecast } from '@main/core/series/forecaster';
import { blended, networkShare, type Blended } from '@main/core/series/pretrained/blend';
import { calibrated } from '@main/core/series/pretrained/calibration';
import { ARCHITECTURE, STEPS, WINDOW } from '@main/core/series/pretrained/design';
import { TRAINING } from '@main/core/series/pretrained/shipped';
import { shapeText } from '@main/core/network/architecture';
import { sum } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import type { TableBlock } from '@shared/output/blocks';
import type { ForecastOptions } from '@shared/procedures/forecasting/forecast/declaration';
import { rangeOf } from '../../../common/final-settings';
import { percentText } from '../../../common/tables';
import { floorOf, type ForecastMethod } from './method';
import { formName, memory, recent } from './smoothing';
import { oneTable, weightTable, type Caption } from './tables';

type Blend = Omit<Blended, keyof Forecast>;
type Mixture = NonNullable<Blend['mixture']>;

function blendTable(caption: Caption, { share, mixture }: Blend): TableBlock {
  const parts: [Text, number][] = share > 0 ? [[message('forecast.part.pretrained'), share]] : [];
  mixture?.shares.forEach((own, part) =>
    parts.push([message(`forecast.part.${AUTOMATIC_PARTS[part]}`), (1 - share) * own]),
  );
  if (mixture?.seasonal) parts.push([formName(mixture.seasonal), 1 - sum(mixture.shares)]);
  const [names, weights] = [parts.map(([name]) => name), parts.map(([, weight]) => weight)];
  return { ...weightTable(caption, names, weights), folded: true };
}

function mixtureSentences(mixtures: Mixture[]): Message[] {
  if (mixtures.length === 0) return [];
  const forms = [...new Set(mixtures.flatMap(({ seasonal }) => (seasonal ? formName(seasonal) : [])))];
  const weights = AUTOMATIC_PARTS.map((_, part) =>
    rangeOf(
      mixtures.map(({ shares }) => shares[part]),
      percentText,
    ),
  );
  return [
    message('forecast.methods.mixture'),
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

function networkSentences(blends: Blend[], { horizon }: ForecastOptions): Message[] {
  const used = blends.filter(({ share }) => share > 0);
  if (used.length === 0) return [];
  return [
    message('forecast.methods.pretrained', {
      networks: String(TRAINING.networks),
      shape: shapeText(ARCHITECTURE),
      window: String(WINDOW),
      world: TRAINING.worldSeries,
      chinese: TRAINING.chineseSeries,
    }),
    ...sentenceIf(
      used.some(({ networks }) => networks < TRAINING.networks),
      'forecast.methods.pretrained.known',
    ),
    ...sentenceIf(horizon > STEPS, 'forecast.methods.pretrained.beyond', { steps: String(STEPS) }),
  ];
}

/** Also for drivers, whose fitted values nobody reads. */
export function automaticForecast(
  history: Float64Array,
  period: number,
  options: Pick<ForecastOptions, 'horizon' | 'pretrained' | 'negative'>,
  wantsFit = false,
): Blended {
  const latest = recent(history, period);
  const share = options.pretrained ? networkShare(latest, period) : 0;
  const forecast = blended(latest, options.horizon, period, { share, wantsFit, crossesZero: options.negative });
  const floor = floorOf(history, options);
  return { ...forecast, points: forecast.points.map((point) => Math.max(floor, point)) };
}

export const auto: ForecastMethod<Blend> = {
  memory,
  isFloored: true,
  forecast(history, { options, period }, { observed }) {
    const { points, fitted, ...details } = automaticForecast(
      history,
      period,
      options,
      history.length === observed.length,
    );
    return { points, fitted, details };
  },
  intervals({ details }, trials) {
    if (!details?.quantiles) return undefined;
    const scored = trials.flatMap(({ details: then, misses }) =>
      then?.quantiles ? { paths: then.quantiles, misses } : [],
    );
    const [lower95, lower80, , upper80, upper95] = calibrated(details.quantiles, scored);
    return { lower95, lower80, upper80, upper95 };
  },
  intervalsText: 'forecast.methods.pretrained.intervals',
  opening({ pretrained }, blends) {
    const [share, ...others] = new Set(blends.map((blend) => blend.share));
    if (!pretrained) return 'forecast.methods.auto.classical';
    if (share === undefined || others.length > 0) return undefined;
    return `forecast.methods.auto.${share === 0 ? 'classical' : share === 1 ? 'networks' : 'both'}`;
  },
  choices: (blends, options) => [
    ...networkSentences(blends, options),
    ...mixtureSentences(blends.flatMap(({ mixture }) => mixture ?? [])),
  ],
  backtestCaveats: (items, { pretrained }) =>
    sentenceIf(pretrained && items.some(({ period }) => period === 1), 'forecast.pretrained.overlap', {
      year: String(TRAINING.lastYear),
    }),
  blocks: oneTable('auto', blendTable),
};
