import { association, type Association } from '@main/core/statistics/contingency';
import { sum } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Block, Cell } from '@shared/output/blocks';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { crosstabs } from '@shared/procedures/statistics/tests';
import { variableTitle } from '@shared/table/variable';
import type { Procedure } from '../procedure';
import { labelled, measuresOf, pText, tableBlock, titleOf } from '../tables';
import { modellingSteps } from './modelling-steps';
import { columnsNamed, groupsOf, type Groups } from './variables';

const MOST = { columns: 50, bars: 120, sentences: 6 };
/** Cochran's rule for trusting the chi-square approximation. */
const SPARSE = { expected: 5, share: 0.2, least: 1 };

interface Crossing {
  rows: Groups;
  columns: Groups;
  counts: number[][];
  test: Association;
  sparseCells: number;
  leastExpected: number;
  isSparse: boolean;
  /** Fisher's exact p where a 2 × 2 table is too sparse for Pearson's. */
  p: number;
}

function cross(rows: Groups, columns: Groups): Crossing {
  const all = rows.labels.map(() => columns.labels.map(() => 0));
  for (let row = 0; row < rows.values.length; row++) {
    if (!Number.isNaN(rows.values[row] + columns.values[row])) all[rows.values[row]][columns.values[row]]++;
  }
  const rowUsed = (_: unknown, i: number): boolean => sum(all[i]) > 0;
  const columnUsed = (_: unknown, j: number): boolean => all.some((line) => line[j] > 0);
  const counts = all.filter(rowUsed).map((line) => line.filter(columnUsed));
  if (counts.length === 0)
    throw new UserError('crosstabs.empty', { first: rows.column.name, second: columns.column.name });
  const test = association(counts);
  const expected = test.expected.flat();
  const sparseCells = expected.filter((count) => count < SPARSE.expected).length;
  const leastExpected = Math.min(...expected);
  const isSparse = sparseCells > SPARSE.share * expected.length || leastExpected < SPARSE.least;
  return {
    rows: { ...rows, labels: rows.labels.filter(rowUsed) },
    columns: { ...columns, labels: columns.labels.filter(columnUsed) },
    counts,
    test,
    sparseCells,
    leastExpected,
    isSparse,
    p: isSparse && test.twoByTwo ? test.twoByTwo.fisherP : test.p,
  };
}

function countsTable({ rows, columns, counts, test }: Crossing, cells: OptionsOf<typeof crosstabs>['cells']): Block {
  const withTotals = (matrix: number[][]): number[][] =>
    [...matrix, matrix[0].map((_, j) => sum(matrix.map((line) => line[j])))].map((line) => [...line, sum(line)]);
  const [full, expected] = [counts, test.expected].map(withTotals);
  const bottom = full.at(-1)!;
  const lines = [...rows.labels, message('stat.total')].flatMap((label, i): Cell[][] => [
    [label, message('stat.count'), ...full[i]],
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
    `crosstab:${rows.column.name}`,
    title,
    [labelled(titleOf(rows.column)), labelled(''), ...headings, 'total'],
    lines,
  );
}

function testBlocks({ rows, columns, counts, test, sparseCells, leastExpected }: Crossing): Block[] {
  const { df, twoByTwo } = test;
  if (df === 0) return [];
  const names = { first: titleOf(rows.column), second: titleOf(columns.column) };
  const tests: Cell[][] = [
    [message('crosstabs.pearson'), test.chiSquare, df, test.p],
    ...(twoByTwo ? [[message('crosstabs.yates'), twoByTwo.yates, df, twoByTwo.yatesP]] : []),
    [message('crosstabs.likelihoodRatio'), test.likelihoodRatio, df, test.likelihoodRatioP],
    ...(twoByTwo ? [[message('crosstabs.fisher'), '', '', twoByTwo.fisherP]] : []),
    [message('crosstabs.cramersV'), test.cramersV, '', ''],
    [message('crosstabs.valid'), sum(counts.flat()), '', ''],
  ];
  const notes = [message('crosstabs.expectedNote', { count: sparseCells, least: leastExpected })];
  const table = tableBlock(
    `chi-square:${rows.column.name}`,
    message('crosstabs.tests', names),
    [labelled(''), 'value', 'df', 'p'],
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

function sentenceOf({ rows, columns, test, isSparse, p }: Crossing, alpha: number): Message {
  const names = { first: titleOf(rows.column), second: titleOf(columns.column) };
  if (test.df === 0) return message('crosstabs.untestable', names);
  const evidence =
    isSparse && test.twoByTwo
      ? message('crosstabs.byFisher', { p: pText(p) })
      : message('crosstabs.byChiSquare', { df: test.df, chiSquare: test.chiSquare, p: pText(p) });
  return message(p < alpha ? 'crosstabs.related' : 'crosstabs.unrelated', { ...names, evidence, v: test.cramersV });
}

export const run: Procedure<typeof crosstabs> = (table, options) => {
  const variables = columnsNamed(table, [...options.variables, ...options.group]);
  const columns = groupsOf(variables.pop()!, MOST.columns);
  const crossings = variables.map((column) => cross(groupsOf(column), columns));
  const doubtful = crossings
    .filter(({ isSparse, test }) => isSparse && test.df > 1)
    .map(({ rows }) => rows.column.name);
  const related = crossings.filter(({ p }) => p < options.alpha).map(({ rows }) => rows.column);
  return {
    blocks: crossings.flatMap((crossing) => [countsTable(crossing, options.cells), ...testBlocks(crossing)]),
    measures: measuresOf(
      crossings.map(({ rows, test, counts }) => [
        rows.column.name,
        { ...test, ...test.twoByTwo, n: sum(counts.flat()) },
      ]),
    ),
    warnings: sentenceIf(doubtful.length > 0, 'crosstabs.sparse', { names: doubtful }),
    methods: [],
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
