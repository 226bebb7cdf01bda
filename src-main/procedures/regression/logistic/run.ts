import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { logistic } from '@shared/procedures/regression/logistic/declaration';
import type { OwnParts } from '../../common/run-learner';
import { keyedTable, measuresOf, pText, titleOf, under } from '../../common/tables';
import type { Procedure } from '../../procedure';
import {
  constantFirst,
  equationLine,
  fittedClassification,
  orBlank,
  reportTerms,
  type FindingsOf,
  type TermReport,
} from '../classical';
import { contrastOf, effectSentences, type Effect } from '../effects';
import { estimatesOf } from '../estimates';
import { errorSentences, trendParts } from '../inference';
import { limitsOf, netMeasures, netTable } from '../net-report';
import { runClassical } from '../run-classical';
import { logisticFigures, type Contrast, type LogisticFigures } from './figures';
import { modelSentences, oddsOf, summaryTable, testsTable } from './fit-report';
import { presentOrdinal, rankingOf } from './ordinal';

type Link = OptionsOf<typeof logistic>['link'];

/** Net of a trend, the ordinary equation is shown without the tests that would mislead. */
function coefficientTable(
  { contrasts, errors, setting }: LogisticFigures,
  { titles, notes: references }: TermReport,
  link: Link,
): Block {
  const [several, isNet, hasOwnDf] = [contrasts.length > 1, Boolean(contrasts[0]?.net), errors !== 'classical'];
  const shown = link === 'logit' ? Math.exp : (value: number): number => value;
  const rows = contrasts.flatMap(({ label, coefficients }) =>
    constantFirst(
      coefficients.map((own, place) => ({
        label: place === titles.length ? label : '',
        term: titles[place] ?? message('classical.constantTerm'),
        b: orBlank(own.b),
        se: orBlank(own.se),
        wald: orBlank(own.t ** 2),
        df: orBlank(own.df),
        p: orBlank(own.p),
        oddsRatio: own.isInfinite ? '' : orBlank(Math.exp(own.b)),
        limits: Object.values(limitsOf(own)).map(shown).map(orBlank),
      })),
    ),
  );
  const notes = [
    ...contrasts
      .slice(0, 1)
      .map(({ label, reference }) => message(several ? 'logistic.reference' : 'logistic.models', { label, reference })),
    ...references,
    ...(isNet ? [message('inference.seeNet')] : errorSentences(errors, setting)),
    ...sentenceIf(
      contrasts.some(({ coefficients }) => coefficients.some(({ isInfinite }) => isInfinite)),
      'logistic.infiniteNote',
    ),
  ];
  return keyedTable(
    'coefficients',
    'classical.coefficients',
    {
      label: several && 'class',
      term: 'variable',
      b: 'b',
      se: !isNet && 'se',
      wald: !isNet && 'wald',
      df: !isNet && hasOwnDf && message('logistic.denominator'),
      p: !isNet && 'p',
      oddsRatio: link === 'logit' && 'oddsRatio',
      limits: !isNet && under(link === 'logit' ? 'logistic.oddsInterval' : 'stat.interval', 'lower', 'upper'),
    },
    rows,
    { notes },
  );
}

function netTables({ contrasts, setting }: LogisticFigures, titles: Text[]): Block[] {
  if (!contrasts[0]?.net) return [];
  const effects = contrasts.flatMap(({ label, net }) =>
    setting.testable.map((place) => ({
      term: contrasts.length > 1 ? message('logistic.termOf', { label, term: titles[place] }) : titles[place],
      ...net!.term(place),
    })),
  );
  return [netTable(effects, contrasts[0].net, [message('logistic.netScale')])];
}

type ClassEffect = Effect & Pick<Contrast, 'label' | 'reference'>;

function describeEffect(effect: ClassEffect, link: Link, isNet: boolean): Message {
  const { title, category, label, reference, b, p } = effect;
  const values = { ...contrastOf(effect), label, versus: reference, p: pText(p) };
  if (isNet || link === 'probit')
    return message(b > 0 ? 'logistic.positive' : 'logistic.negative', { ...values, term: title, size: b });
  return message(category ? 'logistic.categoryOdds' : 'logistic.odds', { ...values, ...oddsOf(effect) });
}

function effectReading({ contrasts, setting }: LogisticFigures, terms: TermReport, link: Link): Message[] {
  const isNet = Boolean(contrasts[0]?.net);
  const byTerm = setting.testable.map((place) =>
    contrasts
      .map(({ coefficients, net, ...classes }) => ({
        ...terms.kept[place],
        ...classes,
        ...coefficients[place],
        ...net?.term(place),
      }))
      .filter(({ isInfinite }) => isNet || !isInfinite),
  );
  return effectSentences(
    byTerm,
    isNet,
    (effect) => describeEffect(effect, link, isNet),
    ({ title, label }) => (contrasts.length > 1 ? message('logistic.termOf', { label, term: title }) : title),
  );
}

