import { timesWeights } from '@main/core/algebra/design';
import { columnOf } from '@main/core/algebra/matrix';
import { summarise } from '@main/core/statistics/summary';
import { pick } from '@shared/arrays/indices';
import { mean } from '@shared/arrays/numbers';
import { categoryCounts } from '../field';
import type { Experiment } from '../study';
import type { Outcomes } from './evaluation';

export interface Loss {
  /** The squared error, in variances if there are several targets; or 1 for a wrong class. */
  perRow(outcomes: Outcomes): Float64Array;
  /** Like `perRow`, but the Brier score for classes, which notices changes too small to alter a class. */
  smooth(outcomes: Outcomes): Float64Array;
  /** From a mean loss to the error that users read: the RMSE, or the share misclassified. */
  toError(meanLoss: number): number;
  error(outcomes: Outcomes): number;
}

function squaredLoss({ frame: { targets, rows } }: Experiment): Omit<Loss, 'error'> {
  const scales = targets.map(({ values }) => (targets.length > 1 ? summarise(pick(values, rows)).sd : 1));
  const perRow = ({ observed, predicted }: Outcomes): Float64Array => {
    const losses = new Float64Array(observed.rows);
    scales.forEach((scale, target) => {
      const [truth, guess] = [columnOf(observed, target), columnOf(predicted, target)];
      for (let i = 0; i < losses.length; i++) losses[i] += ((truth[i] - guess[i]) / scale) ** 2 / scales.length;
    });
    return losses;
  };
  return { perRow, smooth: perRow, toError: Math.sqrt };
}

function classLoss({ frame: { targets, rows }, options }: Experiment): Omit<Loss, 'error'> {
  const counts = categoryCounts(targets[0], rows);
  const costs = counts.map((count) =>
    options.classWeights === 'balanced' ? rows.length / (counts.length * count) : 1,
  );
  return {
    perRow: ({ observed, classes }) => observed.values.map((truth, i) => (truth === classes[i] ? 0 : costs[truth])),
    smooth: ({ observed, predicted }) =>
      observed.values.map((truth, i) => {
        let squares = 0;
        for (let column = 0; column < predicted.columns; column++)
          squares += (predicted.values[column * predicted.rows + i] - Number(column === truth)) ** 2;
        return costs[truth] * squares;
      }),
    toError: (meanLoss) => meanLoss,
  };
}

/** The one measure by which models of a study are compared. */
export function lossOf(study: Experiment): Loss {
  const loss = study.frame.task === 'regression' ? squaredLoss(study) : classLoss(study);
  // Scaled so that the plain mean of the rows' losses is the mean over the cases.
  const weighted =
    (of: Loss['perRow']) =>
    (outcomes: Outcomes): Float64Array => {
      const { weights } = outcomes;
      const average = weights && mean(weights);
      return timesWeights(
        of(outcomes),
        weights?.map((weight) => weight / average!),
      );
    };
  const perRow = weighted((outcomes) => loss.perRow(outcomes));
  return {
    ...loss,
    perRow,
    smooth: weighted((outcomes) => loss.smooth(outcomes)),
    error: (outcomes) => loss.toError(mean(perRow(outcomes))),
  };
}
