// A regression with seasonal ARIMA errors, by exact Gaussian likelihood on the differenced values.
import { dot, sequence, sum } from '@shared/arrays/numbers';
import { factorOf } from '../../algebra/elimination';
import { leastSquaresSearch } from '../../optimisers/gauss-newton';
import type { Forecast } from '../forecaster';
import { filter, forecastsOf, type Arma, type Filtered } from './filter';
import { applied, fromPartials, lagPolynomial, product, quotient } from './polynomials';

/** A search among orders needs the likelihood only roughly. These are gains in −2 log likelihood. */
export const PRECISION = { rough: { gain: 0.01, steps: 25 }, fine: { gain: 1e-8, steps: 300 } };
const HESSIAN_STEP = 1e-4;

export type Order = [ar: number, differences: number, ma: number];

export interface Orders {
  order: Order;
  seasonal: Order;
  period: number;
  /** Of the differenced series. */
  hasConstant: boolean;
}

/** The drivers may run on beyond the history. */
export interface ArimaData {
  history: Float64Array;
  drivers: Float64Array[];
}

export interface Arima extends Orders {
  /** Where the search ended, in its own coordinates. */
  point: Float64Array;
  /** AR, MA, seasonal AR and seasonal MA, with MA terms added; then any constant, and the drivers. */
  coefficients: number[];
  used: number;
  /** The maximum-likelihood variance of the shocks, and that with the coefficients' degrees of freedom taken off. */
  variance: number;
  adjustedVariance: number;
  logLikelihood: number;
  aic: number;
  aicc: number;
  bic: number;
}

export function differencing({ order, seasonal, period }: Omit<Orders, 'hasConstant'>): Float64Array {
  const lags = [...new Array<number>(order[1]).fill(1), ...new Array<number>(seasonal[1]).fill(period)];
  return lags.reduce<Float64Array>((whole, lag) => product(whole, lagPolynomial([1], -1, lag)), Float64Array.of(1));
}

const sizesOf = ({ order, seasonal }: Orders): number[] => [order[0], order[2], seasonal[0], seasonal[2]];

export const armaCount = (orders: Orders): number => sum(sizesOf(orders));

function partsOf(values: Float64Array, orders: Orders): Float64Array[] {
  let end = 0;
  return sizesOf(orders).map((size) => values.subarray(end, (end += size)));
}

export function armaOf(coefficients: ArrayLike<number>, orders: Orders): Arma {
  const [ar, ma, seasonalAr, seasonalMa] = partsOf(Float64Array.from(coefficients), orders);
  return {
    ar: product(lagPolynomial(ar, -1), lagPolynomial(seasonalAr, -1, orders.period)),
    ma: product(lagPolynomial(ma, 1), lagPolynomial(seasonalMa, 1, orders.period)),
  };
}

/** Every point stands for a stationary and invertible model. */
function coefficientsAt(point: Float64Array, orders: Orders): number[] {
  return partsOf(point, orders).flatMap((part, i) =>
    Array.from(fromPartials(part.map(Math.tanh)), (value) => (i % 2 === 0 ? value : -value)),
  );
}

/** The differenced history, and the differenced regressors over `length` periods of the drivers. */
function differenced({ history, drivers }: ArimaData, orders: Orders, length = history.length): Float64Array[] {
  const polynomial = differencing(orders);
  return [
    applied(polynomial, history),
    ...(orders.hasConstant ? [new Float64Array(length - polynomial.length + 1).fill(1)] : []),
    ...drivers.map((driver) => applied(polynomial, driver.subarray(0, length))),
  ];
}

function less(target: Float64Array, columns: Float64Array[], slopes: number[]): Float64Array {
  const left = target.slice();
  columns.forEach((column, j) => {
    for (let t = 0; t < left.length; t++) left[t] -= slopes[j] * column[t];
  });
  return left;
}

/** Given the ARMA part, the regression has a closed form: least squares on the filtered series. */
function regressed({ errors: [target, ...columns] }: Filtered): { slopes: number[]; left: Float64Array } | undefined {
  if (columns.length === 0) return { slopes: [], left: target };
  const slopes = factorOf(columns.map((first) => columns.map((second) => dot(first, second))))?.solve(
    columns.map((column) => dot(column, target)),
  );
  return slopes && { slopes, left: less(target, columns, slopes) };
}

const devianceOf = (left: Float64Array, logDeterminant: number): number =>
  left.length * (Math.log((2 * Math.PI * (dot(left, left) || Number.MIN_VALUE)) / left.length + Number.MIN_VALUE) + 1) +
  logDeterminant;

