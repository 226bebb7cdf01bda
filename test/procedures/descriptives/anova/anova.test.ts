import { lettersOf } from '@main/core/statistics/anova/post-hoc';
import { rangeUpper } from '@main/core/statistics/anova/simultaneous';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyse, near, tableWith } from '../../support';

/** Yates’s trial of fertilisers on peas. */
const NPK = {
  block: Array.from({ length: 24 }, (_, row) => 1 + (row >> 2)),
  N: '010111000110110010101100'.split('').map(Number),
  P: '110001011100010110010110'.split('').map(Number),
  yield: [
    49.5, 62.8, 46.8, 57, 59.8, 58.5, 55.5, 56, 62.8, 55.8, 69.5, 55, 62, 48.8, 45.5, 44.2, 52, 51.5, 49.8, 48.8, 57.2,
    59, 53.2, 56,
  ],
};

test('the studentised range agrees with R’s ptukey', () => {
  expect([rangeUpper(3.5, 3, 4), rangeUpper(5, 12, 200)]).toEqual(near([0.1395539913588, 0.0247478988586], 1e-7));
});

test('two means share a letter just when they do not differ', async () => {
  await fc.assert(
    fc.property(fc.array(fc.boolean(), { minLength: 15, maxLength: 15 }), (flags) => {
      const means = [3, 1, 4, 1.5, 9, 2.6];
      const pairs = means.flatMap((_, first) =>
        means.slice(first + 1).map((__, at) => ({ first, second: first + 1 + at })),
      );
      const letters = lettersOf(
        means,
        pairs.map((pair, at) => ({ ...pair, differs: flags[at] })),
      );
      expect(
        pairs.map(({ first, second }) => !letters[first].split('').some((own) => letters[second].includes(own))),
      ).toEqual(flags);
      expect(letters[4][0]).toBe('a');
    }),
  );
});

test('blocks without replicates get main effects, with R’s sums of squares', async () => {
  const { measures } = await analyse('anova', tableWith(NPK), {
    target: ['yield'],
    factors: ['block', 'N'],
    interactions: 'none',
  });
  expect([measures['block.squares'], measures['N.squares']]).toEqual(near([343.295, 189.281667], 1e-6));
});

test('a weight counts as so many rows', async () => {
  const weights = NPK.block.map((_, row) => 1 + (row % 3));
  const repeat = (values) => values.flatMap((value, row) => Array(weights[row]).fill(value));
  const options = { target: ['yield'], factors: ['N', 'P'], covariates: ['block'] };
  const weighted = {
    ...tableWith({ ...NPK, weights }),
    structure: { unit: [], time: [], weight: 'weights', chosen: true },
  };
  const repeated = {
    ...tableWith(Object.fromEntries(Object.entries(NPK).map(([name, own]) => [name, repeat(own)]))),
    structure: { unit: [], time: [], chosen: true },
  };
  expect((await analyse('anova', weighted, options)).measures).toEqual(
    near((await analyse('anova', repeated, options)).measures),
  );
});

test('repeated measures in rows give what they give in columns', async () => {
  const occasions = [0, 1, 2].map((at) => NPK.yield.slice(8 * at, 8 * at + 8));
  const arm = 'aabbabab'.split('');
  const wide = await analyse('anova', tableWith({ arm, t1: occasions[0], t2: occasions[1], t3: occasions[2] }), {
    within: ['t1', 't2', 't3'],
    factors: ['arm'],
  });
  const long = tableWith({
    id: NPK.yield.map((_, row) => row % 8),
    visit: NPK.yield.map((_, row) => row >> 3),
    arm: [...arm, ...arm, ...arm],
    y: NPK.yield,
  });
  const { measures } = await analyse(
    'anova',
    { ...long, structure: { unit: ['id'], time: ['visit'], chosen: true } },
    { target: ['y'], factors: ['arm', 'visit'] },
  );
  for (const name of ['arm.f', 'within.correctedP', 'arm:within.f'])
    expect(measures[name]).toEqual(near(wide.measures[name]));
});

test('an unknown control names the levels', async () => {
  await expect(analyse('anova', tableWith(NPK), { target: ['yield'], factors: ['N'], control: 'CK' })).rejects.toThrow(
    /CK/,
  );
});
