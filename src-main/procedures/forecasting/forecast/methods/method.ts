import type { Forecast } from '@main/core/series/forecaster';
import type { Monitor } from '@shared/jobs/context';
import type { Message } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import type { ForecastOptions, Method } from '@shared/procedures/forecasting/forecast/declaration';
import type { Item } from '../item';

export const BOUNDS = ['lower80', 'upper80', 'lower95', 'upper95'] as const;
export type Intervals = Record<(typeof BOUNDS)[number], Float64Array>;

export interface Setup {
  options: ForecastOptions;
  period: number;
  monitor: Monitor;
  /** Explanatory series, from the first period of the history to the last of the horizon. */
  drivers: Float64Array[];
}

export interface Explained<Details = unknown> extends Forecast {
  /** What the method chose and estimated, for the report. */
  details?: Details;
}

/** For a method that is made of others. */
export interface WholeSeries {
  /** With its gaps. */
  observed: Float64Array;
  forecast: (method: Method, history: Float64Array) => Explained;
}

export interface ForecastMethod<Details = unknown> {
  /** The shortest history that it accepts, if it needs more than any method does. */
  fewest?(options: ForecastOptions): number;
  /** Throws a `UserError` for values that it cannot take. */
  check?(values: Float64Array): void;
  /** `history` has no gaps, and is oldest first. */
  forecast(history: Float64Array, setup: Setup, series: WholeSeries): Explained<Details>;
  /** Forecasts several series from each other. */
  forecastJointly?(histories: Float64Array[], setup: Setup): Explained<Details>[];
  /** In place of the intervals from the backtest, except for shares, which are rescaled after the method has run. */
  intervals?(forecast: Explained<Details>, setup: Setup): Intervals;
  /** What follows `forecast.methods.ID` in Methods: the settings in force, and the rules that choose the others. */
  settings?(options: ForecastOptions): Message[];
  /** What the final fit chose, from its details for each series. */
  choices?(details: Details[], options: ForecastOptions): Message[];
  /** How many of the latest values it is fitted to, if not all. */
  memory?(period: number): number;
  blocks?(details: Details, item: Item, options: ForecastOptions): Block[];
  measures?(details: Details): Record<string, number>;
  /** Without this, its `drivers` are empty. */
  takesDrivers?: boolean;
  /** It cannot be given logarithms. */
  needsPositive?: boolean;
  /** Without this, it forecasts the seasonally adjusted series. */
  season?: 'modelled' | 'ignored';
  /** It cuts its forecasts off at `floorOf`. */
  isFloored?: boolean;
  /** It is backtested from fewer origins. */
  isSlow?: boolean;
}

/** A series that has never been negative is taken to be one that cannot be. */
export function floorOf(history: Float64Array, { negative }: ForecastOptions): number {
  return negative || history.some((value) => value < 0) ? -Infinity : 0;
}
