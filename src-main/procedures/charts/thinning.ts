import { indices } from '@main/core/algebra/matrix';
import { extentOf } from '@shared/charts/apply-style';

/** About as many marks as SVG redraws within a tenth of a second. */
export const MOST_MARKS = 2000;
const MOST_CELLS = 2 ** 18;

/** Positions that keep a long line's shape: the lowest and highest of each stretch. */
export function peaksOf(values: ArrayLike<number>, most: number): number[] {
  const stretch = Math.ceil((2 * values.length) / most);
  const kept = [0];
  for (let start = 1; start < values.length - 1; start += stretch) {
    let [low, high] = [start, start];
    for (let i = start; i < Math.min(values.length - 1, start + stretch); i++) {
      if (values[i] < values[low] || Number.isNaN(values[low])) low = i;
      if (values[i] > values[high] || Number.isNaN(values[high])) high = i;
    }
    kept.push(...(low === high ? [low] : [Math.min(low, high), Math.max(low, high)]));
  }
  return [...kept, values.length - 1];
}

export interface Thinned {
  /** Positions in the coordinates. */
  kept: number[];
  counts: number[];
  /** For each kept point, every position that it stands for. */
  members(): number[][];
}

/** Keeps one point in each occupied cell of the finest grid that leaves few enough, so no outlier is lost. */
export function thinPoints(coordinates: Float64Array[], most: number): Thinned {
  const { length } = coordinates[0];
  if (length <= most) {
    const kept = [...indices(length)];
    return { kept, counts: kept.map(() => 1), members: () => kept.map((point) => [point]) };
  }
  const dimensions = coordinates.length;
  const side = Math.floor(MOST_CELLS ** (1 / dimensions));
  const fineCell = new Int32Array(length);
  for (const values of coordinates) {
    const [low, high] = extentOf(values);
    const scale = high > low ? (side - 1e-6) / (high / 2 - low / 2) : 0;
    for (let i = 0; i < length; i++) fineCell[i] = fineCell[i] * side + Math.floor((values[i] / 2 - low / 2) * scale);
  }
  const [first, filled] = [new Int32Array(side ** dimensions), new Int32Array(side ** dimensions)];
  const occupied: number[] = [];
  for (let i = 0; i < length; i++) {
    if (filled[fineCell[i]]++ > 0) continue;
    first[fineCell[i]] = i;
    occupied.push(fineCell[i]);
  }
  const pointOf = new Int32Array(first.length);
  const merge = (width: number): Pick<Thinned, 'kept' | 'counts'> | undefined => {
    const [kept, counts, points]: [number[], number[], Map<number, number>] = [[], [], new Map()];
    for (const cell of occupied) {
      let coarse = 0;
      for (let axis = 0, rest = cell; axis < dimensions; axis++, rest = Math.floor(rest / side))
        coarse = coarse * side + Math.floor((rest % side) / width);
      if (!points.has(coarse)) points.set(coarse, kept.push(first[cell]) - 1);
      if (kept.length > most) return undefined;
      pointOf[cell] = points.get(coarse)!;
      counts[pointOf[cell]] = (counts[pointOf[cell]] ?? 0) + filled[cell];
    }
    return { kept, counts };
  };
  let merged = merge(1);
  for (let width = 2; !merged; width = Math.ceil(width * 1.2)) merged = merge(width);
  const { kept, counts } = merged;
  const members = (): number[][] => {
    const lists = kept.map((): number[] => []);
    fineCell.forEach((cell, position) => lists[pointOf[cell]].push(position));
    return lists;
  };
  return { kept, counts, members };
}
