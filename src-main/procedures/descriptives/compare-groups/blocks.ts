import { Ordered } from '@main/core/statistics/order-statistics';
import type { MessageKey } from '@shared/locales/catalogue';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { TableBlock } from '@shared/output/blocks';
import type { ChartBlock } from '@shared/output/chart';
import { variableTitle } from '@shared/table/variable';
import { keyedTable, under, type Heading, type Statistic } from '../../common/tables';
import { quartilesOf, type Allowance, type Comparison } from './comparisons';
import type { Test } from './tests';

const MOST = { outliers: 50, unfolded: 30, boxes: 40 };

/** Columns, by the name of their figure. */
type Layout = Record<string, Statistic | Heading>;

function headed(group: MessageKey, columns: Record<string, Statistic>): Layout {
  return Object.fromEntries(Object.entries(columns).map(([figure, name]) => [figure, under(group, name)[0]]));
}

const LEVENE = headed('compareGroups.levene', { leveneF: 'f', leveneP: 'p' });
const T_TEST: Layout = {
  t: 't',
  df: 'df',
  p: 'p',
  difference: 'difference',
  se: 'se',
  ...headed('stat.interval', { lower95: 'lower', upper95: 'upper' }),
  cohenD: 'cohenD',
};
const F_TEST: Layout = { f: 'f', df1: 'df1', df2: 'df2', p: 'p' };
const LARGER_P: Layout = { ...headed('compareGroups.unequalSpreads', { robustP: 'p' }), p: 'p' };

const LAYOUTS: Record<Test, Layout> = {
  'welch-anova': { ...LEVENE, ...F_TEST, etaSquared: 'etaSquared' },
  'brown-forsythe': F_TEST,
  'two-ranks': { ...headed('compareGroups.test.mann-whitney', { u: 'u', z: 'z', classicalP: 'p' }), ...LARGER_P },
  'many-ranks': { ...headed('compareGroups.test.kruskal-wallis', { h: 'h', df: 'df', classicalP: 'p' }), ...LARGER_P },
  clustered: F_TEST,
  'clustered-ranks': F_TEST,
  trend: F_TEST,
  welch: { ...LEVENE, ...T_TEST },
  pooled: { ...LEVENE, ...T_TEST },
  paired: T_TEST,
  'one-sample': { mean: 'mean', mu: { label: message('compareGroups.mu') }, ...T_TEST },
  wilcoxon: {
    ...headed('compareGroups.positiveRanks', { positive: 'n', positiveRankSum: 'sumOfRanks' }),
    ...headed('compareGroups.negativeRanks', { negative: 'n', negativeRankSum: 'sumOfRanks' }),
    zeros: { label: message('compareGroups.zeros') },
    z: 'z',
    p: 'p',
  },
  friedman: { n: 'n', chiSquare: 'chiSquare', df: 'df', p: 'p' },
  mcnemar: {
    n: 'n',
    up: { label: message('compareGroups.gained') },
    down: { label: message('compareGroups.lost') },
    chiSquare: 'chiSquare',
    p: 'p',
  },
  'mann-whitney': { u: 'u', w: 'rankSum', z: 'z', p: 'p' },
  'kruskal-wallis': { h: 'h', df: 'df', p: 'p' },
  anova: {
    ...LEVENE,
    ...headed('compareGroups.between', { between: 'squares', df1: 'df' }),
    ...headed('compareGroups.within', { within: 'squares', df2: 'df' }),
    f: 'f',
    p: 'p',
    etaSquared: 'etaSquared',
  },
};

/** What a reader must know of how these comparisons were tested. */
export function testNotes(comparisons: Comparison[], names: Record<'unit' | 'time', string[]>): Message[] {
  const allowances = new Set<Allowance>(comparisons.flatMap(({ allowance }) => allowance ?? []));
  const uses = (name: Test): boolean => comparisons.some(({ test }) => test === name);
  return [
    ...sentenceIf(uses('two-ranks'), 'compareGroups.twoRanksNote'),
    ...sentenceIf(
      comparisons.some(({ test, moments }) => test === 'brown-forsythe' && moments.some(({ n }) => n > 0 && n <= 1)),
      'compareGroups.singlesLeftOut',
    ),
    ...sentenceIf(
      comparisons.some(({ isCautious }) => isCautious),
      'compareGroups.cautiousNote',
    ),
    ...sentenceIf(uses('many-ranks'), 'compareGroups.manyRanksNote'),
    ...sentenceIf(
      comparisons.some(({ test, isExact }) => isExact && test !== 'mcnemar'),
      'compareGroups.exactNote',
    ),
    ...sentenceIf(
      comparisons.some(({ test, isExact }) => isExact && test === 'mcnemar'),
      'compareGroups.binomialNote',
    ),
    ...[...allowances].map((allowance) => message(`compareGroups.allowed.${allowance}`, names)),
  ];
}

