import type { SearchMethod } from '@shared/procedures/learners/swarm-options';
import { evolve } from './genetic';
import type { Optimiser } from './objective';
import { greyWolves, particleSwarm, sparrowSearch, whales, type PopulationSearch, type Space } from './swarms';

export const populationSearches: Record<SearchMethod, PopulationSearch> = {
  ga: (founders, costOf, _space, random) => evolve(founders, costOf, 0.5, random),
  pso: particleSwarm,
  ssa: sparrowSearch,
  gwo: greyWolves,
  woa: whales,
};

/** What a search did. */
export interface SearchRecord {
  method: SearchMethod;
  population: number;
  /** The least error so far, after each generation. */
  curve: number[];
  /** The work of the whole fit: passes over the rows for a network, and otherwise the settings that were tried. */
  cost: number;
}

/** Searches for the weights themselves, one generation per epoch, from w and `others`. */
export function searchedWeights(method: SearchMethod, others: Float64Array[], space: Space): Optimiser {
  return function* (objective, w, { random }) {
    const { kernels, size } = objective;
    const [trial, gradient] = [0, 1].map(() => kernels.vector(size));
    const costOf = (genes: Float64Array): number => {
      trial.set(genes);
      return objective.evaluate(trial);
    };
    for (const best of populationSearches[method]([Float64Array.from(w), ...others], costOf, space, random)) {
      w.set(best.genes);
      objective.evaluate(w, gradient);
      yield { error: objective.error, gradient: kernels.norm(gradient) };
    }
    return 'converged';
  };
}
