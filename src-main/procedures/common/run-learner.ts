import { readModelFrame, type ModelFrame } from '@main/modelling/model-frame';
import { chosenCase, explain } from '@main/modelling/explanation/explain';
import { classical } from '@main/modelling/learners/classical/classical';
import type { DetailsOf, LearnerId } from '@main/modelling/learners/registry';
import type { Model } from '@main/modelling/model';
import { summariseModel } from '@main/modelling/model-file';
import type { Findings } from '@main/modelling/report/findings';
import { writeReport } from '@main/modelling/report/report';
import { testColumns } from '@main/modelling/report/test-columns';
import { verdictNote } from '@main/modelling/report/verdict-note';
import { preparationSentences, testingSentences } from '@main/modelling/report/write-up';
import { evaluate } from '@main/modelling/scoring/evaluation';
import { runStudy, type Study, type StudyRequest } from '@main/modelling/study';
import { UserError } from '@shared/errors';
import { message } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import { canLearn } from '@shared/procedures/learner-tags';
import { comparisonStep } from '@shared/procedures/learners/compare/rivals';
import type { ModellingOptions } from '@shared/procedures/modelling-options';
import type { Table } from '@shared/table/table';
import type { Outcome, ProcedureContext } from '../procedure';
import { scoreRecord } from './score-record';
import { unknownCases } from './unknown-cases';

/** What a learner adds to the shared result. `blocks` come last. */
export interface OwnParts extends Partial<
  Pick<Outcome, 'blocks' | 'measures' | 'warnings' | 'methods' | 'reading' | 'savedColumns' | 'estimates' | 'next'>
> {
  /** Blocks that come before the scores, such as a table of coefficients. */
  leading?: Block[];
  /** A model fitted to study effects leads with its own blocks and reading, and prediction is a second question. */
  purpose?: 'effects';
  /** Blocks that go with the shared explanations. */
  explanations?: Block[];
}

export interface LearnerFindings<Details> extends Findings {
  study: Study<Details>;
  /** The model that is saved. */
  model: Model;
  table: Table;
}

export interface LearnerRun<Id extends LearnerId> extends Omit<
  StudyRequest<Id>,
  'learner' | 'table' | 'frame' | 'options'
> {
  /** In place of the one that was read, with more said of its rows. */
  frame?: ModelFrame;
  present(this: void, findings: LearnerFindings<DetailsOf<Id>>): OwnParts | Promise<OwnParts>;
}

export function checkTask(learner: LearnerId, { task, targets }: ModelFrame): void {
  if (canLearn(learner, task)) return;
  const names = { learner: message(`learner.${learner}`), name: targets[0].name };
  throw new UserError(task === 'classification' ? 'fit.onlyNumbers' : 'fit.onlyClasses', names);
}

/** Scores, explains and writes up a study, around the learner's own parts. */
export async function presentStudy<Details>(
  study: Study<Details>,
  table: Table,
  present: (findings: LearnerFindings<Details>) => OwnParts | Promise<OwnParts>,
  context: ProcedureContext,
): Promise<Outcome> {
  const findings = { study, evaluation: evaluate(study) };
  const { model, ...report } = writeReport(findings);
  const explained = await explain(findings, context.sourceRows, context);
  const own = await present({ ...findings, model, table });
  const verdict = verdictNote(findings, own.purpose);
  const { leading = [], reading = [] } = own;
  // Their saved columns are fitted values and residuals, which belong to the whole sample.
  const isClassical = study.final.order.learner in classical;
  return {
    blocks: [
      ...(own.purpose ? [...leading, verdict] : [verdict, ...leading]),
      ...unknownCases(study.frame, report.savedColumns, context.sourceRows),
      ...report.performance,
      ...explained.blocks,
      ...(own.explanations ?? []),
      report.cases,
      ...(own.blocks ?? []),
    ],
    inForce: { inputs: study.frame.inputs.map(({ name }) => name) },
    methods: [
      ...preparationSentences(findings),
      ...(own.methods ?? []),
      ...testingSentences(findings),
      ...explained.methods,
    ],
    reading: [
      ...(own.purpose ? [...reading, ...report.reading] : [...report.reading, ...reading]),
      ...explained.reading,
    ],
    measures: { ...report.measures, ...own.measures },
    verdict: report.verdict,
    estimates: own.estimates,
    next: own.next,
    scores: scoreRecord(findings, model, report.measures, context.sourceRows),
    warnings: [...(own.warnings ?? []), ...report.warnings, ...explained.warnings],
    model: { summary: summariseModel(model), content: model },
    savedColumns: [...report.savedColumns, ...(isClassical ? [] : testColumns(findings)), ...(own.savedColumns ?? [])],
    fitMs: study.fitMs,
  };
}

/** Takes a learner through the shared path. `plan` sees the data, and says what to fit and what to add to the result. */
export async function runLearner<Id extends LearnerId>(
  learner: Id,
  table: Table,
  options: ModellingOptions,
  context: ProcedureContext,
  plan: (frame: ModelFrame) => LearnerRun<Id>,
): Promise<Outcome> {
  const { frame, warnings } = readModelFrame(table, options);
  chosenCase(options, context.sourceRows);
  const { present, ...request } = plan(frame);
  checkTask(learner, frame);
  const study = await runStudy({ frame, ...request, learner, table, options }, context);
  const outcome = await presentStudy(study, table, present, context);
  const next = [...(outcome.next ?? []), ...comparisonStep(learner, options)];
  return { ...outcome, ...(next.length > 0 && { next }), warnings: [...warnings, ...outcome.warnings!] };
}
