// Hyndman and Khandakar's choice of orders: tests for the differences, and then a stepwise search by AICc.
import { regress } from '../../statistics/covariance';
import { differences } from '../forecaster';
import { seasonalStrength } from '../seasonality';
import { kpss, KPSS_CRITICAL } from '../unit-roots';
import { armaCount, armaOf, differencing, fitArima, PRECISION, type Arima, type ArimaData, type Order } from './model';
import { applied, lagPolynomial, toPartials } from './polynomials';

export const SEARCH = { mostOrder: 5, mostDifferences: 2, strongSeason: 0.64, leastRoot: 1.01 };
/** The work grows with the length of the cycle times the seasonal order. */
const mostSeasonal = (period: number): number => (period <= 12 ? 2 : period <= 60 ? 1 : 0);

const MOVES = [
  [-1, 0],
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
];

/** What the user has fixed. The rest is searched. */
export interface Wanted {
  order?: Order;
  seasonal?: Order;
  period: number;
  hasConstant?: boolean;
}

/** p, q, P, Q, and 1 for a constant. */
type Place = number[];

function chooseDifferences({ history, drivers }: ArimaData, { order, seasonal, period }: Wanted): [number, number] {
  const columns = drivers.map((driver) => driver.subarray(0, history.length));
  const values = columns.length > 0 ? regress(history, columns, { errors: 'classical' }).fit.residuals : history;
  const bySeason = seasonal?.[1] ?? Number(seasonalStrength(values, period) > SEARCH.strongSeason);
  if (order) return [order[1], bySeason];
  let left = values;
  for (let done = 0; done < bySeason; done++) left = applied(lagPolynomial([1], -1, period), left);
  let plain = 0;
  const wanders = (): boolean =>
    kpss(left, 'constant', Math.trunc((3 * Math.sqrt(left.length)) / 13)) > KPSS_CRITICAL.constant[0.05];
  for (; plain < SEARCH.mostDifferences && left.length > drivers.length + 4 && wanders(); plain++)
    left = differences(left);
  return [plain, bySeason];
}

/** A model with a root close to the unit circle forecasts erratically. */
function hasSafeRoots(model: Arima): boolean {
  const { ar, ma } = armaOf(model.coefficients, model);
  return [ar, ma].every((polynomial) => toPartials(polynomial.map((value, lag) => value * SEARCH.leastRoot ** lag)));
}

/** The model with the least AICc first, and then the others that were fitted. Empty if none could be. */
export function searchArima(data: ArimaData, wanted: Wanted): Arima[] {
  const { period } = wanted;
  const [d, seasonalD] = chooseDifferences(data, wanted);
  const used = data.history.length - differencing({ order: [0, d, 0], seasonal: [0, seasonalD, 0], period }).length + 1;
  const third = Math.floor(data.history.length / 3);
  const most = Math.min(SEARCH.mostOrder, third, period > 1 ? period - 1 : Infinity);
  const mostOfSeason = period > 1 ? Math.min(mostSeasonal(period), Math.floor(third / period)) : 0;
  const constant = wanted.hasConstant === undefined ? undefined : Number(wanted.hasConstant);
  const fixed = [wanted.order?.[0], wanted.order?.[2], wanted.seasonal?.[0], wanted.seasonal?.[2], constant];
  const limits = [most, most, mostOfSeason, mostOfSeason, Number(d + seasonalD < 2)];

  const tried = new Map<string, Arima | undefined>();
  let best: { place: Place; model: Arima } | undefined;
  const improves = (given: Place): boolean => {
    const place = given.map((value, i) => fixed[i] ?? Math.max(0, Math.min(value, limits[i])));
    if (tried.has(place.join())) return false;
    const [p, q, seasonalP, seasonalQ, hasConstant] = place;
    const orders = {
      order: [p, d, q] as Order,
      seasonal: [seasonalP, seasonalD, seasonalQ] as Order,
      period,
      hasConstant: hasConstant > 0,
    };
    const isLeast = place.slice(0, 4).every((value, i) => value === (fixed[i] ?? 0));
    const hasRoom = armaCount(orders) + hasConstant + data.drivers.length + (isLeast ? 0 : 2) < used;
    const fitted = hasRoom ? fitArima(data, orders, PRECISION.rough) : undefined;
    const model = fitted && (isLeast || hasSafeRoots(fitted)) ? fitted : undefined;
    tried.set(place.join(), model);
    if (!model || (best && !(model.aicc < best.model.aicc))) return false;
    best = { place, model };
    return true;
  };
  for (const start of [
    [0, 0, 0, 0, 1],
    [2, 2, 1, 1, 1],
    [1, 0, 1, 0, 1],
    [0, 1, 0, 1, 1],
    [0, 0, 0, 0, 0],
  ])
    improves(start);
  const neighbours = ([p, q, seasonalP, seasonalQ, hasConstant]: Place): Place[] => [
    ...MOVES.map(([ar, ma]) => [p, q, seasonalP + ar, seasonalQ + ma, hasConstant]),
    ...MOVES.map(([ar, ma]) => [p + ar, q + ma, seasonalP, seasonalQ, hasConstant]),
    [p, q, seasonalP, seasonalQ, 1 - hasConstant],
  ];
  while (best && neighbours(best.place).some(improves));
  if (!best) return [];
  const { model } = best;
  const others = [...tried.values()].flatMap((other) => (other && other !== model ? other : []));
  return [fitArima(data, model, PRECISION.fine, model.point) ?? model, ...others.sort((a, b) => a.aicc - b.aicc)];
}
