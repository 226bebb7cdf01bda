// The result of a proportional-odds model, laid out as SPSS's PLUM does.
import type { Field } from '@main/modelling/field';
import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { logistic } from '@shared/procedures/regression/logistic/declaration';
import { impliedPlaces } from '@shared/table/category-order';
import type { OwnParts } from '../../common/run-learner';
import { keyedTable, labelled, measuresOf, pText, titleOf, under } from '../../common/tables';
import { listIn } from '../../tables/sources';
import {
  classLabels,
  fittedClassification,
  orBlank,
  reportTerms,
  type FindingsOf,
  type TermReport,
} from '../classical';
import { contrastOf, effectSentences, type Effect } from '../effects';
import { estimatesOf } from '../estimates';
import { errorSentences, trendParts } from '../inference';
import { limitsOf, netMeasures, netTable, testText } from '../net-report';
import { modelSentences, oddsOf, summaryTable, testsTable } from './fit-report';
import { ordinalFigures, type OrdinalFigures } from './ordinal-figures';

const MOST_CLASSES = 20;

/** The classes from lowest to highest: as the user lists them, or by their codes, or by the meaning of their words. */
export function rankingOf({ name, categories = [], labels = categories, coded }: Field, order: string): number[] {
  if (categories.length > MOST_CLASSES)
    throw new UserError('ordinal.tooMany', { name, count: categories.length, max: MOST_CLASSES });
  const listed = listIn(order).filter(Boolean);
  if (listed.length === 0 && (coded || categories.length < 3 || impliedPlaces(categories)))
    return [...categories.keys()];
  const places = listed
    .map((text) => (labels.includes(text) ? labels : categories).indexOf(text))
    .filter((place) => place >= 0);
  if (places.length !== categories.length || new Set(places).size < places.length)
    throw new UserError('ordinal.needsOrder', { name, labels });
  return places;
}

function estimatesTable(
  { slopes, thresholds, net, errors, setting }: OrdinalFigures,
  terms: TermReport,
  labels: string[],
  name: string,
): Block {
  const rowOf = (own: (typeof slopes)[number], isSlope: boolean) => ({
    b: orBlank(own.b),
    se: orBlank(own.se),
    wald: orBlank(own.t ** 2),
    df: orBlank(own.df),
    p: orBlank(own.p),
    oddsRatio: isSlope && !own.isInfinite ? Math.exp(own.b) : '',
    limits: Object.values(limitsOf(own)).map((limit) => (isSlope ? orBlank(Math.exp(limit)) : '')),
  });
  return keyedTable(
    'coefficients',
    'classical.coefficients',
    {
      part: labelled(''),
      term: 'variable',
      b: 'b',
      se: !net && 'se',
      wald: !net && 'wald',
      df: !net && errors !== 'classical' && message('logistic.denominator'),
      p: !net && 'p',
      oddsRatio: 'oddsRatio',
      limits: !net && under('logistic.oddsInterval', 'lower', 'upper'),
    },
    [
      ...thresholds.map((own, at) => ({
        part: at ? '' : message('ordinal.threshold'),
        term: `${name} ≤ ${labels[at]}`,
        ...rowOf(own, false),
      })),
      ...slopes.map((own, at) => ({
        part: at ? '' : message('ordinal.location'),
        term: terms.titles[at],
        ...rowOf(own, true),
      })),
    ],
    {
      notes: [
        message('ordinal.note', { name, order: labels.join(' < ') }),
        ...terms.notes,
        ...(net ? [message('inference.seeNet')] : errorSentences(errors, setting)),
        ...sentenceIf(
          [...slopes, ...thresholds].some(({ isInfinite }) => isInfinite),
          'logistic.infiniteNote',
        ),
      ],
    },
  );
}

function parallelSentences({ parallel, isParallelDue }: OrdinalFigures): Message[] {
  if (!parallel) return sentenceIf(isParallelDue, 'ordinal.parallelUntested');
  const test =
    'f' in parallel
      ? testText(parallel)
      : message('ordinal.chiSquare', { chiSquare: parallel.chiSquare, df: parallel.df, p: pText(parallel.p) });
  if (parallel.p >= 0.05) return [message('ordinal.parallelHolds', { test })];
  return [message(parallel.isDoubtful ? 'ordinal.parallelDoubtful' : 'ordinal.parallelFails', { test })];
}

