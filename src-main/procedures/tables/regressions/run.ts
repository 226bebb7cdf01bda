import { defaultsOf } from '@main/modelling/learners/learner';
import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message, type MessageValues, type Text } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import type { Cell, TableBlock } from '@shared/output/blocks';
import type { Estimates, Term } from '@shared/output/records';
import { regressions } from '@shared/procedures/tables/regressions/declaration';
import type { Procedure } from '../../procedure';
import { checkSize, finish, type Draft } from '../finish';
import { labelsIn, listIn, recordsOf } from '../sources';
import { modelLines, STAR_LEVELS, termLines, type Model, type Options } from './lines';

const variableOf = ({ level, title }: Term): Text => level?.of ?? title;
/** By its name or its label. */
const isCalled = (term: Term, name: string): boolean =>
  variableOf(term) === name || term.key === name || term.key.startsWith(`${name}=`);

function modelsOf(records: Estimates[], options: Options): { models: Model[]; controls: Term[] } {
  const names = listIn(options.controls).filter(Boolean);
  const all = records.flatMap(({ equations }) => equations.flatMap(({ terms }) => terms));
  const stray = names.find((name) => !all.some((term) => isCalled(term, name)));
  if (stray !== undefined) throw new UserError('regressions.noSuchControl', { name: stray });
  const isControl = (term: Term): boolean => names.some((name) => isCalled(term, name));
  const labels = labelsIn(options.labels, records.length);
  const models = records.flatMap(({ equations, ...record }, at) =>
    equations.map(({ outcome, contrast, terms, sample }) => ({
      ...record,
      outcome: contrast ? message('regressions.versus', { outcome, ...contrast }) : outcome,
      heading:
        labels[at] && equations.length > 1
          ? message('regressions.versus', { outcome: labels[at], ...contrast })
          : labels[at],
      ...sample,
      isOfClasses: contrast !== undefined,
      terms: terms.filter((term) => !isControl(term)),
      hasControls: terms.some(isControl),
      hasRatios: options.ratios && ['logit', 'ordinal', 'cox', 'weibull'].includes(record.kind),
    })),
  );
  return { models: models.map((model, at) => ({ ...model, number: `(${at + 1})` })), controls: all.filter(isControl) };
}

/** Each sentence once, with the models that it is about unless it is about all. */
function notesOn(models: Model[], about: (model: Model) => Message[]): Message[] {
  const said = models.flatMap((model) => about(model).map((text) => ({ text, number: model.number })));
  return [...Map.groupBy(said, ({ text }) => translate(text, 'en')).values()].map((own) =>
    own.length === models.length
      ? own[0].text
      : message('regressions.note.of', { models: own.map(({ number }) => number), text: own[0].text }),
  );
}

/** One note for all the models, unless they compare a variable's categories with different ones. */
function referenceNotes(models: Model[]): Message[] {
  const levelsIn = (terms: Term[]): Map<string, NonNullable<Term['level']>> =>
    new Map(terms.flatMap(({ level, title }) => (level && title !== level.of ? [[JSON.stringify(level), level]] : [])));
  const noteOn = (terms: Term[]): Message[] => {
    const references = Array.from(levelsIn(terms).values(), ({ of, reference }) =>
      message('writeUp.named', { name: of, figure: reference }),
    );
    return sentenceIf(references.length > 0, 'classical.references', { references });
  };
  const all = models.flatMap(({ terms }) => terms);
  const variables = Array.from(levelsIn(all).values(), ({ of }) => of);
  return new Set(variables).size === variables.length ? noteOn(all) : notesOn(models, ({ terms }) => noteOn(terms));
}

/** Models that are alike share a sentence. */
function modelSentences(models: Model[]): Message[] {
  const described = ({ kind, outcome, errors, clusters }: Model): MessageValues => ({
    kind: message(`regressions.kind.${kind}`),
    outcome,
    errors: message(`regressions.methods.${errors}`, { names: clusters?.names ?? [] }),
  });
  return Array.from(Map.groupBy(models, (model) => JSON.stringify(described(model))).values(), (alike) =>
    message(alike.length > 1 ? 'regressions.methods.models' : 'regressions.methods.model', {
      ...described(alike[0]),
      model: message('regressions.model', { label: alike[0].number }),
      numbers: alike.map(({ number }) => number),
    }),
  );
}

/** `footer` has further rows about the models, each a label and a cell for each model. */
function sideBySide(records: Estimates[], options: Options, footer: Cell[][] = []): Draft & { methods: Message[] } {
  const { models, controls } = modelsOf(records, options);
  const [one, two, three] = STAR_LEVELS[options.stars].map(String);
  const names = [...Map.groupBy(controls.map(variableOf), (name) => translate(name, 'en')).values()].map(
    ([name]) => name,
  );
  const notes = [
    message(`regressions.note.${options.beneath}`),
    ...sentenceIf(options.stars !== 'none', 'regressions.note.stars', { one, two, three }),
    ...sentenceIf(names.length > 0, 'regressions.note.controls', { names }),
    ...notesOn(models, ({ hasRatios }) => sentenceIf(hasRatios, 'regressions.note.ratios')),
    ...notesOn(models, ({ net }) => (net ? [message(`inference.net.${net}`)] : [])),
    ...notesOn(models, ({ kind, isOfClasses }) =>
      sentenceIf(isOfClasses && kind === 'linear', 'regressions.note.probability'),
    ),
    ...notesOn(models, ({ isChosen = false }) => sentenceIf(isChosen, 'regressions.note.chosen')),
  ];
  const columns = [
    { label: message('stat.variable') },
    ...models.map(({ number, heading, outcome }) => ({ group: heading ?? outcome, label: number })),
  ];
  const rows = [...termLines(models, options), ...modelLines(models, options), ...footer];
  return {
    title: message('regressions.title'),
    columns,
    rows,
    notes: [...notes, ...referenceNotes(models)],
    methods: [...modelSentences(models), ...notes],
  };
}

/** The same table, for a procedure that fits several models itself. */
export function modelsTable(
  estimates: Estimates,
  title: Text,
  given: Partial<Options> = {},
  footer?: Cell[][],
): TableBlock {
  const options = { ...defaultsOf(regressions.options), ...given };
  const { columns, rows, notes } = sideBySide([estimates], options, footer);
  checkSize(rows.length, columns.length);
  return { type: 'table', id: 'table', title, columns, rows, notes };
}

export const run: Procedure<typeof regressions> = (_table, options, { results, language }) => {
  const { methods, ...draft } = sideBySide(recordsOf(results, 'estimates'), options);
  return { ...finish(draft, options, language), measures: { models: draft.columns.length - 1 }, methods, reading: [] };
};
