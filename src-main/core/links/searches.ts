import { mean } from '@shared/arrays/numbers';
import { evolve } from '../optimisers/genetic';
import { below, between, normal, shuffleInPlace, type Random } from '../random';
import { byPreference, grown, Growth, profitOf, type LinkProblem } from './problem';

export const CURVE_POINTS = 50;
export const POPULATION = 40;
const SWEEPS_PER_COOLING = 15;
const COOLINGS = 4;

/** Keeps the best feasible set that a search has scored. An evaluation is one pass over all the candidates. */
export class Ledger {
  chosen?: Uint8Array;
  profit = NaN;
  used = 0;
  /** How many evaluations it took to find the best. */
  foundAfter = NaN;
  /** The best profit after each fiftieth of the allowance. */
  readonly curve: number[] = [];

  constructor(readonly allowance: number) {}

  get isSpent(): boolean {
    return this.used >= this.allowance;
  }

  count(): void {
    this.used++;
    while (this.curve.length < Math.min(CURVE_POINTS, Math.floor((this.used * CURVE_POINTS) / this.allowance)))
      this.curve.push(this.profit);
  }

  score(chosen: Uint8Array, growth: Growth): void {
    if (!this.isSpent && growth.isFeasible && !(growth.profit <= this.profit + 1e-9 * Math.abs(this.profit))) {
      [this.chosen, this.profit, this.foundAfter] = [chosen.slice(), growth.profit, this.used + 1];
    }
    this.count();
  }
}

type Search = (problem: LinkProblem, ledger: Ledger, random: Random) => void;

/** Penalties are in units of a typical link's profit and cost. */
function scalesOf({ candidates }: LinkProblem): { profit: number; cost: number } {
  return {
    profit: mean(candidates.map((link) => Math.abs(profitOf(link)))) || 1,
    cost: mean(candidates.map(({ cost }) => cost)) || 1,
  };
}

function energyOf(growth: Growth, scales: ReturnType<typeof scalesOf>): number {
  return -growth.profit / scales.profit + 3 * (growth.faults + growth.overspent() / scales.cost);
}

/**
 * A Hopfield network with a neuron for each candidate. Each takes its mean activation in the field of the profit and of
 * the penalties on budget, degree and connection, as the temperature falls. The fields then rank the links.
 */
const meanField: Search = (problem, ledger, random) => {
  const { candidates, budget, maxDegree, connected } = problem;
  const scales = scalesOf(problem);
  const order = [...candidates.keys()];
  while (!ledger.isSpent) {
    // Each cooling has its own penalty weight and a slightly shaken field, or all would end in one minimum.
    const weight = between(random, 0.5, 3);
    const gains = candidates.map((link) => profitOf(link) / scales.profit + 0.3 * normal(random));
    const [activations, fields] = [0, 1].map(() => new Float64Array(candidates.length));
    const degrees = Float64Array.from(new Growth(problem).degrees);
    let spent = 0;
    for (let sweep = 0; sweep < SWEEPS_PER_COOLING; sweep++) {
      const temperature = 0.05 ** (sweep / (SWEEPS_PER_COOLING - 1));
      const growth = grown(problem, activations);
      for (const index of shuffleInPlace(order, random)) {
        const link = candidates[index];
        const [{ from, to, cost }, own] = [link, activations[index]];
        const excess = (others: number, added: number): number => Math.max(0, others + added) - Math.max(0, others);
        const crowding = excess(degrees[from] - own - maxDegree, 1) + excess(degrees[to] - own - maxDegree, 1);
        const penalty = excess(spent - own * cost - budget, cost) / scales.cost + crowding;
        fields[index] = gains[index] - weight * (penalty - (connected && growth.bridges(link) ? 1 : 0));
        activations[index] = 1 / (1 + Math.exp(-fields[index] / temperature));
        const change = activations[index] - own;
        spent += change * cost;
        degrees[from] += change;
        degrees[to] += change;
      }
      const { chosen, growth: built } = byPreference(problem, fields);
      ledger.count();
      ledger.score(chosen, built);
    }
  }
};

/** Flips one link or swaps two, under the same penalties, cooling several times over. */
const annealing: Search = (problem, ledger, random) => {
  const scales = scalesOf(problem);
  const { length } = problem.candidates;
  let { chosen, growth } = byPreference(
    problem,
    problem.candidates.map(({ cost }) => -cost),
  );
  ledger.score(chosen, growth);
  while (!ledger.isSpent) {
    const temperature = 0.8 * 0.15 ** (((ledger.used * COOLINGS) / ledger.allowance) % 1);
    const trial = chosen.slice();
    const first = below(random, length);
    const opposite = [...trial.keys()].filter((index) => trial[index] !== trial[first]);
    trial[first] ^= 1;
    if (opposite.length > 0 && random() < 0.6) trial[opposite[below(random, opposite.length)]] ^= 1;
    const tried = grown(problem, trial);
    ledger.score(trial, tried);
    if (random() < Math.exp((energyOf(growth, scales) - energyOf(tried, scales)) / temperature))
      [chosen, growth] = [trial, tried];
  }
};

/** The genes are preferences among the links. */
const genetic: Search = (problem, ledger, random) => {
  const scales = scalesOf(problem);
  const costOf = (genes: Float64Array): number => {
    const { chosen, growth } = byPreference(problem, genes);
    ledger.score(chosen, growth);
    return energyOf(growth, scales);
  };
  const founders = Array.from({ length: POPULATION }, () =>
    Float64Array.from(problem.candidates, () => normal(random)),
  );
  const generations = evolve(founders, costOf, 3, random);
  while (!ledger.isSpent) generations.next();
};

export const SEARCHES = { meanField, annealing, genetic };
