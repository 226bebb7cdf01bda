import { learningRows } from '@main/modelling/validation/plan';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import type { Block, Cell } from '@shared/output/blocks';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { linear } from '@shared/procedures/regression/linear/declaration';
import { captionOf } from '@shared/table/captions';
import { numberColumn } from '@shared/table/table';
import type { OwnParts } from '../../common/run-learner';
import { keyedTable, labelled, measuresOf, percentText, pText, tableBlock, titleOf, under } from '../../common/tables';
import { onRows } from '../../common/variables';
import type { Procedure, ProcedureContext } from '../../procedure';
import {
  constantFirst,
  equationLine,
  orBlank,
  reportTerms,
  signSentence,
  untestedSentences,
  type FindingsOf,
  type TermReport,
} from '../classical';
import { errorSentences, trendParts } from '../inference';
import { limitsOf, netMeasures, netSentence, netTable, testText } from '../net-report';
import { runClassical } from '../run-classical';
import { casewiseBlocks, casewiseColumns } from './casewise';
import { linearFigures, type LinearFigures } from './figures';

const HIGH_VIF = 10;
const SIGNIFICANT = 0.05;
const MOST_SENTENCES = 4;

function anovaTable({ summary, test, levelsTest, errors, net }: LinearFigures, df2: number, absorbed: string): Block {
  const { n, regressionSquares, residualSquares } = summary;
  const [df1, variance] = [Math.round(n - 1 - df2), residualSquares / df2];
  const isClassical = errors === 'classical' && !net;
  const rows: Cell[][] = [
    [message('regression.explained'), regressionSquares, df1, regressionSquares / df1, test.f, test.p],
    ...(levelsTest ? [levelsTest] : []).map(({ f, df1: df, p }): Cell[] => [
      message('regression.ofWhich', { name: absorbed }),
      f * df * variance,
      df,
      f * variance,
      f,
      p,
    ]),
    [message('stat.residual'), residualSquares, df2, variance, '', ''],
    [message('stat.total'), regressionSquares + residualSquares, n - 1, '', '', ''],
  ];
  return tableBlock(
    'anova',
    'regression.anova',
    [labelled(''), 'squares', 'df', 'meanSquare', ...(isClassical ? (['f', 'p'] as const) : [])],
    rows.map((row) => (isClassical ? row : row.slice(0, -2))),
    isClassical || net || Number.isNaN(test.p) ? {} : { notes: [message('inference.wald', { test: testText(test) })] },
  );
}

/** Net of a trend, the ordinary equation is shown without the tests that would mislead. */
function coefficientTable(
  { coefficients, errors, setting, net }: LinearFigures,
  titles: Text[],
  notes: Message[],
): Block {
  const rows = coefficients.map((own, place) => ({
    term: titles[place] ?? message('classical.constantTerm'),
    b: orBlank(own.b),
    se: orBlank(own.se),
    beta: orBlank(own.beta),
    t: orBlank(own.t),
    df: orBlank(own.df),
    p: orBlank(own.p),
    limits: Object.values(limitsOf(own)).map(orBlank),
    collinearity: [own.tolerance, own.vif].map(orBlank),
  }));
  const all = [...notes, ...(net ? [message('inference.seeNet')] : errorSentences(errors, setting))];
  const isTested = !net;
  return keyedTable(
    'coefficients',
    'classical.coefficients',
    {
      term: 'variable',
      b: 'b',
      se: isTested && 'se',
      beta: 'beta',
      t: isTested && 't',
      df: isTested && errors !== 'classical' && 'df',
      p: isTested && 'p',
      limits: isTested && under('stat.interval', 'lower', 'upper'),
      collinearity: under('regression.collinearity', 'tolerance', 'vif'),
    },
    constantFirst(rows),
    all.length > 0 ? { notes: all } : {},
  );
}

function fitSentences({ summary, test, errors, net, setting }: LinearFigures, name: string): Message[] {
  const shares = { name, r2: percentText(summary.r2), adjusted: percentText(summary.adjustedR2) };
  if (net) return [message('regression.withTrend', shares), netSentence(net.joint(setting.testable), name)];
  if (errors === 'classical')
    return sentenceIf(Number.isFinite(test.f), 'regression.reading', { ...shares, ...test, p: pText(test.p) });
  return Number.isNaN(test.p) ? [] : [message('regression.readingWald', { ...shares, test: testText(test) })];
}

function effectSentences({ coefficients, net, setting }: LinearFigures, terms: TermReport, name: string): Message[] {
  const effects = setting.testable.map((place) => ({
    term: terms.titles[place],
    isMark: terms.areMarks[place],
    isJoint: terms.areJoint[place],
    ...coefficients[place],
    ...net?.term(place),
  }));
  const clear = effects.filter(({ p }) => p < SIGNIFICANT).sort((a, b) => Math.abs(b.beta) - Math.abs(a.beta));
  return [
    ...terms.jointly,
    ...clear.slice(0, MOST_SENTENCES).map(({ term, isMark, isJoint, b, p }) => {
      if (isJoint) return signSentence(term, b, p);
      const values = { term, name, size: Math.abs(b), p: pText(p) };
      if (isMark)
        return message(`regression.${net ? 'netCategory' : 'category'}.${b > 0 ? 'higher' : 'lower'}`, values);
      if (net) return message(b > 0 ? 'regression.netRaises' : 'regression.netLowers', values);
      return message(b > 0 ? 'regression.raises' : 'regression.lowers', values);
    }),
    ...untestedSentences(effects, Boolean(net)),
  ];
}

