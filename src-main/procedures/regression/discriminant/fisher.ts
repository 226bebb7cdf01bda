import { combineColumns } from '@main/core/algebra/design';
import { columnsOf } from '@main/core/algebra/matrix';
import type { Discriminant } from '@main/core/statistics/discriminant';
import { chiSquareUpper, fisherUpper } from '@main/core/statistics/distributions';
import { indicatorsOf } from '@main/core/statistics/terms';
import { encode } from '@main/modelling/preprocessing/encode';
import { learningRows } from '@main/modelling/validation/plan';
import { indices, pick } from '@shared/arrays/indices';
import { sum } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import type { Block, Cell } from '@shared/output/blocks';
import type { ClassicalOptions } from '@shared/procedures/regression/common';
import { captionOf } from '@shared/table/captions';
import { numberColumn } from '@shared/table/table';
import type { OwnParts } from '../../common/run-learner';
import { scorePlots, stripPlot } from '../../common/score-plots';
import { keyedTable, labelled, numbered, pText, titleOf, under, type Heading } from '../../common/tables';
import { byTerm, classLabels, equationLine, fittedClassification, reportTerms, type FindingsOf } from '../classical';
import { classTests, errorSentences, settingOf, trendParts, type ClassTests } from '../inference';
import { netSentence, testText } from '../net-report';

const MOST_NAMED = 3;

/** Bartlett's test that the functions from each one on tell nothing. */
function wilksTests({ functions, counts, kept }: Discriminant): Record<'lambda' | 'chiSquare' | 'df' | 'p', number>[] {
  const classes = counts.filter(Boolean).length;
  return functions.map((_, from) => {
    const lambda = functions.slice(from).reduce((product, { eigenvalue }) => product / (1 + eigenvalue), 1);
    const chiSquare = -(sum(counts) - 1 - (kept.length + classes) / 2) * Math.log(lambda);
    const df = (kept.length - from) * (classes - 1 - from);
    return { lambda, chiSquare, df, p: chiSquareUpper(chiSquare, df) };
  });
}

/** Tests that stand in for Wilks's where the rows are not independent, or the classes' spreads differ. */
interface Adjusted extends ClassTests {
  /** For each kept column alone. */
  ps: number[];
  notes: Message[];
}

function adjustedTests(
  findings: FindingsOf<'discriminant'>,
  { kept, counts }: Discriminant,
  options: ClassicalOptions,
): { misleads: boolean; adjusted?: Adjusted } {
  const { frame, final } = findings.study;
  const rows = learningRows(final.split);
  const setting = settingOf(findings, options, {
    rows,
    kept,
    columns: columnsOf(encode(findings.model, frame.inputs, rows)),
  });
  const indicators = indicatorsOf(pick(frame.targets[0].values, rows), counts.length);
  const tests = classTests(indicators, setting, true);
  const { errors, net, misleads } = tests;
  if (errors === 'classical' && !net) return { misleads };
  const alone = (place: number): number => {
    const only = (places: number[]): number[] => (places.includes(place) ? [0] : []);
    const own = { columns: [setting.columns[place]], testable: only(setting.testable), ofTime: only(setting.ofTime) };
    const chosen = { errors: errors === 'robust' ? errors : setting.errors, trend: net ? 'remove' : 'keep' } as const;
    return classTests(indicators, { ...setting, ...own, ...chosen }, false).test.p;
  };
  const adjusted = {
    ...tests,
    ps: kept.map((_, place) => alone(place)),
    notes: [
      message(net ? 'discriminant.byIndicators' : 'discriminant.byMeans'),
      ...errorSentences(errors, setting),
      ...trendParts(misleads, net).methods,
    ],
  };
  return { misleads, adjusted };
}

