// How often k-means, choosing its own number of clusters, reports real groups.
import { createRandom, normal } from '@main/core/random';
import { runProcedure } from '@main/procedures/run-procedure';
import { silentContext } from '@shared/jobs/context';
import { numberColumn, tableOf } from '@shared/table/table';
import { describe, expect, test } from 'vitest';

const RUNS = 40;

/** `draw` gets the random stream and a normal value that the row's variables share. */
async function shareSeparated(rowCount: number, width: number, draw): Promise<number> {
  let found = 0;
  for (let seed = 1; seed <= RUNS; seed++) {
    const random = createRandom(seed);
    const shared = Array.from({ length: rowCount }, () => normal(random));
    const table = tableOf(
      Array.from({ length: width }, (_, at) =>
        numberColumn(
          `v${at}`,
          shared.map((own) => draw(random, own)),
        ),
      ),
    );
    const options = { restarts: 3, mostClusters: 4 };
    const { result } = await runProcedure({ procedure: 'kmeans', table, options }, silentContext);
    found += Number(result.measures.separatedPairs > 0);
  }
  return found / RUNS;
}

describe.each([
  [50, 1],
  [100, 10],
  [300, 2],
])('%i rows of %i variables', (rowCount, width) => {
  test.each([
    ['uniform', (random) => random()],
    ['normal', (random) => normal(random)],
    ['correlated', (random, shared) => shared + 0.3 * normal(random)],
    ['skewed', (random, shared) => Math.exp(shared + 0.5 * normal(random))],
    ['rated', (random) => Math.floor(5 * random())],
  ])('one %s lump is seldom split', async (_, draw) => {
    expect(await shareSeparated(rowCount, width, draw)).toBeLessThanOrEqual(0.1);
  });

  test('two clusters six standard deviations apart are found', async () => {
    const draw = (random, shared) => normal(random) + (3 * Math.sign(shared)) / Math.sqrt(width);
    expect(await shareSeparated(rowCount, width, draw)).toBeGreaterThanOrEqual(0.9);
  });
});
