import { populationSearches, type SearchRecord } from '@main/core/optimisers/population-searches';
import { between, createRandom } from '@main/core/random';
import { extent } from '@shared/arrays/numbers';
import type { Monitor } from '@shared/jobs/context';
import { message } from '@shared/locales/text';
import type { SwarmSettings } from '@shared/procedures/learners/swarm-options';

const USUAL = { population: 10, generations: 10 };

/**
 * Searches between the ends of each axis, on a logarithmic scale, for the values with the least error. They have two
 * digits, which keeps counts whole and spares a swarm that has closed in from fitting the same model again.
 */
export function searchBySwarm(
  axes: number[][],
  errorOf: (values: number[]) => number,
  settings: SwarmSettings,
  seed: number,
  monitor: Monitor,
): SearchRecord | undefined {
  const { swarm: method, plainBudget } = settings;
  if (method === 'off' || axes.every(({ length }) => length === 1)) return undefined;
  const random = createRandom(seed);
  const known = new Map<string, number>();
  let stopped = false;
  const costOf = (genes: Float64Array): number => {
    const values = axes.map(extent).map(({ min, max }, axis) => {
      const share = Math.max(0, Math.min(1, (genes[axis] + 1) / 2));
      return min === max ? min : Number((min * (max / min) ** share).toPrecision(2));
    });
    const key = values.join();
    if (!known.has(key) && !(stopped ||= known.size > 0 && monitor.shouldStop())) known.set(key, errorOf(values));
    return known.get(key) ?? Infinity;
  };
  const draw = (): Float64Array => Float64Array.from(axes, () => between(random, -1, 1));
  const population = settings.population ?? USUAL.population;
  const curve: number[] = [];
  if (plainBudget !== undefined) {
    for (let attempt = 0; attempt < plainBudget; attempt++) costOf(draw());
    return { method, population, curve, cost: plainBudget };
  }
  const rounds = settings.generations ?? USUAL.generations;
  const founders = Array.from({ length: population }, draw);
  for (const { cost } of populationSearches[method](founders, costOf, { reach: 1, rounds }, random)) {
    const epoch = curve.push(cost);
    monitor.advance?.(epoch / rounds);
    monitor.epoch({ fit: seed, trainer: message(`swarm.${method}`), epoch, maxEpochs: rounds, trainError: cost });
    if (epoch === rounds || stopped) break;
  }
  return { method, population, curve, cost: known.size };
}
