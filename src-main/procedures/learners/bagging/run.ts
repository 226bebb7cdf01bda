import { outputNames } from '@main/modelling/feature-names';
import { learners, type LearnerId } from '@main/modelling/learners/registry';
import { asKind } from '@main/modelling/predictors';
import { fuse, memberOutputs } from '@main/modelling/predictors/ensemble';
import { encode } from '@main/modelling/preprocessing/encode';
import { decodeTargets } from '@main/modelling/preprocessing/targets';
import { errorColumn, judgedNote } from '@main/modelling/report/findings';
import { evaluate, outcomesOf, pool } from '@main/modelling/scoring/evaluation';
import { lossOf } from '@main/modelling/scoring/losses';
import { runStudy, type Study } from '@main/modelling/study';
import { mean } from '@shared/arrays/numbers';
import type { JobContext } from '@shared/jobs/context';
import { message, sentenceIf } from '@shared/locales/text';
import { formatNumber } from '@shared/output/format-number';
import type { OptionsOf } from '@shared/procedures/declaration';
import { FUSIONS, type bagging } from '@shared/procedures/learners/bagging/declaration';
import type { Table } from '@shared/table/table';
import { checkTask, runLearner, type LearnerFindings, type OwnParts } from '../../common/run-learner';
import { tableBlock } from '../../common/tables';
import type { Procedure } from '../../procedure';
import { modelTable } from '../parts';

/** The same members on the same rows: fused in each way, and alone. */
function fusionErrors({ study, evaluation: { judged } }: LearnerFindings<object>): {
  fused: [(typeof FUSIONS)[number], number][];
  alone: number;
} {
  const { frame } = study;
  const fusions = FUSIONS.filter((fusion) => fusion === 'mean' || frame.task === 'classification');
  const byRound = (study.scored.length > 0 ? study.scored : [study.final]).map(({ chosen: { model }, split }) => {
    const { members } = asKind('ensemble', model.predictor);
    const x = encode(model, frame.inputs, split[judged]);
    const outputs = members.map((member) => memberOutputs(member, x));
    return [...fusions.map((fusion) => fuse({ fusion, members }, outputs)), ...outputs].map((own) =>
      outcomesOf(frame, model, split[judged], model.task === 'regression' ? decodeTargets(model.targets, own) : own),
    );
  });
  const loss = lossOf(study);
  const errors = byRound[0].map((_, index) => loss.error(pool(byRound.map((own) => own[index]))));
  return { fused: fusions.map((fusion, index) => [fusion, errors[index]]), alone: mean(errors.slice(fusions.length)) };
}

type Rival = OptionsOf<typeof bagging>['rivals'][number];

/** Each rival with its own defaults, on the same splits. A stop leaves out those that had not finished. */
async function rivalErrors(
  rivals: Rival[],
  { frame, options, stopped }: Study,
  table: Table,
  context: JobContext,
): Promise<[Rival, number][]> {
  const errors: [Rival, number][] = [];
  for (const learner of stopped ? [] : rivals) {
    if (context.shouldStop()) break;
    const needs = { targetScaling: 'zscore', reshapes: learner === 'network', skipsBaseline: true } as const;
    const study = await runStudy(
      { ...needs, table, frame, options, learner, candidates: [learners[learner].defaults] },
      context,
    );
    if (!study.stopped) errors.push([learner, lossOf(study).error(evaluate(study).model)]);
  }
  return errors;
}

function ownParts(findings: LearnerFindings<object>, learner: LearnerId, rivals: [Rival, number][]): OwnParts {
  const { study, model } = findings;
  const { members, fusion } = asKind('ensemble', model.predictor);
  const { fused, alone } = fusionErrors(findings);
  const column = errorColumn(study);
  const comparison = tableBlock(
    'fusions',
    'bagging.fusions',
    [{ label: '' }, column],
    [
      ...fused.map(([own, error]) => [message(`bagging.fusion.${own}`), error]),
      [message('bagging.alone'), alone],
      ...rivals.map(([rival, error]) => [message(`bagging.rivals.${rival}`), error]),
    ],
    { notes: [judgedNote(findings)] },
  );
  const densities = tableBlock(
    'densities',
    'bagging.densities',
    [{ label: message('bagging.member'), format: 'integer' }, ...outputNames(model).map((label) => ({ label }))],
    members.map((member, index) => [index + 1, ...(member.densities ?? [])]),
    { folded: true },
  );
  const spell = (error: number): string => formatNumber(error, column.format);
  return {
    leading: [comparison],
    blocks: [modelTable(study), ...(fusion === 'integral' ? [densities] : [])],
    measures: {
      ...Object.fromEntries([...fused, ...rivals].map(([own, error]) => [`error.${own}`, error])),
      'error.member': alone,
    },
    methods: [
      message('bagging.how', {
        count: members.length,
        learner: message(`learner.${learner}`),
        fusion: message(`bagging.fusion.${fusion}`),
      }),
      ...sentenceIf(fusion === 'integral', 'bagging.integralMethods'),
      ...sentenceIf(rivals.length > 0, 'bagging.rivalMethods', {
        names: rivals.map(([rival]) => message(`bagging.rivals.${rival}`)),
      }),
    ],
    reading: [
      message('bagging.reading', {
        measure: column.label,
        fused: spell(new Map(fused).get(fusion)!),
        alone: spell(alone),
      }),
    ],
  };
}

export const run: Procedure<typeof bagging> = (table, options, context) =>
  runLearner('bagging', table, options, context, (frame) => {
    checkTask(options.learner, frame);
    return {
      candidates: [options],
      targetScaling: 'zscore',
      reshapes: options.learner === 'network',
      present: async (findings) =>
        ownParts(findings, options.learner, await rivalErrors(options.rivals, findings.study, table, context)),
    };
  });