function tablesOf(fit: Discriminant, titles: Text[], labels: string[], adjusted?: Adjusted): Block[] {
  const noted = adjusted && { notes: adjusted.notes };
  const { functions, counts, priors, means, lambdas } = fit;
  const total = sum(functions.map(({ eigenvalue }) => eigenvalue));
  const df1 = counts.filter(Boolean).length - 1;
  const df2 = sum(counts) - df1 - 1;
  const each = (key: Parameters<typeof under>[0]): Heading[] =>
    under(key, ...functions.map((_, index) => labelled(String(index + 1))));
  const withConstant = [...titles, message('classical.constantTerm')];
  let running = 0;
  return [
    keyedTable(
      'coefficients',
      'discriminant.coefficients',
      {
        name: 'variable',
        raw: each('discriminant.raw'),
        standardised: each('discriminant.standardised'),
        structure: each('discriminant.structure'),
      },
      withConstant.map((name, place) => {
        const across = (part: 'coefficients' | 'standardised' | 'structure'): Cell[] =>
          functions.map((own) => own[part][place] ?? '');
        return {
          name,
          raw: across('coefficients'),
          standardised: across('standardised'),
          structure: across('structure'),
        };
      }),
    ),
    keyedTable(
      'group-means',
      'discriminant.means',
      { name: 'variable', means: under('stat.mean', ...labels.map(labelled)), lambda: 'wilks', f: 'f', p: 'p' },
      titles.map((name, place) => {
        const f = ((1 / lambdas[place] - 1) * df2) / df1;
        const p = adjusted?.ps[place] ?? fisherUpper(f, df1, df2);
        return { name, means: means.map((line) => line[place]), lambda: lambdas[place], f, p };
      }),
      noted,
    ),
    keyedTable(
      'eigenvalues',
      'discriminant.eigenvalues',
      { number: 'function', eigenvalue: 'eigenvalue', share: 'ofVariance', cumulative: 'cumulative', r: 'canonical' },
      functions.map(({ eigenvalue }, index) => ({
        number: index + 1,
        eigenvalue,
        share: eigenvalue / total,
        cumulative: (running += eigenvalue) / total,
        r: Math.sqrt(eigenvalue / (1 + eigenvalue)),
      })),
    ),
    keyedTable(
      'wilks',
      'stat.wilks',
      { span: 'function', lambda: 'wilks', chiSquare: 'chiSquare', df: 'df', p: 'p' },
      wilksTests(fit).map((test, from) => ({
        ...test,
        span: from + 1 < functions.length ? `${from + 1}–${functions.length}` : String(from + 1),
        p: adjusted ? (from === 0 ? adjusted.test.p : '') : test.p,
      })),
      noted,
    ),
    keyedTable(
      'centroids',
      'discriminant.centroids',
      { label: 'class', n: 'n', prior: 'prior', centroids: each('stat.function') },
      labels.map((label, position) => ({
        label,
        n: counts[position],
        prior: priors[position],
        centroids: functions.map(({ centroids }) => centroids[position]),
      })),
    ),
    keyedTable(
      'fisher',
      'discriminant.fisher',
      { name: 'variable', weights: labels.map(labelled) },
      withConstant.map((name, place) => ({ name, weights: fit.fisher.map((line) => line[place]) })),
      { notes: [message('discriminant.fisherNote')] },
    ),
    {
      type: 'equation',
      id: 'equation',
      title: message('classical.equation'),
      lines: functions.map(({ coefficients }, index) => equationLine(`D${index + 1}`, coefficients, titles)),
    },
  ];
}

export function presentFisher(
  findings: FindingsOf<'discriminant'>,
  fit: Discriminant,
  options: ClassicalOptions & { method: string },
  sourceRows: Int32Array,
): OwnParts {
  const {
    model,
    study: { frame },
  } = findings;
  const { functions, kept } = fit;
  const terms = reportTerms(findings, fit, options);
  const labels = classLabels(model);
  const [overall] = wilksTests(fit);
  if (!overall) return { warnings: terms.warnings, methods: terms.methods };
  const { misleads, adjusted } = fit.singular ? { misleads: false } : adjustedTests(findings, fit, options);
  const { p } = adjusted?.test ?? overall;
  const columns = columnsOf(encode(model, frame.inputs, indices(frame.rowCount)));
  const scores = combineColumns(
    kept.map((column) => columns[column]),
    functions.map(({ coefficients }) => coefficients),
  );
  const axes = scores.map((values, index) => ({
    title: message('discriminant.functionNumber', { number: index + 1 }),
    values,
  }));
  const points = { groups: { labels, values: frame.targets[0].values }, sourceRows };
  const { structure } = functions[0];
  const strongest = [...structure.keys()]
    .sort((a, b) => Math.abs(structure[b]) - Math.abs(structure[a]))
    .slice(0, MOST_NAMED);
  const readingOf = (): Message[] => {
    const values = { ...overall, names: strongest.map((place) => terms.titles[place]) };
    if (!adjusted)
      return [message(p < 0.05 ? 'discriminant.reading' : 'discriminant.noDifference', { ...values, p: pText(p) })];
    if (adjusted.net) return [netSentence(adjusted.test, titleOf(model.targets[0]))];
    return sentenceIf(p >= 0, p < 0.05 ? 'discriminant.readingBy' : 'discriminant.noDifferenceBy', {
      ...values,
      test: testText(adjusted.test),
    });
  };
  return {
    leading: [
      ...tablesOf(fit, terms.titles, labels, adjusted),
      ...terms.blocks,
      fittedClassification(findings),
      ...(axes.length > 1 ? scorePlots(axes.slice(0, 2), points) : [stripPlot(axes[0], points)]),
    ],
    measures: {
      ...Object.fromEntries(
        functions.flatMap(({ coefficients }, index) =>
          Object.entries(byTerm(`coefficient${index + 1}`, [...terms.keys, 'intercept'], coefficients)),
        ),
      ),
      ...numbered(
        'eigenvalue',
        functions.map(({ eigenvalue }) => eigenvalue),
      ),
      wilksLambda: overall.lambda,
      chiSquare: overall.chiSquare,
      df: overall.df,
      p,
    },
    warnings: [
      ...terms.warnings,
      ...sentenceIf(fit.singular, 'discriminant.singular'),
      ...trendParts(misleads, adjusted?.net).warnings,
    ],
    methods: [...terms.methods, ...(adjusted?.notes ?? [])],
    reading: terms.afterChoice(p, readingOf()),
    savedColumns: scores.map((values, index) =>
      numberColumn(`discriminant${index + 1}`, values, {
        role: 'none',
        caption: captionOf('discriminant', { number: index + 1 }),
      }),
    ),
  };
}
