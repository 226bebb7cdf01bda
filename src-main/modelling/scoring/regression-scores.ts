import { standardOf } from '@main/core/algebra/design';
import { correlation } from '@main/core/statistics/correlations';
import { sum } from '@shared/arrays/numbers';

export interface RegressionScores {
  rmse: number;
  mae: number;
  /** A share, undefined if any observed value is 0. */
  mape: number;
  r: number;
  /** 1 − SSE/SST, which is negative for a model worse than the rows' own mean. */
  r2: number;
}

export function regressionScores(
  observed: Float64Array,
  predicted: Float64Array,
  weights?: Float64Array,
): RegressionScores {
  const n = weights ? sum(weights) : observed.length;
  const [centre] = standardOf([observed], weights).centres;
  let squares = 0;
  let absolute = 0;
  let relative = 0;
  let total = 0;
  for (let i = 0; i < observed.length; i++) {
    const weight = weights ? weights[i] : 1;
    const error = Math.abs(observed[i] - predicted[i]);
    squares += weight * error * error;
    absolute += weight * error;
    relative += observed[i] === 0 ? NaN : (weight * error) / Math.abs(observed[i]);
    total += weight * (observed[i] - centre) ** 2;
  }
  return {
    rmse: Math.sqrt(squares / n),
    mae: absolute / n,
    mape: relative / n,
    r: correlation(observed, predicted, weights),
    r2: total > 0 ? 1 - squares / total : NaN,
  };
}
