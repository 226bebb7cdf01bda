import type { Terms } from '@main/core/statistics/terms';
import type { DetailsOf, LearnerId } from '@main/modelling/learners/registry';
import { categoryLabels, type ClassTarget, type Model } from '@main/modelling/model';
import { columnNames } from '@main/modelling/preprocessing/column-names';
import { confusionOf } from '@main/modelling/scoring/class-scores';
import { sum } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import type { Block, Cell, TableBlock } from '@shared/output/blocks';
import type { ClassicalOptions } from '@shared/procedures/regression/common';
import type { LearnerFindings } from '../common/run-learner';
import { pText, tableBlock } from '../common/tables';

export type FindingsOf<Id extends LearnerId> = LearnerFindings<DetailsOf<Id>>;

export interface TermReport {
  /** For the kept columns: what tables call each, and what measures do. */
  titles: Text[];
  keys: string[];
  /** Those that mark a category, and so have no units to count. */
  areMarks: boolean[];
  /** Those that share a variable with another, and so cannot change alone, and the sentence that says so. */
  areJoint: boolean[];
  jointly: Message[];
  blocks: Block[];
  warnings: Message[];
  methods: Message[];
  /** Sentences about the tests, as far as they hold after the inputs were chosen by them. `p` is the model's. */
  afterChoice(p: number, sentences: Message[]): Message[];
}

/** Bonferroni's bound over all the ways of picking so many inputs. */
function afterChoice(p: number, sentences: Message[], count: number, candidates: number): Message[] {
  if (count === 0 || count >= candidates || !(p < 0.05)) return sentences;
  let bound = p;
  for (let picked = 0; picked < count; picked++) bound *= (candidates - picked) / (picked + 1);
  const values = { count, candidates, p: pText(Math.min(1, bound)) };
  return bound < 0.05
    ? [...sentences, message('classical.choiceHolds', values)]
    : [message('classical.choiceMayBeChance', values)];
}

/** Which inputs were fitted, and why the others were not. */
export function reportTerms(
  model: Model,
  { kept, collinear, steps, crowded }: Terms,
  {
    method,
    pEnter,
    pRemove,
    select,
    inputs,
    jointInputs = [],
  }: ClassicalOptions & { method: string; jointInputs?: string[] },
  absorbed = '',
): TermReport {
  const names = columnNames(model);
  const title = (column: number): Text => names[column].title;
  const regresses = model.task === 'regression';
  const stepped = crowded || (method !== 'enter' && method !== 'fisher');
  const stepRows = steps.map(({ column, entered, f, p, lambda }, index): Cell[] => [
    index + 1,
    entered ? title(column) : '',
    entered ? '' : title(column),
    f,
    p,
    regresses ? 1 - lambda : lambda,
  ]);
  const chosenBy = message(
    `classical.method.${method === 'forward' || (method === 'backward' && !crowded) ? method : 'stepwise'}`,
  );
  const isChosen = (stepped || select !== 'none') && !model.projection;
  const used = isChosen ? new Set(kept.map((column) => model.features[column].input)).size : 0;
  const areJoint = kept.map(
    (column) => !model.projection && jointInputs.includes(model.inputs[model.features[column].input].name),
  );
  const joint = kept.filter((_, place) => areJoint[place]).map(title);
  return {
    areJoint,
    jointly: sentenceIf(joint.length > 1, 'modelTerms.joint', { names: joint }),
    afterChoice: (p, sentences) => afterChoice(p, sentences, used, inputs.length),
    titles: kept.map(title),
    keys: kept.map((column) => names[column].key),
    areMarks: kept.map((column) => !model.projection && model.features[column].kind === 'indicator'),
    blocks:
      steps.length > 0
        ? [
            tableBlock(
              'steps',
              'classical.steps',
              ['step', 'entered', 'removed', 'f', 'p', regresses ? 'r2' : 'wilks'],
              stepRows,
              { notes: [message('classical.stepsNote')] },
            ),
          ]
        : [],
    warnings: [
      ...collinear.map(({ column, of }) =>
        message(of.length > 0 ? 'classical.collinear' : absorbed ? 'classical.constantWithin' : 'classical.constant', {
          name: title(column),
          names: of.length > 0 ? of.map(title) : [absorbed],
        }),
      ),
      ...sentenceIf(crowded, 'classical.tooFewToEnter'),
      ...sentenceIf(kept.length === 0 && !absorbed, 'classical.noTerms'),
    ],
    methods: [
      ...sentenceIf(stepped, regresses ? 'classical.byF' : 'classical.byWilks', {
        method: chosenBy,
        pEnter: String(pEnter),
        pRemove: String(pRemove),
        count: kept.length,
      }),
      ...sentenceIf(crowded, 'classical.raisedBar'),
      ...sentenceIf(collinear.length > 0, 'classical.collinearLeftOut', {
        names: collinear.map(({ column }) => title(column)),
      }),
    ],
  };
}

