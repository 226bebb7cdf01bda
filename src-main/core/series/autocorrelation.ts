import { mean, present, sequence, sum } from '@shared/arrays/numbers';
import { chiSquareUpper } from '../statistics/distributions';
import { stepUp } from './arima/polynomials';

/** The autocorrelation by lag, as R's `acf` defines it. Missing values add nothing; a constant gives NaN. */
export function autocorrelation(values: Float64Array): (lag: number) => number {
  const centre = mean(present(values));
  const deviations = values.map((value) => value - centre || 0);
  const total = sum(deviations.map((deviation) => deviation * deviation));
  return (lag) => {
    let products = 0;
    for (let t = lag; t < deviations.length; t++) products += deviations[t] * deviations[t - lag];
    return products / total;
  };
}

/** Whether neighbours are so alike that the changes vary less than the values do. */
export function wanders(values: Float64Array): boolean {
  return autocorrelation(values)(1) > 0.5 - 1 / values.length;
}

/** At lags 1 to `count`, by Durbin and Levinson's recursion. */
export function partialAutocorrelations(values: Float64Array, count: number): Float64Array {
  const at = autocorrelation(values);
  const correlations = sequence(count + 1, at);
  const coefficients = new Float64Array(count);
  let left = 1;
  return sequence(count, (order) => {
    const explained = sum(coefficients.subarray(0, order).map((value, j) => value * correlations[order - j]));
    const partial = (correlations[order + 1] - explained) / left;
    left *= 1 - partial * partial;
    stepUp(coefficients, order, partial);
    return partial;
  });
}

/** Ljung and Box's test that the first autocorrelations are all zero. `spent` counts a model's ARMA coefficients. */
export function ljungBox(values: Float64Array, lags: number, spent = 0): Record<'lags' | 'q' | 'df' | 'p', number> {
  const [at, n] = [autocorrelation(values), values.length];
  const q = n * (n + 2) * sum(sequence(lags, (i) => at(i + 1) ** 2 / (n - i - 1)));
  return { lags, q, df: lags - spent, p: chiSquareUpper(q, lags - spent) };
}
