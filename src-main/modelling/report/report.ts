import { message, type Message } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import type { Column } from '@shared/table/table';
import type { Model } from '../model';
import { predictionColumns } from '../prediction-columns';
import { diagnose } from '../scoring/diagnostics';
import { withIntervals } from '../scoring/intervals';
import type { Standing } from '../scoring/standing';
import { caseSummary } from './case-summary';
import { classificationReport } from './classification-report';
import type { Findings } from './findings';
import { regressionReport } from './regression-report';
import { scoreReading } from './score-reading';

export interface Report {
  /** From the table of scores down to their last chart. */
  performance: Block[];
  cases: Block;
  /** The scores in words. */
  reading: Message[];
  measures: Record<string, number>;
  verdict?: Standing;
  warnings: Message[];
  model: Model;
  savedColumns: Column[];
}

/** What every learner's result says about how well it does. */
export function writeReport(findings: Findings): Report {
  const { study, evaluation } = findings;
  const { scores, details, measures } = (study.frame.task === 'regression' ? regressionReport : classificationReport)(
    findings,
  );
  const model = withIntervals(study, evaluation);
  const planned = study.plan.splits.filter(({ test }) => test.length > 0).length;
  const stopNotes = [
    message(study.final.fits.some((fit) => !fit || fit.stopped) ? 'findings.stopped' : 'findings.stoppedLater'),
    ...(study.scored.length > 0 && study.scored.length < planned
      ? [message('findings.someFolds', { done: study.scored.length, planned })]
      : []),
  ];
  return {
    performance: [scores, ...details],
    cases: caseSummary(findings, study.final.chosen.droppedCount),
    reading: scoreReading(findings, measures),
    measures,
    verdict: evaluation.verdict?.standing,
    warnings: [...(study.stopped ? stopNotes : []), ...diagnose(study, evaluation, study.frame.inputs)],
    model,
    savedColumns: predictionColumns(model, study.frame.inputs, evaluation.predictions),
  };
}
