import { binOf, type Bins } from '@main/core/statistics/histogram';
import { indices } from '@shared/arrays/indices';
import { extentOf } from '@shared/charts/apply-style';

/** About as many marks as SVG redraws within a tenth of a second. */
export const MOST_MARKS = 2000;
const MOST_CELLS = 2 ** 16;

/** The rows with the lowest and highest y in each stretch of x, in the order of x. They keep a long line's shape. */
export function peaksOf(rows: Int32Array, x: Float64Array, y: Float64Array, stretches: Bins): number[] {
  const [lowest, highest] = [0, 1].map(() => new Int32Array(stretches.count).fill(-1));
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    if (Number.isNaN(y[row])) continue;
    const stretch = binOf(x[row], stretches);
    if (lowest[stretch] < 0 || y[row] < y[lowest[stretch]]) lowest[stretch] = row;
    if (highest[stretch] < 0 || y[row] > y[highest[stretch]]) highest[stretch] = row;
  }
  return [...new Set([...lowest, ...highest])].filter((row) => row >= 0).sort((a, b) => x[a] - x[b]);
}

export interface Thinned {
  /** Positions in the coordinates. */
  kept: number[];
  counts: number[];
  /** For each kept point, every position that it stands for. */
  members(): number[][];
}

/** Adds evenly spaced points, each of which stands for itself alone, until there are `count`. */
export function toppedUp(thinned: Thinned, length: number, count: number): Omit<Thinned, 'counts'> {
  const kept = new Set(thinned.kept);
  const wanted = Math.min(count, length) - kept.size;
  const added = Array.from({ length: wanted }, (_, step) => {
    let position = Math.floor((step * length) / wanted);
    while (kept.has(position)) position = (position + 1) % length;
    kept.add(position);
    return position;
  });
  const members = (): number[][] => {
    const alone = new Set(added);
    return [...thinned.members().map((list) => list.filter((at) => !alone.has(at))), ...added.map((at) => [at])];
  };
  return { kept: [...kept], members };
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
