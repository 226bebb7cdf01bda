import { fromColumns, type Matrix } from '@main/core/algebra/matrix';
import { rowsOf, weightedSums } from '@main/core/algebra/rows';
import { resonating } from '@main/core/clustering/art';
import { assignToCentres, distancesToOwn } from '@main/core/clustering/centre-search';
import { withGapsAtMean } from '@main/core/clustering/kmeans';
import { captionOf } from '@shared/table/captions';
import { numberColumn, textColumn, type Column } from '@shared/table/table';
import type { Field } from '../field';
import type { ClusterModel } from './cluster-model';

type Inputs = ClusterModel['inputs'];

export interface Membership {
  /** The centre of each row, and its cluster; −1 for a row with no values. */
  units: Int32Array;
  clusters: Int32Array;
  distances: Float64Array;
}

export function isEmptyRow({ rows, values }: Matrix, row: number): boolean {
  for (let at = row; at < values.length; at += rows) if (!Number.isNaN(values[at])) return false;
  return true;
}

/** Projecting keeps the distances of the components' scores, and leaves centres in terms of the variables. */
export function scaledRows(
  { inputs, components }: Pick<ClusterModel, 'inputs' | 'components'>,
  fields: Field[],
): Matrix {
  const x = fromColumns(
    inputs.map(({ centre, scale }, index) => fields[index].values.map((value) => (value - centre) / scale)),
  );
  if (!components) return x;
  const scores = weightedSums(
    withGapsAtMean(x),
    components.map((direction) => [...direction, 0]),
  );
  for (let row = 0; row < x.rows; row++) if (isEmptyRow(x, row)) scores.values[row] = NaN;
  return weightedSums(
    scores,
    inputs.map((_, input) => [...components.map((direction) => direction[input]), 0]),
  );
}

/** Scaled rows, as ART takes them. */
export function inUnitCube(inputs: Inputs, x: Matrix): number[][] {
  return rowsOf(x).map((row) =>
    inputs.map(({ centre, scale, min, max }, i) =>
      Math.min(1, Math.max(0, (centre + scale * row[i] - min) / (max - min || 1))),
    ),
  );
}

export function assignRows({ inputs, centres, map, resonance }: ClusterModel, x: Matrix): Membership {
  const choose = (point: number[]): number => {
    const winner = resonating(resonance!.boxes, point, resonance!.vigilance);
    return winner >= 0 ? winner : Math.max(0, resonating(resonance!.boxes, point, 0));
  };
  const units = resonance ? Int32Array.from(inUnitCube(inputs, x), choose) : assignToCentres(x, centres).clusters;
  const distances = distancesToOwn(x, centres, units);
  for (let row = 0; row < x.rows; row++) if (isEmptyRow(x, row)) [units[row], distances[row]] = [-1, NaN];
  return { units, clusters: map ? units.map((unit) => map.clusters[unit] ?? -1) : units, distances };
}

/** Clusters, units and places are numbered from 1. */
export function membershipColumns(
  { map, labels }: Pick<ClusterModel, 'map' | 'labels'>,
  { units, clusters, distances }: Membership,
  name: string,
): Column[] {
  const aside = (kind: string) => ({ role: 'none', caption: captionOf(kind) }) as const;
  const numbered = (title: string, values: Int32Array, place = (value: number): number => value): Column =>
    numberColumn(
      title,
      Float64Array.from(values, (value) => (value < 0 ? NaN : place(value) + 1)),
      { ...aside(title === name ? 'cluster' : title), level: 'nominal' },
    );
  return [
    numbered(name, clusters),
    ...(map
      ? [
          numbered('unit', units),
          numbered('map_row', units, (unit) => Math.floor(unit / map.columns)),
          numbered('map_column', units, (unit) => unit % map.columns),
        ]
      : []),
    ...(labels
      ? [
          textColumn(
            'nearest_label',
            Array.from(units, (unit) => labels[unit] ?? null),
            aside('nearest_label'),
          ),
        ]
      : []),
    numberColumn('distance', distances, aside('distance')),
  ];
}
