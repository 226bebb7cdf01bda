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
import { categoryLabels } from '@main/modelling/model';
import { encode } from '@main/modelling/preprocessing/encode';
import { fitRegression, type Cohort, type SurvivalFit } from '@main/modelling/survival/fit-survival';
import { message, sentenceIf } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import type { Cell } from '@shared/output/blocks';
import { measuresOf, pText, tableBlock, titleOf, under } from '../../common/tables';
import type { Outcome } from '../../procedure';

const SIGNIFICANCE = 0.05;
const MOST_NAMED = 5;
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

export function coefficientPart(cohort: Cohort, rows: Int32Array, { model, regression }: SurvivalFit): Part {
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
  const terms = featureNames(model).map((name, at) => {
    const { scale } = model.features[at];
    const figures = runaway.includes(at)
      ? { ...waldFigures(weights[at] * Infinity, NaN), p: chiSquareUpper(ratioTests.get(at) ?? NaN, 1) }
      : waldFigures(Number.isNaN(errors[at]) ? NaN : weights[at] / scale, errors[at] / scale, degrees?.[at]);
    return { name, figures };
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
  const references = model.inputs.flatMap((input) =>
    input.kind === 'category' ? [`${input.name} = ${categoryLabels(input)[0]}`] : [],
  );
  const clear = terms
    .filter(({ figures }) => figures.p < SIGNIFICANCE && Number.isFinite(figures.b))
    .sort((a, b) => a.figures.p - b.figures.p);
  return {
    blocks: [
      tableBlock(
        'coefficients',
        message('survival.coefficients', { method: message(`survival.method.${model.method}`) }),
        [
          'variable',
          'b',
          'se',
          degrees ? 't' : 'z',
          'p',
          message('survival.hazardRatio'),
          ...under('stat.interval', 'lower', 'upper'),
        ],
        terms.map(({ name, figures }) => [name, ...Object.values(figures).map(cellOf)]),
        {
          notes: [
            message('survival.ratioNote'),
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
      tableBlock(
        'fit',
        'survival.fit',
        [
          'logLikelihood',
          'aic',
          ...under(cases.unit ? 'survival.robustScoreTest' : 'survival.ratioTest', 'chiSquare', 'df', 'p'),
        ],
        [Object.values(fit)],
      ),
    ],
    measures: {
      ...measuresOf(terms.map(({ name, figures }) => [translate(name, 'en'), figures])),
      ...fit,
      nullLogLikelihood,
      ...(shape && { shape, intercept }),
    },
    reading: clear
      .slice(0, MOST_NAMED)
      .map(({ name, figures: { hazardRatio, lower95, upper95, p } }) =>
        message('survival.read.ratio', { name, hazardRatio, lower95, upper95, p: pText(p) }),
      ),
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
  const lines = [...tests, global].map(({ chiSquare, df, p }, at) => [names[at], chiSquare, df, p]);
  const fails = global.p < SIGNIFICANCE;
  return {
    blocks: [
      tableBlock('proportional-hazards', 'survival.ph', ['variable', 'chiSquare', 'df', 'p'], lines, {
        notes: [message('survival.phNote')],
      }),
    ],
    measures: {
      phChiSquare: global.chiSquare,
      phP: global.p,
      ...Object.fromEntries(model.inputs.map(({ name }, input) => [`${name}.phP`, tests[input].p])),
    },
    reading: sentenceIf(global.df > 0, fails ? 'survival.read.drifts' : 'survival.read.proportional', {
      p: pText(global.p),
    }),
    warnings: sentenceIf(fails && drifting.length > 0, 'survival.drifting', { names: drifting }),
  };
}
