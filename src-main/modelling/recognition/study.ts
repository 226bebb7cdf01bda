import { hash } from 'node:crypto';
import { pickRows, type Matrix } from '@main/core/algebra/matrix';
import { sentenceIf, type Message } from '@shared/locales/text';
import { outputOptions, roleOptions, type ModellingOptions } from '@shared/procedures/modelling-options';
import type { RecognitionOptions } from '@shared/procedures/recognition/common';
import { rowsWhere, takeValues } from '@shared/table/rows';
import { columnNamed, numberColumn, tableOf, type Table } from '@shared/table/table';
import { readDataset } from '../dataset';
import { decisionRule } from '../decision-rule';
import type { Fitted, Material } from '../fit-model';
import { defaultsOf } from '../learners/learner';
import type { ClassTarget } from '../model';
import { fitClassTarget } from '../preprocessing/targets';
import type { Findings } from '../report/findings';
import { evaluate } from '../scoring/evaluation';
import type { Round, Study } from '../study';
import { planValidation, type Plan } from '../validation/plan';
import { amongRows } from './apply';
import type { Source } from './recogniser';
import { readSamples, sourceAmong, type Sample } from './samples';

/** Pictures or gestures with their classes, split for validation. */
export interface Subject<S extends Sample = Sample> extends Material {
  source: Source;
  samples: (S | undefined)[];
  target: ClassTarget;
  options: ModellingOptions;
  plan: Plan;
  positive: number;
  /** For each split, the rows that its model must answer for: every sample for the first, and the test rows for the others. */
  asked: Int32Array[];
  warnings: Message[];
}

export function readSubject<S extends Sample>(
  table: Table,
  given: RecognitionOptions & { width?: number | null },
  kind: 'pictures' | 'strokes',
): Subject<S> {
  const source = sourceAmong(
    given.inputs.map((name) => columnNamed(table, name)),
    kind,
    given.width,
  );
  const samples = readSamples(source, table) as (S | undefined)[];
  const options = {
    ...defaultsOf({ ...roleOptions, ...outputOptions }),
    ...given,
    task: 'classification',
    explain: [],
  } as ModellingOptions;
  // The shared splits keep copies of a row together. Two words of each sample's digest stand in for its values.
  const digests = samples.map((sample) =>
    hash('sha1', sample && 'pixels' in sample ? sample.pixels : JSON.stringify(sample ?? ''), 'buffer'),
  );
  const words = [0, 4].map((at) =>
    numberColumn(
      `${given.inputs[0]} (${at})`,
      digests.map((digest) => digest.readUInt32LE(at)),
    ),
  );
  const classes = takeValues(
    columnNamed(table, given.target[0]),
    Int32Array.from(samples, (sample, row) => (sample ? row : -1)),
  );
  const { dataset, warnings } = readDataset(tableOf([classes, ...words]), {
    ...options,
    inputs: words.map(({ name }) => name),
  });
  const plan = planValidation(table, dataset, options, false);
  const { positive, settings } = decisionRule(dataset, options);
  const leftOut = table.rowCount - dataset.rows.length;
  return {
    dataset,
    structure: plan.structure,
    source,
    samples,
    options,
    plan,
    positive,
    target: { ...fitClassTarget(dataset.targets[0], dataset.rows), ...settings },
    asked: plan.splits.map(({ test }, index) =>
      index > 0 ? test : rowsWhere(table.rowCount, (row) => samples[row] !== undefined),
    ),
    warnings: [
      ...sentenceIf(leftOut > 0, 'recognition.leftOut', { count: leftOut }),
      ...warnings.filter(({ key }) => key !== 'fit.rowsWithoutTarget'),
    ],
  };
}

/** For each split, the class probabilities of its `asked` rows. There are none for a split that was not fitted. */
export type Answered = (Matrix | undefined)[];

/** Scores the answers on the shared path. A first model that was `cutShort` is not judged by folds that were not. */
export function findingsOf(subject: Subject, own: Answered, linear: Answered = [], cutShort = false): Findings {
  const { dataset, plan, asked, target } = subject;
  const answersOf = new Map<unknown, Matrix>();
  // The shared scores read nothing of a model but its target.
  const fitOf = (answers: Matrix | undefined, index: number): Fitted | undefined => {
    const model = { task: 'classification', targets: [target] };
    if (answers) answersOf.set(model, amongRows(answers, asked[index], dataset.rowCount));
    return answers && ({ model } as Fitted);
  };
  const rounds = plan.splits.flatMap((split, index) => {
    const chosen = fitOf(own[index], index);
    return chosen ? [{ split, chosen, baseline: fitOf(linear[index], index) } as Round] : [];
  });
  const scored = rounds.filter(({ split }, index) => split.test.length > 0 && (index === 0 || !cutShort));
  const study: Study = {
    ...subject,
    final: rounds[0],
    scored,
    stopped: cutShort || rounds.length < plan.splits.length,
    fitMs: 0,
  };
  return { study, evaluation: evaluate(study, (model, rows) => pickRows(answersOf.get(model)!, rows)) };
}
