import { student975 } from '@main/core/statistics/distributions';
import { summarise } from '@main/core/statistics/summary';
import { mean } from '@shared/arrays/numbers';
import type { Experiment } from '../study';
import type { Evaluation, Outcomes } from './evaluation';
import { lossOf } from './losses';
import { standingOf, type Standing } from './standing';

/** Folds share training rows, so their errors vary more from one sample to another than among themselves. */
const FOLD_INFLATION = 1.2;
/** Differences below these shares of the rival's loss, or of the mean's, are of no use to anyone. */
const NEGLIGIBLE = { ofRival: 0.01, ofMean: 1e-4 };

interface Comparison {
  standing: Standing;
  /** The rival's error. */
  error: number;
  /** The 95% interval of how much lower the model's error is: as a share of the rival's RMSE, or in error rate. */
  gain: { low: number; high: number };
}

export interface Verdict {
  error: number;
  mean: Comparison;
  linear?: Comparison;
  /** The baseline with the lower error. */
  rival: 'mean' | 'linear';
  standing: Standing;
}

/** The standard error of a mean over held-out rows, from each row's deviation. A group, or a repeated row, counts once. */
export function samplingError(
  study: { structure: { groups: Int32Array }; scored: unknown[] },
  rows: Int32Array,
): { degrees: number; of: (deviation: (i: number) => number) => number } {
  const { groups } = study.structure;
  const sizes = new Int32Array(groups.length);
  const leaders = rows.filter((row) => sizes[groups[row]]++ === 0);
  const of = (deviation: (i: number) => number): number => {
    const totals = new Float64Array(groups.length);
    rows.forEach((row, i) => (totals[groups[row]] += deviation(i)));
    const { seMean } = summarise(
      Float64Array.from(leaders, (row) => (totals[groups[row]] * leaders.length) / rows.length),
    );
    return seMean * (study.scored.length > 1 ? FOLD_INFLATION : 1);
  };
  return { degrees: leaders.length - 1, of };
}

/** A paired t interval on the losses of held-out rows. */
export function judge(study: Experiment, evaluation: Evaluation): Verdict {
  const loss = lossOf(study);
  const regression = study.frame.task === 'regression';
  const own = loss.perRow(evaluation.model);
  const ownLoss = mean(own);
  const error = loss.toError(ownLoss);
  const meanLoss = mean(loss.perRow(evaluation.mean));
  const { degrees, of } = samplingError(study, evaluation.model.rows);
  const marginOf = (deviation: (i: number) => number): number =>
    degrees < 1 ? Infinity : student975(degrees) * of(deviation);

  /** The 95% limits of the model's mean loss, given the rival's. */
  const limitsAgainst = (losses: Float64Array, rivalLoss: number): [number, number] => {
    // Squared errors are compared as a ratio, since a few large ones of the rival would swamp the interval of a
    // difference.
    if (regression && ownLoss > 0 && rivalLoss > 0) {
      const factor = Math.exp(marginOf((i) => own[i] / ownLoss - losses[i] / rivalLoss));
      return [ownLoss / factor, ownLoss * factor];
    }
    const margin = marginOf((i) => own[i] - ownLoss - (losses[i] - rivalLoss));
    return [ownLoss - margin, ownLoss + margin];
  };

  const compare = (rival: Outcomes): Comparison => {
    const losses = loss.perRow(rival);
    const rivalLoss = mean(losses);
    const gain = rivalLoss - ownLoss;
    const [least, most] = limitsAgainst(losses, rivalLoss);
    const negligible = Math.max(NEGLIGIBLE.ofRival * rivalLoss, NEGLIGIBLE.ofMean * meanLoss);
    const limits = { low: rivalLoss - most, high: rivalLoss - least };
    const rivalError = loss.toError(rivalLoss);
    const gainAt = (limit: number): number => (regression ? 1 - loss.toError(limit) / rivalError : rivalError - limit);
    return {
      standing: Number.isFinite(gain) ? standingOf({ gain, ...limits }, negligible) : 'worse',
      error: rivalError,
      gain: { low: gainAt(most), high: gainAt(least) },
    };
  };

  const comparisons = { mean: compare(evaluation.mean), linear: evaluation.linear && compare(evaluation.linear) };
  const rival = comparisons.linear && comparisons.linear.error < comparisons.mean.error ? 'linear' : 'mean';
  const { standing } = comparisons[rival]!;
  const beatsBoth = comparisons.mean.standing === 'better';
  return { error, ...comparisons, rival, standing: standing === 'better' && !beatsBoth ? 'same' : standing };
}
