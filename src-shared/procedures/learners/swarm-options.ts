import type { OptionValues, RawOptions } from '../declaration';
import { choice, tunable, whole } from './common';

export const SWARMS = ['pso', 'ssa', 'gwo', 'woa'] as const;
export const SEARCH_METHODS = [...SWARMS, 'ga'] as const;
export type SearchMethod = (typeof SEARCH_METHODS)[number];

export const usesSwarm = ({ swarm }: RawOptions): boolean => (swarm ?? 'off') !== 'off';

/** For a learner whose settings a swarm may search, in place of the grid. */
export const swarmOptions = {
  swarm: { ...choice, label: 'swarm', values: ['off', ...SEARCH_METHODS], default: 'off' },
  population: tunable('swarm.population', 4, 1000, { ...whole, when: usesSwarm }),
  generations: tunable('swarm.generations', 1, 10_000, { ...whole, when: usesSwarm }),
  searchRepeats: tunable('swarm.repeats', 0, 100, { ...whole, when: usesSwarm }),
} as const;

/** With a `plainBudget` there is no swarm: the fit makes random attempts until they have cost that much. */
export type SwarmSettings = OptionValues<typeof swarmOptions> & { plainBudget?: number };
