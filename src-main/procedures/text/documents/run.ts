import { STOP_WORDS } from '@main/core/text/stop-words';
import { normalForm, type Reading } from '@main/core/text/terms';
import type { TopTerm } from '@main/core/text/top-terms';
import { categoryField } from '@main/modelling/field';
import type { ProcessDetails } from '@main/modelling/learners/process';
import { learnerOf, type LearnerId, type SettingsOf } from '@main/modelling/learners/registry';
import { categoryLabels, readingSchema, type ClassTarget } from '@main/modelling/model';
import { chooseTerms } from '@main/modelling/preprocessing/term-features';
import { judgedNote } from '@main/modelling/report/findings';
import { classScores, confusionOf } from '@main/modelling/scoring/class-scores';
import type { Study } from '@main/modelling/study';
import { mean } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { TableBlock } from '@shared/output/blocks';
import type { OptionsOf } from '@shared/procedures/declaration';
import { NO_REDUCTION } from '@shared/procedures/modelling-options';
import type { documents } from '@shared/procedures/text/documents/declaration';
import { columnNamed, type Table } from '@shared/table/table';
import { finalSettings, settingsOf } from '../../common/final-settings';
import { runLearner, type LearnerFindings, type OwnParts } from '../../common/run-learner';
import { inPercent, keyedTable, measuresOf, percentText } from '../../common/tables';
import { processParts } from '../../learners/process/run';
import type { Procedure } from '../../procedure';

/** By default, the classes have this many terms between them. */
const USUAL_TERMS = 1500;
const SHOWN = { terms: 15, mistakes: 15, characters: 80 };

type Options = OptionsOf<typeof documents>;
type Findings = LearnerFindings<unknown>;

/** A line with commas is split at them, so that an entry may be a phrase. Any other is split at spaces. */
function entriesOf(line: string): string[] {
  return line
    .split(/[,、=\t]/.test(line) ? /[,、=\t]/ : /\s/)
    .map((entry) => entry.trim())
    .filter(Boolean);
}

function readingOf({ commonStopWords, stopWords, synonyms, wordPairs, characters }: Options): Reading {
  const listsIn = (text: string): string[][] => normalForm(text).split(/[\n;]/).map(entriesOf);
  const { data } = readingSchema.safeParse({
    stopWords: [...new Set([...(commonStopWords ? STOP_WORDS : []), ...listsIn(stopWords).flat()])],
    synonyms: listsIn(synonyms).filter((group) => group.length > 1),
    wordPairs,
    characters,
  });
  if (!data) throw new UserError('documents.longLists');
  return data;
}

function wordSentences({ stopWords, synonyms }: Reading, removesCommon: boolean): Message[] {
  const common = new Set(removesCommon ? STOP_WORDS : []);
  const typed = stopWords.filter((word) => !common.has(word));
  return [
    message('documents.segmented'),
    ...sentenceIf(removesCommon, 'documents.commonRemoved', { count: common.size }),
    ...sentenceIf(typed.length > 0, 'documents.typedRemoved', { words: typed }),
    ...sentenceIf(stopWords.length === 0, 'documents.noneRemoved'),
    ...sentenceIf(synonyms.length > 0, 'documents.merged', { groups: synonyms.map((group) => group.join(' = ')) }),
  ];
}

const classNames = ({ model }: Findings): string[] => categoryLabels(model.targets[0] as ClassTarget);

function precisionAndRecall(findings: Findings): Required<Pick<OwnParts, 'leading' | 'measures' | 'reading'>> {
  const { model: outcomes, repeats } = findings.evaluation;
  const names = classNames(findings);
  const confusion = confusionOf(outcomes.observed.values, outcomes.classes, names.length);
  const classes = names
    .map((name, at) => ({ name, ...classScores(confusion, at) }))
    .filter(({ count }) => count > 0)
    // A class that is never predicted has no precision, and must not raise the average by dropping out of it.
    .map(({ name, count, ppv, sensitivity, f1 }) => ({
      name,
      count: count / repeats,
      precision: ppv || 0,
      recall: sensitivity,
      f1,
    }));
  const [precision, recall, f1] = (['precision', 'recall', 'f1'] as const).map((figure) =>
    mean(classes.map((own) => own[figure])),
  );
  const weakest = classes.reduce((worst, own) => (own.f1 < worst.f1 ? own : worst));
  const columns = {
    name: 'class',
    count: 'n',
    precision: inPercent(message('documents.precision')),
    recall: inPercent(message('documents.recall')),
    f1: inPercent(message('documents.f1')),
  } as const;
  const rows = [...classes, { name: message('documents.average'), count: '', precision, recall, f1 }];
  const notes = [judgedNote(findings), message('documents.ratesNote')];
  return {
    leading: [keyedTable('precision-recall', 'documents.byClass', columns, rows, { notes })],
    measures: {
      ...measuresOf(classes.map((own) => [own.name, own])),
      macroPrecision: precision,
      macroRecall: recall,
      macroF1: f1,
    },
    reading: [
      message('documents.macro', {
        precision: percentText(precision),
        recall: percentText(recall),
        f1: percentText(f1),
      }),
      ...sentenceIf(
        classes.some((own) => own.f1 > weakest.f1),
        'documents.weakest',
        {
          name: weakest.name,
          precision: percentText(weakest.precision),
          recall: percentText(weakest.recall),
        },
      ),
    ],
  };
}

