import { message, sentenceIf, type Message } from '@shared/locales/text';
import { formatNumber } from '@shared/output/format-number';
import type { Importance } from '../explanation/importance';
import { poolingSentences } from '../preprocessing/fit-encoding';
import { usedInputCount } from '../preprocessing/screening';
import { withoutSoftSteps } from '../preprocessing/soft-steps';
import type { Study } from '../study';
import { guessName, type Assessment, type Findings } from './findings';

/** A near-perfect fit's loss can rise a billionfold, which says no more than a hundredfold. */
const LARGEST_QUOTED_RISE = 100;
const MOST_NAMED = 3;

const titleOf = ({ name, label }: { name: string; label: string }): string => label || name;
const percent = (share: number): string => formatNumber(share, 'percent');

function rowSentences({ frame: { rowCount, rows, inputs }, options }: Study): Message[] {
  const used = new Set(inputs.map(({ name }) => name));
  const unused = options.inputs.filter((name) => !used.has(name));
  return [
    rows.length < rowCount
      ? message('writeUp.someRows', { count: rows.length, total: rowCount })
      : message('writeUp.allRows', { count: rowCount }),
    ...sentenceIf(unused.length > 0, 'writeUp.unusedInputs', { names: unused }),
  ];
}

function preprocessingSentences({ options, frame: { inputs }, final }: Study): Message[] {
  const { model } = final.chosen;
  const absorbed = model.features.flatMap(({ kind, input }) => (kind === 'lookup' ? model.inputs[input].name : []));
  const coded = inputs
    .filter(({ name, categories, documents }) => categories && !documents && !absorbed.includes(name))
    .map(titleOf);
  const gappy = inputs.filter(({ values }) => values.includes(NaN)).map(titleOf);
  const compressed = withoutSoftSteps(model).features.flatMap((feature) =>
    feature.kind === 'value' && feature.compress ? [titleOf(model.inputs[feature.input])] : [],
  );
  const kept = usedInputCount(model);
  const { select } = options;
  return [
    ...sentenceIf(
      inputs.some(({ categories }) => !categories),
      `writeUp.scaling.${options.scaling === 'auto' ? 'zscore' : options.scaling}`,
    ),
    ...sentenceIf(compressed.length > 0, 'writeUp.compressed', { names: compressed }),
    ...sentenceIf(coded.length > 0, 'writeUp.coded', { names: coded }),
    ...poolingSentences(model),
    ...sentenceIf(gappy.length > 0, 'writeUp.imputed', { names: gappy }),
    ...sentenceIf(
      kept < model.inputs.length || select !== 'none',
      select === 'none' ? 'writeUp.screened' : `reduction.selected.${select}`,
      { count: kept, total: model.inputs.length },
    ),
    ...(model.projection
      ? [
          message(model.projection.method ? `reduction.made.${model.projection.method}` : 'writeUp.projected', {
            count: model.projection.biases.length,
          }),
        ]
      : []),
    ...model.targets.flatMap((target) =>
      target.kind === 'number' && target.transform !== 'none'
        ? [message(`writeUp.target.${target.transform}`, { name: titleOf(target) })]
        : [],
    ),
    ...sentenceIf(model.task === 'classification' && options.classWeights === 'balanced', 'writeUp.balanced'),
  ];
}

export function validationSentences(findings: Assessment): Message[] {
  const { study, evaluation } = findings;
  const { plan, options } = study;
  const wholeUnits =
    plan.dependence.kind === 'units' && plan.unitUse === 'whole' ? plan.dependence.unit : options.group;
  const { repeats, seed, partition } = options;
  const [{ train, validation }] = plan.splits;
  const values = {
    folds: (plan.splits.length - 1) / (plan.scheme === 'rolling' ? 1 : repeats),
    train: train.length,
    validation: validation.length,
    test: evaluation.subsets.test?.rows.length ?? 0,
    name: [...wholeUnits, ...partition],
  };
  const tested = evaluation.judged === 'test';
  const guess = guessName(findings);
  return [
    message(`writeUp.scheme.${tested ? plan.scheme : 'none'}`, values),
    ...sentenceIf(tested && wholeUnits.length > 0 && plan.scheme !== 'grouped', 'writeUp.keptWhole', {
      name: wholeUnits,
    }),
    ...sentenceIf(tested && evaluation.repeats > 1, 'writeUp.repeated', { repeats }),
    ...sentenceIf(tested, evaluation.linear ? 'writeUp.baselines' : 'writeUp.baseline', { guess }),
    message('writeUp.seed', { seed: String(seed) }),
  ];
}

/** The rows, preprocessing and validation, which every learner shares. */
export function sharedMethods(findings: Findings): Message[] {
  return [...rowSentences(findings.study), ...preprocessingSentences(findings.study), ...validationSentences(findings)];
}

/** The scores in words. The verdict note has already compared the error with the baselines'. */
export function scoreReading(findings: Assessment, measures: Record<string, number>): Message[] {
  const {
    study,
    evaluation: { judged, guess },
  } = findings;
  const { task, targets } = study.frame;
  const rows = message(judged === 'test' ? 'writeUp.unseenRows' : 'writeUp.fittedRows');
  const score = (name: string): number => measures[judged + name];
  if (task === 'classification') {
    const values = { rows, accuracy: percent(score('Accuracy')), balanced: percent(score('BalancedAccuracy')) };
    return [
      message('writeUp.accuracy', values),
      ...sentenceIf(Number.isFinite(score('Auc')), 'writeUp.auc', { auc: score('Auc') }),
    ];
  }
  return targets.slice(0, MOST_NAMED).map((target) => {
    const suffix = targets.length > 1 ? `.${target.name}` : '';
    const r2 = score(`R2${suffix}`);
    const error = `${formatNumber(score(`Mae${suffix}`))} ${target.unit}`.trim();
    const values = { rows, name: titleOf(target), error };
    if (guess !== 'level') {
      const share = 1 - (score(`Rmse${suffix}`) / measures[`meanRmse${suffix}`]) ** 2;
      const beyond = { ...values, guess: guessName(findings), share: percent(share) };
      return message(share > 0 ? 'writeUp.explainsBeyond' : 'writeUp.explainsNoMore', beyond);
    }
    return r2 > 0
      ? message('writeUp.explains', { ...values, share: percent(r2) })
      : message('writeUp.explainsNothing', values);
  });
}

/** Names only the inputs whose importance exceeds its margin of error. */
export function importanceReading({ frame: { inputs } }: Study, importances: Importance[]): Message {
  const clear = importances.filter(({ rise, margin }) => rise > margin).slice(0, MOST_NAMED);
  if (clear.length === 0) return message('writeUp.noClearInput');
  const names = clear.map(({ input }) => titleOf(inputs[input]));
  return message('writeUp.importance', {
    names,
    first: names[0],
    rise:
      clear[0].rise > LARGEST_QUOTED_RISE
        ? message('writeUp.moreThan', { value: percent(LARGEST_QUOTED_RISE) })
        : percent(clear[0].rise),
  });
}
