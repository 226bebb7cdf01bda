import { chooseOrigins, trialOf } from '@main/core/series/backtest';
import { blend } from '@main/core/series/forecaster';
import { inverseErrorWeights, normalised, optimalWeights } from '@main/core/series/weights';
import { present } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import { methodName, type ForecastOptions, type Method } from '@shared/procedures/forecasting/forecast/declaration';
import { rangeOf } from '../../../common/final-settings';
import { percentText } from '../../../common/tables';
import type { Explained, ForecastMethod, WholeSeries } from './method';
import { oneTable, weightTable } from './tables';

const WEIGHING_ORIGINS = 6;

interface Weighting {
  weights: number[];
  untested: boolean;
}

/** The members' errors come from a backtest inside the history, so the weights never see what they will be scored on. */
function combine(
  history: Float64Array,
  options: ForecastOptions,
  { observed, forecast }: WholeSeries,
  fewest: number,
): Explained<Weighting> {
  const { members, weighting, weights: typed, horizon } = options;
  const isLearned = weighting === 'inverse-error' || weighting === 'optimal';
  const limits = { fewest, count: WEIGHING_ORIGINS };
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
    details: { weights, untested: isLearned && !isTested },
  };
}

function weightSentences(weightings: Weighting[], { members, weighting }: ForecastOptions): Message[] {
  const weights = members.map((_, member) =>
    rangeOf(
      weightings.map((own) => own.weights[member]),
      percentText,
    ),
  );
  return [
    message(`forecast.methods.weighting.${weighting}`, { most: WEIGHING_ORIGINS, weights }),
    ...sentenceIf(
      weightings.some(({ untested }) => untested),
      'forecast.weightsUntested',
    ),
  ];
}

/** `fewestFor` comes from the registry, which lists this method too. */
export function combination(
  fewestFor: (methods: Method[], options: ForecastOptions, period: number) => number,
): ForecastMethod<Weighting> {
  const fewest = (options: ForecastOptions, period: number): number => fewestFor(options.members, options, period);
  return {
    fewest,
    forecast: (history, { options, period }, series) => combine(history, options, series, fewest(options, period)),
    choices: weightSentences,
    blocks: oneTable('combination', (caption, { weights, untested }, options) =>
      weightTable(
        caption,
        options.members.map((member) => methodName(member, options)),
        weights,
        sentenceIf(untested, 'forecast.weightsUntested'),
      ),
    ),
  };
}
