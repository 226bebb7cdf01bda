import { columnsOf } from '@main/core/algebra/matrix';
import {
  chiSquareUpper,
  NORMAL_975,
  normalTwoSided,
  studentQuantile,
  studentTwoSided,
} from '@main/core/statistics/distributions';
import { countsOf, pickCases } from '@main/core/survival/follow-up';
import { testAllRobustly, testProportionalHazards } from '@main/core/survival/regression';
import { featureNames } from '@main/modelling/feature-names';
import { categoryLabels, type ClassTarget, type Encoding } from '@main/modelling/model';
import { columnNames } from '@main/modelling/preprocessing/column-names';
import { encode } from '@main/modelling/preprocessing/encode';
import { fitRegression, type Cohort, type SurvivalFit } from '@main/modelling/survival/fit-survival';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import type { Cell, NoteBlock } from '@shared/output/blocks';
import type { Estimates } from '@shared/output/records';
import { keyedTable, measuresOf, pText, titleOf, under } from '../../common/tables';
import type { Outcome } from '../../procedure';

const SIGNIFICANCE = 0.05;
const MOST_QUOTED = 8;
const EVENTS_PER_TERM = 10;
/** Each takes a fit of its own. */
const MOST_RATIO_TESTS = 10;

export type Part = Required<Pick<Outcome, 'blocks' | 'measures' | 'reading' | 'warnings'>>;

type Figures = Record<'b' | 'se' | 'z' | 'p' | 'hazardRatio' | 'lower95' | 'upper95', number>;

function waldFigures(b: number, se: number, df?: number): Figures {
  const margin = se * (df === undefined ? NORMAL_975 : studentQuantile(0.975, df));
  const p = df === undefined ? normalTwoSided(b / se) : studentTwoSided(b / se, df);
  return {
    b,
    se,
    z: b / se,
    p,
    hazardRatio: Math.exp(b),
    lower95: Math.exp(b - margin),
    upper95: Math.exp(b + margin),
  };
}

const cellOf = (value: number): Cell => (Math.abs(value) === Infinity ? (value > 0 ? '∞' : '−∞') : value);

interface Term {
  name: Text;
  /** For a category, the one that it is compared with. */
  reference?: string;
  figures: Figures;
}

/** Measures go by names, which scripts can rely on, and not by labels. */
const measureNames = (model: Encoding): string[] =>
  featureNames({ ...model, inputs: model.inputs.map((input) => ({ ...input, label: '' })) }).map((name) =>
    translate(name, 'en'),
  );

const isSignificant = ({ figures }: Term): boolean => figures.p < SIGNIFICANCE;
const namesOf = (terms: Term[]): Text[] => terms.map(({ name }) => name);

function ratioText({ figures: { hazardRatio, lower95, upper95, p } }: Term): Message {
  return message('survival.read.ratio', { hazardRatio, lower95, upper95, p: pText(p) });
}

/** The significant terms from the clearest down, and then the others. */
function effectsReading(terms: Term[], isAdjusted: boolean): Message[] {
  const finite = terms.filter(({ figures }) => Number.isFinite(figures.b));
  const clear = finite.filter(isSignificant).sort((a, b) => a.figures.p - b.figures.p);
  const unclear = finite.filter((term) => !isSignificant(term));
  const infinite = terms.filter(({ figures }) => Math.abs(figures.b) === Infinity);
  return [
    ...sentenceIf(isAdjusted && finite.length > 0, 'survival.read.adjusted'),
    ...clear.slice(0, MOST_QUOTED).map((term) =>
      message(term.reference === undefined ? 'survival.read.perUnit' : 'survival.read.category', {
        name: term.name,
        reference: term.reference ?? '',
        direction: message(term.figures.b > 0 ? 'survival.read.higher' : 'survival.read.lower'),
        ratio: ratioText(term),
      }),
    ),
    ...sentenceIf(clear.length > MOST_QUOTED, 'survival.read.further', { names: namesOf(clear.slice(MOST_QUOTED)) }),
    ...sentenceIf(unclear.length > 0, 'survival.read.unclear', {
      names:
        unclear.length > MOST_QUOTED
          ? namesOf(unclear)
          : unclear.map((term) => message('survival.read.quoted', { name: term.name, ratio: ratioText(term) })),
    }),
    ...infinite.map(({ name, figures: { p } }) =>
      message(Number.isNaN(p) ? 'survival.read.infinite' : 'survival.read.infiniteTested', { name, p: pText(p) }),
    ),
  ];
}