function present(
  findings: FindingsOf<'least-squares'>,
  options: OptionsOf<typeof linear>,
  { sourceRows, jointInputs }: ProcedureContext,
): OwnParts {
  const { study, model } = findings;
  const { details } = study.final.chosen;
  const figures = linearFigures(findings, options);
  const { rows, summary, coefficients, setting, errors, net, influence, isExact } = figures;
  const absorbed = details.absorbed ? titleOf(model.inputs[model.features[details.absorbed.column].input]) : '';
  const levels = sentenceIf(absorbed !== '', 'regression.absorbed', {
    name: absorbed,
    count: details.absorbed?.factor.count ?? 0,
  });
  const terms = reportTerms(model, details, { ...options, jointInputs }, absorbed);
  const learnt = learningRows(study.final.split);
  const gone = new Set(details.dropped);
  const casewise = {
    influence,
    residuals: details.residuals,
    rows,
    sourceRows,
    n: details.n,
    termCount: details.n - details.df,
  };
  const name = titleOf(model.targets[0]);
  // A product or a square overlaps with its parts by design, and dropping either is no cure.
  const inflated = setting.testable
    .filter((place) => coefficients[place].vif > HIGH_VIF && !terms.areJoint[place])
    .map((place) => terms.titles[place]);
  const drops = options.dropCases !== 'none';
  const dropped = {
    count: gone.size,
    rule: message(`regression.dropCases.${options.dropCases}`),
    rows: [...new Set(details.dropped.map((position) => String(sourceRows[learnt[position]] + 1)))],
  };
  const kept = onRows(
    Float64Array.from(learnt, (_, position) => Number(!gone.has(position))),
    learnt,
    sourceRows.length,
  );
  const trend = trendParts(figures.misleads, net);
  const test = net?.joint(setting.testable) ?? figures.test;
  const { n, r, r2, adjustedR2, sigma, durbinWatson } = summary;
  return {
    leading: [
      ...terms.blocks,
      tableBlock(
        'model-summary',
        'classical.summary',
        ['n', 'r', 'r2', 'adjustedR2', 'sigma', 'durbinWatson'],
        [[n, r, r2, adjustedR2, sigma, durbinWatson]],
      ),
      anovaTable(figures, details.df, absorbed),
      coefficientTable(figures, terms.titles, levels),
      ...(net
        ? [
            netTable(
              setting.testable.map((place) => ({ term: terms.titles[place], ...net.term(place) })),
              net,
            ),
          ]
        : []),
      {
        type: 'equation',
        id: 'equation',
        title: message('classical.equation'),
        lines: [equationLine(name, details.coefficients, terms.titles) + (absorbed && ` + α(${absorbed})`)],
      },
    ],
    explanations: isExact ? [] : casewiseBlocks(casewise),
    measures: {
      ...measuresOf(
        coefficients.map((own, place) => {
          const { b, se, beta, tolerance, vif } = own;
          const netted = net && {
            b,
            se,
            beta,
            tolerance,
            vif,
            ...(place < terms.keys.length && netMeasures(net.term(place))),
          };
          return [terms.keys[place] ?? 'intercept', netted ?? { ...own, ...limitsOf(own) }];
        }),
      ),
      ...summary,
      ...test,
      netOfTrend: Number(Boolean(net)),
      ...(typeof errors === 'object' && { clusters: errors.count }),
      dropped: gone.size,
    },
    warnings: [
      ...terms.warnings,
      ...trend.warnings,
      ...sentenceIf(inflated.length > 0, 'regression.inflated', { names: inflated }),
      ...sentenceIf(isExact, 'regression.exact', { name }),
    ],
    methods: [
      ...levels,
      ...terms.methods,
      ...sentenceIf(drops, 'regression.droppedMethod', dropped),
      ...(net && net.by !== 'periods' ? [] : errorSentences(errors, setting)),
      ...trend.methods,
    ],
    reading: [
      ...terms.afterChoice(test.p, [...fitSentences(figures, name), ...effectSentences(figures, terms, name)]),
      ...sentenceIf(gone.size > 0, 'regression.droppedRows', dropped),
    ],
    savedColumns: [
      ...casewiseColumns(casewise),
      ...(drops ? [numberColumn('kept', kept, { role: 'none', level: 'nominal', caption: captionOf('kept') })] : []),
    ],
  };
}

export const run: Procedure<typeof linear> = (table, options, context) =>
  runClassical('least-squares', table, { ...options, task: 'regression' }, context, (_, sourceRows) => ({
    candidates: [options],
    present: (findings) => present(findings, options, { ...context, sourceRows }),
  }));
