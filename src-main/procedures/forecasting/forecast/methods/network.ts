import { wanders } from '@main/core/series/autocorrelation';
import { differences, undifference, type Forecast } from '@main/core/series/forecaster';
import { findSeason, removeSeason, restoreSeason } from '@main/core/series/seasonality';
import { indexOfLeast, sequence } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { TableBlock } from '@shared/output/blocks';
import { keyedTable } from '@shared/output/tables';
import type { ForecastOptions } from '@shared/procedures/forecasting/forecast/declaration';
import { hasHiddenUnits, isRecurrent } from '@shared/procedures/learner-tags';
import { rangeOf } from '../../../common/final-settings';
import { learn, type Learned, type Training } from '../../learn';
import { learnerSentences, trainingSentences } from '../../write-up';
import type { Explained, ForecastMethod, Setup } from './method';
import { oneTable, type Caption } from './tables';

const SEARCH = { lags: [1, 2, 3, 4, 6, 12], hidden: [4, 2, 8], vectorLags: [1, 2], vectorHidden: [8, 4, 16] };
const ROWS_PER_LAG = 3;
const FEWEST_ROWS = 4;
const MOST_ROWS = 1500;

/** One size of window and network that the search tried. */
interface Candidate {
  lags: number;
  hidden: number[];
  error: number;
}

export interface Search {
  chosen: Candidate;
  tried: Candidate[];
  differenced: boolean;
  training?: Training;
}

export function fewestForNetwork({ lags, difference, strategy, horizon }: ForecastOptions): number {
  return FEWEST_ROWS + (lags ?? 1) + Number(difference !== 'off') + (strategy === 'direct' ? horizon - 1 : 0);
}

export function takesDifferences(histories: Float64Array[], { difference }: ForecastOptions): boolean {
  return difference === 'auto' ? 2 * histories.filter(wanders).length > histories.length : difference === 'on';
}

export const differencingRule = ({ difference }: ForecastOptions): Message =>
  message(`forecast.methods.difference.${difference}`);

export function differencingOutcome(fits: { differenced: boolean }[], { difference }: ForecastOptions): Message[] {
  const count = fits.filter(({ differenced }) => differenced).length;
  const outcome = count === 0 ? 'none' : count === fits.length ? 'all' : 'some';
  return sentenceIf(difference === 'auto', `forecast.methods.differenced.${outcome}`);
}

/** For each period from `from` up to `to`, the values just before it. */
function windows(series: Float64Array[], lags: number, from: number, to: number): Float64Array[] {
  return series.flatMap((values) =>
    Array.from({ length: lags }, (_, lag) => values.slice(from - lag - 1, to - lag - 1)),
  );
}

function fitAhead(
  series: Float64Array[],
  size: Omit<Candidate, 'error'>,
  from: number,
  ahead: number,
  setup: Setup,
): Learned {
  const { length } = series[0];
  const { learner, seed, genetic } = setup.options;
  const start = Math.max(from, length - ahead - MOST_ROWS);
  return learn(
    windows(series, size.lags, start, length - ahead),
    series.map((values) => values.slice(start + ahead)),
    { ...size, learner, seed, genetic: genetic && learner === 'network' },
    setup.monitor,
  );
}

/** The window first, then the hidden layer, each by cross-validation on the same rows. */
function search(series: Float64Array[], setup: Setup): Omit<Search, 'differenced'> {
  const { options } = setup;
  const isVector = series.length > 1;
  const room = series[0].length - (options.strategy === 'direct' ? options.horizon - 1 : 0);
  const affordable = (lags: number): boolean => lags === 1 || room - lags >= ROWS_PER_LAG * lags;
  const lagCounts = options.lags ? [options.lags] : SEARCH[isVector ? 'vectorLags' : 'lags'].filter(affordable);
  const searched = SEARCH[isVector ? 'vectorHidden' : 'hidden'].map((size) => [size]);
  const given = hasHiddenUnits(options.learner) ? (options.hidden ?? []) : [];
  const sizes = searchesHidden(options) ? searched : [given];
  if (lagCounts.length * sizes.length === 1)
    return { chosen: { lags: lagCounts[0], hidden: sizes[0], error: NaN }, tried: [] };
  const plain = { ...setup, options: { ...options, genetic: false } };
  const attempt = (lags: number, hidden: number[]): Candidate => ({
    lags,
    hidden,
    error: fitAhead(series, { lags, hidden }, lagCounts.at(-1)!, 0, plain).error,
  });
  const best = (candidates: Candidate[]): Candidate => candidates[indexOfLeast(candidates.map(({ error }) => error))];
  const tried = lagCounts.map((lags) => attempt(lags, sizes[0]));
  const { lags } = best(tried);
  tried.push(...sizes.slice(1).map((hidden) => attempt(lags, hidden)));
  return { chosen: best(tried), tried };
}

