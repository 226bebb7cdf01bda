// The parts of Methods that every learner shares, written from what was fitted.
import { message, sentenceIf, type Message } from '@shared/locales/text';
import { titleOf } from '@shared/table/variable';
import { tuningFoldCount, TUNING_FOLDS } from '../fit-model';
import { categoryLabels } from '../model';
import { DEFAULT_BANDS } from '../preprocessing/bands';
import { poolingSentences } from '../preprocessing/fit-encoding';
import { usedInputCount } from '../preprocessing/screening';
import { withoutSoftSteps } from '../preprocessing/soft-steps';
import type { Study } from '../study';
import { caseCount, guessName, type Assessment, type Findings } from './findings';
import { exclusionsOf, fittedCount, imputedInputs } from './rows-used';

function rowSentences({ frame }: Study): Message[] {
  const { unusable = [] } = frame;
  const reasons = exclusionsOf(frame).map(({ reason, count }) => message(`writeUp.lacking.${reason}`, { count }));
  return [
    reasons.length > 0
      ? message('writeUp.someRows', { total: frame.rowCount, reasons, count: frame.rows.length })
      : message('writeUp.allRows', { count: frame.rowCount }),
    ...sentenceIf(unusable.length > 0, 'writeUp.unusedInputs', { names: unusable.map(titleOf) }),
  ];
}

function inputSentences({ options, frame, final }: Study): Message[] {
  const { model } = final.chosen;
  const absorbed = model.features.flatMap(({ kind, input }) => (kind === 'lookup' ? model.inputs[input].name : []));
  const coded = frame.inputs
    .filter(({ name, categories, documents }) => categories && !documents && !absorbed.includes(name))
    .map(titleOf);
  const [gappy, plain] = [imputedInputs(frame).map(titleOf), withoutSoftSteps(model).features];
  const compressed = plain.flatMap((feature) =>
    feature.kind === 'value' && feature.compress ? [titleOf(model.inputs[feature.input])] : [],
  );
  const marked = plain.filter(({ kind }) => kind === 'missing').map(({ input }) => titleOf(model.inputs[input]));
  if (model.predictor.kind === 'boosted' && !model.projection) {
    const imputed = gappy.filter((name) => !marked.includes(name));
    return [
      ...sentenceIf(imputed.length > 0, 'writeUp.imputed', { names: imputed }),
      ...sentenceIf(marked.length > 0, 'boosting.gaps', { names: marked }),
      ...sentenceIf(coded.length > 0, 'boosting.categories', { names: coded }),
      ...poolingSentences(model),
    ];
  }
  const { scaling } = options;
  const scalesCodes = coded.length > 0 && scaling !== 'auto' && scaling !== 'none';
  return [
    ...sentenceIf(gappy.length > 0, 'writeUp.imputed', { names: gappy }),
    ...sentenceIf(marked.length > 0, 'writeUp.gapsMarked', { names: marked }),
    ...sentenceIf(coded.length > 0, 'writeUp.coded', { names: coded }),
    ...poolingSentences(model),
    ...sentenceIf(compressed.length > 0, 'writeUp.compressed', { names: compressed }),
    ...sentenceIf(plain.length < model.features.length, 'writeUp.expanded', { count: model.features.length }),
    ...sentenceIf(
      scalesCodes || frame.inputs.some(({ categories }) => !categories),
      `writeUp.scaling.${scaling === 'auto' ? 'zscore' : scaling}`,
      { what: message(scalesCodes ? 'writeUp.allInputs' : 'writeUp.numericInputs') },
    ),
  ];
}

function reductionSentences({ options: { select, selectCount, reduceTo }, final }: Study): Message[] {
  const { model } = final.chosen;
  const { projection, inputs, features } = model;
  const kept = [...new Set(features.map(({ input }) => input))].map((input) => titleOf(inputs[input]));
  const values = { count: usedInputCount(model), total: inputs.length };
  const size = {
    count: projection?.method === 'concepts' ? (reduceTo ?? DEFAULT_BANDS) : (projection?.biases.length ?? 0),
  };
  return [
    ...sentenceIf(select === 'none' && kept.length < inputs.length, 'writeUp.screened', values),
    ...(select === 'none'
      ? []
      : [message(`reduction.selected.${select}`, values), message('writeUp.kept', { names: kept })]),
    ...sentenceIf(select !== 'none' && select !== 'rough-set' && selectCount !== null, 'writeUp.keptFixed'),
    ...(projection
      ? [message(projection.method ? `reduction.made.${projection.method}` : 'writeUp.projected', size)]
      : []),
  ];
}

