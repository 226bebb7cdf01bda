import { summarise } from '../statistics/summary';
import { drift } from './baselines';
import { blend, differences, recentMean, type Forecast } from './forecaster';
import { findSeason, seasonally } from './seasonality';
import { chooseSmoothing, fitSmoothing, theta, type Smoothing } from './smoothing';

/** How much of its weight a change keeps for each period that it ages. */
const MEMORY = { change: 0.6, growth: 0.75, steadiness: 0.85 };
/** Growth compounds at no more than these rates, and less each period, so that no forecast explodes. */
const COMPOUNDING = { least: -0.1, most: 0.2, fading: 0.95 };
const FEWEST_TO_DAMP = 5;

export const AUTOMATIC_PARTS = ['theta', 'shrunk', 'damped', 'recent', 'growth'] as const;

export interface Automatic extends Forecast {
  /** In the order of `AUTOMATIC_PARTS`. */
  shares: number[];
  /** Without these, the growth rate and the damped trend are replaced by simpler parts. */
  isPositive: boolean;
  isDamped: boolean;
  /** It has the weight that the shares leave. */
  seasonal?: Smoothing;
}

/** The average change times t² / (1 + t²), so that a trend lost in noise counts for little. */
function shrunkDrift(history: Float64Array, horizon: number): Forecast {
  const { mean, seMean } = summarise(differences(history));
  return drift(history, horizon, mean / (1 + (seMean / mean) ** 2) || 0);
}

function compoundGrowth(history: Float64Array, horizon: number, rates: Float64Array): Forecast {
  const rate = Math.max(COMPOUNDING.least, recentMean(rates, MEMORY.growth));
  let level = history[history.length - 1];
  let compounding = Math.min(rate, COMPOUNDING.most);
  let change = level * rate * Math.exp(-compounding / 2);
  return {
    points: new Float64Array(horizon).map(() => {
      change *= Math.exp(compounding);
      compounding *= COMPOUNDING.fading;
      return (level += change);
    }),
    fitted: history.map((_, t) => (t === 0 ? NaN : history[t - 1] * Math.exp(rate))),
  };
}

/** Cautious methods for an erratic series, shading into ones that follow the latest trend as it gets steadier. */
function combine(history: Float64Array, horizon: number): Automatic {
  const positive = history.every((value) => value > 0);
  const rates = differences(positive ? history.map(Math.log) : history);
  const squares = rates.map((rate) => rate * rate);
  const steadiness = (recentMean(rates, MEMORY.steadiness) ** 2 / recentMean(squares, MEMORY.steadiness) || 0) ** 2;
  const shrunk = shrunkDrift(history, horizon);
  const recent = drift(history, horizon, recentMean(differences(history), MEMORY.change));
  const isDamped = history.length >= FEWEST_TO_DAMP;
  const parts = [
    theta(history, horizon),
    shrunk,
    isDamped ? fitSmoothing(history, horizon, { error: 'A', trend: 'Ad' }) : shrunk,
    recent,
    positive ? compoundGrowth(history, horizon, rates) : recent,
  ];
  const [cautious, bold] = [Math.max(0, 1 - steadiness) / 3, steadiness / 3];
  const shares = [cautious, cautious, 1 / 3, bold, bold];
  return { ...blend(parts, shares), shares, isPositive: positive, isDamped };
}

/** With a seasonal pattern, half the weight goes to a smoothing model in which the pattern may change. */
export function automatic(history: Float64Array, horizon: number, period: number): Automatic {
  const combined = seasonally(combine, period)(history, horizon);
  if (!findSeason(history, period)) return combined;
  const shares = combined.shares.map((share) => share / 2);
  const seasonal = chooseSmoothing(history, horizon, period);
  return { ...combined, ...blend([combined, seasonal], [0.5, 0.5]), shares, seasonal };
}
