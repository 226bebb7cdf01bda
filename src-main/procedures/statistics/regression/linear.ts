import { columnsOf } from '@main/core/algebra/matrix';
import { fisherUpper, studentQuantile, studentTwoSided } from '@main/core/statistics/distributions';
import { durbinWatson, influenceOf } from '@main/core/statistics/influence';
import type { LeastSquares } from '@main/core/statistics/least-squares';
import { encode } from '@main/modelling/preprocessing/encode';
import { learningRows } from '@main/modelling/validation/plan';
import { dot } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import type { Block, Cell } from '@shared/output/blocks';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { linear } from '@shared/procedures/statistics/regression';
import { numberColumn } from '@shared/table/table';
import type { Procedure } from '../../procedure';
import type { OwnParts } from '../../run-learner';
import { labelled, measuresOf, percentText, pText, tableBlock, titleOf, under } from '../../tables';
import { onRows } from '../variables';
import { casewiseBlocks, casewiseColumns } from './casewise';
import { constantFirst, equationLine, reportTerms, runClassical, type FindingsOf } from './classical';

const HIGH_VIF = 10;
const SIGNIFICANT = 0.05;
const MOST_SENTENCES = 4;
/** Residuals below this share of the target's variation are rounding error. */
const EXACT_FIT = 1e-24;

type Summary = Record<
  | 'n'
  | 'r'
  | 'r2'
  | 'adjustedR2'
  | 'sigma'
  | 'f'
  | 'df1'
  | 'df2'
  | 'p'
  | 'durbinWatson'
  | 'regressionSquares'
  | 'residualSquares',
  number
>;
type Coefficient = Record<'b' | 'se' | 'beta' | 't' | 'p' | 'lower95' | 'upper95' | 'tolerance' | 'vif', number>;

function summaryOf({ residuals, totalSquares, kept }: LeastSquares): Summary {
  const n = residuals.length;
  const residualSquares = dot(residuals, residuals);
  const regressionSquares = kept.length > 0 ? Math.max(0, totalSquares - residualSquares) : 0;
  const [df1, df2] = [kept.length, n - kept.length - 1];
  const r2 = regressionSquares / totalSquares;
  const f = regressionSquares / df1 / (residualSquares / df2);
  const fit = {
    n,
    r: Math.sqrt(r2),
    r2,
    adjustedR2: 1 - ((1 - r2) * (n - 1)) / df2,
    sigma: Math.sqrt(residualSquares / df2),
  };
  return {
    ...fit,
    f,
    df1,
    df2,
    p: fisherUpper(f, df1, df2),
    durbinWatson: durbinWatson(residuals),
    regressionSquares,
    residualSquares,
  };
}

function coefficientsOf(
  { coefficients, whitening, standard: { centres, scales }, totalSquares }: LeastSquares,
  { n, sigma, df2 }: Summary,
): Coefficient[] {
  const inverse = scales.map((_, i) =>
    scales.map((_scale, j) => whitening.reduce((sum, line) => sum + line[i] * line[j], 0)),
  );
  const offsets = centres.map((centre, place) => centre / scales[place]);
  const variances = [
    ...scales.map((scale, place) => inverse[place][place] / scale ** 2),
    1 / n +
      dot(
        offsets,
        inverse.map((line) => dot(line, offsets)),
      ),
  ];
  const critical = studentQuantile(0.975, df2);
  return coefficients.map((b, place) => {
    const se = sigma * Math.sqrt(variances[place]);
    const vif = inverse[place]?.[place] * (n - 1);
    const beta = (b * scales[place]) / Math.sqrt(totalSquares / (n - 1));
    return {
      b,
      se,
      beta,
      t: b / se,
      p: studentTwoSided(b / se, df2),
      lower95: b - critical * se,
      upper95: b + critical * se,
      tolerance: 1 / vif,
      vif,
    };
  });
}

function modelTables(summary: Summary, coefficients: Coefficient[], titles: Text[]): Block[] {
  const { n, r, r2, adjustedR2, sigma, df1, df2, f, p, regressionSquares, residualSquares } = summary;
  const rows = coefficients.map((own, place): Cell[] => [
    titles[place] ?? message('classical.constantTerm'),
    ...Object.values(own).map((value) => (place === titles.length && Number.isNaN(value) ? '' : value)),
  ]);
  return [
    tableBlock(
      'model-summary',
      'classical.summary',
      ['n', 'r', 'r2', 'adjustedR2', 'sigma', 'durbinWatson'],
      [[n, r, r2, adjustedR2, sigma, summary.durbinWatson]],
    ),
    tableBlock(
      'anova',
      'regression.anova',
      [labelled(''), 'squares', 'df', 'meanSquare', 'f', 'p'],
      [
        [message('regression.explained'), regressionSquares, df1, regressionSquares / df1, f, p],
        [message('stat.residual'), residualSquares, df2, residualSquares / df2, '', ''],
        [message('stat.total'), regressionSquares + residualSquares, n - 1, '', '', ''],
      ],
    ),
    tableBlock(
      'coefficients',
      'classical.coefficients',
      [
        'variable',
        'b',
        'se',
        'beta',
        't',
        'p',
        ...under('stat.interval', 'lower', 'upper'),
        ...under('regression.collinearity', 'tolerance', 'vif'),
      ],
      constantFirst(rows),
    ),
  ];
}

