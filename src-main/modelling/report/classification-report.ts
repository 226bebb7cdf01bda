import { columnOf } from '@main/core/algebra/matrix';
import { dot, mean, sum } from '@shared/arrays/numbers';
import { message } from '@shared/locales/text';
import type { Block, TableBlock } from '@shared/output/blocks';
import { inPercent, keyedTable, labelled } from '@shared/output/tables';
import { categoryLabels, type ClassTarget } from '../model';
import { decide } from '../predict-rows';
import { agreement, areaUnderCurve, classScores, confusionOf, separate, type Confusion } from '../scoring/class-scores';
import { discriminationOf } from '../scoring/discrimination';
import type { Outcomes } from '../scoring/evaluation';
import { calibrationChart, liftChart, rocChart, type Curve } from './class-charts';
import { caseCount, contenders, judgedNote, prefixed, type Assessment, type TaskReport } from './findings';

const RATES = ['sensitivity', 'specificity', 'ppv', 'npv'] as const;
const MOST_CLASSES_UNFOLDED = 12;

const targetOf = ({ evaluation }: Assessment): ClassTarget => evaluation.classTarget!;
const meanOfDefined = (values: number[]): number => mean(values.filter((value) => !Number.isNaN(value)));

function logLoss({ observed, predicted, weights }: Outcomes): number {
  const losses = observed.values.map(
    (truth, i) => -Math.log(Math.max(1e-15, predicted.values[truth * predicted.rows + i])),
  );
  return weights ? dot(losses, weights) / sum(weights) : mean(losses);
}

function confusionTable(findings: Assessment, counts: Confusion, labels: string[]): TableBlock {
  const group = message('findings.predicted');
  const total = sum(counts.flat());
  return keyedTable(
    'confusion',
    'findings.confusion',
    {
      observed: message('findings.observed'),
      predicted: labels.map((label) => ({ label, group })),
      correct: inPercent(message('findings.correct')),
    },
    [
      ...counts.map((row, index) => ({
        observed: labels[index],
        predicted: row,
        correct: classScores(counts, index).sensitivity,
      })),
      {
        observed: message('findings.overall'),
        predicted: labels.map((_, index) => ({
          value: counts.reduce((sum, row) => sum + row[index], 0) / total,
          format: 'percent' as const,
        })),
        correct: agreement(counts).accuracy,
      },
    ],
    { notes: [judgedNote(findings)], folded: labels.length > MOST_CLASSES_UNFOLDED },
  );
}

function rejection(findings: Assessment): { blocks: Block[]; measures: Record<string, number> } {
  const target = targetOf(findings);
  const { rejectBelow } = target;
  if (rejectBelow === undefined) return { blocks: [], measures: {} };
  const { observed, predicted, classes } = findings.evaluation.model;
  const { confidence } = decide(target, predicted);
  const hits = observed.values.map((truth, i) => Number(truth === classes[i]));
  const [accepted, rejected] = [true, false].map((side) =>
    hits.filter((_, i) => confidence[i] >= rejectBelow === side),
  );
  const table = keyedTable(
    'rejection',
    message('findings.rejection', { threshold: String(rejectBelow) }),
    {
      name: labelled(''),
      count: message('findings.n'),
      share: inPercent(message('findings.share')),
      accuracy: inPercent(message('score.accuracy')),
    },
    [
      { name: message('findings.accepted'), own: accepted },
      { name: message('findings.rejected'), own: rejected },
    ].map(({ name, own }) => ({ name, count: own.length, share: own.length / hits.length, accuracy: mean(own) })),
    { notes: [judgedNote(findings)] },
  );
  return {
    blocks: [table],
    measures: { rejectedShare: rejected.length / hits.length, acceptedAccuracy: mean(accepted) },
  };
}

const confusion = ({ observed, predicted, classes, weights }: Outcomes): Confusion =>
  confusionOf(observed.values, classes, predicted.columns, weights);

const scoresByClass = (outcomes: Outcomes, counts = confusion(outcomes)): ReturnType<typeof classScores>[] =>
  Array.from({ length: outcomes.predicted.columns }, (_, index) => classScores(counts, index));