function termMeasures({ coefficients, net }: Contrast, place: number, link: Link): object {
  const { b, se, t, df, p, seObserved, isInfinite } = coefficients[place];
  const shared = { b, se, ...(link === 'logit' ? { oddsRatio: isInfinite ? NaN : Math.exp(b) } : { seObserved }) };
  if (net) return { ...shared, ...(place < coefficients.length - 1 && netMeasures(net.term(place))) };
  return { ...shared, wald: t * t, p, ...(Number.isFinite(df) && { df }) };
}

function present(
  findings: FindingsOf<'logistic'>,
  options: OptionsOf<typeof logistic>,
  jointInputs?: string[],
): OwnParts {
  const { study, model } = findings;
  const { details } = study.final.chosen;
  const { separation } = details;
  const { link } = options;
  const terms = reportTerms(findings, details, { ...options, jointInputs });
  const figures = logisticFigures(findings, options);
  const { contrasts, fit, likelihoodRatio, instead, calibration, errors, setting } = figures;
  const trend = trendParts(figures.misleads, contrasts[0]?.net);
  const left = ({ label, reference }: Contrast): string =>
    link === 'logit' ? `ln(P(${label}) / P(${reference}))` : `probit(P(${label}))`;
  const separators = { names: separation?.columns.map((place) => terms.titles[place]) ?? [] };
  return {
    leading: [
      ...netTables(figures, terms.titles),
      coefficientTable(figures, terms, link),
      testsTable(
        figures,
        calibration && calibration.df > 0 ? [{ name: message('logistic.hosmer'), ...calibration }] : [],
      ),
      summaryTable(fit),
      ...terms.blocks,
      {
        type: 'equation',
        id: 'equation',
        title: message('classical.equation'),
        lines: contrasts.map((contrast) =>
          equationLine(
            left(contrast),
            contrast.coefficients.map(({ b }) => b),
            terms.titles,
          ),
        ),
      },
      fittedClassification(findings),
    ],
    estimates: estimatesOf(findings, terms, figures, {
      kind: link,
      equations: contrasts.map(({ label, reference, coefficients, net }) => ({
        outcome: titleOf(model.targets[0]),
        contrast: { label, reference },
        coefficients: coefficients.map((own) => (own.isInfinite ? { ...own, b: NaN } : own)),
        net,
      })),
      fit: { n: fit.n, pseudoR2: fit.mcFaddenR2, logLikelihood: -fit.minus2LL / 2 },
    }),
    measures: {
      ...measuresOf(
        contrasts.flatMap((contrast) =>
          contrast.coefficients.map((_, place): [string, object] => [
            (contrasts.length > 1 ? `${contrast.label}.` : '') + (terms.keys[place] ?? 'intercept'),
            termMeasures(contrast, place, link),
          ]),
        ),
      ),
      ...fit,
      ...likelihoodRatio,
      ...(instead && { f: instead.f, df1: instead.df1, df2: instead.df2, p: instead.p }),
      netOfTrend: Number(instead?.kind === 'net'),
      ...(typeof errors === 'object' && { clusters: errors.count }),
      separated: Number(separation !== undefined),
      ...(calibration && { hosmerLemeshow: calibration.chiSquare, hosmerLemeshowP: calibration.p }),
    },
    warnings: [
      ...terms.warnings,
      ...trend.warnings,
      ...(separation
        ? [message(separation.complete ? 'logistic.separation' : 'logistic.partlyInfinite', separators)]
        : []),
    ],
    methods: [
      ...contrasts
        .slice(0, 1)
        .map(({ label, reference }) =>
          message(contrasts.length > 1 ? 'logistic.multinomial' : `logistic.how.${link}`, { label, reference }),
        ),
      ...terms.methods,
      ...(separation ? [message(separation.complete ? 'logistic.penalised' : 'logistic.atLimit')] : []),
      ...errorSentences(errors, setting),
      ...sentenceIf(instead?.kind === 'score', 'logistic.byScore'),
      ...trend.methods,
      ...sentenceIf(Boolean(contrasts[0]?.net), 'logistic.netMethods'),
    ],
    reading: terms.afterChoice((instead ?? likelihoodRatio).p, [
      ...modelSentences(figures, titleOf(model.targets[0])),
      ...effectReading(figures, terms, link),
      ...sentenceIf(separation !== undefined, 'logistic.separated', separators),
    ]),
  };
}

export const run: Procedure<typeof logistic> = (table, options, context) =>
  runClassical('logistic', table, { ...options, task: 'classification' }, context, ({ targets: [target] }) => {
    const { name, categories = [] } = target;
    if (options.ordinal)
      return {
        candidates: [{ ...options, ranking: rankingOf(target, options.order) }],
        present: (findings) => presentOrdinal(findings, options, context.jointInputs),
      };
    if (options.link === 'probit' && categories.length > 2)
      throw new UserError('stat.needsTwoClasses', { name, count: categories.length });
    return { candidates: [options], present: (findings) => present(findings, options, context.jointInputs) };
  });