function readingOf(summary: Summary, coefficients: Coefficient[], titles: Text[], name: string): Message[] {
  const { r2, adjustedR2, f, df1, df2, p } = summary;
  const effects = titles.map((term, place) => ({ term, ...coefficients[place] }));
  const clear = effects.filter((effect) => effect.p < SIGNIFICANT).sort((a, b) => Math.abs(b.beta) - Math.abs(a.beta));
  const unclear = effects.filter((effect) => effect.p >= SIGNIFICANT).map(({ term }) => term);
  return [
    ...sentenceIf(Number.isFinite(f), 'regression.reading', {
      name,
      r2: percentText(r2),
      adjusted: percentText(adjustedR2),
      f,
      df1,
      df2,
      p: pText(p),
    }),
    ...clear
      .slice(0, MOST_SENTENCES)
      .map(({ term, b, p: own }) =>
        message(b > 0 ? 'regression.raises' : 'regression.lowers', { term, name, size: Math.abs(b), p: pText(own) }),
      ),
    ...sentenceIf(unclear.length > 0, 'classical.unclear', { names: unclear }),
  ];
}

function present(
  { study, model }: FindingsOf<'least-squares'>,
  options: OptionsOf<typeof linear>,
  sourceRows: Int32Array,
): OwnParts {
  const { details } = study.final.chosen;
  const terms = reportTerms(model, details, options);
  const summary = summaryOf(details);
  const coefficients = coefficientsOf(details, summary);
  const learnt = learningRows(study.final.split);
  const gone = new Set(details.dropped);
  const rows = gone.size > 0 ? learnt.filter((_, position) => !gone.has(position)) : learnt;
  const influence = influenceOf(columnsOf(encode(model, study.dataset.inputs, rows)), details);
  const casewise = { influence, residuals: details.residuals, rows, sourceRows, termCount: coefficients.length };
  const name = titleOf(model.targets[0]);
  const inflated = terms.titles.filter((_, place) => coefficients[place].vif > HIGH_VIF);
  const isExact = summary.residualSquares <= EXACT_FIT * details.totalSquares;
  const drops = options.dropCases !== 'none';
  const dropped = {
    count: gone.size,
    rule: message(`regression.dropCases.${options.dropCases}`),
    rows: details.dropped.map((position) => String(sourceRows[learnt[position]] + 1)),
  };
  const kept = onRows(
    Float64Array.from(learnt, (_, position) => Number(!gone.has(position))),
    learnt,
    sourceRows.length,
  );
  return {
    leading: [
      ...terms.blocks,
      ...modelTables(summary, coefficients, terms.titles),
      {
        type: 'equation',
        id: 'equation',
        title: message('classical.equation'),
        lines: [equationLine(name, details.coefficients, terms.titles)],
      },
    ],
    explanations: isExact ? [] : casewiseBlocks(casewise),
    measures: {
      ...measuresOf(coefficients.map((own, place) => [terms.keys[place] ?? 'intercept', own])),
      ...summary,
      dropped: gone.size,
    },
    warnings: [
      ...terms.warnings,
      ...sentenceIf(inflated.length > 0, 'regression.inflated', { names: inflated }),
      ...sentenceIf(isExact, 'regression.exact', { name }),
    ],
    methods: [...terms.methods, ...sentenceIf(drops, 'regression.droppedMethod', dropped)],
    reading: [
      ...readingOf(summary, coefficients, terms.titles, name),
      ...sentenceIf(gone.size > 0, 'regression.droppedRows', dropped),
    ],
    savedColumns: [
      ...casewiseColumns(casewise),
      ...(drops ? [numberColumn('kept', kept, { role: 'none', level: 'nominal' })] : []),
    ],
  };
}

export const run: Procedure<typeof linear> = (table, options, context) =>
  runClassical('least-squares', table, { ...options, task: 'regression' }, context, () => ({
    candidates: [options],
    present: (findings) => present(findings, options, context.sourceRows),
  }));
