import { checkMagnitude } from '@main/modelling/magnitude';
import { positionsAlong } from '@shared/charts/apply-style';
import type { ChartSpec, ChartType } from '@shared/charts/builder';
import type { PointAddress } from '@shared/ipc/chart-requests';
import type { Axis, ChartBlock, Series } from '@shared/output/chart';
import { rowsWhere, takeValues } from '@shared/table/rows';
import type { Table } from '@shared/table/table';
import { shownValue } from '../transforms/groups';
import { matrixChart, scatterChart, spaceChart } from './clouds';
import { boxChart, errorBarChart, histogramChart } from './distributions';
import { Frame, type Sketch } from './frame';
import { mapChart } from './maps';
import { pieChart, radarChart, sequenceChart } from './sequences';
import { contourChart, heatmapChart } from './surfaces';

const BUILDERS: Record<ChartType, (frame: Frame) => Sketch> = {
  line: sequenceChart,
  bar: sequenceChart,
  'bar-line': sequenceChart,
  area: sequenceChart,
  pie: pieChart,
  scatter: scatterChart,
  bubble: scatterChart,
  histogram: histogramChart,
  box: boxChart,
  'error-bars': errorBarChart,
  heatmap: heatmapChart,
  radar: radarChart,
  matrix: matrixChart,
  contour: contourChart,
  scatter3d: spaceChart,
  map: mapChart,
};

export interface ChartRequest {
  table: Table;
  spec: ChartSpec;
  /** The dataset that a map's `boundaries` names. */
  boundaries?: Table;
}

/** Other charts only place their values, which may then be of any size. */
function checkArithmetic({ spec, x, ys, rows }: Frame): void {
  if (spec.fit === 'none' && !['histogram', 'error-bars', 'radar'].includes(spec.type)) return;
  for (const column of [x, ...ys]) if (column?.type === 'number') checkMagnitude(takeValues(column, rows));
}

/** A group may lack some categories, so the order in which the series bring them up need not be the variable's. */
function inOrder(axis: Axis, series: Series[], frame: Frame): Axis {
  const { x } = frame;
  if (!x || axis.scale !== 'category' || axis.hidden || series.every(({ mark }) => mark !== 'box' && mark !== 'points'))
    return axis;
  const met = new Set(positionsAlong(series, 'x'));
  const names = frame.levels(x).examples.map((row) => shownValue(x, row));
  const order = [...new Set(names)].filter((name) => met.has(name));
  return [...met].every((name, at) => name === order[at]) ? axis : { ...axis, order };
}

export function buildChart({ table, spec, boundaries }: ChartRequest): ChartBlock {
  const frame = new Frame(table, spec, boundaries);
  checkArithmetic(frame);
  const { layers, ...sketch } = BUILDERS[spec.type](frame);
  const series = layers.map((layer) => layer.series);
  const x = inOrder(sketch.x, series, frame);
  return {
    type: 'chart',
    id: 'chart',
    facets: sketch.map ? undefined : frame.facets,
    ...sketch,
    x,
    series,
    notes: frame.notes,
  };
}

/** Every row behind the points, be they single cases, bars or what thinning has left. */
export function rowsBehind({ table, spec, boundaries, points }: ChartRequest & { points: PointAddress[] }): Int32Array {
  const { layers } = BUILDERS[spec.type](new Frame(table, spec, boundaries));
  const chosen = new Uint8Array(table.rowCount);
  for (const [layer, own] of Map.groupBy(points, ([series]) => series)) {
    const members = layers.at(layer)?.members?.() ?? [];
    for (const [, point] of own) for (const row of Array.from(members.at(point) ?? [])) chosen[row] = 1;
  }
  return rowsWhere(table.rowCount, (row) => chosen[row] === 1);
}