/** Drops each term that is part of a longer one nearly as strong. The terms come strongest first. */
function wholeTerms(terms: TopTerm[]): string[] {
  const strongest = terms.slice(0, 10 * SHOWN.terms).map(({ term, chiSquare }) => ({
    text: term.replace(/(?<=\p{Script=Han}) (?=\p{Script=Han})/u, ''),
    chiSquare,
  }));
  const isPart = ({ text, chiSquare }: (typeof strongest)[number]): boolean =>
    strongest.some((other) => other.text !== text && other.text.includes(text) && other.chiSquare > 0.7 * chiSquare);
  return [...new Set(strongest.filter((term) => !isPart(term)).map(({ text }) => text))];
}

function termsTable(findings: Findings): TableBlock {
  const { frame, final } = findings.study;
  const chosen = frame.inputs.map((field) => chooseTerms(frame, field, final.split.train));
  const rows = classNames(findings).map((name, owner) => {
    const terms = chosen.flatMap((byClass) => byClass[owner]).sort((a, b) => b.chiSquare - a.chiSquare);
    return {
      name,
      count: terms.length,
      strongest: message('findings.list', { items: wholeTerms(terms).slice(0, SHOWN.terms) }),
    };
  });
  return keyedTable(
    'terms',
    'documents.terms',
    { name: 'class', count: message('documents.kept'), strongest: message('documents.strongest') },
    rows,
  );
}

/** The most confident errors, which often turn out to be wrong labels. */
function mistakesTable(findings: Findings, sourceRows: Int32Array): TableBlock[] {
  const { rows, observed, predicted, classes } = findings.evaluation.model;
  const [{ categories, values }] = findings.study.frame.inputs;
  const names = classNames(findings);
  const confidence = (at: number): number => predicted.values[classes[at] * predicted.rows + at];
  const wrong = [...rows.keys()]
    .filter((at) => classes[at] !== observed.values[at])
    .sort((a, b) => confidence(b) - confidence(a));
  const lines = [...Map.groupBy(wrong, (at) => rows[at])].slice(0, SHOWN.mistakes).map(([row, [at]]) => {
    const text = Array.from(categories![values[row]].slice(0, 4 * SHOWN.characters).replace(/\s+/g, ' '));
    const start = text.slice(0, SHOWN.characters).join('') + (text.length > SHOWN.characters ? '…' : '');
    return {
      row: sourceRows[row] + 1,
      observed: names[observed.values[at]],
      predicted: names[classes[at]],
      chance: confidence(at),
      start,
    };
  });
  const columns = {
    row: 'row',
    observed: message('findings.observed'),
    predicted: message('findings.predicted'),
    chance: inPercent(message('documents.chance')),
    start: message('documents.inputs'),
  } as const;
  return lines.length > 0
    ? [keyedTable('mistakes', 'documents.mistakes', columns, lines, { notes: [judgedNote(findings)] })]
    : [];
}

function usualTopTerms(table: Table, { target, inputs }: Options): number {
  const classCount = categoryField(columnNamed(table, target[0])).categories!.length;
  return Math.max(10, Math.round(USUAL_TERMS / Math.max(2, classCount) / inputs.length));
}

export const run: Procedure<typeof documents> = (table, options, context) => {
  const { learner, hidden, basis, minCount, wordPairs, characters } = options;
  const topTerms = options.topTerms ?? usualTopTerms(table, options);
  const text = { reading: readingOf(options), termChoice: { minCount, topTerms } };
  const fixed = { task: 'classification', scaling: 'none', targetTransform: 'none', case: null } as const;
  const shared = { ...NO_REDUCTION, ...options, ...fixed, explain: [], mapInputs: [], text };
  const settings = learner === 'process' ? { hidden, basis } : learnerOf(learner).defaults;

  async function present(findings: Findings): Promise<OwnParts> {
    const { features } = findings.model;
    const rates = precisionAndRecall(findings);
    const nameOf = (column: number): string =>
      'owner' in features[column] ? classNames(findings)[features[column].owner] : '';
    const process =
      learner === 'process' ? await processParts(table, findings.study as Study<ProcessDetails>, nameOf, context) : {};
    return {
      leading: [...rates.leading, ...(process.leading ?? [])],
      explanations: [
        termsTable(findings),
        ...mistakesTable(findings, context.sourceRows),
        ...(process.explanations ?? []),
      ],
      measures: { terms: features.length, ...rates.measures, ...process.measures },
      methods: [
        ...wordSentences(text.reading, options.commonStopWords),
        ...sentenceIf(wordPairs, 'documents.paired'),
        ...sentenceIf(
          characters && features.some((feature) => 'term' in feature && /\p{Script=Han}/u.test(feature.term)),
          'documents.spelt',
        ),
        message('documents.selected', { minCount, topTerms, count: features.length }),
        ...sentenceIf(learner === 'linear', 'documents.ridge'),
        ...finalSettings([settingsOf(learner, findings.study.final.chosen.details)]),
        ...(process.methods ?? []),
      ],
      reading: [...rates.reading, ...(process.reading ?? [])],
    };
  }
  return runLearner<LearnerId>(learner, table, shared, context, () => ({
    candidates: [settings as SettingsOf<LearnerId>],
    isLinear: learner === 'linear',
    present,
  }));
};
