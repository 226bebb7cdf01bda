import type { NumberTarget } from '@main/modelling/model';
import { learningRows } from '@main/modelling/validation/plan';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import { formatNumber } from '@shared/output/format-number';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { linear } from '@shared/procedures/regression/linear/declaration';
import { captionOf } from '@shared/table/captions';
import { numberColumn } from '@shared/table/table';
import type { OwnParts } from '../../common/run-learner';
import { keyedTable, labelled, measuresOf, percentText, pText, titleOf, under } from '../../common/tables';
import { onRows } from '../../common/variables';
import type { Procedure, ProcedureContext } from '../../procedure';
import { constantFirst, equationLine, orBlank, reportTerms, type FindingsOf, type TermReport } from '../classical';
import { amountOf, contrastOf, effectSentences, type Effect } from '../effects';
import { estimatesOf } from '../estimates';
import { errorSentences, trendParts } from '../inference';
import { limitsOf, netMeasures, netSentence, netTable, testText } from '../net-report';
import { runClassical } from '../run-classical';
import { casewiseBlocks, casewiseColumns } from './casewise';
import { linearFigures, type LinearFigures } from './figures';
import { presentPenalised } from './penalised';

const HIGH_VIF = 10;

function anovaTable(
  { summary, test, levelsTest, errors, net, setting }: LinearFigures,
  df2: number,
  absorbed: string,
): Block {
  const { n, regressionSquares, residualSquares } = summary;
  const [df1, variance] = [Math.round(n - 1 - df2), residualSquares / df2];
  const isClassical = errors === 'classical' && !net;
  const untested = { f: '', p: '' };
  const rows = [
    {
      ...test,
      source: message('regression.explained'),
      squares: regressionSquares,
      df: df1,
      mean: regressionSquares / df1,
    },
    ...(levelsTest ? [levelsTest] : []).map(({ f, df1: df, p }) => ({
      source: message('regression.ofWhich', { name: absorbed }),
      squares: f * df * variance,
      df,
      mean: f * variance,
      f,
      p,
    })),
    { ...untested, source: message('stat.residual'), squares: residualSquares, df: df2, mean: variance },
    { ...untested, source: message('stat.total'), squares: regressionSquares + residualSquares, df: n - 1, mean: '' },
  ];
  const joint = net?.joint(setting.testable) ?? test;
  return keyedTable(
    'anova',
    'regression.anova',
    {
      source: labelled(''),
      squares: 'squares',
      df: 'df',
      mean: 'meanSquare',
      f: isClassical && 'f',
      p: isClassical && 'p',
    },
    rows,
    {
      notes:
        isClassical || Number.isNaN(joint.p)
          ? []
          : [message(net ? 'inference.netWald' : 'inference.wald', { test: testText(joint) })],
    },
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

function effectReading(
  { coefficients, net, setting }: LinearFigures,
  terms: TermReport,
  target: NumberTarget,
): Message[] {
  const describe = (effect: Effect): Message => {
    const { b, p, category } = effect;
    const { lower95, upper95 } = limitsOf(effect);
    const [low, high] = b > 0 ? [lower95, upper95] : [-upper95, -lower95];
    return message(`regression.${category ? 'category' : 'number'}.${b > 0 ? 'higher' : 'lower'}`, {
      ...contrastOf(effect),
      name: titleOf(target),
      size: amountOf(formatNumber(Math.abs(b)), target.unit),
      low,
      high,
      p: pText(p),
    });
  };
  const effects = setting.testable.map((place) => [
    { ...terms.kept[place], ...coefficients[place], ...net?.term(place) },
  ]);
  return effectSentences(effects, Boolean(net), describe);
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
  const terms = reportTerms(findings, details, { ...options, jointInputs }, absorbed);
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
    .filter((place) => coefficients[place].vif > HIGH_VIF && !terms.kept[place].isJoint)
    .map((place) => terms.titles[place]);
  const drops = options.dropCases !== 'none';
  const dropped = {
    count: gone.size,
    rule: message(`regression.dropRule.${options.dropCases === 'none' ? 'cook' : options.dropCases}`, {
      likeness: String(options.likeness),
    }),
    rows: [...new Set(details.dropped.map((position) => String(sourceRows[learnt[position]] + 1)))],
  };
  const kept = onRows(
    Float64Array.from(learnt, (_, position) => Number(!gone.has(position))),
    learnt,
    sourceRows.length,
  );
  const trend = trendParts(figures.misleads, net);
  const test = net?.joint(setting.testable) ?? figures.test;
  return {
    leading: [
      ...(net
        ? [
            netTable(
              setting.testable.map((place) => ({ term: terms.titles[place], ...net.term(place) })),
              net,
              terms.notes,
            ),
          ]
        : []),
      coefficientTable(figures, terms.titles, [...terms.notes, ...levels]),
      keyedTable(
        'model-summary',
        'classical.summary',
        { n: 'n', r: 'r', r2: 'r2', adjustedR2: 'adjustedR2', sigma: 'sigma', durbinWatson: 'durbinWatson' },
        [summary],
      ),
      anovaTable(figures, details.df, absorbed),
      ...terms.blocks,
      {
        type: 'equation',
        id: 'equation',
        title: message('classical.equation'),
        lines: [equationLine(name, details.coefficients, terms.titles) + (absorbed && ` + α(${absorbed})`)],
      },
    ],
    estimates: estimatesOf(findings, terms, figures, {
      kind: 'linear',
      equations: [{ outcome: name, coefficients, net }],
      fit: { n: summary.n, r2: summary.r2, adjustedR2: summary.adjustedR2 },
      absorbed: details.absorbed && model.inputs[model.features[details.absorbed.column].input],
    }),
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
      message('regression.byLeastSquares'),
      ...levels,
      ...terms.methods,
      ...sentenceIf(drops, gone.size > 0 ? 'regression.droppedMethod' : 'regression.noneDropped', dropped),
      ...sentenceIf(gone.size > 0, 'regression.droppedRows', dropped),
      ...(net && net.by !== 'periods' ? [] : errorSentences(errors, setting)),
      ...trend.methods,
    ],
    reading: [
      ...terms.afterChoice(test.p, [
        ...fitSentences(figures, name),
        ...effectReading(figures, terms, model.targets[0] as NumberTarget),
      ]),
      ...sentenceIf(inflated.length > 0, 'regression.collinear', { names: inflated }),
    ],
    savedColumns: [
      ...casewiseColumns(casewise),
      ...(drops ? [numberColumn('kept', kept, { role: 'none', level: 'nominal', caption: captionOf('kept') })] : []),
    ],
  };
}

export const run: Procedure<typeof linear> = (table, given, context) => {
  const options = { ...given, task: 'regression' } as const;
  const { penalty } = options;
  return penalty === 'none'
    ? runClassical('least-squares', table, options, context, (_, sourceRows) => ({
        candidates: [given],
        present: (findings) => present(findings, given, { ...context, sourceRows }),
      }))
    : runClassical('penalised', table, { ...options, errors: 'classical' }, context, () => ({
        candidates: [{ penalty, strength: options[penalty] }],
        present: (findings) => presentPenalised(findings, penalty, options),
      }));
};
