import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Draws uniformly from [0, 1). */
export type Random = () => number;

export function createRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // The first draws from a small seed are all nearly 1.
  generator.jump();
  return () => uniformFloat64(generator);
}

/** The seed of a sub-task, so that its draws do not depend on which tasks ran before it. */
export function deriveSeed(seed: number, index: number): number {
  const mixed = Math.imul(seed ^ (seed >>> 15), 0x85ebca6b) + Math.imul(index + 1, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
}

export function between(random: Random, low: number, high: number): number {
  return low + (high - low) * random();
}

/** A whole number from 0 to count − 1. */
export function below(random: Random, count: number): number {
  return Math.floor(random() * count);
}

/** A standard normal draw, by Box and Muller's method. */
export function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

export function shuffleInPlace<A extends { length: number; [index: number]: number }>(values: A, random: Random): A {
  for (let i = values.length - 1; i > 0; i--) {
    const other = below(random, i + 1);
    const value = values[i];
    values[i] = values[other];
    values[other] = value;
  }
  return values;
}
