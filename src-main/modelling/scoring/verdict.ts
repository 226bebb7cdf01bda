import { student975 } from '@main/core/statistics/student';
import { mean, summarise } from '@main/core/statistics/summary';
import type { Study } from '../study';
import type { Evaluation, Outcomes } from './evaluation';
import { lossOf } from './losses';

export type Standing = 'better' | 'same' | 'worse';

/** Folds share training rows, so their errors vary more from one sample to another than among themselves. */
const FOLD_INFLATION = 1.2;
/** Differences below these shares of the rival's loss, or of the mean's, are of no use to anyone. */
const NEGLIGIBLE = { ofRival: 0.01, ofMean: 1e-4 };

export interface Comparison {
  standing: Standing;
  /** The rival's error. */
  error: number;
  /** The 95% interval of how much lower the model's error is than the rival's. */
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

/** A paired t interval on the losses of held-out rows. Rows of one group, or repeats of one row, count once. */
export function judge(study: Study, evaluation: Evaluation): Verdict {
  const loss = lossOf(study);
  const own = loss.perRow(evaluation.model);
  const error = loss.toError(mean(own));
  const { rows } = evaluation.model;
  const { groups } = study.structure;
  const sizes = new Int32Array(groups.length);
  const leaders = rows.filter((row) => sizes[groups[row]]++ === 0);
  const meanLoss = mean(loss.perRow(evaluation.mean));

  const compare = (rival: Outcomes): Comparison => {
    const losses = loss.perRow(rival);
    const rivalLoss = mean(losses);
    const gain = rivalLoss - mean(own);
    const totals = new Float64Array(groups.length);
    rows.forEach((row, i) => (totals[groups[row]] += losses[i] - own[i] - gain));
    const { seMean } = summarise(
      Float64Array.from(leaders, (row) => (totals[groups[row]] * leaders.length) / rows.length),
    );
    const margin =
      leaders.length > 1
        ? student975(leaders.length - 1) * seMean * (study.scored.length > 1 ? FOLD_INFLATION : 1)
        : Infinity;
    const matters = Math.abs(gain) > Math.max(margin, NEGLIGIBLE.ofRival * rivalLoss, NEGLIGIBLE.ofMean * meanLoss);
    const rivalError = loss.toError(rivalLoss);
    const errorPerLoss = gain === 0 ? 1 : (rivalError - error) / gain;
    return {
      standing: matters ? (gain > 0 ? 'better' : 'worse') : Number.isFinite(gain) ? 'same' : 'worse',
      error: rivalError,
      gain: { low: (gain - margin) * errorPerLoss, high: (gain + margin) * errorPerLoss },
    };
  };

  const comparisons = { mean: compare(evaluation.mean), linear: evaluation.linear && compare(evaluation.linear) };
  const rival = comparisons.linear && comparisons.linear.error < comparisons.mean.error ? 'linear' : 'mean';
  const { standing } = comparisons[rival]!;
  const beatsBoth = comparisons.mean.standing === 'better';
  return { error, ...comparisons, rival, standing: standing === 'better' && !beatsBoth ? 'same' : standing };
}
