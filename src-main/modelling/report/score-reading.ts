// What a model's scores say, in the words of a paper.
import { message, sentenceIf, type Message } from '@shared/locales/text';
import { formatNumber, percentText } from '@shared/output/format-number';
import { titleOf } from '@shared/table/variable';
import { categoryLabels } from '../model';
import type { Comparison } from '../scoring/verdict';
import { caseCount, guessName, type Assessment } from './findings';

const MOST_TARGETS = 3;

type Score = (name: string) => number;

function scoredRows(findings: Assessment): Message {
  const { study, evaluation } = findings;
  const count = caseCount(findings, evaluation.model);
  if (evaluation.judged !== 'test') return message('writeUp.onTraining', { count });
  return message(['kfold', 'grouped', 'loo'].includes(study.plan.scheme) ? 'writeUp.inFolds' : 'writeUp.onTest', {
    count,
  });
}

function numberSentences(findings: Assessment, score: Score): Message[] {
  const { targets } = findings.study.frame;
  return targets.slice(0, MOST_TARGETS).flatMap((target) => {
    const own = (name: string): number => score(targets.length > 1 ? `${name}.${target.name}` : name);
    const inUnits = (name: string): string => `${formatNumber(own(name))} ${target.unit}`.trim();
    const values = { rows: scoredRows(findings), name: titleOf(target), rmse: inUnits('Rmse'), mae: inUnits('Mae') };
    // Where the target has a trend, R² would credit the model with it.
    const quotesR2 = findings.evaluation.guess === 'level' && Number.isFinite(own('R2'));
    return quotesR2
      ? [message('writeUp.errorsAndR2', { ...values, r2: formatNumber(own('R2'), 'score', 3) })]
      : sentenceIf(Number.isFinite(own('Rmse')), 'writeUp.errors', values);
  });
}

function classSentences(findings: Assessment, score: Score): Message[] {
  const target = findings.evaluation.classTarget!;
  const labels = categoryLabels(target);
  const [rows, accuracy] = [scoredRows(findings), percentText(score('Accuracy'))];
  if (!Number.isFinite(score('Auc'))) return [message('writeUp.oneClass', { rows, accuracy })];
  const values = { rows, accuracy, auc: formatNumber(score('Auc'), 'score', 3) };
  if (labels.length > 2)
    return [message('writeUp.classes', { ...values, balanced: percentText(score('BalancedAccuracy')) })];
  return [
    message('writeUp.twoClasses', {
      ...values,
      cutoff: String(target.cutoff?.probability ?? 0.5),
      label: labels[findings.study.positive],
      sensitivity: percentText(score('Sensitivity')),
      specificity: percentText(score('Specificity')),
    }),
  ];
}

function comparisonSentences({ study: { frame } }: Assessment, rival: Message, own?: Comparison): Message[] {
  if (!own || !Number.isFinite(own.score)) return [];
  const measure = frame.task === 'classification' ? 'auc' : frame.targets.length > 1 ? 'scaledRmse' : 'rmse';
  const { low, high } = own.gain;
  const show = (value: number): string => (measure === 'auc' ? formatNumber(value, 'score', 3) : percentText(value));
  const score = measure === 'auc' ? show(own.score) : formatNumber(own.score);
  const figures =
    Number.isFinite(low + high) && show(low) !== show(high)
      ? message(measure === 'auc' ? 'writeUp.aucGain' : 'writeUp.rmseGain', { score, low: show(low), high: show(high) })
      : score;
  const way =
    own.standing === 'same' ? 'alike' : (own.standing === 'better') === (measure === 'auc') ? 'higher' : 'lower';
  return [message(`writeUp.against.${way}`, { measure: message(`writeUp.measure.${measure}`), rival, figures })];
}

export function scoreReading(findings: Assessment, measures: Record<string, number>): Message[] {
  const { judged, verdict } = findings.evaluation;
  const sentences = findings.study.frame.task === 'regression' ? numberSentences : classSentences;
  return [
    ...sentences(findings, (name) => measures[judged + name]),
    ...sentenceIf(!verdict, 'writeUp.optimistic'),
    ...comparisonSentences(findings, guessName(findings), verdict?.mean),
    ...comparisonSentences(findings, message('verdict.linear'), verdict?.linear),
  ];
}
