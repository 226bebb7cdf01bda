import type { ForecastOptions, Method } from '@shared/procedures/forecasting/forecast/declaration';
import { arima } from './arima';
import { auto } from './auto';
import { drift, mean, naive } from './baselines';
import { combination } from './combination';
import { gm11 } from './grey';
import { dgm11, gm1n, markov, verhulst } from './grey-variants';
import { FEWEST_VALUES, type ForecastMethod } from './method';
import { network } from './network';
import { recurrent } from './recurrent';
import { ets, theta } from './smoothing';
import { volterra } from './volterra';

export const forecastMethods: Record<Method, ForecastMethod> = {
  auto,
  arima,
  gm11,
  dgm11,
  verhulst,
  gm1n,
  'grey-markov': markov,
  network,
  lstm: recurrent('lstm'),
  gru: recurrent('gru'),
  volterra,
  naive,
  drift,
  mean,
  theta,
  ets,
  combination: combination(fewestFor),
};

/** The shortest history that all of these methods accept. */
export function fewestFor(methods: Method[], options: ForecastOptions, period: number): number {
  return Math.max(...methods.map((method) => forecastMethods[method].fewest?.(options, period) ?? FEWEST_VALUES));
}
