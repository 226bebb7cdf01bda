import { differences, undifference } from '@main/core/series/forecaster';
import { seasonally } from '@main/core/series/seasonality';
import { volterra as fitVolterra, volterraTerms } from '@main/core/series/volterra';
import { message, sentenceIf } from '@shared/locales/text';
import { keyedTable } from '@shared/output/tables';
import { rangeOf } from '../../../common/final-settings';
import type { Explained, ForecastMethod, Setup } from './method';
import { differencingOutcome, differencingRule, fewestForNetwork, takesDifferences } from './network';
import { oneTable } from './tables';

const VOLTERRA = { mostLags: 4, valuesPerTerm: 4 };

interface Filter {
  lags: number;
  kernel: Float64Array;
  differenced: boolean;
}

function volterraFilter(history: Float64Array, { options }: Setup): Explained<Filter> {
  const differenced = takesDifferences([history], options);
  const series = differenced ? differences(history) : history;
  let lags = options.lags ?? VOLTERRA.mostLags;
  while (options.lags === null && lags > 1 && volterraTerms(lags) * VOLTERRA.valuesPerTerm > series.length) lags--;
  const { kernel, ...forecast } = fitVolterra(series, options.horizon, lags);
  return {
    ...(differenced ? undifference(history, forecast) : forecast),
    details: { lags, kernel, differenced },
  };
}

function volterraTermNames(lags: number): string[] {
  const linear = Array.from({ length: lags }, (_, lag) => `x(t−${lag + 1})`);
  return ['1', ...linear, ...linear.flatMap((first, i) => linear.slice(i).map((second) => `${first}·${second}`))];
}

export const volterra: ForecastMethod<Filter> = {
  fewest: (options) => fewestForNetwork({ ...options, strategy: 'recursive' }),
  forecast: (history, setup) =>
    seasonally((adjusted) => volterraFilter(adjusted, setup), setup.period)(history, setup.options.horizon),
  settings: (options) => [
    options.lags === null
      ? message('forecast.methods.volterra.lagRule', VOLTERRA)
      : message('forecast.methods.lags', { lags: options.lags }),
    differencingRule(options),
  ],
  choices: (filters, options) => [
    ...sentenceIf(options.lags === null, 'forecast.methods.lagsChosen', {
      lags: rangeOf(filters.map(({ lags }) => lags)),
    }),
    ...differencingOutcome(filters, options),
  ],
  blocks: oneTable('volterra', (caption, { lags, kernel, differenced }) =>
    keyedTable(
      ...caption,
      { term: message('forecast.term'), coefficient: message('forecast.coefficient') },
      volterraTermNames(lags).map((term, i) => ({ term, coefficient: kernel[i] })),
      { notes: [message('forecast.volterraNote'), ...sentenceIf(differenced, 'forecast.differenced')], folded: true },
    ),
  ),
};
