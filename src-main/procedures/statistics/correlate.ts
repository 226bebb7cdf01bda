import { correlations, type Correlation } from '@main/core/statistics/correlations';
import { studentTwoSided } from '@main/core/statistics/distributions';
import { indices, thinned } from '@shared/arrays/indices';
import { UserError } from '@shared/errors';
import { message, sentenceIf } from '@shared/locales/text';
import type { Block, Cell } from '@shared/output/blocks';
import type { ChartBlock } from '@shared/output/chart';
import type { correlate } from '@shared/procedures/statistics/tests';
import type { NumericColumn } from '@shared/table/table';
import { variableTitle } from '@shared/table/variable';
import type { Procedure } from '../procedure';
import { labelled, measuresOf, pText, tableBlock, titleOf } from '../tables';
import { modellingSteps } from './modelling-steps';
import { numericColumns } from './variables';

const MOST = { variables: 500, inMatrix: 60, unfolded: 10, listed: 200, points: 2000, sentences: 3 };

const pOf = ({ r, n }: Correlation): number => studentTwoSided(r * Math.sqrt((n - 2) / ((1 - r) * (1 + r))), n - 2);

interface Pair extends Correlation {
  first: NumericColumn;
  second: NumericColumn;
  p: number;
}

function matrixBlocks(columns: NumericColumn[], lines: Correlation[][]): Block[] {
  const names = columns.map(titleOf);
  const rows = lines.flatMap((line, i): Cell[][] => [
    [names[i], message('stat.correlation'), ...line.map(({ r }) => r)],
    ['', message('stat.p'), ...line.map((cell, j): Cell => (i === j ? '' : { value: pOf(cell), format: 'p' }))],
    ['', message('stat.n'), ...line.map(({ n }) => n)],
  ]);
  return [
    tableBlock('correlations', 'correlate.table', ['', '', ...names].map(labelled), rows, {
      notes: [message('correlate.note')],
      folded: names.length > MOST.unfolded,
    }),
    {
      type: 'chart',
      id: 'heatmap',
      title: message('correlate.heatmap'),
      x: { title: '', scale: 'category' },
      y: { title: '', scale: 'category', reversed: true },
      z: { title: message('stat.correlation'), range: [-1, 1] },
      series: [{ mark: 'heatmap', x: names, y: names, z: lines.map((line) => line.map(({ r }) => r)) }],
      large: names.length > MOST.unfolded,
    },
  ];
}

function scatter({ first, second }: Pair, sourceRows: Int32Array): ChartBlock {
  const shared = indices(sourceRows.length).filter((row) => !Number.isNaN(first.values[row] + second.values[row]));
  const rows = [...thinned(shared, MOST.points)];
  return {
    type: 'chart',
    id: 'scatter',
    title: message('correlate.scatter'),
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

export const run: Procedure<typeof correlate> = (table, { variables, target, method, alpha }, { sourceRows }) => {
  const columns = numericColumns(table, [...target, ...variables]);
  const screens = target.length > 0;
  if (!screens && columns.length > MOST.variables) throw new UserError('correlate.tooMany', { max: MOST.variables });
  const lines = correlations(
    columns.map(({ values }) => values),
    screens ? 1 : columns.length,
    method === 'spearman',
  );
  const all = lines.flatMap((line, i) =>
    line
      .slice(i + 1)
      .map((cell, j): Pair => ({ ...cell, first: columns[i], second: columns[i + 1 + j], p: pOf(cell) })),
  );
  const pairs = all.filter(({ p }) => !Number.isNaN(p)).sort((a, b) => Math.abs(b.r) - Math.abs(a.r));
  if (pairs.length === 0) throw new UserError('correlate.nothing');
  const usable = new Set(pairs.flatMap(({ first, second }) => [first, second]));
  const unusable = columns.filter((column) => !usable.has(column)).map(titleOf);
  const significant = pairs.filter(({ p }) => p < alpha);
  const inMatrix = !screens && columns.length <= MOST.inMatrix;
  const listed = screens ? pairs : pairs.slice(0, MOST.listed);
  return {
    blocks: [
      ...(inMatrix ? matrixBlocks(columns, lines) : []),
      tableBlock(
        'pairs',
        'correlate.pairs',
        ['variable', 'with', 'correlation', 'p', 'n'],
        listed.map(({ first, second, r, p, n }) => [titleOf(first), titleOf(second), r, p, n]),
        { folded: inMatrix && columns.length <= MOST.unfolded },
      ),
      scatter(pairs[0], sourceRows),
    ],
    measures: {
      ...measuresOf(
        (inMatrix ? all : listed).map(({ first, second, r, p, n }) => [`${first.name}.${second.name}`, { r, p, n }]),
      ),
      significant: significant.length,
    },
    warnings: sentenceIf(unusable.length > 0, 'correlate.unusable', { names: unusable }),
    methods: sentenceIf(screens, 'correlate.against', { name: titleOf(columns[0]) }),
    reading: [
      ...sentenceIf(pairs.length > 1, 'correlate.count', {
        count: significant.length,
        total: pairs.length,
        alpha: String(alpha),
      }),
      ...pairs.slice(0, MOST.sentences).map(({ first, second, r, p, n }) =>
        message(p >= alpha ? 'correlate.unclear' : r > 0 ? 'correlate.positive' : 'correlate.negative', {
          first: titleOf(first),
          second: titleOf(second),
          r,
          p: pText(p),
          n,
        }),
      ),
    ],
    next: screens ? modellingSteps({ target: columns[0], candidates: variables, keptCount: significant.length }) : [],
  };
};