function effectsNote(terms: Term[], modelP: number): NoteBlock {
  const names = namesOf(terms.filter(isSignificant));
  const finding =
    modelP < SIGNIFICANCE ? (names.length > 0 ? 'some' : 'jointly') : names.length > 0 ? 'doubtful' : 'none';
  return { type: 'note', id: 'verdict', tone: 'plain', text: message(`survival.effects.${finding}`, { names }) };
}

export function coefficientPart(
  cohort: Cohort,
  rows: Int32Array,
  { model, regression }: SurvivalFit,
  unitTitles: string[],
): Part & { note: NoteBlock; methods: Message[]; estimates: Estimates } {
  const { weights, se: errors, df: degrees, runaway, logLikelihood, nullLogLikelihood } = regression!;
  const cases = pickCases(cohort, rows);
  const { events } = countsOf(cases);
  const columns = cases.unit || runaway.length > 0 ? columnsOf(encode(model, cohort.inputs, rows)) : [];
  const hasRatioTests = !cases.unit && runaway.length > 0 && runaway.length <= MOST_RATIO_TESTS;
  const ratioTest = (term: number): number => {
    const without =
      columns.length > 1
        ? fitRegression(model.method, columns.toSpliced(term, 1), cases).logLikelihood
        : nullLogLikelihood;
    return Math.max(0, 2 * (logLikelihood - without));
  };
  const ratioTests = new Map(hasRatioTests ? runaway.map((term) => [term, ratioTest(term)]) : []);
  const terms = featureNames(model).map((name, at): Term => {
    const { scale, kind } = model.features[at];
    const input = model.inputs[model.features[at].input];
    const figures = runaway.includes(at)
      ? { ...waldFigures(weights[at] * Infinity, NaN), p: chiSquareUpper(ratioTests.get(at) ?? NaN, 1) }
      : waldFigures(Number.isNaN(errors[at]) ? NaN : weights[at] / scale, errors[at] / scale, degrees?.[at]);
    const reference =
      input.kind === 'category' && kind === 'indicator' ? `${titleOf(input)} = ${categoryLabels(input)[0]}` : undefined;
    return { name, reference, figures };
  });
  const aliased = terms.filter(({ figures }) => Number.isNaN(figures.b)).map(({ name }) => name);
  const infinite = runaway.map((at) => terms[at].name);
  const df = terms.length - aliased.length;
  const chiSquare = 2 * (logLikelihood - nullLogLikelihood);
  const { shape, shapeSe, constant } = regression!;
  const parameters = df + Number(shape !== undefined) + Number(model.method === 'weibull');
  const fit = {
    logLikelihood,
    aic: 2 * parameters - 2 * logLikelihood,
    ...(cases.unit ? testAllRobustly(columns, cases) : { chiSquare, df, p: chiSquareUpper(chiSquare, df) }),
  };
  const intercept = model.features.reduce(
    (sum, { centre, scale }, at) => sum - (weights[at] * centre) / scale,
    constant ?? NaN,
  );
  const references = [...new Set(terms.flatMap(({ reference }) => reference ?? []))];
  const test = message(cases.unit ? 'survival.read.robustScoreTest' : 'survival.read.ratioTest');
  const keys = measureNames(model);
  return {
    note: effectsNote(terms, fit.p),
    estimates: {
      kind: model.method === 'weibull' ? 'weibull' : 'cox',
      equations: [
        {
          outcome: titleOf(cohort.timeVariable),
          terms: columnNames(model).map((name, at) => {
            const { b, se, z, p } = terms[at].figures;
            const { reference } = terms[at];
            const input = model.inputs[model.features[at].input];
            const level =
              reference === undefined
                ? undefined
                : { of: titleOf(input), reference: [categoryLabels(input as ClassTarget)[0]] };
            return { ...name, level, b: Number.isFinite(b) ? b : NaN, se, t: z, p };
          }),
        },
      ],
      fit: { n: rows.length, events, logLikelihood },
      errors: cases.unit ? 'clustered' : 'classical',
      clusters: cases.unit && { names: unitTitles, count: new Set(cases.unit).size },
      effects: [],
    },
    blocks: [
      keyedTable(
        'coefficients',
        message('survival.coefficients', { method: message(`survival.method.${model.method}`) }),
        {
          name: 'variable',
          b: 'b',
          se: 'se',
          z: degrees ? 't' : 'z',
          p: 'p',
          hazardRatio: message('survival.hazardRatio'),
          interval: under('stat.interval', 'lower', 'upper'),
        },
        terms.map(({ name, figures }) => ({
          name,
          ...figures,
          b: cellOf(figures.b),
          hazardRatio: Number.isFinite(figures.b) ? figures.hazardRatio : null,
          interval: [cellOf(figures.lower95), cellOf(figures.upper95)],
        })),
        {
          notes: [
            ...sentenceIf(
              model.inputs.some(({ kind }) => kind !== 'category'),
              'survival.ratioNote',
            ),
            ...sentenceIf(references.length > 0, 'survival.references', { references }),
            ...Array.from(ratioTests, ([term, own]) =>
              message('survival.ratioTested', { name: terms[term].name, chiSquare: own }),
            ),
            ...sentenceIf(!!degrees, 'survival.robustNote'),
            ...(shape && runaway.length === 0 ? [message('survival.hazardFormula', { shape, intercept })] : []),
            ...(shapeSe ? [message('survival.shapeSe', { se: shapeSe })] : []),
          ],
        },
      ),
      keyedTable(
        'fit',
        'survival.fit',
        {
          logLikelihood: 'logLikelihood',
          aic: 'aic',
          test: under(cases.unit ? 'survival.robustScoreTest' : 'survival.ratioTest', 'chiSquare', 'df', 'p'),
        },
        [{ ...fit, test: [fit.chiSquare, fit.df, fit.p] }],
      ),
    ],
    measures: {
      ...measuresOf(terms.map(({ figures }, at) => [keys[at], figures])),
      ...fit,
      nullLogLikelihood,
      ...(shape && { shape, intercept }),
    },
    methods: [
      ...sentenceIf(references.length > 0, 'survival.methods.references', { references }),
      message('survival.methods.tests', { test }),
      ...sentenceIf(aliased.length > 0, 'survival.methods.aliased', { names: aliased }),
      ...sentenceIf(infinite.length > 0, 'survival.methods.infinite', { names: infinite }),
    ],
    reading: [
      ...sentenceIf(fit.df > 0, fit.p < SIGNIFICANCE ? 'survival.read.model' : 'survival.read.noModel', {
        test,
        chiSquare: fit.chiSquare,
        df: fit.df,
        p: pText(fit.p),
      }),
      ...effectsReading(terms, model.inputs.length > 1),
    ],
    warnings: [
      ...sentenceIf(aliased.length > 0, 'survival.aliased', { names: aliased }),
      ...sentenceIf(infinite.length > 0, 'survival.infinite', { names: infinite }),
      ...sentenceIf(events < EVENTS_PER_TERM * df, 'survival.fewEvents', { events, terms: df }),
    ],
  };
}

