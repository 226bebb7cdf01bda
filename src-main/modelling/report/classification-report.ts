import { columnOf } from '@main/core/algebra/matrix';
import { dot, mean, sum } from '@shared/arrays/numbers';
import { message } from '@shared/locales/text';
import type { Block, TableBlock } from '@shared/output/blocks';
import { categoryLabels, type ClassTarget } from '../model';
import { decide } from '../predict-rows';
import { agreement, areaUnderCurve, classScores, confusionOf, separate, type Confusion } from '../scoring/class-scores';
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
  return {
    type: 'table',
    id: 'confusion',
    title: message('findings.confusion'),
    columns: [
      { label: message('findings.observed') },
      ...labels.map((label) => ({ label, group })),
      { label: message('findings.correct'), format: 'percent' },
    ],
    rows: [
      ...counts.map((row, index) => [labels[index], ...row, classScores(counts, index).sensitivity]),
      [
        message('findings.overall'),
        ...labels.map((_, index) => ({
          value: counts.reduce((sum, row) => sum + row[index], 0) / total,
          format: 'percent' as const,
        })),
        agreement(counts).accuracy,
      ],
    ],
    notes: [judgedNote(findings)],
    folded: labels.length > MOST_CLASSES_UNFOLDED,
  };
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
  const table: TableBlock = {
    type: 'table',
    id: 'rejection',
    title: message('findings.rejection', { threshold: rejectBelow }),
    columns: [
      { label: '' },
      { label: message('findings.n') },
      { label: message('findings.share'), format: 'percent' },
      { label: message('score.accuracy'), format: 'percent' },
    ],
    rows: [
      [message('findings.accepted'), accepted.length, accepted.length / hits.length, mean(accepted)],
      [message('findings.rejected'), rejected.length, rejected.length / hits.length, mean(rejected)],
    ],
    notes: [judgedNote(findings)],
  };
  return {
    blocks: [table],
    measures: { rejectedShare: rejected.length / hits.length, acceptedAccuracy: mean(accepted) },
  };
}

export function classificationReport(findings: Assessment): TaskReport {
  const { study, evaluation } = findings;
  const target = targetOf(findings);
  const labels = categoryLabels(target);
  const isBinary = labels.length === 2;
  const confusion = ({ observed, classes, weights }: Outcomes): Confusion =>
    confusionOf(observed.values, classes, labels.length, weights);
  const rivals = contenders(findings).map(({ outcomes, ...rest }) => {
    const counts = confusion(outcomes);
    const byClass = labels.map((_, index) => classScores(counts, index)).filter(({ count }) => count > 0);
    const balancedAccuracy = mean(byClass.map(({ sensitivity }) => sensitivity));
    return {
      ...rest,
      count: caseCount(findings, outcomes),
      scores: { ...agreement(counts), balancedAccuracy, logLoss: logLoss(outcomes) },
    };
  });
  const scores: TableBlock = {
    type: 'table',
    id: 'scores',
    title: message('findings.scores'),
    columns: [
      { label: '' },
      { label: message('findings.n'), format: 'integer' },
      { label: message('score.accuracy'), format: 'percent' },
      { label: message('score.balancedAccuracy'), format: 'percent' },
      { label: message('score.kappa') },
      { label: message('score.logLoss') },
    ],
    rows: rivals.map(({ label, count, scores: own }) => [
      label,
      count,
      own.accuracy,
      own.balancedAccuracy,
      own.kappa,
      own.logLoss,
    ]),
    notes: [
      message('findings.classificationNote'),
      ...(target.cutoff
        ? [message('findings.cutoff', { name: labels[study.positive], cutoff: target.cutoff.probability })]
        : []),
    ],
  };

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
  const classTable: TableBlock = {
    type: 'table',
    id: 'classes',
    title: message('findings.byClass'),
    columns: [
      { label: message(isBinary ? 'modelling.positive' : 'findings.class') },
      ...RATES.map((rate) => ({ label: message(`score.${rate}`), format: 'percent' as const })),
      { label: 'F1' },
      { label: 'AUC' },
      { label: message('findings.lower'), group: interval },
      { label: message('findings.upper'), group: interval },
    ],
    rows: byClass.map((own) => [own.name, ...RATES.map((rate) => own[rate]), own.f1, own.auc, own.low, own.high]),
    notes: [judgedNote(findings), message('findings.byClassNote')],
    folded: labels.length > MOST_CLASSES_UNFOLDED,
  };
  const averages = Object.fromEntries(
    ([...RATES, 'f1', 'auc'] as const).map((figure) => [figure, meanOfDefined(byClass.map((own) => own[figure]))]),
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
        ...averages,
        ...(isBinary && { aucLower95: byClass[0].low, aucUpper95: byClass[0].high }),
      }),
      rejected.measures,
      ...rivals.map(({ prefix, scores: own }) => prefixed(prefix, own)),
    ) as TaskReport['measures'],
  };
}
