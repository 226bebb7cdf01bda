import type { ForecastOptions } from '@shared/procedures/forecasting/forecast/declaration';
import type { RecurrentCell } from '@shared/procedures/learner-tags';
import type { ForecastMethod } from './method';
import { network, searchTable, type Search } from './network';
import { oneTable } from './tables';

/** The sliding window of `network`, read by LSTM or GRU units whatever the learner. */
export function recurrent(cell: RecurrentCell): ForecastMethod<Search> {
  const own = (options: ForecastOptions): ForecastOptions => ({ ...options, learner: cell });
  return {
    ...network,
    forecast: (history, setup, series) => network.forecast(history, { ...setup, options: own(setup.options) }, series),
    forecastJointly: (histories, setup) =>
      network.forecastJointly!(histories, { ...setup, options: own(setup.options) }),
    settings: (options) => network.settings!(own(options)),
    choices: (searches, options) => network.choices!(searches, own(options)),
    blocks: oneTable(cell, (caption, search: Search, options) => searchTable(caption, search, own(options))),
  };
}