export const signSentence = (term: Text, b: number, p: number): Message =>
  message(b > 0 ? 'modelTerms.positive' : 'modelTerms.negative', { term, p: pText(p) });

interface Effect {
  term: Text;
  p: number;
  isJoint?: boolean;
}

/** Names the terms with no clear effect, and those that could not be tested. */
export function untestedSentences(effects: Effect[], isNet: boolean): Message[] {
  const termsWhere = (test: (effect: Effect) => boolean): Text[] => effects.filter(test).map(({ term }) => term);
  const unclear = termsWhere(({ p, isJoint }) => p >= 0.05 && !isJoint);
  const nearZero = termsWhere(({ p, isJoint = false }) => p >= 0.05 && isJoint);
  const untested = termsWhere(({ p }) => Number.isNaN(p));
  return [
    ...sentenceIf(nearZero.length > 0, 'modelTerms.unclear', { names: nearZero }),
    ...sentenceIf(unclear.length > 0, isNet ? 'inference.netUnclear' : 'classical.unclear', { names: unclear }),
    ...sentenceIf(untested.length > 0, isNet ? 'inference.netUntested' : 'inference.untested', { names: untested }),
  ];
}

export function byTerm(prefix: string, keys: string[], values: ArrayLike<number>): Record<string, number> {
  return Object.fromEntries(keys.map((key, place) => [`${key}.${prefix}`, values[place]]));
}

export const orBlank = (value: number): Cell => (Number.isNaN(value) ? '' : value);

/** The constant is first, as in SPSS, though it is last in the coefficients. */
export function constantFirst<T>(values: T[]): T[] {
  return [values.at(-1)!, ...values.slice(0, -1)];
}

export function equationLine(left: string, coefficients: number[], terms: Text[]): string {
  const shown = (value: number): string => String(Number(Math.abs(value).toPrecision(6)));
  const constant = coefficients.at(-1)!;
  const parts = terms.map(
    (term, place) => ` ${coefficients[place] < 0 ? '−' : '+'} ${shown(coefficients[place])} × ${translate(term, 'en')}`,
  );
  return `${left} = ${constant < 0 ? '−' : ''}${shown(constant)}${parts.join('')}`;
}

export const classLabels = (model: Model): string[] => categoryLabels(model.targets[0] as ClassTarget);

/** How the model classes the very cases that it was fitted to, which is the table that SPSS prints. */
export function fittedClassification({ model, evaluation }: LearnerFindings<unknown>): TableBlock {
  const labels = classLabels(model);
  const { observed, classes, weights } = evaluation.subsets.train!;
  const counts = confusionOf(observed.values, classes, labels.length, weights);
  const predicted = labels.map((label) => ({ label, group: message('classical.predicted') }));
  return tableBlock(
    'classification',
    'classical.classification',
    [message('classical.observed'), ...predicted, 'accuracy'],
    [
      ...counts.map((line, own): Cell[] => [labels[own], ...line, line[own] / sum(line)]),
      [message('stat.total'), ...labels.map(() => ''), sum(counts.map((line, own) => line[own])) / sum(counts.flat())],
    ],
    { notes: [message('classical.classificationNote')] },
  );
}
