import { populationSearches } from '@main/core/optimisers/population-searches';
import { between, createRandom } from '@main/core/random';
import { expect, test } from 'vitest';

// The optimum lies away from the origin, which several of these searches favour.
const bowl = (genes) => genes.reduce((sum, gene, i) => sum + (gene - 0.7 + 0.4 * i) ** 2, 0);

test.each(Object.keys(populationSearches))('%s never loses its best, and beats as many random points', (method) => {
  const costs = [1, 2, 3, 4, 5].map((seed) => {
    const random = createRandom(seed);
    const draw = () => Float64Array.from({ length: 4 }, () => between(random, -2, 2));
    let [tried, farthest] = [0, 0];
    const costOf = (genes) => (tried++, (farthest = Math.max(farthest, ...genes.map(Math.abs))), bowl(genes));
    const search = populationSearches[method](
      Array.from({ length: 20 }, draw),
      costOf,
      { reach: 2, rounds: 60 },
      random,
    );
    const bests = Array.from({ length: 60 }, () => search.next().value);
    const curve = bests.map(({ cost }) => cost);
    expect(curve).toEqual(curve.toSorted((a, b) => b - a));
    expect(curve).toEqual(bests.map(({ genes }) => bowl(genes)));
    expect(farthest).toBeLessThanOrEqual(method === 'ga' ? Infinity : 2);
    return [curve.at(-1), Math.min(...Array.from({ length: tried }, () => bowl(draw())))];
  });
  const [searched, blind] = [0, 1].map((side) => costs.map((pair) => pair[side]).sort((a, b) => a - b)[2]);
  expect(searched).toBeLessThan(blind / 2);
});
