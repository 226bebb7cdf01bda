import { columnOf, type Matrix } from '@main/core/algebra/matrix';
import { student975 } from '@main/core/statistics/distributions';
import { mean } from '@shared/arrays/numbers';
import type { Model } from '../model';
import { kindOf } from '../predictors';
import { transformed } from '../preprocessing/targets';
import type { Study } from '../study';
import type { Evaluation } from './evaluation';

const COVERAGE = 0.95;
/** With fewer errors, their 95% point is too rough a figure, and a normal distribution is assumed. */
const FEWEST_FOR_QUANTILE = 60;

const rootMeanSquare = (errors: Float64Array): number => Math.sqrt(mean(errors.map((error) => error * error)));

/** The conformal quantile of absolute errors on rows that the model was not fitted to. */
function marginOf(errors: Float64Array, distinct: number): number {
  if (distinct < FEWEST_FOR_QUANTILE) return student975(distinct) * rootMeanSquare(errors);
  return errors.toSorted()[Math.min(errors.length, Math.ceil(COVERAGE * errors.length * (1 + 1 / distinct))) - 1];
}

/** Akaike's final prediction error, which widens training errors by the share of the rows spent on weights. */
function marginFromTraining(errors: Float64Array, weights: number): number {
  const n = errors.length;
  return n < 2 * weights
    ? NaN
    : student975(n - weights) * rootMeanSquare(errors) * Math.sqrt((n + weights) / (n - weights));
}

/** The final model, with the margin of a 95% prediction interval on each target that its learner gave none. */
export function withIntervals({ frame, final }: Study, { subsets, repeats }: Evaluation): Model {
  const { model, heldOut } = final.chosen;
  if (model.task !== 'regression') return model;
  const source = subsets.test ?? (heldOut && { rows: heldOut.rows, predicted: heldOut.outputs }) ?? subsets.validation;
  const { rows, predicted }: { rows: Int32Array; predicted: Matrix } = source ?? subsets.train!;
  const weights = kindOf(model.predictor).size(model.predictor) / model.targets.length;
  const targets = model.targets.map((target, index) => {
    if (target.margin95 !== undefined) return target;
    const errors = columnOf(predicted, index).map((value, i) =>
      Math.abs(transformed(target, frame.targets[index].values[rows[i]]) - transformed(target, value)),
    );
    const margin95 = source ? marginOf(errors, errors.length / repeats) : marginFromTraining(errors, weights);
    return Number.isFinite(margin95) ? { ...target, margin95 } : target;
  });
  return { ...model, targets };
}
