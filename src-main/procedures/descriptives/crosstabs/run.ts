import { columnTotalsOf } from '@main/core/statistics/exact-tables';
import { sum } from '@shared/arrays/numbers';
import type { MessageKey } from '@shared/locales/catalogue';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Block, Cell } from '@shared/output/blocks';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { crosstabs } from '@shared/procedures/descriptives/crosstabs/declaration';
import { weightsOf } from '@shared/structure/weights';
import { variableTitle } from '@shared/table/variable';
import { dependenceFor, independenceSentence, structureNames } from '../../common/arrangement';
import { modellingSteps } from '../../common/modelling-steps';
import { keyedTable, labelled, measuresOf, pText, tableBlock, titleOf } from '../../common/tables';
import { columnsNamed, groupsOf, MOST_LISTED_GROUPS } from '../../common/variables';
import type { Procedure } from '../../procedure';
import { cross, type Crossing } from './crossing';

const MOST = { columns: 50, bars: 120, sentences: 6, unfolded: 60 };

const turned = (matrix: number[][]): number[][] => matrix[0].map((_, j) => matrix.map((line) => line[j]));

/** Hundreds of categories can be read down the page, and not across it. */
function upright(crossing: Crossing): Crossing {
  const { rows, columns, counts, test } = crossing;
  if (columns.labels.length <= Math.max(MOST.columns, rows.labels.length)) return crossing;
  return {
    ...crossing,
    rows: columns,
    columns: rows,
    counts: turned(counts),
    test: { ...test, expected: turned(test.expected) },
  };
}

function countsTable(crossing: Crossing, cells: OptionsOf<typeof crosstabs>['cells']): Block {
  const { rows, columns, counts, test } = upright(crossing);
  const withTotals = (matrix: number[][]): number[][] =>
    [...matrix, columnTotalsOf(matrix)].map((line) => [...line, sum(line)]);
  const [full, expected] = [counts, test.expected].map(withTotals);
  const bottom = full.at(-1)!;
  const lines = [...rows.labels, message('stat.total')].flatMap((label, i): Cell[][] => [
    [
      label,
      message('stat.count'),
      ...full[i].map((value): Cell => (Number.isInteger(value) ? { value, format: 'integer' } : value)),
    ],
    ...cells.map((kind) => [
      '',
      message(`crosstabs.cells.${kind}`),
      ...full[i].map((count, j): Cell => {
        if (kind === 'expected') return expected[i][j];
        return {
          value: count / { row: full[i].at(-1)!, column: bottom[j], total: bottom.at(-1)! }[kind],
          format: 'percent',
        };
      }),
    ]),
  ]);
  const headings = columns.labels.map((label) => ({ label, group: titleOf(columns.column) }));
  const title = message('crosstabs.table', { first: titleOf(rows.column), second: titleOf(columns.column) });
  return tableBlock(
    `crosstab:${crossing.rows.column.name}`,
    title,
    [labelled(titleOf(rows.column)), labelled(''), ...headings, 'total'],
    lines,
    { folded: rows.labels.length > MOST.unfolded },
  );
}