export function proportionalityPart(cohort: Cohort, rows: Int32Array, { model, regression }: SurvivalFit): Part {
  const all = [...model.features.keys()].filter((at) => !regression!.runaway.includes(at));
  const sets = model.inputs.map((_, input) => all.filter((at) => model.features[at].input === input));
  const columns = columnsOf(encode(model, cohort.inputs, rows));
  const [global, ...tests] = testProportionalHazards(columns, pickCases(cohort, rows), regression!.weights, [
    all,
    ...sets,
  ]);
  const drifting = model.inputs.filter((_, input) => tests[input].p < SIGNIFICANCE).map(titleOf);
  const names = [...model.inputs.map(titleOf), message('survival.global')];
  const lines = [...tests, global].map((test, at) => ({ name: names[at], ...test }));
  const fails = global.p < SIGNIFICANCE;
  return {
    blocks:
      global.df === 0
        ? []
        : [
            keyedTable(
              'proportional-hazards',
              'survival.ph',
              { name: 'variable', chiSquare: 'chiSquare', df: 'df', p: 'p' },
              lines,
              {
                notes: [message('survival.phNote')],
              },
            ),
          ],
    measures: {
      phChiSquare: global.chiSquare,
      phP: global.p,
      ...Object.fromEntries(model.inputs.map(({ name }, input) => [`${name}.phP`, tests[input].p])),
    },
    reading: [
      ...sentenceIf(global.df > 0, fails ? 'survival.read.drifts' : 'survival.read.proportional', {
        p: pText(global.p),
      }),
      ...sentenceIf(fails && drifting.length > 0, 'survival.read.drifting', { names: drifting }),
    ],
    warnings: sentenceIf(fails && drifting.length > 0, 'survival.drifting', { names: drifting }),
  };
}
