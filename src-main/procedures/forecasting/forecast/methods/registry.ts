import type { ForecastOptions, Method } from '@shared/procedures/forecasting/forecast/declaration';
import { drift, mean, naive } from './baselines';
import { combination } from './combination';
import { gm11 } from './grey';
import type { ForecastMethod } from './method';
import { network } from './network';
import { auto, ets, theta } from './smoothing';
import { volterra } from './volterra';

const FEWEST_VALUES = 3;

export const forecastMethods: Record<Method, ForecastMethod> = {
  auto,
  gm11,
  network,
  volterra,
  naive,
  drift,
  mean,
  theta,
  ets,
  combination: combination(fewestFor),
};

/** The shortest history that all of these methods accept. */
export function fewestFor(methods: Method[], options: ForecastOptions): number {
  return Math.max(...methods.map((method) => forecastMethods[method].fewest?.(options) ?? FEWEST_VALUES));
}
