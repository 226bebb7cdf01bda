// The automatic forecast: the pre-trained networks, the classical mixture, or both, as the kind of series calls for.
import { indices } from '@shared/arrays/indices';
import { automatic, type Automatic } from '../automatic';
import { blend, type Forecast } from '../forecaster';
import { findSeason } from '../seasonality';
import { MEDIAN } from './design';
import { forecastFrom, type Quantiles } from './forecaster';
import { networksFor } from './shipped';

/** The networks learnt from yearly series, none of them this long. */
const LONG = 100;
const FEWEST = 3;
const LIFT = 10;

/** Where the series is unlike those that they learnt from, they count for half, and with a season for nothing. */
export function networkShare(history: Float64Array, period: number): number {
  if (findSeason(history, period)) return 0;
  return period === 1 && history.length < LONG ? 1 : 0.5;
}

export interface Blended extends Forecast {
  /** The weight of the networks, and how many were used. The mixture has the rest. */
  share: number;
  networks: number;
  mixture?: Omit<Automatic, keyof Forecast>;
  /** If the networks had all the weight. */
  quantiles?: Quantiles;
}

/** The networks' fitted values take a pass each, so they are NaN unless `wantsFit`. */
export function blended(
  history: Float64Array,
  horizon: number,
  period: number,
  { share, wantsFit, crossesZero }: { share: number; wantsFit: boolean; crossesZero: boolean },
): Blended {
  const classical = share < 1 ? automatic(history, horizon, period) : undefined;
  if (share === 0)
    return { points: classical!.points, fitted: classical!.fitted, share, networks: 0, mixture: classical };
  const networks = networksFor(history);
  const ends = [...indices(history.length + 1).subarray(wantsFit ? FEWEST : history.length)];
  // The networks expect a positive series that falls to level off above zero. Lifted far from zero, it may go through.
  const lift = crossesZero && history.at(-1)! < history[0] && history.at(-1)! >= 0 ? LIFT * history[0] : 0;
  const forecasts = forecastFrom(
    networks,
    history.map((value) => value + lift),
    ends,
    horizon,
  ).map((paths) => paths.map((path) => path.map((value) => value - lift)));
  const quantiles = forecasts.pop()!;
  const fitted = history.map(() => NaN);
  forecasts.forEach((paths, i) => (fitted[ends[i]] = paths[MEDIAN][0]));
  const own = { points: quantiles[MEDIAN], fitted };
  const common = { share, networks: networks.length };
  return classical
    ? { ...common, ...blend([own, classical], [share, 1 - share]), mixture: classical }
    : { ...common, ...own, quantiles };
}
