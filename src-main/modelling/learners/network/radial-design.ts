// The automatic average's radial member: normalised Gaussian units, which are a softmax layer, with output weights by kernel ridge regression.
import { columnOf, columnsOf, fromColumns, pickRows, stackRows, type Matrix } from '@main/core/algebra/matrix';
import { rowsOf, softmaxRows, weightedSums } from '@main/core/algebra/rows';
import type { Layer, Network } from '@main/core/network/architecture';
import { through } from '@main/core/network/layers';
import { kernelRidge } from '@main/core/radial/kernel-ridge';
import { ridgeWeights } from '@main/core/radial/output-weights';
import { joinIndices, thinned } from '@shared/arrays/indices';
import { dot, mean } from '@shared/arrays/numbers';
import type { Monitor } from '@shared/jobs/context';
import type { Fold } from '../../validation/deal';
import { gammasFor, numericCases } from '../cases';
import { outputLayer } from '../elm';
import type { HeldOut, TrainingSet } from '../learner';
import { fitSharpness, tune } from '../tuning';

const E = (name: string, usual: number): number => Number(process.env[name] ?? usual);
const PENALTIES = [10, 3, 1, 0.3, 0.1, 0.03, 0.01, 1e-3, 1e-4];
const TRIAL_ROWS = E('RT', 400);
/** With more rows than `all`, only `some` of them carry a unit. */
const UNITS = { all: 1250, some: 600 };
const PROBE = { rows: 100, step: 0.5 };

type Point = { gamma: number; penalty: number; focus: number };

export interface RadialDesign extends Point {
  heldOut: HeldOut;
  /** On all the training rows. */
  fit(): Network;
}

/** How strongly a network's outputs answer to each column, as a multiple of the mean. */
function relevances({ layers }: Network, x: Matrix): number[] {
  const usual = through(layers, x).values;
  const changes = columnsOf(x).map((column) => {
    const kept = column.slice();
    column.forEach((value, row) => (column[row] = value + (row % 2 ? PROBE.step : -PROBE.step)));
    const moved = through(layers, x).values.map((value, at) => (value - usual[at]) ** 2);
    column.set(kept);
    return Math.sqrt(mean(moved));
  });
  const typical = mean(changes);
  return changes.map((change) => (typical > 0 ? change / typical : 1));
}

/** `guides` are each fold's network, whose relevances may stretch the columns: not at all with a `focus` of 0, and in proportion with 1. */
export function radialDesign(set: TrainingSet, folds: Fold[], guides: Network[], monitor: Monitor): RadialDesign {
  const probed = pickRows(set.x, thinned(set.train, PROBE.rows));
  const byFold = guides.map((guide) => relevances(guide, probed));
  const overall = byFold[0].map((_, column) => mean(byFold.map((own) => own[column])));

  const solve = ({ gamma, penalty, focus }: Point, rows: Int32Array, relevance: number[]): [Layer, number[][]] => {
    const powers = relevance.map((own) => own ** (2 * focus));
    const stretches = powers.map((power) => Math.sqrt(power / mean(powers)));
    const isReduced = rows.length > UNITS.all;
    const cases = numericCases(set, rows);
    const stretched = fromColumns(
      stretches.map((stretch, column) => columnOf(cases.x, column).map((value) => value * stretch)),
    );
    const centres = rowsOf(
      stretched,
      thinned(
        rows.map((_, place) => place),
        isReduced ? UNITS.some : Infinity,
      ),
    );
    // The square of the case's own length is the same for every unit, and the softmax cancels it.
    const hidden: Layer = {
      activation: 'softmax',
      weights: centres.map((centre) => centre.map((value, column) => 2 * gamma * value * stretches[column])),
      biases: centres.map((centre) => -gamma * dot(centre, centre)),
    };
    const [weights] = isReduced
      ? ridgeWeights(cases, (part) => through([hidden], part), [penalty * E('RP', 1e-3)])
      : kernelRidge({ ...cases, x: stretched }, gamma, [penalty], true);
    return [hidden, weights];
  };
  const scores = (point: Point, rows: Int32Array, x: Matrix, fold: number): Matrix => {
    const [hidden, weights] = solve(point, rows, byFold[fold]);
    return weightedSums(through([hidden], x), weights);
  };

  const grid = { gamma: gammasFor(set), penalty: PENALTIES, focus: E('RF', -1) < 0 ? [0, 0.5, 1] : [E('RF', 0)] };
  const { chosen, calibration, outcome } = tune<Point>(
    { ...set, folds: () => folds },
    { grid, givesScores: true, mostRows: TRIAL_ROWS, outputs: (...given) => [scores(...given)] },
    monitor,
  );
  let { heldOut } = outcome;
  let { sharpness } = calibration;
  const rows = joinIndices(folds.map(({ validation }) => validation));
  if (folds[0].train.length > TRIAL_ROWS || rows.length > heldOut.rows.length) {
    const raw = stackRows(
      folds.map(({ train, validation }, fold) => scores(chosen, train, pickRows(set.x, validation), fold)),
    );
    sharpness &&= fitSharpness(set, rows, raw);
    heldOut = { rows, outputs: sharpness === undefined ? raw : softmaxRows(raw, sharpness) };
  }
  return {
    ...chosen,
    heldOut,
    fit() {
      const [hidden, weights] = solve(chosen, set.train, overall);
      return { layers: [hidden, outputLayer(weights, sharpness)] };
    },
  };
}
