import { countUpTo } from '@shared/arrays/ascending';
import { mean } from '@shared/arrays/numbers';
import { columnOf, pickRows, type Matrix } from '../algebra/matrix';
import type { Vector } from '../kernels/kernels';
import { summarise } from '../statistics/summary';
import { logTimes, timelineOf, type FollowUp } from './follow-up';
import { censoringWeights, kaplanMeier } from './kaplan-meier';
import { PartialLikelihood } from './partial-likelihood';
import { comparePairs, concordanceOf } from './scores';

/** What a network learns from some censored cases. Outputs and their derivatives come in lines `stride` apart. */
export interface SurvivalLoss {
  x: Matrix;
  /** The summed loss. It sets every derivative that is not 0. */
  loss(outputs: Vector, slopes: Vector, stride: number): number;
  /** Revises targets that depend on the network's own outputs. */
  revise?(outputs: Vector): void;
  /** The error on held-out cases, where the loss will not serve. */
  judge?(outputs: Vector): number;
}

export const softplus = (z: number): number => Math.max(z, 0) + Math.log1p(Math.exp(-Math.abs(z)));

/** Faraggi and Simon: the output takes the place of Cox's linear score. */
export function partialLikelihoodLoss(x: Matrix, cases: FollowUp): SurvivalLoss {
  const likelihood = new PartialLikelihood(timelineOf(cases));
  const expected = new Float64Array(x.rows);
  return {
    x,
    loss(outputs, slopes) {
      const logLikelihood = likelihood.evaluate(outputs);
      likelihood.expected(undefined, expected);
      for (let row = 0; row < x.rows; row++) slopes[row] = expected[row] - cases.event[row];
      return -logLikelihood;
    },
  };
}

/** A yes-or-no outcome of one case in one interval. */
interface Trial {
  row: number;
  interval: number;
  happened: number;
  weight: number;
}

/** Intervals run from one end to the next. A network's output is added to the interval's own log odds of the event. */
export interface Intervals {
  ends: number[];
  logOdds: number[];
}

/** A case takes part in every interval that it enters, and if censored there, for the share of it that it was seen. */
function trialsOf({ time, event }: FollowUp, ends: number[]): Trial[] {
  const trials: Trial[] = [];
  time.forEach((own, row) => {
    const last = countUpTo(ends, own, true);
    for (let interval = 0; interval < last; interval++) trials.push({ row, interval, happened: 0, weight: 1 });
    if (last === ends.length) return;
    const start = ends[last - 1] ?? 0;
    const weight = event[row] || own === ends[last] ? 1 : (own - start) / (ends[last] - start);
    trials.push({ row, interval: last, happened: event[row], weight });
  });
  return trials;
}

function horizonTrials(cases: FollowUp, horizon: number): Trial[] {
  return Array.from(censoringWeights(cases, horizon), (weight, row) => ({
    row,
    interval: 0,
    happened: Number(cases.time[row] <= horizon),
    weight,
  }));
}

function lifeTable(trials: Trial[], ends: number[]): Intervals {
  const counts = ends.map(() => [0.5, 0.5]);
  for (const { interval, happened, weight } of trials) counts[interval][happened] += weight;
  return { ends, logOdds: counts.map(([no, yes]) => Math.log(yes / no)) };
}

export const intervalsOf = (cases: FollowUp, ends: number[]): Intervals => lifeTable(trialsOf(cases, ends), ends);
export const horizonInterval = (cases: FollowUp, horizon: number): Intervals =>
  lifeTable(horizonTrials(cases, horizon), [horizon]);

