import type { Correlation } from '@main/core/statistics/correlations';
import { momentsOf } from '@main/core/statistics/group-tests';
import { casesAt } from '@main/core/statistics/cases';
import { indices, thinned } from '@shared/arrays/indices';
import { extent } from '@shared/arrays/numbers';
import { message, type Message } from '@shared/locales/text';
import type { Block, Cell, TableBlock } from '@shared/output/blocks';
import type { ChartBlock } from '@shared/output/chart';
import { starred } from '@shared/output/stars';
import type { NumericColumn } from '@shared/table/table';
import { variableTitle } from '@shared/table/variable';
import { rowsWith } from '../../common/arrangement';
import { keyedTable, labelled, tableBlock, titleOf } from '../../common/tables';
import type { CorrelationTest } from './tests';

export const MOST_UNFOLDED = 10;
const MOST = { inTriangle: 20, points: 2000 };

export interface Pair extends Correlation, CorrelationTest {
  first: NumericColumn;
  second: NumericColumn;
}

/** The table that papers print. `pairs` has a line for each variable, with its pairs among the later ones. */
export function triangle(
  title: Message,
  columns: NumericColumn[],
  pairs: Pair[][],
  notes: Message[],
  weights?: Float64Array,
): TableBlock[] {
  if (columns.length > MOST.inTriangle) return [];
  const rows = columns.map((column, i) => {
    const { n, mean, squares } = momentsOf(
      casesAt({ values: column.values, weights }, rowsWith(indices(column.values.length), column.values)),
    );
    const cellAt = (j: number): Cell =>
      j < i ? starred(pairs[j][i - j - 1].r, pairs[j][i - j - 1].p, 3) : j > i ? '' : { value: 1, format: 'integer' };
    const [centre, sd] = [mean, Math.sqrt(squares / (n - 1))].map((value): Cell => ({ value, format: 'number' }));
    return { name: `${i + 1}. ${titleOf(column)}`, mean: centre, sd, cells: columns.map((_, j) => cellAt(j)) };
  });
  const { min, max } = extent(pairs.flat().map(({ n }) => n));
  const size = message(min === max ? 'correlate.size' : 'correlate.sizes', { min, max });
  const cells = columns.map((_, j) => labelled(String(j + 1)));
  return [
    keyedTable('triangle', title, { name: 'variable', mean: 'mean', sd: 'sd', cells }, rows, {
      notes: [size, message('stat.stars'), ...notes],
    }),
  ];
}

export function matrixBlocks(
  columns: NumericColumn[],
  lines: Correlation[][],
  pairs: Pair[][],
  notes: Message[],
): Block[] {
  const pAt = (i: number, j: number): number => pairs[Math.min(i, j)][Math.abs(i - j) - 1].p;
  const names = columns.map(titleOf);
  const rows = lines.flatMap((line, i): Cell[][] => [
    [names[i], message('stat.correlation'), ...line.map(({ r }) => r)],
    ['', message('stat.p'), ...line.map((_, j): Cell => (i === j ? '' : { value: pAt(i, j), format: 'p' }))],
    ['', message('stat.n'), ...line.map(({ n }): Cell => (Number.isInteger(n) ? { value: n, format: 'integer' } : n))],
  ]);
  return [
    tableBlock('correlations', 'correlate.table', ['', '', ...names].map(labelled), rows, {
      notes: [message('compareGroups.twoSided'), ...notes],
      folded: names.length > MOST_UNFOLDED,
    }),
    {
      type: 'chart',
      id: 'heatmap',
      title: message('correlate.heatmap'),
      x: { title: '', scale: 'category' },
      y: { title: '', scale: 'category', reversed: true },
      z: { title: message('stat.correlation'), range: [-1, 1] },
      series: [{ mark: 'heatmap', x: names, y: names, z: lines.map((line) => line.map(({ r }) => r)) }],
      large: names.length > MOST_UNFOLDED,
    },
  ];
}

export function scatter({ first, second }: Pair, sourceRows: Int32Array): ChartBlock {
  const shared = indices(sourceRows.length).filter((row) => !Number.isNaN(first.values[row] + second.values[row]));
  const rows = [...thinned(shared, MOST.points)];
  return {
    type: 'chart',
    id: 'scatter',
    title: message('correlate.scatter', { first: titleOf(first), second: titleOf(second) }),
    x: { title: variableTitle(second) },
    y: { title: variableTitle(first) },
    series: [
      {
        mark: 'points',
        x: rows.map((row) => second.values[row]),
        y: rows.map((row) => first.values[row]),
        rows: rows.map((row) => sourceRows[row]),
      },
    ],
  };
}
