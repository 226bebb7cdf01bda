import { indices, thinned } from '@shared/arrays/indices';
import { message, type Text } from '@shared/locales/text';
import type { ChartBlock, Series } from '@shared/output/chart';
import type { Column } from '@shared/table/table';
import { shownValue } from '../transforms/groups';
import { groupsOf, type Groups } from './variables';

const MOST = { points: 3000, labelled: 40, colours: 12 };

export interface ScoreAxis {
  title: Text;
  values: Float64Array;
}

export interface Points {
  groups?: Pick<Groups, 'labels' | 'values'>;
  names?: (row: number) => string;
  sourceRows: Int32Array;
}

/** A variable with a few values colours the points, and one with many names them. */
export function pointsMarkedBy(column: Column | undefined, sourceRows: Int32Array): Points {
  if (!column) return { sourceRows };
  const groups = groupsOf(column, Infinity);
  const colours = groups.labels.length <= Math.min(MOST.colours, sourceRows.length / 2);
  return colours ? { groups, sourceRows } : { names: (row) => shownValue(column, row), sourceRows };
}

function groupedRows(axes: ScoreAxis[], { groups, sourceRows }: Points): { name?: string; rows: number[] }[] {
  const scored = indices(sourceRows.length).filter((row) => !Number.isNaN(axes[0].values[row]));
  const rows = [...thinned(scored, MOST.points)];
  if (!groups) return [{ rows }];
  const unknown = { name: '—', rows: rows.filter((row) => Number.isNaN(groups.values[row])) };
  return [
    ...groups.labels.map((name, group) => ({ name, rows: rows.filter((row) => groups.values[row] === group) })),
    ...(unknown.rows.length > 0 ? [unknown] : []),
  ];
}

/** The cases on the first two axes, and on the first three if there are that many. */
export function scorePlots(axes: ScoreAxis[], points: Points): ChartBlock[] {
  if (axes.length < 2) return [stripPlot(axes[0], points)];
  const { names, sourceRows } = points;
  const parts = groupedRows(axes, points).map(({ name, rows }) => {
    const [x, y, z] = axes.slice(0, 3).map(({ values }) => rows.map((row) => values[row]));
    const labels = names && rows.length <= MOST.labelled ? rows.map(names) : undefined;
    return { z, flat: { name, x, y, labels, rows: rows.map((row) => sourceRows[row]) } };
  });
  const [x, y, z] = axes.map(({ title }) => ({ title }));
  const plot = (id: string, title: Text, series: Series[]): ChartBlock => ({ type: 'chart', id, title, x, y, series });
  return [
    plot(
      'score-plot',
      message('stat.scorePlot'),
      parts.map(({ flat }) => ({ ...flat, mark: 'points' })),
    ),
    ...(z
      ? [
          {
            ...plot(
              'score-plot-3d',
              message('stat.scorePlot3d'),
              parts.map((part) => ({ ...part.flat, z: part.z, mark: 'space' })),
            ),
            z,
          },
        ]
      : []),
  ];
}

/** One score for each case, in the order of the rows. */
export function stripPlot(axis: ScoreAxis, points: Points): ChartBlock {
  return {
    type: 'chart',
    id: 'score-plot',
    title: message('stat.scorePlot'),
    x: { title: axis.title },
    y: { title: message('stat.row') },
    series: groupedRows([axis], points).map(({ name, rows }) => {
      const own = rows.map((row) => points.sourceRows[row]);
      return { mark: 'points', name, x: rows.map((row) => axis.values[row]), y: own.map((row) => row + 1), rows: own };
    }),
  };
}
