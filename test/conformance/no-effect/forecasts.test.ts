import { createRandom, normal } from '@main/core/random';
import { expect, test } from 'vitest';
import { analyse, tableWith } from '../../procedures/support';

const RUNS = 100;

/** `memory` is 1 for a random walk and 0 for noise. `common` is the size of the shocks that all regions share. */
function panel(seed, regions, years, memory, common) {
  const random = createRandom(seed);
  const shocks = Array.from({ length: years }, () => common * normal(random));
  const columns = { region: [], year: [], y: [] };
  for (let region = 0, level = 0; region < regions; region++, level = 0) {
    shocks.forEach((shock, t) => {
      level = memory * level + shock + normal(random);
      columns.region.push(`R${region}`);
      columns.year.push(1960 + t);
      columns.y.push(200 + level);
    });
  }
  return tableWith(columns);
}

test.each([
  ['a short random walk', 'auto', [1, 15, 1, 0]],
  ['a long random walk', 'auto', [1, 60, 1, 0]],
  ['short noise', 'auto', [1, 15, 0, 0]],
  ['long noise', 'auto', [1, 60, 0, 0]],
  ['long noise', 'ets', [1, 40, 0, 0]],
  ['long noise', 'gm11', [1, 60, 0, 0]],
  ['a random walk', 'theta', [1, 30, 1, 0]],
  ['random walks that share their shocks', 'auto', [10, 12, 1, 2]],
  ['random walks that share their shocks', 'gm11', [10, 12, 1, 2]],
  ['random walks that share part of their shocks', 'theta', [30, 10, 1, 0.7]],
  ['noise that regions share', 'theta', [10, 12, 0, 2]],
])('on %s, %s is seldom said to beat the simple rules', async (_, method, shape) => {
  let claims = 0;
  for (let seed = 1; seed <= RUNS; seed++) {
    const { verdict, measures } = await analyse('forecast', panel(seed, ...shape), { target: ['y'], method });
    expect(measures.series).toBe(shape[0]);
    claims += Number(verdict === 'better');
  }
  expect(claims).toBeLessThanOrEqual(0.1 * RUNS);
});