/** Nothing if the regressors are collinear once differenced. */
export function fitArima(
  data: ArimaData,
  orders: Orders,
  { gain, steps }: (typeof PRECISION)['fine'],
  start: Float64Array = new Float64Array(armaCount(orders)),
): Arima | undefined {
  const series = differenced(data, orders);
  const used = series[0].length;
  const point = leastSquaresSearch(
    (at) => {
      const filtered = filter(armaOf(coefficientsAt(at, orders), orders), series);
      const left = filtered && regressed(filtered)?.left;
      // Scaled so, the least squares are the greatest likelihood.
      const scale = Math.exp((filtered?.logDeterminant ?? 0) / (2 * used));
      if (left) for (let t = 0; t < used; t++) left[t] *= scale;
      return left;
    },
    start,
    { tolerance: gain / used, steps },
  );
  const own = coefficientsAt(point, orders);
  const filtered = filter(armaOf(own, orders), series);
  const regression = filtered && regressed(filtered);
  if (!regression) return undefined;
  const coefficients = [...own, ...regression.slopes];
  const [squares, count] = [dot(regression.left, regression.left), coefficients.length + 1];
  const deviance = devianceOf(regression.left, filtered.logDeterminant);
  const { order, seasonal, period, hasConstant } = orders;
  return {
    order,
    seasonal,
    period,
    hasConstant,
    point,
    coefficients,
    used,
    variance: squares / used,
    adjustedVariance: squares / (used - coefficients.length),
    logLikelihood: -deviance / 2,
    aic: deviance + 2 * count,
    aicc: deviance + (2 * count * used) / Math.max(0, used - count - 1),
    bic: deviance + count * Math.log(used),
  };
}

/** With both AR and MA terms the likelihood often has several peaks, so the search also starts where they cancel. */
export function fitGivenOrders(data: ArimaData, orders: Orders): Arima | undefined {
  const [p, , q] = orders.order;
  const starts = (p > 0 && q > 0 ? [0, 1, -1] : [0]).map((first) =>
    sequence(armaCount(orders), (i) => (i === 0 || i === p ? first : 0)),
  );
  const [best] = starts
    .flatMap((start) => fitArima(data, orders, PRECISION.rough, start) ?? [])
    .sort((a, b) => b.logLikelihood - a.logLikelihood);
  return best && fitArima(data, orders, PRECISION.fine, best.point);
}

/** From the likelihood's curvature, found by differences. They are NaN at the edge of what is allowed. */
export function standardErrorsOf(model: Arima, data: ArimaData): number[] {
  const series = differenced(data, model);
  const { coefficients, variance } = model;
  const count = armaCount(model);
  const [, ...columns] = filter(armaOf(coefficients, model), series)!.errors;
  const steps = coefficients.map((_, i) =>
    i < count ? HESSIAN_STEP : 0.01 * Math.sqrt(variance / dot(columns[i - count], columns[i - count])),
  );
  const deviance = (i: number, iSign: number, j: number, jSign: number): number => {
    const at = [...coefficients];
    at[i] += iSign * steps[i];
    at[j] += jSign * steps[j];
    const filtered = filter(armaOf(at, model), [less(series[0], series.slice(1), at.slice(count))]);
    return filtered ? devianceOf(filtered.errors[0], filtered.logDeterminant) : NaN;
  };
  const information = steps.map((_, i) =>
    steps.map(
      (__, j) => (deviance(i, 1, j, 1) - deviance(i, 1, j, -1) - deviance(i, -1, j, 1) + deviance(i, -1, j, -1)) / 8,
    ),
  );
  const inverse = factorOf(information)?.inverse();
  return steps.map((step, i) => (inverse ? step * Math.sqrt(inverse[i][i]) : NaN));
}

export interface ArimaForecast extends Forecast {
  /** Of the forecasts, taking the coefficients and the drivers as known. */
  errors: Float64Array;
  /** The one-step errors, made equal in variance. */
  residuals: Float64Array;
}

export function forecastArima(model: Arima, data: ArimaData, horizon: number): ArimaForecast {
  const { history } = data;
  const { coefficients, used, adjustedVariance } = model;
  const [changes, ...columns] = differenced(data, model, history.length + horizon);
  const slopes = coefficients.slice(armaCount(model));
  const arma = armaOf(coefficients, model);
  const { errors, deviations, states } = filter(arma, [less(changes, columns, slopes)])!;
  const polynomial = differencing(model);
  const path = new Float64Array(history.length + horizon);
  path.set(history);
  forecastsOf(states[0], arma.ar, horizon).forEach((change, step) => {
    const t = history.length + step;
    path[t] = change + sum(columns.map((column, j) => slopes[j] * column[used + step]));
    for (let lag = 1; lag < polynomial.length; lag++) path[t] -= polynomial[lag] * path[t - lag];
  });
  let squares = 0;
  return {
    points: path.slice(history.length),
    fitted: history.slice(-used).map((value, t) => value - errors[0][t] * deviations[t]),
    errors: quotient(arma.ma, product(arma.ar, polynomial), horizon).map((weight) =>
      Math.sqrt(adjustedVariance * (squares += weight * weight)),
    ),
    residuals: errors[0],
  };
}
