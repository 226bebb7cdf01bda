import { student975 } from '@main/core/statistics/distributions';
import { summarise } from '@main/core/statistics/summary';
import { mean } from '@shared/arrays/numbers';
import type { Experiment } from '../study';
import { discriminationOf } from './discrimination';
import type { Evaluation, Outcomes } from './evaluation';
import { lossOf } from './losses';
import { gainWithin, standingOf, type Standing } from './standing';

/** Folds share training rows, so their errors vary more from one sample to another than among themselves. */
const FOLD_INFLATION = 1.2;
/** Differences below these shares of the rival's loss, or of the mean's, are of no use to anyone. */
const NEGLIGIBLE = { ofRival: 0.01, ofMean: 1e-4 };

export interface Comparison {
  standing: Standing;
  /** The rival's RMSE, or for classes its AUC. */
  score: number;
  /** The 95% interval of the model's gain: as a share of the rival's RMSE, or in AUC. */
  gain: { low: number; high: number };
}

export interface Verdict {
  score: number;
  mean: Comparison;
  linear?: Comparison;
  /** The baseline that does better. */
  rival: 'mean' | 'linear';
  standing: Standing;
}

/** The model's own score, and how it compares with any rival on the same rows. */
interface Contest {
  score: number;
  against(rival: Outcomes): Comparison;
}

const inflationOf = ({ scored }: { scored: unknown[] }): number => (scored.length > 1 ? FOLD_INFLATION : 1);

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
    return seMean * inflationOf(study);
  };
  return { degrees: leaders.length - 1, of };
}

/** A paired t interval on the ratio of squared errors, since a few large ones would swamp that of a difference. */
function byError(study: Experiment, evaluation: Evaluation): Contest {
  const loss = lossOf(study);
  const own = loss.perRow(evaluation.model);
  const ownLoss = mean(own);
  const meanLoss = mean(loss.perRow(evaluation.mean));
  const { degrees, of } = samplingError(study, evaluation.model.rows);
  const marginOf = (deviation: (i: number) => number): number =>
    degrees < 1 ? Infinity : student975(degrees) * of(deviation);

  /** The 95% limits of the model's mean loss, given the rival's. */
  const limitsAgainst = (losses: Float64Array, rivalLoss: number): [number, number] => {
    if (ownLoss > 0 && rivalLoss > 0) {
      const factor = Math.exp(marginOf((i) => own[i] / ownLoss - losses[i] / rivalLoss));
      return [ownLoss / factor, ownLoss * factor];
    }
    const margin = marginOf((i) => own[i] - ownLoss - (losses[i] - rivalLoss));
    return [ownLoss - margin, ownLoss + margin];
  };

  const against = (rival: Outcomes): Comparison => {
    const losses = loss.perRow(rival);
    const rivalLoss = mean(losses);
    const gain = rivalLoss - ownLoss;
    const [least, most] = limitsAgainst(losses, rivalLoss);
    const negligible = Math.max(NEGLIGIBLE.ofRival * rivalLoss, NEGLIGIBLE.ofMean * meanLoss);
    const limits = { low: rivalLoss - most, high: rivalLoss - least };
    const score = loss.toError(rivalLoss);
    return {
      standing: Number.isFinite(gain) ? standingOf({ gain, ...limits }, negligible) : 'worse',
      score,
      gain: { low: 1 - loss.toError(most) / score, high: 1 - loss.toError(least) / score },
    };
  };
  return { score: loss.toError(ownLoss), against };
}

/** DeLong's paired interval on the difference in AUC. */
function byDiscrimination(study: Experiment, evaluation: Evaluation): Contest {
  const own = discriminationOf(evaluation.model);
  const { degrees, of } = samplingError(study, evaluation.model.rows);
  const against = (rival: Outcomes): Comparison => {
    const { auc, deviations } = discriminationOf(rival);
    const gain = own.auc - auc;
    const marginOf = (error: number): number => (degrees < 1 ? Infinity : student975(degrees) * error);
    const error = of((i) => own.deviations[i] - deviations[i]);
    // A few rows can be ranked perfectly by luck, and DeLong's error is then zero.
    const byChance =
      rival === evaluation.mean ? Math.sqrt(own.chanceVariance * evaluation.repeats) * inflationOf(study) : 0;
    const limits = gainWithin(gain, marginOf(Math.max(error, byChance)));
    const standing = standingOf(limits, Math.max(NEGLIGIBLE.ofRival * (1 - auc), NEGLIGIBLE.ofMean));
    return {
      // Pooling the folds of a model that has learnt nothing puts its area below a half.
      standing: rival.isConstant && standing === 'worse' ? 'same' : standing,
      score: auc,
      gain: { low: Math.max(-auc, limits.low), high: Math.min(1 - auc, limits.high) },
    };
  };
  return { score: own.auc, against };
}

export function judge(study: Experiment, evaluation: Evaluation): Verdict {
  const regresses = study.frame.task === 'regression';
  const contest = (regresses ? byError : byDiscrimination)(study, evaluation);
  const [plain, linear] = [contest.against(evaluation.mean), evaluation.linear && contest.against(evaluation.linear)];
  const isLinearAhead = linear && (regresses ? linear.score < plain.score : linear.score > plain.score);
  const { standing } = isLinearAhead ? linear : plain;
  return {
    score: contest.score,
    mean: plain,
    linear,
    rival: isLinearAhead ? 'linear' : 'mean',
    standing: standing === 'better' && plain.standing !== 'better' ? 'same' : standing,
  };
}