function overallScores(
  outcomes: Outcomes,
): Record<'accuracy' | 'kappa' | 'balancedAccuracy' | 'auc' | 'logLoss', number> {
  const counts = confusion(outcomes);
  const seen = scoresByClass(outcomes, counts).filter(({ count }) => count > 0);
  return {
    ...agreement(counts),
    balancedAccuracy: mean(seen.map(({ sensitivity }) => sensitivity)),
    auc: discriminationOf(outcomes).auc,
    logLoss: logLoss(outcomes),
  };
}

const meanRates = (byClass: ReturnType<typeof classScores>[]): Record<string, number> =>
  Object.fromEntries(
    ([...RATES, 'f1'] as const).map((figure) => [figure, meanOfDefined(byClass.map((own) => own[figure]))]),
  );

/** Every score of some outcomes. The rates are the positive class's of two, and otherwise means over the classes. */
export function figuresOf(outcomes: Outcomes, positive: number): Record<string, number> {
  const byClass = scoresByClass(outcomes);
  return { ...overallScores(outcomes), ...meanRates(byClass.length === 2 ? [byClass[positive]] : byClass) };
}

export function classificationReport(findings: Assessment): TaskReport {
  const { study, evaluation } = findings;
  const target = targetOf(findings);
  const labels = categoryLabels(target);
  const isBinary = labels.length === 2;
  const rivals = contenders(findings).map(({ outcomes, ...rest }) => ({
    ...rest,
    count: caseCount(findings, outcomes),
    scores: overallScores(outcomes),
  }));
  const scores: TableBlock = keyedTable(
    'scores',
    'findings.scores',
    {
      label: labelled(''),
      count: { label: message('findings.n'), format: 'integer' },
      auc: { label: 'AUC', format: 'score' },
      accuracy: inPercent(message('score.accuracy')),
      balancedAccuracy: inPercent(message('score.balancedAccuracy')),
      kappa: message('score.kappa'),
      logLoss: message('score.logLoss'),
    },
    rivals.map(({ label, count, scores: own }) => ({ ...own, label, count })),
    {
      notes: [
        message('findings.classificationNote'),
        ...(target.cutoff
          ? [message('findings.cutoff', { name: labels[study.positive], cutoff: String(target.cutoff.probability) })]
          : []),
      ],
    },
  );

  const counts = confusion(evaluation.model);
  const curves: Curve[] = (isBinary ? [study.positive] : [...labels.keys()]).map((index) => ({
    index,
    name: labels[index],
    ...separate(evaluation.model.observed.values, columnOf(evaluation.model.predicted, index), index),
  }));
  const byClass = curves.map((curve) => ({
    name: curve.name,
    ...classScores(counts, curve.index),
    ...areaUnderCurve(curve, evaluation.repeats),
  }));
  const interval = message('score.aucInterval');
  const classTable: TableBlock = keyedTable(
    'classes',
    'findings.byClass',
    {
      name: message(isBinary ? 'modelling.positive' : 'findings.class'),
      rates: RATES.map((rate) => inPercent(message(`score.${rate}`))),
      f1: labelled('F1'),
      auc: labelled('AUC'),
      low: { label: message('findings.lower'), group: interval },
      high: { label: message('findings.upper'), group: interval },
    },
    // Where the classes do not overlap, DeLong's interval has no width and means nothing.
    byClass.map((own) => ({
      ...own,
      rates: RATES.map((rate) => own[rate]),
      ...(own.se === 0 && { low: null, high: null }),
    })),
    { notes: [judgedNote(findings), message('findings.byClassNote')], folded: labels.length > MOST_CLASSES_UNFOLDED },
  );
  const rejected = rejection(findings);
  const { explain } = study.options;
  return {
    scores,
    details: [
      confusionTable(findings, counts, labels),
      classTable,
      ...rejected.blocks,
      rocChart(findings, curves),
      ...(explain.includes('lift') ? [liftChart(findings, curves)] : []),
      ...(explain.includes('calibration') ? [calibrationChart(findings, curves)] : []),
    ],
    measures: Object.assign(
      prefixed(evaluation.judged, {
        ...meanRates(byClass),
        ...(isBinary && { aucLower95: byClass[0].low, aucUpper95: byClass[0].high }),
      }),
      rejected.measures,
      ...rivals.map(({ prefix, scores: own }) => prefixed(prefix, own)),
    ) as TaskReport['measures'],
  };
}
