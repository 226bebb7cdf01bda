// Where treatments and occasions do nothing, interactions and post hoc tests find nothing.
import { createRandom, normal } from '@main/core/random';
import { expect, test } from 'vitest';
import { analyse, tableWith } from '../../procedures/support';

const RUNS = 300;
/** Three standard errors above 5%. */
const MOST_CLAIMS = 0.09;
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const independent = (columns) => ({ ...tableWith(columns), structure: { unit: [], time: [], chosen: true } });

async function claimRate(claims) {
  const random = createRandom(24);
  let count = 0;
  for (let run = 0; run < RUNS; run++) count += Number(await claims(random));
  return count / RUNS;
}

const CELLS = {
  'equal cells': [many(6, () => 4), many(6, () => 1)],
  'small cells that vary most': [
    [5, 20, 20, 5, 20, 20],
    [3, 1, 1, 3, 1, 1],
  ],
  'one cell that varies most': [many(6, () => 10), [3, 1, 1, 1, 1, 1]],
};

test.each(Object.entries(CELLS))('%s', async (_name, [sizes, spreads]) => {
  const cells = sizes.flatMap((size, cell) => many(size, () => cell));
  const draw = (random) =>
    independent({
      cell: cells,
      a: cells.map((own) => own % 3),
      b: cells.map((own) => Number(own > 2)),
      y: cells.map((own) => spreads[own] * normal(random)),
    });
  const crossed = await claimRate(
    async (random) =>
      (await analyse('anova', draw(random), { target: ['y'], factors: ['a', 'b'], postHoc: 'none' })).measures[
        'a:b.decidingP'
      ] < 0.05,
  );
  const lettered = await claimRate(async (random) => {
    const { block } = await analyse('anova', draw(random), { target: ['y'], factors: ['cell'] });
    return block('means').rows.some((row) => row.at(-1) !== 'a');
  });
  expect([crossed, lettered].filter((rate) => rate > MOST_CLAIMS)).toEqual([]);
});

test.each([
  ['anova', 'within', {}, 'decidingP'],
  ['compare-groups', 'variables', { test: 'friedman' }, 'p'],
])('%s of occasions that wander', async (procedure, role, options, figure) => {
  const rate = await claimRate(async (random) => {
    let levels = many(12, () => 0);
    const columns = Object.fromEntries(
      many(5, (at) => [`t${at}`, (levels = levels.map((level) => level + normal(random)))]),
    );
    return (
      (await analyse(procedure, independent(columns), { [role]: Object.keys(columns), ...options })).measures[figure] <
      0.05
    );
  });
  expect(rate).toBeLessThanOrEqual(MOST_CLAIMS);
});
