import { fitLine } from '@main/core/series/line';
import { casesAt, meanOf, type Cases } from '@main/core/statistics/cases';
import { Ordered } from '@main/core/statistics/order-statistics';
import { indices, pick, thinned } from '@shared/arrays/indices';
import { mean, varies } from '@shared/arrays/numbers';
import { extentOf } from '@shared/charts/apply-style';
import type { ChartSpec } from '@shared/charts/builder';
import { figureText, termText } from '../common/equation-text';

const SMOOTHING_SPAN = 0.6;
const MOST_SMOOTHED_POINTS = 3000;

export interface Curve {
  at(x: number): number;
  /** Absent for a smoother, which has none. */
  equation?: string;
}

/** So many, because with years for x the terms nearly cancel. */
const DIGITS = { line: 6, parabola: 8 };
const lineText = (slope: number, intercept: number): string =>
  `${figureText(slope, DIGITS.line)}x ${termText(intercept, DIGITS.line)}`;

function straight(x: Float64Array, { values: y, weights }: Cases): Curve {
  const { intercept, slope } = fitLine(x, y, weights);
  return { at: (value) => intercept + slope * value, equation: `y = ${lineText(slope, intercept)}` };
}

/** The square's coefficient comes from what a straight line leaves of it, which keeps the sums well conditioned. */
function quadratic(x: Float64Array, { values: y, weights }: Cases): Curve {
  const centre = mean(x);
  const shifted = x.map((value) => value - centre);
  const explained = fitLine(
    shifted,
    shifted.map((value) => value ** 2),
    weights,
  );
  const bend = fitLine(
    shifted.map((value) => value ** 2 - explained.intercept - explained.slope * value),
    y,
    weights,
  ).slope;
  const { intercept, slope } = fitLine(
    shifted,
    y.map((value, i) => value - bend * shifted[i] ** 2),
    weights,
  );
  const [linear, constant] = [slope - 2 * bend * centre, intercept - slope * centre + bend * centre ** 2];
  return {
    at: (value) => intercept + slope * (value - centre) + bend * (value - centre) ** 2,
    equation: `y = ${figureText(bend, DIGITS.parabola)}x² ${termText(linear, DIGITS.parabola)}x ${termText(constant, DIGITS.parabola)}`,
  };
}

/** Least squares on log y, as Excel fits its trend line. */
function exponential(x: Float64Array, { values: y, weights }: Cases): Curve | undefined {
  if (y.some((value) => value <= 0)) return undefined;
  const { intercept, slope } = fitLine(x, y.map(Math.log), weights);
  return {
    at: (value) => Math.exp(intercept + slope * value),
    equation: `y = exp(${lineText(slope, intercept)})`,
  };
}

/** Local straight lines with tricube weights: LOESS of degree 1. */
function smooth(allX: Float64Array, all: Cases): Curve {
  const kept = thinned(indices(allX.length), MOST_SMOOTHED_POINTS);
  const [x, { values: y, weights }] = [pick(allX, kept), casesAt(all, kept)];
  return {
    at(place) {
      const distances = x.map((value) => Math.abs(value - place));
      const nearest = new Ordered({ values: distances, weights });
      const reach =
        nearest.at(Math.min(nearest.n, Math.max(4, Math.floor(SMOOTHING_SPAN * nearest.n))) - 1) * (1 + 1e-9);
      let [w, wx, wy, wxx, wxy] = [0, 0, 0, 0, 0];
      distances.forEach((distance, i) => {
        const weight = (weights?.[i] ?? 1) * (distance === 0 ? 1 : Math.max(0, 1 - (distance / reach) ** 3) ** 3);
        const offset = x[i] - place;
        [w, wx, wy] = [w + weight, wx + weight * offset, wy + weight * y[i]];
        [wxx, wxy] = [wxx + weight * offset ** 2, wxy + weight * offset * y[i]];
      });
      const spread = w * wxx - wx ** 2;
      return spread > 1e-9 * w * wxx ? (wy * wxx - wx * wxy) / spread : wy / w;
    },
  };
}

/** Undefined if the points cannot settle such a curve. */
export function fitCurve(kind: Exclude<ChartSpec['fit'], 'none'>, x: Float64Array, y: Cases): Curve | undefined {
  const [low, high] = extentOf(x);
  const settled = kind === 'quadratic' ? x.some((value) => value > low && value < high) : high > low;
  return settled ? { linear: straight, quadratic, exponential, smooth }[kind](x, y) : undefined;
}

/** On the scale of y. A constant has none. */
export function rSquared(curve: Curve, x: Float64Array, cases: Cases): number {
  const { values: y, weights } = cases;
  const centre = meanOf(cases);
  let [left, total] = [0, 0];
  for (let i = 0; i < x.length; i++) {
    left += (weights?.[i] ?? 1) * (y[i] - curve.at(x[i])) ** 2;
    total += (weights?.[i] ?? 1) * (y[i] - centre) ** 2;
  }
  return varies(y) ? 1 - left / total : NaN;
}