/** With `perInterval`, line 0 is shared by all intervals and line k + 1 is interval k's own departure from it. */
function trialsLoss(x: Matrix, trials: Trial[], { logOdds }: Intervals, perInterval: boolean): SurvivalLoss {
  return {
    x,
    loss(outputs, slopes, stride) {
      let loss = 0;
      for (let index = 0; index < trials.length; index++) {
        const { row, interval, happened, weight } = trials[index];
        const own = (interval + 1) * stride + row;
        const z = logOdds[interval] + outputs[row] + (perInterval ? outputs[own] : 0);
        const odds = Math.exp(-Math.abs(z));
        const slope = weight * ((z > 0 ? 1 : odds) / (1 + odds) - happened);
        loss += weight * (Math.max(z, 0) + Math.log(1 + odds) - happened * z);
        slopes[row] += slope;
        if (perInterval) slopes[own] = slope;
      }
      return loss;
    },
  };
}

/** Liestøl, Andersen and Andersen: one output for the hazard of each interval. */
export function discreteLoss(x: Matrix, cases: FollowUp, intervals: Intervals): SurvivalLoss {
  return trialsLoss(x, trialsOf(cases, intervals.ends), intervals, true);
}

/** The rows with one more input, which runs from −1 in the first interval to 1 in the last. */
export function withTimeCode(x: Matrix, intervalOf: (row: number) => number, count: number): Matrix {
  const coded = { rows: x.rows, columns: x.columns + 1, values: new Float64Array(x.values.length + x.rows) };
  coded.values.set(x.values);
  const codes = columnOf(coded, x.columns);
  for (let row = 0; row < x.rows; row++) codes[row] = (2 * intervalOf(row)) / Math.max(1, count - 1) - 1;
  return coded;
}

/** A case is repeated for each interval that it enters, with the interval as an input. */
export function timeCodedLoss(x: Matrix, cases: FollowUp, intervals: Intervals): SurvivalLoss {
  const trials = trialsOf(cases, intervals.ends);
  const repeated = pickRows(
    x,
    trials.map(({ row }) => row),
  );
  const coded = withTimeCode(repeated, (row) => trials[row].interval, intervals.ends.length);
  return trialsLoss(
    coded,
    trials.map((trial, row) => ({ ...trial, row })),
    intervals,
    false,
  );
}

export function singlePointLoss(x: Matrix, cases: FollowUp, interval: Intervals): SurvivalLoss {
  return trialsLoss(x, horizonTrials(cases, interval.ends[0]), interval, false);
}

/** Each censored value becomes the mean of the Kaplan-Meier distribution above it. What is left over sits at the largest value. */
export function imputeCensored({ time: values, event }: FollowUp): Float64Array {
  const { time, survival } = kaplanMeier({ time: values, event });
  const largest = values.reduce((most, value) => Math.max(most, value), -Infinity);
  const tails = new Float64Array(time.length + 1).fill(largest * (survival.at(-1) ?? 1));
  for (let at = time.length - 1; at >= 0; at--)
    tails[at] = tails[at + 1] + time[at] * ((survival[at - 1] ?? 1) - survival[at]);
  return values.map((value, row) => {
    const passed = countUpTo(time, value);
    return event[row] ? value : tails[passed] / (survival[passed - 1] ?? 1);
  });
}

/** Buckley and James: least squares on log time, whose censored values are imputed anew as the fit improves. The output is minus log time. */
export function buckleyJamesLoss(x: Matrix, cases: FollowUp): SurvivalLoss {
  const logs = logTimes(cases.time);
  let targets = logs;
  const precision = 1 / (summarise(logs).variance || 1);
  return {
    x,
    revise(outputs) {
      const residuals = imputeCensored({ time: logs.map((value, row) => value + outputs[row]), event: cases.event });
      const centre = mean(residuals);
      targets = residuals.map((residual, row) => outputs[row] - residual + centre);
    },
    loss(outputs, slopes) {
      let loss = 0;
      for (let row = 0; row < x.rows; row++) {
        slopes[row] = precision * (outputs[row] - targets[row]);
        loss += (slopes[row] * (outputs[row] - targets[row])) / 2;
      }
      return loss;
    },
    judge: (outputs) => -concordanceOf(comparePairs(cases, Float64Array.from(outputs.subarray(0, x.rows)))).cIndex || 0,
  };
}
