import type { Forecast } from '@main/core/series/forecaster';
import type { Grey } from '@main/core/series/grey';
import type { Smoothing } from '@main/core/series/smoothing';
import type { Monitor } from '@shared/jobs/context';
import type { ForecastOptions } from '@shared/procedures/forecasting/forecast/declaration';

/** One size of window and network that the search tried. */
export interface Candidate {
  lags: number;
  hidden: number[];
  error: number;
}

/** What a method chose and estimated, for the report. */
export type Explanation =
  | { method: 'auto'; shares: number[] }
  | { method: 'ets'; model: Smoothing }
  | { method: 'gm11'; model: Grey }
  | { method: 'network'; chosen: Candidate; tried: Candidate[]; differenced: boolean }
  | { method: 'volterra'; lags: number; kernel: Float64Array; differenced: boolean }
  | { method: 'combination'; weights: number[]; untested: boolean };

export interface Explained extends Forecast {
  explanation?: Explanation;
}

/** What stays the same from one origin to the next. */
export interface Setup {
  options: ForecastOptions;
  period: number;
  monitor: Monitor;
}