function testBlocks({ rows, columns, counts, test, sparseCells, leastExpected, exact, adjusted }: Crossing): Block[] {
  const { df, twoByTwo } = test;
  if (df === 0) return [];
  const names = { first: titleOf(rows.column), second: titleOf(columns.column) };
  const fisherP = exact?.p ?? twoByTwo?.fisherP;
  const line = (name: MessageKey, value: Cell, degrees: Cell = '', p: Cell = '') => ({
    name: message(name),
    value,
    degrees,
    p,
  });
  const tests = [
    ...(adjusted ? [line(`crosstabs.adjusted.${adjusted.by}`, adjusted.chiSquare, adjusted.df, adjusted.p)] : []),
    line('crosstabs.pearson', test.chiSquare, df, test.p),
    ...(twoByTwo ? [line('crosstabs.yates', twoByTwo.yates, df, twoByTwo.yatesP)] : []),
    line('crosstabs.likelihoodRatio', test.likelihoodRatio, df, test.likelihoodRatioP),
    ...(fisherP === undefined ? [] : [line('crosstabs.fisher', '', '', fisherP)]),
    line('crosstabs.cramersV', test.cramersV),
    line('crosstabs.valid', sum(counts.flat())),
  ];
  const notes = [
    message('crosstabs.expectedNote', { count: sparseCells, least: leastExpected }),
    ...sentenceIf(exact?.draws !== undefined, 'crosstabs.drawn', { count: exact?.draws ?? 0 }),
    ...sentenceIf(adjusted !== undefined, 'crosstabs.adjustedNote'),
  ];
  const table = keyedTable(
    `chi-square:${rows.column.name}`,
    message('crosstabs.tests', names),
    { name: labelled(''), value: 'value', degrees: 'df', p: 'p' },
    tests,
    { notes },
  );
  if (counts.flat().length > MOST.bars) return [table];
  return [
    table,
    {
      type: 'chart',
      id: `bars:${rows.column.name}`,
      title: message('crosstabs.chart', names),
      x: { title: variableTitle(rows.column), scale: 'category' },
      y: { title: message('stat.count') },
      series: columns.labels.map((name, j) => ({
        mark: 'bars',
        name,
        x: rows.labels,
        y: counts.map((line) => line[j]),
      })),
    },
  ];
}

function sentenceOf({ rows, columns, test, exact, adjusted, p }: Crossing, alpha: number): Message {
  const names = { first: titleOf(rows.column), second: titleOf(columns.column) };
  if (test.df === 0) return message('crosstabs.untestable', names);
  const { df, chiSquare } = adjusted ?? test;
  const evidence = exact
    ? message('crosstabs.byFisher', { p: pText(p) })
    : message(adjusted ? 'crosstabs.byAdjusted' : 'crosstabs.byChiSquare', { df, chiSquare, p: pText(p) });
  return message(p < alpha ? 'crosstabs.related' : 'crosstabs.unrelated', { ...names, evidence, v: test.cramersV });
}

export const run: Procedure<typeof crosstabs> = (table, options) => {
  const variables = columnsNamed(table, [...options.variables, ...options.group]);
  const columns = groupsOf(variables.pop()!, MOST_LISTED_GROUPS);
  const [dependence, weights] = [dependenceFor(table, options), weightsOf(table)];
  const crossings = variables.map((column) =>
    cross(groupsOf(column, MOST_LISTED_GROUPS), columns, dependence, weights),
  );
  const adjustments = new Set(crossings.flatMap(({ adjusted }) => adjusted?.by ?? []));
  const exactly = crossings.filter(({ exact }) => exact).map(({ rows }) => titleOf(rows.column));
  const related = crossings.filter(({ p }) => p < options.alpha).map(({ rows }) => rows.column);
  return {
    blocks: crossings.flatMap((crossing) => [countsTable(crossing, options.cells), ...testBlocks(crossing)]),
    measures: measuresOf(
      crossings.map(({ rows, test, counts, exact, p }) => [
        rows.column.name,
        { ...test, ...test.twoByTwo, ...(exact && { fisherP: exact.p }), pearsonP: test.p, p, n: sum(counts.flat()) },
      ]),
    ),
    methods: [
      message('crosstabs.crossed', { names: variables.map(titleOf), name: titleOf(columns.column) }),
      ...sentenceIf(options.cells.length > 0, 'crosstabs.shown', {
        kinds: options.cells.map((kind) => message(`crosstabs.shown.${kind}`)),
      }),
      ...sentenceIf(
        crossings.some(({ exact, adjusted, test }) => test.df > 0 && !exact && !adjusted),
        'crosstabs.byPearson',
      ),
      ...sentenceIf(exactly.length > 0, 'crosstabs.exactMethods', { names: exactly }),
      ...[...adjustments].map((by) => message(`crosstabs.allowed.${by}`, structureNames(table))),
      ...independenceSentence(table, options),
    ],
    reading: crossings.slice(0, MOST.sentences).map((crossing) => sentenceOf(crossing, options.alpha)),
    next:
      crossings.length > 1
        ? modellingSteps({
            target: columns.column,
            classCount: columns.labels.length,
            candidates: crossings.map(({ rows }) => rows.column.name),
            keptCount: related.length,
          })
        : [],
  };
};
