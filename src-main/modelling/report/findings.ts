import { message, type Message } from '@shared/locales/text';
import type { Block, TableBlock } from '@shared/output/blocks';
import type { Evaluation, Outcomes } from '../scoring/evaluation';
import type { Experiment, Study } from '../study';
import { SUBSETS, type Subset } from '../validation/plan';

/** What a report on the scores is written from, for models of any kind. */
export interface Assessment {
  study: Experiment;
  evaluation: Evaluation;
}

/** The same with the fitted models, for a report on a learner. */
export interface Findings<Details = unknown> extends Assessment {
  study: Study<Details>;
}

export const MOST_POINTS = 3000;

/** MATLAB's order: training, validation, test. */
export function colourOf(subset: Subset): number {
  return SUBSETS.indexOf(subset);
}

export function subsetName({ plan: { scheme } }: Experiment, subset: Subset): Message {
  const crossValidated = subset === 'test' && (scheme === 'kfold' || scheme === 'grouped' || scheme === 'loo');
  return message(crossValidated ? 'subset.crossValidated' : `subset.${subset}`);
}

/** What a model is compared with, as in "better than …". */
export function guessName({ study, evaluation: { guess } }: Assessment): Message {
  if (guess !== 'level') return message(`verdict.guess.${guess}`);
  return message(study.frame.task === 'regression' ? 'verdict.mean' : 'verdict.chance');
}

/** Says which rows a table or chart describes. */
export function judgedNote({ study, evaluation }: Assessment): Message {
  const subset = subsetName(study, evaluation.judged);
  const { repeats } = evaluation;
  return repeats > 1 ? message('findings.onRepeatedRows', { subset, repeats }) : message('findings.onRows', { subset });
}

/** The subsets that have rows, in order. */
export function subsetsOf({ subsets }: Evaluation): [Subset, Outcomes][] {
  return SUBSETS.flatMap((subset) => (subsets[subset] ? [[subset, subsets[subset]] as [Subset, Outcomes]] : []));
}

/** Measures are named like `testRmse`. */
export function prefixed(prefix: string, scores: object, suffix = ''): Record<string, number> {
  return Object.fromEntries(
    Object.entries(scores).map(([name, value]) => [
      prefix + name[0].toUpperCase() + name.slice(1) + suffix,
      value as number,
    ]),
  );
}

export interface Contender {
  label: Message;
  /** Starts the names of its measures. */
  prefix: string;
  outcomes: Outcomes;
}

/** The rows of a scores table: the model on each subset, then the baselines on the judged one. */
export function contenders({ study, evaluation }: Assessment): Contender[] {
  const subset = subsetName(study, evaluation.judged);
  const plain = study.frame.task === 'regression' ? 'findings.meanRow' : 'findings.majorityRow';
  const guess = evaluation.guess === 'level' ? plain : (`findings.guessRow.${evaluation.guess}` as const);
  return [
    ...subsetsOf(evaluation).map(([own, outcomes]) => ({ label: subsetName(study, own), prefix: own, outcomes })),
    ...(evaluation.linear
      ? [{ label: message('findings.linearRow', { subset }), prefix: 'linear', outcomes: evaluation.linear }]
      : []),
    { label: message(guess, { subset }), prefix: 'mean', outcomes: evaluation.mean },
  ];
}

/** How many cases the outcomes hold, counting a repeated one once. */
export function caseCount({ evaluation }: Assessment, { rows }: Outcomes): number {
  return rows.length === evaluation.model.rows.length && evaluation.repeats > 1
    ? Math.round(rows.length / evaluation.repeats)
    : rows.length;
}

/** The part of a report that depends on the task. */
export interface TaskReport {
  scores: TableBlock;
  details: Block[];
  measures: Record<string, number>;
}

/** The heading of a column of the errors that `lossOf` gives. */
export function errorColumn({ frame: { task, targets } }: Experiment): TableBlock['columns'][number] {
  if (task === 'classification') return { label: message('score.errorRate'), format: 'percent' };
  return { label: message(targets.length > 1 ? 'score.scaledRmse' : 'score.rmse') };
}
