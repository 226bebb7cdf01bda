import { columnsOf, pickRows, rowOf, type Matrix } from '@main/core/algebra/matrix';
import { columnVariances } from '@main/core/distance/rows';
import { mean } from '@shared/arrays/numbers';
import type { Territory } from './recogniser';

/** Each feature's deviation is capped, so that one outlying feature cannot put a case outside the territory. */
const LARGEST_DEVIATION = 6;
const COVERED_SHARE = 0.98;

/** The root mean square deviation from the nearest centre. */
export function distanceFrom({ centres, scales }: Omit<Territory, 'radius'>, point: number[]): number {
  const squares = (centre: number[]): number =>
    point.reduce(
      (sum, value, at) => sum + Math.min(LARGEST_DEVIATION, Math.abs(value - centre[at]) / scales[at]) ** 2,
      0,
    );
  return Math.sqrt(Math.min(...centres.map(squares)) / point.length);
}

/** One centre for each group of rows. Features that share a unit are left unscaled. */
export function territoryOf(features: Matrix, groups: number[][], standardises: boolean): Territory {
  const rows = groups.flat();
  const scales = columnVariances(pickRows(features, rows)).map((variance) =>
    standardises && variance > 1e-12 ? Math.sqrt(variance) : 1,
  );
  const centres = groups.map((own) => columnsOf(pickRows(features, own)).map((values) => mean(values)));
  const distances = rows.map((row) => distanceFrom({ centres, scales }, rowOf(features, row))).sort((a, b) => a - b);
  return { centres, scales, radius: distances[Math.floor(COVERED_SHARE * distances.length)] };
}

/** New cases lie a little further out than those that the radius was measured on. */
export const MARGIN = 1.3;
const FALL = 20;
/** Trust never reaches zero, so that the classes keep their order of probability. */
const LEAST_TRUST = 1e-3;

/** 1 inside the territory, falling quickly towards 0 beyond it. */
export function trustIn(territory: Territory, point: number[]): number {
  const excess = distanceFrom(territory, point) / (MARGIN * Math.max(territory.radius, 0.1)) - 1;
  return Math.max(LEAST_TRUST, Math.exp(-FALL * Math.max(0, excess) ** 2));
}
