// Swarm searches. Like `evolve`, each starts from founders and yields the best individual so far after every round.
import { indexOfLeast } from '@shared/arrays/numbers';
import { below, between, normal, shuffleInPlace, type Random } from '../random';
import type { Individual } from './genetic';

export interface Space {
  /** Every gene stays within ± this. */
  reach: number;
  /** How many rounds are planned, over which a swarm turns from exploring to closing in. */
  rounds: number;
}

export type PopulationSearch = (
  founders: Float64Array[],
  costOf: (genes: Float64Array) => number,
  space: Space,
  random: Random,
) => Generator<Individual, never>;

interface Round {
  population: Individual[];
  /** The three best so far, in order. */
  leaders: Individual[];
  /** From 0 in the first round to 1 after the last. */
  progress: number;
  /** Brings the genes within reach, and finds their cost. */
  born: (genes: Float64Array) => Individual;
}

const PARTICLES = { inertia: { first: 0.9, last: 0.4 }, pull: 1.5, fastest: 0.4 };
const SPARROWS = { producers: 0.2, sentries: 0.1, safety: 0.8 };

const byCost = (a: Individual, b: Individual): number => (a.cost < b.cost ? -1 : Number(a.cost > b.cost));

/** A search from its rule for one round. `rule` is called once, so that it can keep a memory. */
const swarm = (rule: (space: Space, random: Random) => (round: Round) => Individual[]): PopulationSearch =>
  function* (founders, costOf, space, random) {
    let leaders: Individual[] = [];
    const born = (given: Float64Array): Individual => {
      const genes = given.map((gene) => Math.max(-space.reach, Math.min(space.reach, gene)) || 0);
      const cost = costOf(genes);
      const individual = { genes, cost: Number.isNaN(cost) ? Infinity : cost };
      leaders = [...leaders, individual].sort(byCost).slice(0, 3);
      return individual;
    };
    const move = rule(space, random);
    let population = founders.map(born);
    for (let round = 0; ; round++) {
      yield leaders[0];
      population = move({ population, leaders, progress: Math.min(1, round / space.rounds), born });
    }
  };

/** Kennedy and Eberhart's particles, drawn to their own best places and the swarm's, with an inertia that falls. */
export const particleSwarm = swarm(({ reach }, random) => {
  const memories: { best: Individual; velocity: Float64Array }[] = [];
  const fastest = PARTICLES.fastest * reach;
  return ({ population, leaders: [leader], progress, born }) => {
    const inertia = PARTICLES.inertia.first + progress * (PARTICLES.inertia.last - PARTICLES.inertia.first);
    return population.map((own, index) => {
      const memory = (memories[index] ??= { best: own, velocity: new Float64Array(own.genes.length) });
      const { best, velocity } = memory;
      const moved = born(
        own.genes.map((gene, i) => {
          const pull = random() * (best.genes[i] - gene) + random() * (leader.genes[i] - gene);
          velocity[i] = Math.max(-fastest, Math.min(fastest, inertia * velocity[i] + PARTICLES.pull * pull));
          return gene + velocity[i];
        }),
      );
      if (moved.cost < best.cost) memory.best = moved;
      return moved;
    });
  };
});

/** Xue and Shen's producers, scroungers and sentries. A sparrow keeps its place unless the new one is better. */
export const sparrowSearch = swarm(({ rounds }, random) => ({ population, born }) => {
  const flock = population.toSorted(byCost);
  const [best, worst] = [flock[0], flock.at(-1)!];
  const producers = Math.ceil(SPARROWS.producers * flock.length);
  const isSafe = random() < SPARROWS.safety;
  const tryPlace = (rank: number, place: (gene: number, i: number) => number): void => {
    const moved = born(flock[rank].genes.map(place));
    if (moved.cost <= flock[rank].cost) flock[rank] = moved;
  };
  for (let rank = 0; rank < producers; rank++) {
    const [shrinkage, leap] = [Math.exp(-(rank + 1) / ((1 - random()) * rounds)), normal(random)];
    tryPlace(rank, (gene) => (isSafe ? gene * shrinkage : gene + leap));
  }
  const food = flock[indexOfLeast(flock.slice(0, producers).map(({ cost }) => cost))].genes;
  for (let rank = producers; rank < flock.length; rank++) {
    const { genes } = flock[rank];
    const leap = normal(random);
    const step = genes.reduce((sum, gene, i) => sum + Math.abs(gene - food[i]) * (random() < 0.5 ? -1 : 1), 0);
    tryPlace(rank, (gene, i) =>
      rank >= flock.length / 2
        ? leap * Math.exp((worst.genes[i] - gene) / (rank + 1) ** 2)
        : food[i] + step / genes.length,
    );
  }
  for (const rank of shuffleInPlace([...flock.keys()], random).slice(0, Math.ceil(SPARROWS.sentries * flock.length))) {
    const { cost } = flock[rank];
    const flight = between(random, -1, 1) / (cost - worst.cost + Number.MIN_VALUE);
    tryPlace(rank, (gene, i) =>
      cost > best.cost
        ? best.genes[i] + normal(random) * Math.abs(gene - best.genes[i])
        : gene + flight * Math.abs(gene - worst.genes[i]),
    );
  }
  return flock;
});

/** Mirjalili, Mirjalili and Lewis's wolves, each of which goes to the mean of three places around the leaders. */
export const greyWolves = swarm((_, random) => ({ population, leaders, progress, born }) => {
  const spread = 2 * (1 - progress);
  const around = (prey: number, gene: number): number =>
    prey - between(random, -spread, spread) * Math.abs(2 * random() * prey - gene);
  return population.map(({ genes }) =>
    born(
      genes.map((gene, i) => leaders.reduce((sum, leader) => sum + around(leader.genes[i], gene), 0) / leaders.length),
    ),
  );
});

/** Mirjalili and Lewis's whales, which spiral towards the best, encircle it, or search around another whale. */
export const whales = swarm(
  (_, random) =>
    ({ population, leaders: [{ genes: best }], progress, born }) =>
      population.map(({ genes }) => {
        if (random() < 0.5) {
          const turn = between(random, -1, 1);
          const spiral = Math.exp(turn) * Math.cos(2 * Math.PI * turn);
          return born(genes.map((gene, i) => best[i] + spiral * Math.abs(best[i] - gene)));
        }
        const [step, emphasis] = [2 * (1 - progress) * between(random, -1, 1), 2 * random()];
        const prey = Math.abs(step) < 1 ? best : population[below(random, population.length)].genes;
        return born(genes.map((gene, i) => prey[i] - step * Math.abs(emphasis * prey[i] - gene)));
      }),
);
