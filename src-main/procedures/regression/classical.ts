import type { Terms } from '@main/core/statistics/terms';
import { categoryOf } from '@main/modelling/feature-names';
import { distinctCount } from '@main/modelling/field';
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
import { keyedTable, titleOf } from '../common/tables';

const MOST_REFERENCES = 3;

export type FindingsOf<Id extends LearnerId> = LearnerFindings<DetailsOf<Id>>;

/** A column that has a coefficient. */
export interface Term {
  title: Text;
  /** The variable behind it, and that variable's unit. */
  input: number;
  unit: string;
  /** If it marks a category: its variable, itself, and the categories that have no coefficient. */
  category?: { variable: string; level: string; reference: Text[] };
  /** It shares a variable with another, and so cannot change alone. */
  isJoint: boolean;
}

export interface TermReport {
  /** For the kept columns: what each is, what tables call it, and what measures do. */
  kept: Term[];
  titles: Text[];
  keys: string[];
  /** For the table of coefficients: each variable's reference category. */
  notes: Message[];
  blocks: Block[];
  warnings: Message[];
  methods: Message[];
  /** Sentences about the tests, as far as they hold after the inputs were chosen by them. `p` is the model's. */
  afterChoice(p: number, sentences: Message[]): Message[];
  /** The data chose among the inputs. */
  isChosen: boolean;
}

/** Bonferroni's bound over all the ways of picking so many inputs. */
function afterChoice(p: number, sentences: Message[], count: number, candidates: number): Message[] {
  if (count === 0 || count >= candidates || !(p < 0.05)) return sentences;
  let bound = p;
  for (let picked = 0; picked < count; picked++) bound *= (candidates - picked) / (picked + 1);
  const values = { count, candidates, p: bound < 0.05 ? 'p < 0.05' : 'p ≥ 0.05' };
  return bound < 0.05
    ? [...sentences, message('classical.choiceHolds', values)]
    : [message('classical.choiceMayBeChance', values)];
}

function termsOf(
  { model, study: { frame } }: LearnerFindings<unknown>,
  kept: number[],
  titles: Text[],
  jointInputs: string[],
): Term[] {
  if (model.projection) return titles.map((title, input) => ({ title, input, unit: '', isJoint: false }));
  const markedBy = Map.groupBy(kept, (column) => model.features[column].input);
  return kept.map((column, place) => {
    const { kind, input } = model.features[column];
    const variable = model.inputs[input];
    const term = {
      title: titles[place],
      input,
      unit: kind === 'value' ? variable.unit : '',
      isJoint: jointInputs.includes(variable.name),
    };
    const isFlag =
      kind === 'value' &&
      variable.kind === 'number' &&
      variable.max - variable.min === 1 &&
      distinctCount(frame.inputs[input], frame.rows, 3) === 2;
    if (isFlag)
      return {
        ...term,
        category: { variable: titleOf(variable), level: String(variable.max), reference: [String(variable.min)] },
      };
    if (kind !== 'indicator' || variable.kind !== 'category') return term;
    const marked = new Set(markedBy.get(input)!.map((own) => categoryOf(model, own)));
    const rest = categoryLabels(variable).filter((label) => !marked.has(label));
    const reference = rest.length > MOST_REFERENCES ? [message('classical.otherLevels')] : rest;
    return { ...term, category: { variable: titleOf(variable), level: categoryOf(model, column), reference } };
  });
}

/** Which inputs were fitted, and why the others were not. */
export function reportTerms(
  findings: LearnerFindings<unknown>,
  { kept, collinear, steps, crowded }: Terms,
  {
    method,
    pEnter,
    pRemove,
    select,
    tolerance,
    inputs,
    jointInputs = [],
  }: ClassicalOptions & { method: string; jointInputs?: string[] },
  absorbed = '',
): TermReport {
  const { model } = findings;
  const names = columnNames(model);
  const title = (column: number): Text => names[column].title;
  const regresses = model.task === 'regression';
  const stepped = crowded || (method !== 'enter' && method !== 'fisher');
  const stepRows = steps.map(({ column, entered, f, p, lambda }, index) => ({
    step: index + 1,
    entered: entered ? title(column) : '',
    removed: entered ? '' : title(column),
    f,
    p,
    fit: regresses ? 1 - lambda : lambda,
  }));
  const chosenBy = message(
    `classical.method.${method === 'forward' || (method === 'backward' && !crowded) ? method : 'stepwise'}`,
  );
  const isChosen = (stepped || select !== 'none') && !model.projection;
  const used = isChosen ? new Set(kept.map((column) => model.features[column].input)).size : 0;
  const terms = termsOf(findings, kept, kept.map(title), jointInputs);
  const references = [
    ...new Map(terms.flatMap(({ input, category }) => (category ? [[input, category]] : []))).values(),
  ].map(({ variable, reference }) => message('writeUp.named', { name: variable, figure: reference }));
  return {
    kept: terms,
    isChosen,
    notes: sentenceIf(references.length > 0, 'classical.references', { references }),
    afterChoice: (p, sentences) => afterChoice(p, sentences, used, inputs.length),
    titles: kept.map(title),
    keys: kept.map((column) => names[column].key),
    blocks:
      steps.length > 0
        ? [
            keyedTable(
              'steps',
              'classical.steps',
              { step: 'step', entered: 'entered', removed: 'removed', f: 'f', p: 'p', fit: regresses ? 'r2' : 'wilks' },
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
      ...sentenceIf(references.length > 0, 'classical.references', { references }),
      ...sentenceIf(stepped, regresses ? 'classical.byF' : 'classical.byWilks', {
        method: chosenBy,
        pEnter: String(pEnter),
        pRemove: String(pRemove),
        count: kept.length,
      }),
      ...sentenceIf(crowded, 'classical.raisedBar'),
      ...sentenceIf(tolerance > 0, 'classical.leastTolerance', { tolerance: String(tolerance) }),
      ...sentenceIf(collinear.length > 0, 'classical.collinearLeftOut', {
        names: collinear.map(({ column }) => title(column)),
      }),
    ],
  };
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
  const bracketed = (term: string): string => (/[=+−]/.test(term) ? `(${term})` : term);
  const constant = coefficients.at(-1)!;
  const parts = terms.map(
    (term, place) =>
      ` ${coefficients[place] < 0 ? '−' : '+'} ${shown(coefficients[place])} × ${bracketed(translate(term, 'en'))}`,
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
  const accuracy = sum(counts.map((line, own) => line[own])) / sum(counts.flat());
  return keyedTable(
    'classification',
    'classical.classification',
    { observed: message('classical.observed'), predicted, accuracy: 'accuracy' },
    [
      ...counts.map((line, own) => ({ observed: labels[own], predicted: line, accuracy: line[own] / sum(line) })),
      { observed: message('stat.total'), predicted: labels.map(() => ''), accuracy },
    ],
    { notes: [message('classical.classificationNote')] },
  );
}
