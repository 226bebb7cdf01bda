import * as rules from '@main/core/series/baselines';
import { seasonally } from '@main/core/series/seasonality';
import type { ForecastMethod } from './method';

export const naive: ForecastMethod = {
  season: 'modelled',
  forecast: (history, { options, period }) => rules.naive(history, options.horizon, period),
};

export const drift: ForecastMethod = {
  forecast: (history, { options, period }) => seasonally(rules.drift, period)(history, options.horizon),
};

export const mean: ForecastMethod = {
  season: 'ignored',
  forecast: (history, { options }) => rules.average(history, options.horizon),
};
