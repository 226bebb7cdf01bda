import { indices } from '@shared/arrays/indices';
import { indexOfLeast, mean, sequence } from '@shared/arrays/numbers';
import { simplexSearch } from '../optimisers/simplex';
import type { Forecast } from './forecaster';
import { fitLine } from './line';
import { decompose, findSeason, removeSeason, type Season } from './seasonality';

/** An exponential smoothing model in Hyndman's notation: none, additive, additive damped or multiplicative. */
export interface Form {
  error: 'A' | 'M';
  trend: 'N' | 'A' | 'Ad';
  season?: Season;
}

interface Parameters {
  alpha: number;
  beta: number;
  gamma: number;
  phi: number;
  level: number;
  slope: number;
}

export interface Smoothing extends Forecast {
  parameters: Parameters;
  form: Form;
  aicc: number;
}

const DAMPING = { least: 0.8, most: 0.98 };
const STARTING_VALUES = 10;

/** Reflects any real number into [0, 1], so that the search can reach either end and needs no bounds. */
function unit(value: number): number {
  return Math.abs(value - 2 * Math.round(value / 2));
}

/** −2 × log-likelihood, up to a constant. `path` receives the fitted values, and forecasts in whatever room is left. */
function smooth(values: Float64Array, { error, season }: Form, parameters: Parameters, path?: Float64Array): number {
  const { alpha, beta, gamma, phi } = parameters;
  let { level, slope } = parameters;
  // Without a season, a pattern of one zero that never changes keeps the loop free of cases.
  const pattern = season?.indices.slice() ?? new Float64Array(1);
  const multiplies = season?.multiplies ?? false;
  const relative = error === 'M';
  let squares = 0;
  let logs = 0;
  // A logarithm at every step would take most of the time, so the fitted values are multiplied while that is safe.
  let product = 1;
  let place = 0;
  for (let t = 0; t < values.length; t++) {
    slope *= phi;
    level += slope;
    const index = pattern[place];
    const expected = multiplies ? level * index : level + index;
    const miss = values[t] - expected;
    if (path) path[t] = expected;
    const scaled = relative ? miss / expected : miss;
    squares += scaled * scaled;
    if (relative) product *= Math.abs(expected);
    if (product > 1e100 || product < 1e-100) {
      logs += Math.log(product);
      product = 1;
    }
    pattern[place] = index + gamma * (multiplies ? miss / level : miss);
    if (++place === pattern.length) place = 0;
    // Not miss / index, whose division would have to wait for the level.
    const adjusted = (multiplies ? values[t] / index : values[t] - index) - level;
    level += alpha * adjusted;
    slope += beta * adjusted;
  }
  for (let t = values.length; path && t < path.length; t++) {
    level += slope *= phi;
    const index = pattern[t % pattern.length];
    path[t] = multiplies ? level * index : level + index;
  }
  return values.length * Math.log(squares + 1e-200) + 2 * (logs + Math.log(product));
}

function parameterCount({ trend, season }: Form): number {
  return { N: 3, A: 5, Ad: 6 }[trend] + (season?.indices.length ?? 0);
}

/** Maximum likelihood over the smoothing constants and the first level and slope. The first pattern is given. */
export function fitSmoothing(history: Float64Array, horizon: number, form: Form): Smoothing {
  const n = history.length;
  const first = removeSeason(history.subarray(0, STARTING_VALUES), form.season);
  const line = fitLine(indices(first.length), first);
  const spread = mean(first.map((value, t) => Math.abs(value - line.intercept - line.slope * t)));
  const [trends, damps] = [form.trend !== 'N', form.trend === 'Ad'];
  const tried: Parameters = { alpha: 0.5, beta: 0, gamma: 0, phi: 1, level: 0, slope: 0 };
  const decode = (point: number[]): Parameters => {
    tried.alpha = unit(point[0]);
    tried.level = (trends ? line.intercept - line.slope : first[0]) + spread * point[1];
    if (trends) tried.beta = tried.alpha * unit(point[2]);
    if (trends) tried.slope = line.slope + spread * point[3];
    if (damps) tried.phi = DAMPING.least + (DAMPING.most - DAMPING.least) * unit(point[4]);
    if (form.season) tried.gamma = (1 - tried.alpha) * unit(point[point.length - 1]);
    return tried;
  };
  const start = [0.5, 0, ...(trends ? [0.1, 0] : []), ...(damps ? [0.9] : []), ...(form.season ? [0.1] : [])];
  const steps = [0.3, 1, ...(trends ? [0.2, 0.3] : []), ...(damps ? [-0.3] : []), ...(form.season ? [0.2] : [])];
  const best = decode(simplexSearch((point) => smooth(history, form, decode(point)), start, steps));
  const path = new Float64Array(n + horizon);
  const count = parameterCount(form);
  const aicc = smooth(history, form, best, path) + (2 * count * n) / Math.max(0, n - count - 1);
  return { parameters: best, form, aicc, fitted: path.subarray(0, n), points: path.subarray(n) };
}

/** The form with the lowest AICc. Seasonal forms compete if the history shows a pattern. */
export function chooseSmoothing(history: Float64Array, horizon: number, period: number): Smoothing {
  const errors = history.every((value) => value > 0) ? (['A', 'M'] as const) : (['A'] as const);
  const found = findSeason(history, period);
  const seasons = found?.multiplies ? [decompose(history, period, false), found] : [found];
  const forms = seasons.flatMap((season) =>
    errors
      .filter((error) => error === 'M' || !season?.multiplies)
      .flatMap((error) => (['N', 'A', 'Ad'] as const).map((trend) => ({ error, trend, season }))),
  );
  const fits = forms
    .filter((form, index) => index === 0 || parameterCount(form) + 1 < history.length)
    .map((form) => fitSmoothing(history, horizon, form));
  return fits[indexOfLeast(fits.map(({ aicc }) => aicc))];
}

/** Simple smoothing plus half the slope of the straight line through the history (Hyndman and Billah's form). */
export function theta(history: Float64Array, horizon: number): Forecast {
  const { parameters, points, fitted } = fitSmoothing(history, horizon, { error: 'A', trend: 'N' });
  const { alpha } = parameters;
  const half = fitLine(indices(history.length), history).slope / 2;
  const lag = (count: number): number => (alpha > 1e-8 ? (1 - (1 - alpha) ** count) / alpha : count);
  return {
    points: sequence(horizon, (step) => points[step] + half * (step + lag(history.length))),
    fitted: fitted.map((value, t) => value + half * lag(t)),
  };
}
