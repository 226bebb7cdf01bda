import { Ordered } from '@main/core/statistics/order-statistics';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Cell, TableBlock } from '@shared/output/blocks';
import type { ChartBlock } from '@shared/output/chart';
import { variableTitle } from '@shared/table/variable';
import { tableBlock, titleOf, under, type Heading, type Statistic } from '../../common/tables';
import type { Allowance, Comparison } from './comparisons';
import type { Test } from './tests';

const MOST = { outliers: 50, unfolded: 30, boxes: 40 };

const LEVENE = under('compareGroups.levene', 'f', 'p');
const T_COLUMNS = ['t', 'df', 'p', 'difference', 'se', ...under('stat.interval', 'lower', 'upper'), 'cohenD'] as const;
const T_FIGURES = ['t', 'df', 'p', 'difference', 'se', 'lower95', 'upper95', 'cohenD'];
const INDEPENDENT_T = { columns: [...LEVENE, ...T_COLUMNS], figures: ['leveneF', 'leveneP', ...T_FIGURES] };

const F_TEST = { columns: ['f', 'df1', 'df2', 'p'], figures: ['f', 'df1', 'df2', 'p'] } as const;
const BOTH_PS = ['classicalP', 'robustP', 'p'];

const LAYOUTS: Record<Test, { columns: readonly (Statistic | Heading)[]; figures: readonly string[] }> = {
  'welch-anova': {
    columns: [...LEVENE, ...F_TEST.columns, 'etaSquared'],
    figures: ['leveneF', 'leveneP', ...F_TEST.figures, 'etaSquared'],
  },
  'brown-forsythe': F_TEST,
  'two-ranks': {
    columns: [
      ...under('compareGroups.test.mann-whitney', 'u', 'z', 'p'),
      ...under('compareGroups.unequalSpreads', 'p'),
      'p',
    ],
    figures: ['u', 'z', ...BOTH_PS],
  },
  'many-ranks': {
    columns: [
      ...under('compareGroups.test.kruskal-wallis', 'h', 'df', 'p'),
      ...under('compareGroups.unequalSpreads', 'p'),
      'p',
    ],
    figures: ['h', 'df', ...BOTH_PS],
  },
  clustered: F_TEST,
  'clustered-ranks': F_TEST,
  trend: F_TEST,
  welch: INDEPENDENT_T,
  pooled: INDEPENDENT_T,
  paired: { columns: T_COLUMNS, figures: T_FIGURES },
  'mann-whitney': { columns: ['u', 'rankSum', 'z', 'p'], figures: ['u', 'w', 'z', 'p'] },
  'kruskal-wallis': { columns: ['h', 'df', 'p'], figures: ['h', 'df', 'p'] },
  anova: {
    columns: [
      ...LEVENE,
      ...under('compareGroups.between', 'squares', 'df'),
      ...under('compareGroups.within', 'squares', 'df'),
      'f',
      'p',
      'etaSquared',
    ],
    figures: ['leveneF', 'leveneP', 'between', 'df1', 'within', 'df2', 'f', 'p', 'etaSquared'],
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
      comparisons.some(({ isExact }) => isExact),
      'compareGroups.exactNote',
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
    const { columns, figures } = LAYOUTS[test === 'clustered' && own[0].labels.length === 2 ? 'paired' : test];
    const [first, second] = own[0].labels;
    const subtracts = figures.includes('difference') && own[0].name === own[0].column.name;
    return tableBlock(
      test,
      `compareGroups.test.${test}`,
      ['variable', ...columns, ...(adjusted ? (['adjustedP'] as const) : [])],
      own.map((comparison) => [
        comparison.title,
        ...[...figures, ...(adjusted ? ['adjustedP'] : [])].map((name) => comparison.figures[name]),
      ]),
      {
        notes: [
          subtracts ? message('compareGroups.differenceNote', { first, second }) : message('compareGroups.twoSided'),
          ...testNotes(own, names),
        ],
      },
    );
  });
}

export function groupTable(comparisons: Comparison[]): TableBlock {
  const ranked = comparisons.some(({ meanRanks }) => meanRanks);
  const rows = comparisons.flatMap(({ title, labels, moments, meanRanks }) =>
    moments.map(({ n, mean, squares }, group): Cell[] => {
      const sd = n > 1 ? Math.sqrt(squares / (n - 1)) : NaN;
      return [
        group === 0 ? title : '',
        labels[group],
        n,
        mean,
        sd,
        sd / Math.sqrt(n),
        ...(ranked ? [meanRanks?.[group] ?? ''] : []),
      ];
    }),
  );
  return tableBlock(
    'groups',
    'compareGroups.groups',
    ['variable', 'group', 'n', 'mean', 'sd', 'se', ...(ranked ? (['meanRank'] as const) : [])],
    rows,
    { folded: rows.length > MOST.unfolded },
  );
}

/** Of very many groups, those with the lowest and the highest medians. */
export function boxPlot({ name, column, labels, parts }: Comparison, axis: string): ChartBlock {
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
    title: message('compareGroups.box', { name: titleOf(column) }),
    x: { title: axis, scale: 'category' },
    y: { title: variableTitle(column) },
    series: [{ mark: 'box', x: drawn.map(({ label }) => label), boxes: drawn.map(({ box }) => box), outliers }],
    ...(isCut && { notes: [message('compareGroups.someBoxes', { count: drawn.length, total: all.length })] }),
  };
}