function targetSentences({ options, final: { chosen, order } }: Study): Message[] {
  const { model } = chosen;
  if (model.task === 'classification') return sentenceIf(options.classWeights === 'balanced', 'writeUp.balanced');
  const { targetScaling } = order.preparation;
  return [
    ...model.targets.flatMap((target) =>
      target.transform === 'none' ? [] : [message(`writeUp.target.${target.transform}`, { name: titleOf(target) })],
    ),
    ...sentenceIf(targetScaling !== 'none', `writeUp.scaling.${targetScaling === 'auto' ? 'zscore' : targetScaling}`, {
      what: message('writeUp.targetValues'),
    }),
  ];
}

/** As in "chosen by …": the rows within the training data on which a learner compared its settings. */
export function tuningMethod({ final: { split } }: Study): Message {
  if (split.validation.length > 0) return message('writeUp.tunedOn.validation');
  const count = tuningFoldCount(split.train.length);
  return message(count < TUNING_FOLDS ? 'writeUp.tunedOn.someFolds' : 'writeUp.tunedOn.folds', {
    count,
    folds: TUNING_FOLDS,
  });
}

function decisionSentences({ study, evaluation: { classTarget } }: Assessment): Message[] {
  if (!classTarget) return [];
  const { cutoff, rejectBelow } = classTarget;
  const labels = categoryLabels(classTarget);
  return [
    labels.length === 2
      ? message('writeUp.cutoff', { label: labels[study.positive], cutoff: String(cutoff?.probability ?? 0.5) })
      : message('writeUp.likeliest'),
    ...sentenceIf(rejectBelow !== undefined, 'writeUp.rejected', { threshold: String(rejectBelow) }),
  ];
}

function schemeSentences(findings: Assessment, fitted: number): Message[] {
  const { study, evaluation } = findings;
  const { plan, options, scored } = study;
  const { scheme, titles } = plan;
  const { train, validation } = study.final.split;
  const final = [
    message('writeUp.finalFit', { count: fitted }),
    ...sentenceIf(validation.length > 0 && study.final.split.test.length === 0, 'writeUp.heldBack', {
      count: validation.length,
    }),
  ];
  if (evaluation.judged !== 'test') return [...final, message('writeUp.scheme.none')];
  const repeats = scheme === 'kfold' || scheme === 'grouped' ? options.repeats : 1;
  const planned = plan.splits.filter(({ test }) => test.length > 0).length;
  const test = caseCount(findings, evaluation.model);
  const values = {
    folds: planned / repeats,
    test,
    sets: message(validation.length > 0 ? 'writeUp.threeSets' : 'writeUp.twoSets', {
      train: train.length,
      validation: validation.length,
      test,
    }),
    name: [...titles.whole, ...titles.partition],
    time: titles.time.length > 0 ? titles.time : message('writeUp.rowOrder'),
  };
  return [
    message(`writeUp.scheme.${scheme}`, values),
    ...sentenceIf(titles.whole.length > 0 && scheme !== 'grouped', 'writeUp.keptWhole', values),
    ...sentenceIf(Boolean(plan.pooledCount), 'writeUp.pooled', { count: plan.pooledCount ?? 0 }),
    ...sentenceIf(repeats > 1, 'writeUp.repeated', { repeats }),
    ...sentenceIf(scored.length < planned, 'writeUp.someFolds', { done: scored.length, planned }),
    ...(plan.splits.length > 1 || fitted < train.length ? final : []),
    message('writeUp.noLeak'),
  ];
}

/** How the model was tested and judged. `fitted` counts the rows of the final fit, if it dropped some. */
export function validationSentences(findings: Assessment, fitted = findings.study.final.split.train.length): Message[] {
  const { study, evaluation } = findings;
  const classifies = study.frame.task === 'classification';
  const guess = guessName(findings);
  const rivals = evaluation.linear
    ? message(classifies ? 'writeUp.andLogistic' : 'writeUp.andRidge', { guess })
    : guess;
  return [
    ...decisionSentences(findings),
    ...schemeSentences(findings, fitted),
    ...sentenceIf(evaluation.judged === 'test', classifies ? 'writeUp.judgedByAuc' : 'writeUp.judgedByError', {
      rivals,
    }),
    message('writeUp.seed', { seed: String(study.options.seed) }),
  ];
}

/** What was done to the data before the learner saw it. */
export function preparationSentences({ study }: Findings): Message[] {
  return [...rowSentences(study), ...inputSentences(study), ...reductionSentences(study), ...targetSentences(study)];
}

export function testingSentences(findings: Findings): Message[] {
  const { final } = findings.study;
  return [
    ...sentenceIf(final.chosen.stopped, 'writeUp.interrupted'),
    ...validationSentences(findings, fittedCount(findings.study)),
  ];
}