function extend(series: Float64Array[], chosen: Candidate, setup: Setup): (Forecast & Pick<Learned, 'training'>)[] {
  const { horizon, strategy } = setup.options;
  const { lags } = chosen;
  const n = series[0].length;
  const next = fitAhead(series, chosen, lags, 0, setup);
  const extended = series.map((values) => sequence(n + horizon, (t) => values[t]));
  for (let step = 0; step < horizon; step++) {
    const [model, at] =
      strategy === 'direct' && step > 0 ? [fitAhead(series, chosen, lags, step, setup), n] : [next, n + step];
    model.predict(windows(extended, lags, at, at + 1)).forEach(([value], i) => (extended[i][n + step] = value));
  }
  const from = Math.max(lags, n - MOST_ROWS);
  return next.predict(windows(series, lags, from, n)).map((fitted, i) => ({
    training: next.training,
    points: extended[i].subarray(n),
    fitted: sequence(n, (t) => (t < from ? NaN : fitted[t - from])),
  }));
}

/** A learner on a sliding window of one series, or of several that are forecast from each other. */
function lagNetwork(histories: Float64Array[], setup: Setup): Explained<Search>[] {
  const seasons = histories.map((history) => findSeason(history, setup.period));
  const adjusted = histories.map((history, i) => removeSeason(history, seasons[i]));
  const differenced = takesDifferences(adjusted, setup.options);
  const series = differenced ? adjusted.map(differences) : adjusted;
  const found = search(series, setup);
  return extend(series, found.chosen, setup).map((forecast, i) => {
    const { points, fitted } = differenced ? undifference(adjusted[i], forecast) : forecast;
    return {
      points: restoreSeason(points, seasons[i], fitted.length),
      fitted: restoreSeason(fitted, seasons[i]),
      details: { ...found, differenced, training: forecast.training },
    };
  });
}

export function searchTable(
  caption: Caption,
  { chosen, tried, differenced }: Search,
  options: ForecastOptions,
): TableBlock {
  return keyedTable(
    ...caption,
    {
      lags: message('forecast.lags'),
      hidden: options.learner === 'network' && message('series.hidden'),
      error:
        tried.length > 0 && message(isRecurrent(options.learner) ? 'recurrent.searchError' : 'forecast.searchError'),
      isChosen: tried.length > 0 && message('forecast.chosen'),
    },
    (tried.length > 0 ? tried : [chosen]).map((own) => ({
      lags: own.lags,
      hidden: own.hidden.join('-'),
      error: Number.isFinite(own.error) ? own.error : null,
      isChosen: own === chosen ? '✓' : '',
    })),
    { notes: sentenceIf(differenced, 'forecast.differenced') },
  );
}

const searchesHidden = ({ learner, hidden }: ForecastOptions): boolean => learner === 'network' && !hidden?.length;

function settingSentences(options: ForecastOptions): Message[] {
  const { lags, hidden, learner, strategy, horizon, together } = options;
  const [lagCounts, sizes] =
    together === 'vector' ? [SEARCH.vectorLags, SEARCH.vectorHidden] : [SEARCH.lags, SEARCH.hidden];
  return [
    lags === null
      ? message(isRecurrent(learner) ? 'recurrent.lagSearch' : 'forecast.methods.network.lagSearch', {
          lags: lagCounts,
        })
      : message('forecast.methods.lags', { lags }),
    ...(searchesHidden(options)
      ? [message('forecast.methods.network.hiddenSearch', { sizes: sizes.toSorted((a, b) => a - b) })]
      : sentenceIf(learner === 'network', 'series.methods.hidden', { hidden: hidden?.join('-') ?? '' })),
    differencingRule(options),
    ...sentenceIf(horizon > 1, `forecast.methods.strategy.${strategy}`),
    ...learnerSentences(options),
  ];
}

function choiceSentences(searches: Search[], options: ForecastOptions): Message[] {
  const chosen = searches.map((own) => own.chosen);
  return [
    ...sentenceIf(options.lags === null, 'forecast.methods.lagsChosen', {
      lags: rangeOf(chosen.map(({ lags }) => lags)),
    }),
    ...(searchesHidden(options)
      ? [message('series.methods.hidden', { hidden: rangeOf(chosen.map(({ hidden }) => hidden[0])) })]
      : []),
    ...differencingOutcome(searches, options),
    ...trainingSentences(searches.map(({ training }) => training)),
  ];
}

export const network: ForecastMethod<Search> = {
  isSlow: true,
  fewest: fewestForNetwork,
  forecast: (history, setup) => lagNetwork([history], setup)[0],
  forecastJointly: lagNetwork,
  memory: () => MOST_ROWS,
  settings: settingSentences,
  choices: choiceSentences,
  blocks: oneTable('network', searchTable),
};
