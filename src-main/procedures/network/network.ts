import { readDataset } from '@main/modelling/dataset';
import { chosenCase, explain } from '@main/modelling/explanation/explain';
import type { NetworkSettings, TrainerChoice } from '@main/modelling/learners/network/settings';
import { tunesDecay } from '@main/modelling/learners/network/single';
import { summariseModel } from '@main/modelling/model-file';
import { withoutInfinities } from '@main/modelling/report/finite';
import { writeReport } from '@main/modelling/report/report';
import { evaluate } from '@main/modelling/scoring/evaluation';
import { runStudy } from '@main/modelling/study';
import { message, type Message } from '@shared/locales/text';
import type { Scaling } from '@shared/procedures/modelling-options';
import { isSingleNetwork, TRAINERS_USING, type network } from '@shared/procedures/network';
import type { Procedure } from '../procedure';
import { candidatesFor } from './candidates';
import { informationTable, ingredientsTable, performanceCurve, restartsTable, searchBlocks } from './training-blocks';
import { connectionsTable, weightTables } from './weight-blocks';

/** Tuning and searching make their own folds, and Bayesian regularisation needs none. */
function stopsEarly(settings: NetworkSettings, rowCount: number): boolean {
  const hasOwnGuard =
    tunesDecay(settings, rowCount) ||
    settings.search !== 'off' ||
    (settings.trainer === 'br' && settings.maxFail === null);
  return isSingleNetwork(settings) && !hasOwnGuard;
}

/** A sigmoid output can only reach targets in its range, and the decays that tuning tries suit a unit variance. */
function targetScaling(settings: NetworkSettings, scaling: Scaling, rowCount: number): Scaling {
  const { outputActivation } = settings;
  if (outputActivation === 'logsig') return scaling === 'unit' ? scaling : 'narrow';
  if (outputActivation === 'tansig') return scaling === 'auto' || scaling === 'zscore' ? 'symmetric' : scaling;
  return !isSingleNetwork(settings) || tunesDecay(settings, rowCount) ? 'zscore' : scaling;
}

function unusedSettings(settings: NetworkSettings, trainer: TrainerChoice): Message[] {
  return (['learningRate', 'batchSize'] as const)
    .filter((name) => settings[name] !== null && !TRAINERS_USING[name].some((own) => own === trainer))
    .map((name) =>
      message('network.unusedSetting', {
        name: message(`network.${name}`),
        trainer: message(`network.trainer.${trainer}`),
      }),
    );
}

export const run: Procedure<typeof network> = async (table, options, context) => {
  const { dataset, warnings } = readDataset(table, options);
  chosenCase(options, context.sourceRows);
  const candidates = candidatesFor(dataset, options, options.restarts);
  const needs = {
    stopsEarly: stopsEarly(options, dataset.rows.length),
    targetScaling: targetScaling(options, options.scaling, dataset.rows.length),
    reshapes: !isSingleNetwork(options),
  };
  const study = await runStudy({ table, dataset, options, learner: 'network', candidates, ...needs }, context);
  const findings = { study, evaluation: evaluate(study) };
  const { model, ...report } = writeReport(findings);
  const explained = await explain(findings, context.sourceRows, context);
  const { details } = study.final.chosen;
  return {
    blocks: withoutInfinities([
      ...report.performance,
      ...explained.blocks,
      ...(options.explain.includes('connections') ? [connectionsTable(study)] : []),
      report.cases,
      informationTable(study),
      ...searchBlocks(study, candidates),
      ...performanceCurve(study),
      ...restartsTable(study, options.restarts),
      ...ingredientsTable(study),
      ...weightTables(model),
    ]),
    measures: withoutInfinities({ ...report.measures, epochs: details.epochs }),
    verdict: report.verdict,
    warnings: [
      ...warnings,
      ...unusedSettings(options, details.trainer),
      ...(details.reason === 'diverged' ? [message('network.diverged')] : []),
      ...report.warnings,
      ...explained.warnings,
    ],
    model: { summary: summariseModel(model), content: model },
    savedColumns: report.savedColumns,
    fitMs: study.fitMs,
  };
};
