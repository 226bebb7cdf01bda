import { hash } from 'node:crypto';
import { pickRows, type Matrix } from '@main/core/algebra/matrix';
import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import { outputOptions, roleOptions, type ModellingOptions } from '@shared/procedures/modelling-options';
import type { RecognitionOptions } from '@shared/procedures/recognition/common';
import { rowsWhere, takeValues } from '@shared/table/rows';
import { columnNamed, type Table } from '@shared/table/table';
import { readResponses } from '../model-frame';
import { decisionRule } from '../decision-rule';
import { distinctCount } from '../field';
import { defaultsOf } from '../learners/learner';
import type { ClassTarget } from '../model';
import { fitClassTarget } from '../preprocessing/targets';
import type { Assessment } from '../report/findings';
import { judgedRounds, scorePredictions } from '../scoring/evaluation';
import type { Experiment } from '../study';
import { planValidation } from '../validation/plan';
import { originalsOf, splittable } from '../validation/structure';
import { amongRows } from './apply';
import type { Source } from './recogniser';
import { readSamples, sourceAmong, type Sample } from './samples';

/** Pictures or gestures with their classes, split for validation. */
export interface Subject<S extends Sample = Sample> extends Omit<Experiment, 'final' | 'scored' | 'stopped'> {
  source: Source;
  samples: (S | undefined)[];
  target: ClassTarget;
  /** For each split, the rows that its model must answer for: every sample for the first, and the test rows for the others. */
  asked: Int32Array[];
  warnings: Message[];
}

/** For each row, a number that it shares with the rows that hold the same sample. */
function sampleNumbers(samples: (Sample | undefined)[]): Float64Array {
  const firstWith = new Map<string, number>();
  return Float64Array.from(samples, (sample, row) => {
    const digest = hash('sha1', sample && 'pixels' in sample ? sample.pixels : JSON.stringify(sample ?? ''));
    if (!firstWith.has(digest)) firstWith.set(digest, row);
    return firstWith.get(digest)!;
  });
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
  const classes = takeValues(
    columnNamed(table, given.target[0]),
    Int32Array.from(samples, (sample, row) => (sample ? row : -1)),
  );
  const { responses: frame, warnings } = readResponses([classes], 'classification');
  const numbers = sampleNumbers(samples);
  if (distinctCount({ values: numbers }, frame.rows, 2) < 2)
    throw new UserError('fit.noInputs', { reason: message('fit.constantInputs', { names: given.inputs }) });
  const originals = originalsOf([numbers, frame.targets[0].values], frame.rows, true);
  const plan = planValidation(table, splittable(frame, originals), options, false);
  const { positive, settings } = decisionRule(frame, options);
  const leftOut = table.rowCount - frame.rows.length;
  return {
    frame,
    structure: plan.structure,
    source,
    samples,
    options,
    plan,
    positive,
    target: { ...fitClassTarget(frame.targets[0], frame.rows), ...settings },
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

/** Scores the answers. If the first model was `cutShort`, the folds, which were not, say nothing about it. */
export function findingsOf(subject: Subject, own: Answered, linear: Answered = [], cutShort = false): Assessment {
  const { frame, plan, asked, target } = subject;
  const rounds = plan.splits.flatMap((split, index) => (own[index] ? [{ split, index }] : []));
  const study = {
    ...subject,
    final: rounds[0],
    scored: rounds.filter(({ split, index }) => split.test.length > 0 && (index === 0 || !cutShort)),
    stopped: cutShort || rounds.length < plan.splits.length,
  };
  const byRow = (answered: Answered, index: number): Matrix =>
    amongRows(answered[index]!, asked[index], frame.rowCount);
  const evaluation = scorePredictions(study, {
    classTarget: target,
    final: byRow(own, study.final.index),
    own: ({ index }, rows) => pickRows(byRow(own, index), rows),
    linear: judgedRounds(study).every(({ index }) => linear[index])
      ? ({ index }, rows) => pickRows(byRow(linear, index), rows)
      : undefined,
  });
  return { study, evaluation };
}
