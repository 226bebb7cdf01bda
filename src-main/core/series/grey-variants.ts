// The relatives of GM(1,1). Each is anchored on the first value and fitted by least squares from the second on.
import { dot, extent, mean, sequence, sum } from '@shared/arrays/numbers';
import { factorOf } from '../algebra/elimination';
import { accumulated, differences, type Forecast } from './forecaster';
import { backgroundOf, grey, type Grey } from './grey';
import { fitLine } from './line';

/** Without a constant. Nothing if the columns are collinear. */
function solveThroughZero(columns: Float64Array[], target: Float64Array): number[] | undefined {
  return factorOf(columns.map((a) => columns.map((b) => dot(a, b))))?.solve(columns.map((a) => dot(a, target)));
}

function parted(values: Float64Array, path: Float64Array): Forecast & { values: Float64Array } {
  return { values, fitted: path.subarray(0, values.length), points: path.subarray(values.length) };
}

export type Discrete = ReturnType<typeof parted> & Record<'beta1' | 'beta2', number>;

/** Xie and Liu's DGM(1,1): x⁽¹⁾(k + 1) = β₁x⁽¹⁾(k) + β₂, which follows a geometric series exactly. */
export function discreteGrey(values: Float64Array, horizon: number): Discrete {
  const { slope, intercept: beta2 } = fitLine(accumulated(values).subarray(0, -1), values.subarray(1));
  const second = slope * values[0] + beta2;
  const path = sequence(values.length + horizon, (k) => (k === 0 ? values[0] : second * (1 + slope) ** (k - 1)));
  return { ...parted(values, path), beta1: 1 + slope, beta2 };
}

export type Verhulst = ReturnType<typeof parted> & Record<'a' | 'b' | 'saturation', number> & { hasPole: boolean };

/** The series is itself taken as the accumulated one, and follows an S-shaped curve. */
export function verhulst(values: Float64Array, horizon: number): Verhulst {
  const background = backgroundOf(values);
  const [a, b] = solveThroughZero([background.map((z) => -z), background.map((z) => z * z)], differences(values)) ?? [
    0, 0,
  ];
  let [value, hasPole] = [values[0], false];
  const path = sequence(values.length + horizon, (k) => {
    // Written without a / b, which has no limit on a flat series.
    const divisor = Math.exp(a * k) - b * values[0] * (a === 0 ? k : Math.expm1(a * k) / a);
    // Past a pole the curve means nothing. It is held there, so that a backtest still has an error to score.
    hasPole ||= !(divisor > 0);
    return hasPole ? value : (value = values[0] / divisor);
  });
  return { ...parted(values, path), a, b, hasPole, saturation: a < 0 && b < 0 ? a / b : NaN };
}

export type Driven = ReturnType<typeof parted> & { a: number; b: number[] };

/**
 * GM(1,N), with drivers through the horizon. The textbook's response treats their sum as a constant at each step, and
 * `exactly` solves the difference equation instead. Nothing if the drivers are collinear.
 */
export function drivenGrey(values: Float64Array, drivers: Float64Array[], exactly: boolean): Driven | undefined {
  const totals = drivers.map(accumulated);
  const solved = solveThroughZero(
    [backgroundOf(accumulated(values)).map((z) => -z), ...totals.map((total) => total.subarray(1, values.length))],
    values.subarray(1),
  );
  if (!solved) return undefined;
  const [a, ...b] = solved;
  let before = 0;
  const path = drivers[0].map((_, k) => {
    const drive = sum(totals.map((total, i) => b[i] * total[k]));
    const total = exactly
      ? before + (drive - a * before) / (1 + a / 2)
      : values[0] * Math.exp(-a * k) - (drive * Math.expm1(-a * k)) / a;
    const value = k === 0 ? values[0] : total - before;
    before += value;
    return value;
  });
  return { ...parted(values, path), a, b };
}

export interface GreyMarkov extends Forecast {
  values: Float64Array;
  trend: Grey;
  /** The limits of the states, as ratios of a value to the trend. */
  limits: Float64Array;
  /** For each state, how often it occurred, and the chance of each next one. */
  counts: number[];
  transitions: number[][];
  /** What the trend is multiplied by at each step ahead. */
  factors: Float64Array;
}

/**
 * GM(1,1) times the middle of the likeliest state of a Markov chain on the ratios to it. A fitted value uses the state
 * that the period before it predicts, never its own, which would be to look at the answer.
 */
export function greyMarkov(values: Float64Array, horizon: number, stateCount: number): GreyMarkov {
  const trend = grey(values, horizon, false);
  const ratios = values.map((value, k) => value / trend.fitted[k]).subarray(1);
  const { min, max } = extent(ratios);
  const width = (max - min) / stateCount;
  const states = ratios.map((ratio) => Math.min(stateCount - 1, Math.floor((ratio - min) / width) || 0));
  const all = Array.from({ length: stateCount }, (_, state) => state);
  const countsAmong = (some: Float64Array): number[] => all.map((state) => some.filter((own) => own === state).length);
  const counts = countsAmong(states);
  const transitions = all.map((from) => {
    const next = states.filter((_, k) => states[k - 1] === from);
    // A state that was never left is followed by each as often as that occurred.
    return next.length > 0 ? countsAmong(next).map((n) => n / next.length) : counts.map((n) => n / states.length);
  });
  const factorFor = (chances: number[]): number =>
    min + width * (0.5 + mean(all.filter((state) => chances[state] > Math.max(...chances) - 1e-9)));
  let chances = all.map((state) => Number(state === states.at(-1)));
  const factors = sequence(horizon, () => {
    chances = all.map((to) => sum(chances.map((chance, from) => chance * transitions[from][to])));
    return factorFor(chances);
  });
  return {
    values,
    trend,
    counts,
    transitions,
    factors,
    limits: sequence(stateCount + 1, (state) => min + state * width),
    fitted: trend.fitted.map((value, k) => (k < 2 ? value : value * factorFor(transitions[states[k - 2]]))),
    points: trend.points.map((point, step) => point * factors[step]),
  };
}
