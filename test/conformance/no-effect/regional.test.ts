// Where there is nothing to find, a 5% test of the regional procedures finds it about 5% of the time.
import { createRandom, normal } from '@main/core/random';
import { provinces } from '@shared/regions/provinces';
import { expect, test } from 'vitest';
import { analyse, tableWith } from '../../procedures/support';

const RUNS = 300;
/** Three standard errors above 5%, and a little for the tests that are only approximate. */
const MOST_CLAIMS = 0.095;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Every column has a level for each unit, a trend that all share, and shocks that linger. */
function panelOf(random, sizes, effect = 0) {
  const column = () =>
    sizes.flatMap((size) => {
      const own = 2 * normal(random);
      let shock = 0;
      return times(size, (t) => own + t / 2 + (shock = 0.7 * shock + normal(random)));
    });
  const [x, z] = [column(), column()];
  const table = tableWith({
    unit: sizes.flatMap((size, unit) => times(size, () => `U${unit}`)),
    year: sizes.flatMap((size) => times(size, (t) => 2000 + t)),
    x,
    z,
    y: column().map((value, row) => value + effect * x[row]),
  });
  return { ...table, structure: { unit: ['unit'], time: ['year'], chosen: true } };
}

async function shares(runs, claimsOf) {
  const random = createRandom(21);
  const claims = [];
  for (let run = 0; run < runs; run++) claims.push(await claimsOf(random));
  return claims[0].map((_, at) => claims.reduce((total, own) => total + Number(own[at]), 0) / runs);
}

const PANELS = {
  '3 units': times(3, () => 20),
  '8 units': times(8, () => 10),
  '31 units': times(31, () => 10),
  '40 unequal units': times(40, (unit) => (unit % 4 === 0 ? 15 : 4)),
};

test.each(Object.entries(PANELS))('panel, with %s that grow together', async (name, sizes) => {
  const found = await shares(RUNS, async (random) => {
    const { measures } = await analyse('panel', panelOf(random, sizes), { target: ['y'], inputs: ['x', 'z'] });
    return [measures['x.p'] < 0.05, measures.p < 0.05];
  });
  console.log(name, found);
  expect(Math.max(...found)).toBeLessThanOrEqual(MOST_CLAIMS);
});

test('panel finds an effect that is there', async () => {
  const [found] = await shares(50, async (random) => {
    const { measures } = await analyse('panel', panelOf(random, PANELS['31 units'], 0.3), {
      target: ['y'],
      inputs: ['x', 'z'],
    });
    return [measures['x.p'] < 0.05];
  });
  expect(found).toBeGreaterThan(0.85);
});

test.each(Object.entries(PANELS).slice(1))('the robust Hausman test accepts random effects of %s', async (_, sizes) => {
  const [found, classical] = await shares(RUNS, async (random) => {
    const { measures } = await analyse('panel', panelOf(random, sizes), {
      target: ['y'],
      inputs: ['x', 'z', 'year'],
    });
    return [measures.mundlakP < 0.05, measures.hausmanP < 0.05];
  });
  console.log('mundlak', found, classical);
  expect(found).toBeLessThanOrEqual(MOST_CLAIMS);
});

const mainland = provinces().slice(0, 31);
const DRAWS = { normal, skewed: (random) => Math.exp(1.5 * normal(random)) };

test.each([
  ['contiguity', 'normal'],
  ['contiguity', 'skewed'],
  ['distance', 'skewed'],
])('moran, with %s weights on %s values', async (rule, draw) => {
  const [global, local, named] = await shares(RUNS, async (random) => {
    const table = tableWith({
      province: mainland.map(({ region }) => region.fullName),
      y: mainland.map(() => DRAWS[draw](random)),
    });
    const { measures, saved, readingText } = await analyse('moran', table, {
      by: ['province'],
      variables: ['y'],
      rule,
      permutations: 499,
    });
    return [
      measures.permutationP < 0.05,
      saved('local_p').filter((p) => p < 0.05).length / mainland.length,
      readingText.includes('remained so'),
    ];
  });
  console.log(rule, draw, global, local, named);
  expect(Math.max(global, local, named)).toBeLessThanOrEqual(MOST_CLAIMS);
  expect(global).toBeGreaterThan(0.015);
});
