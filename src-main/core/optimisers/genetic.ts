import { indexOfLeast } from '@shared/arrays/numbers';
import { below, between, normal, type Random } from '../random';

const CROSSOVER_CHANCE = 0.8;
const BLEND_REACH = 0.25;

export interface Individual {
  genes: Float64Array;
  cost: number;
}

/**
 * A real-coded genetic algorithm: tournaments of three, blend crossover, Gaussian mutation of about `spread`, and
 * the best kept unchanged. Yields the best individual of each generation.
 */
export function* evolve(
  founders: Float64Array[],
  costOf: (genes: Float64Array) => number,
  spread: number,
  random: Random,
): Generator<Individual, never> {
  const born = (genes: Float64Array): Individual => ({ genes, cost: costOf(genes) });
  let population = founders.map(born);
  const mutationChance = Math.max(0.05, 1 / founders[0].length);
  const parent = (): Float64Array => {
    const rivals = [0, 1, 2].map(() => population[below(random, population.length)]);
    return rivals[indexOfLeast(rivals.map(({ cost }) => cost))].genes;
  };
  const child = (): Individual => {
    const [mother, father] = [parent(), parent()];
    const crossed = random() < CROSSOVER_CHANCE;
    const strength = spread * 10 ** -random();
    return born(
      mother.map((gene, i) => {
        const blended = crossed ? gene + between(random, -BLEND_REACH, 1 + BLEND_REACH) * (father[i] - gene) : gene;
        return random() < mutationChance ? blended + strength * normal(random) : blended;
      }),
    );
  };
  for (;;) {
    const best = population[indexOfLeast(population.map(({ cost }) => cost))];
    yield best;
    population = [best, ...population.slice(1).map(child)];
  }
}
