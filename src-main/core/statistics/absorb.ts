import { dot } from '@shared/arrays/numbers';

const MOST_SWEEPS = 500;
/** A column that keeps less than this share of its sum of squares is fully explained by the factors. */
const NOTHING_LEFT = 1e-20;

/** Each row's level, numbered from 0 with none skipped. */
export interface Factor {
  levels: Int32Array;
  count: number;
}

export function factorFrom(values: ArrayLike<number>): Factor {
  const numbers = new Map<number, number>();
  const levels = new Int32Array(values.length);
  for (let row = 0; row < levels.length; row++) {
    if (!numbers.has(values[row])) numbers.set(values[row], numbers.size);
    levels[row] = numbers.get(values[row])!;
  }
  return { levels, count: numbers.size };
}

export function levelSizes({ levels, count }: Factor, weights?: Float64Array): Float64Array {
  const sizes = new Float64Array(count);
  for (let row = 0; row < levels.length; row++) sizes[levels[row]] += weights ? weights[row] : 1;
  return sizes;
}

export function levelMeans(values: Float64Array, factor: Factor, weights?: Float64Array): Float64Array {
  const sizes = levelSizes(factor, weights);
  return levelSizes(factor, weights ? values.map((value, row) => value * weights[row]) : values).map(
    (total, level) => total / sizes[level],
  );
}

/** Every level of `inner` lies within one level of `outer`. */
export function isNested(inner: Factor, outer: Factor): boolean {
  const homes = new Int32Array(inner.count);
  inner.levels.forEach((level, row) => (homes[level] = outer.levels[row]));
  return inner.levels.every((level, row) => homes[level] === outer.levels[row]);
}

/** What is left of a column after a regression on every level of the factors, with no column made for any level. */
export function absorb(values: Float64Array, factors: Factor[], weights?: Float64Array): Float64Array {
  if (factors.length === 0) return values;
  const left = values.map((value) => value - values[0]);
  const squares = dot(left, left);
  for (let sweep = 0, moved = Infinity; sweep < MOST_SWEEPS && moved > NOTHING_LEFT ** 1.25 * squares; sweep++) {
    moved = 0;
    for (const factor of factors) {
      const means = levelMeans(left, factor, weights);
      for (let row = 0; row < left.length; row++) left[row] -= means[factor.levels[row]];
      if (factors.length > 1) moved += dot(means, means);
    }
  }
  return dot(left, left) > NOTHING_LEFT * squares ? left : left.fill(0);
}