/** One table for each test that was used. */
export function testTables(
  comparisons: Comparison[],
  adjusted: boolean,
  names: Record<'unit' | 'time', string[]>,
): TableBlock[] {
  return [...Map.groupBy(comparisons, ({ test }) => test)].map(([test, own]) => {
    const layout = LAYOUTS[test === 'clustered' && own[0].labels.length === 2 ? 'paired' : test];
    const [first, second] = own[0].labels;
    const subtracts = 'difference' in layout && !own[0].isOfColumns && test !== 'one-sample';
    const answers = [...new Set(own.flatMap(({ answer }) => answer ?? []))];
    return keyedTable<Record<string, Statistic | Heading | false>>(
      test,
      `compareGroups.test.${test}`,
      { title: 'variable', ...layout, adjustedP: adjusted && 'adjustedP' },
      own.map(({ title, figures }) => ({ ...figures, title })),
      {
        notes: [
          ...sentenceIf(subtracts, 'compareGroups.differenceNote', { first, second }),
          ...sentenceIf(test === 'wilcoxon' && own[0].isOfColumns === true, 'compareGroups.signsOfColumns'),
          ...sentenceIf(test === 'wilcoxon' && !own[0].isOfColumns, 'compareGroups.differenceNote', {
            first: second,
            second: first,
          }),
          ...sentenceIf(test === 'mcnemar', 'compareGroups.changesNote', { answers }),
          ...sentenceIf('t' in layout || 'z' in layout, 'compareGroups.twoSided'),
          ...testNotes(own, names),
        ],
      },
    );
  });
}

export function groupTable(comparisons: Comparison[]): TableBlock {
  const ranked = comparisons.some(({ meanRanks }) => meanRanks);
  const hasMedians = ranked || comparisons.some(({ test }) => test === 'wilcoxon');
  const rows = comparisons.flatMap(({ title, labels, parts, moments, meanRanks, effects }) =>
    moments.map(({ n, mean, squares }, group) => {
      const [q1, median, q3] = hasMedians ? quartilesOf(parts[group]) : [];
      const sd = n > 1 ? Math.sqrt(squares / (n - 1)) : NaN;
      const levels = { meanRank: meanRanks?.[group] ?? '', net: meanRanks ? '' : (effects?.[group] ?? '') };
      return {
        title: group === 0 ? title : '',
        label: labels[group],
        n,
        mean,
        sd,
        se: sd / Math.sqrt(n),
        q1,
        median,
        q3,
        ...levels,
      };
    }),
  );
  return keyedTable(
    'groups',
    'compareGroups.groups',
    {
      title: 'variable',
      label: comparisons[0].test !== 'one-sample' && 'group',
      n: 'n',
      mean: 'mean',
      sd: 'sd',
      se: 'se',
      median: hasMedians && message('describe.median'),
      q1: hasMedians && { label: 'P25' },
      q3: hasMedians && { label: 'P75' },
      meanRank: ranked && 'meanRank',
      net: rows.some(({ net }) => net !== '') && message('compareGroups.net'),
    },
    rows,
    { folded: rows.length > MOST.unfolded },
  );
}

export function sizeTables(comparisons: Comparison[]): TableBlock[] {
  const rows = comparisons.flatMap(({ title, size }) =>
    size ? [{ ...size, title, name: message(`compareGroups.size.${size.kind}`) }] : [],
  );
  const interval = under('stat.interval', 'lower', 'upper').map((own): Heading => ({ ...own, format: 'score' }));
  const value: Heading = { label: message('compareGroups.estimate'), format: 'score' };
  const columns = { title: 'variable', name: message('compareGroups.size'), value, interval } as const;
  const notes = sentenceIf(
    rows.some(({ kind }) => kind.endsWith('Squared') || kind === 'kendallW'),
    'compareGroups.explainedNote',
  );
  const folded = rows.length > MOST.unfolded;
  return rows.length === 0 ? [] : [keyedTable('effect-sizes', 'compareGroups.sizes', columns, rows, { notes, folded })];
}

export function pairTables(comparisons: Comparison[]): TableBlock[] {
  const rows = comparisons.flatMap(({ title, labels, pairs = [] }) =>
    pairs.map((pair, at) => ({
      ...pair,
      title: at === 0 ? title : '',
      first: labels[pair.first],
      second: labels[pair.second],
    })),
  );
  const [p, bonferroniP, holmP] = under(
    'stat.p',
    message('anova.p.plain'),
    { label: 'Bonferroni' },
    { label: 'Holm' },
  ).map((own): Heading => ({ ...own, format: 'p' }));
  const sides = { first: { label: '(I)' }, second: { label: '(J)' } };
  const difference = message('compareGroups.rankDifference');
  const columns = { title: 'variable', ...sides, difference, z: 'z', p, bonferroniP, holmP } as const;
  const folded = rows.length > MOST.unfolded;
  return rows.length === 0 ? [] : [keyedTable('dunn', 'compareGroups.dunn', columns, rows, { folded })];
}

/** Of very many groups, those with the lowest and the highest medians. */
export function boxPlot({ name, title, column, labels, parts, isOfColumns }: Comparison, axis: string): ChartBlock {
  const all = parts.map((part, group) => ({ label: labels[group], ...new Ordered(part).box() }));
  const isCut = all.length > MOST.boxes;
  const ranked = all.filter(({ box }) => !Number.isNaN(box[2])).sort((a, b) => a.box[2] - b.box[2]);
  const drawn = isCut ? ranked.filter((_, place) => Math.min(place, ranked.length - 1 - place) < MOST.boxes / 2) : all;
  const outliers = drawn.map(({ below, above }) => [
    ...below.subarray(0, MOST.outliers),
    ...above.subarray(-MOST.outliers),
  ]);
  return {
    type: 'chart',
    id: `box:${name}`,
    title: message('compareGroups.box', { name: isOfColumns ? labels : title }),
    x: { title: axis, scale: 'category' },
    y: { title: isOfColumns ? column.unit : variableTitle(column) },
    series: [{ mark: 'box', x: drawn.map(({ label }) => label), boxes: drawn.map(({ box }) => box), outliers }],
    ...(isCut && { notes: [message('compareGroups.someBoxes', { count: drawn.length, total: all.length })] }),
  };
}