export function presentOrdinal(
  findings: FindingsOf<'logistic'>,
  options: OptionsOf<typeof logistic>,
  jointInputs?: string[],
): OwnParts {
  const { study, model } = findings;
  const { details } = study.final.chosen;
  const { separation, seen } = details;
  const name = titleOf(model.targets[0]);
  if (seen.length < 2) throw new UserError('compareGroups.oneGroup', { name });
  const labels = seen.map((position) => classLabels(model)[position]);
  const terms = reportTerms(findings, details, { ...options, jointInputs });
  const figures = ordinalFigures(findings, options);
  const { slopes, thresholds, net, setting, errors, fit, likelihoodRatio, instead, parallel } = figures;
  const trend = trendParts(figures.misleads, net);
  const separators = { names: separation?.columns.map((place) => terms.titles[place]) ?? [] };
  const effects = setting.testable
    .filter((place) => net ?? !slopes[place].isInfinite)
    .map((place) => ({ ...terms.kept[place], ...slopes[place], ...net?.term(place) }));
  const describe = (effect: Effect): Message => {
    const values = { ...contrastOf(effect), name, p: pText(effect.p) };
    return net
      ? message(effect.b > 0 ? 'ordinal.positive' : 'ordinal.negative', {
          ...values,
          term: effect.title,
          size: effect.b,
        })
      : message(effect.category ? 'ordinal.categoryOdds' : 'ordinal.odds', { ...values, ...oddsOf(effect) });
  };
  return {
    leading: [
      ...(net
        ? [
            netTable(
              effects.map((own) => ({ ...own, term: own.title })),
              net,
              [message('ordinal.netScale')],
            ),
          ]
        : []),
      estimatesTable(figures, terms, labels, name),
      testsTable(figures, parallel ? [{ name: message('ordinal.parallel'), chiSquare: '', df: '', ...parallel }] : []),
      summaryTable(fit),
      ...terms.blocks,
      fittedClassification(findings),
    ],
    estimates: estimatesOf(findings, terms, figures, {
      kind: 'ordinal',
      equations: [
        { outcome: name, coefficients: slopes.map((own) => (own.isInfinite ? { ...own, b: NaN } : own)), net },
      ],
      fit: { n: fit.n, pseudoR2: fit.mcFaddenR2, logLikelihood: -fit.minus2LL / 2 },
    }),
    measures: {
      ...measuresOf([
        ...slopes.map(({ b, se, t, p, isInfinite }, place): [string, object] => [
          terms.keys[place],
          {
            b,
            se,
            oddsRatio: isInfinite ? NaN : Math.exp(b),
            ...(net ? netMeasures(net.term(place)) : { wald: t * t, p }),
          },
        ]),
        ...thresholds.map(({ b, se }, place): [string, object] => [`threshold${place + 1}`, { b, se }]),
      ]),
      ...fit,
      ...likelihoodRatio,
      ...(instead && { f: instead.f, df1: instead.df1, df2: instead.df2, p: instead.p }),
      ...(parallel && { parallelP: parallel.p }),
      ...(parallel && 'chiSquare' in parallel && { parallelChiSquare: parallel.chiSquare }),
      netOfTrend: Number(Boolean(net)),
      separated: Number(separation !== undefined),
    },
    warnings: [
      ...terms.warnings,
      ...trend.warnings,
      ...(separation
        ? [message(separation.complete ? 'logistic.separation' : 'logistic.partlyInfinite', separators)]
        : []),
    ],
    methods: [
      message('ordinal.methods', { order: labels.join(' < ') }),
      ...terms.methods,
      ...(separation ? [message(separation.complete ? 'logistic.penalised' : 'logistic.atLimit')] : []),
      ...errorSentences(errors, setting),
      ...sentenceIf(instead?.kind === 'score', 'logistic.byScore'),
      ...(parallel ? [message('f' in parallel ? 'ordinal.methods.wald' : 'ordinal.methods.ratio')] : []),
      ...trend.methods,
      ...sentenceIf(Boolean(net), 'ordinal.methods.net'),
    ],
    reading: terms.afterChoice((instead ?? likelihoodRatio).p, [
      ...modelSentences(figures, name),
      ...parallelSentences(figures),
      ...effectSentences(
        effects.map((own) => [own]),
        Boolean(net),
        describe,
      ),
      ...sentenceIf(separation !== undefined, 'logistic.separated', separators),
    ]),
  };
}
