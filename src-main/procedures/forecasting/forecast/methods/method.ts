import type { Forecast } from '@main/core/series/forecaster';
import type { Monitor } from '@shared/jobs/context';
import type { MessageKey } from '@shared/locales/catalogue';
import type { Message, Text } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import type { ForecastOptions, Method } from '@shared/procedures/forecasting/forecast/declaration';
import type { Item } from '../item';

export const BOUNDS = ['lower80', 'upper80', 'lower95', 'upper95'] as const;
export type Intervals = Record<(typeof BOUNDS)[number], Float64Array>;

export const FEWEST_VALUES = 3;

/** `widths` are the half-widths in standard errors. */
export function intervalsAround(
  points: Float64Array,
  errors: Float64Array,
  widths: Record<80 | 95, number>,
): Intervals {
  const bound = (width: number): Float64Array => points.map((point, step) => point + width * errors[step]);
  return {
    lower80: bound(-widths[80]),
    upper80: bound(widths[80]),
    lower95: bound(-widths[95]),
    upper95: bound(widths[95]),
  };
}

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
  fewest?(options: ForecastOptions, period: number): number;
  /** Throws a `UserError` for values that it cannot take. */
  check?(values: Float64Array): void;
  /** `history` has no gaps, and is oldest first. */
  forecast(history: Float64Array, setup: Setup, series: WholeSeries): Explained<Details>;
  /** Forecasts several series from each other. */
  forecastJointly?(histories: Float64Array[], setup: Setup): Explained<Details>[];
  /** In place of the intervals from the backtest, except for shares, which are rescaled after the method has run. */
  intervals?(
    forecast: Explained<Details>,
    trials: { details?: Details; misses: Float64Array }[],
  ): Intervals | undefined;
  /** What Methods says of those. */
  intervalsText?: MessageKey;
  /** In place of `forecast.methods.ID`, where the settings or the final fits allow something more exact. */
  opening?(options: ForecastOptions, details: Details[]): MessageKey | undefined;
  /** What follows `forecast.methods.ID` in Methods: the settings in force, and the rules that choose the others. */
  settings?(options: ForecastOptions): Message[];
  /** What the final fit chose, from its details for each series. */
  choices?(details: Details[], options: ForecastOptions): Message[];
  /** How many of the latest values it is fitted to, if not all. */
  memory?(period: number): number;
  blocks?(details: Details, item: Item, options: ForecastOptions): Block[];
  /** For one series: what its fit shows. For many: the name of each one's model. */
  reading?(details: Details): Message[];
  label?(this: void, details: Details): Text;
  /** What a reader of its backtest must know. */
  backtestCaveats?(items: Item[], options: ForecastOptions): Message[];
  /** For the window, when it made the forecast. */
  warnings?(items: Item[]): Message[];
  measures?(details: Details, item: Item): Record<string, number>;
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
export function floorOf(history: Float64Array, { negative }: Pick<ForecastOptions, 'negative'>): number {
  return negative || history.some((value) => value < 0) ? -Infinity : 0;
}
