import { createRandom, normal } from '@main/core/random';
import { expect, test } from 'vitest';
import { analyse, tableWith } from '../../procedures/support';

const RUNS = 200;

/** Unrelated autoregressions. `memory` is 1 for a random walk and 0 for noise. */
function unrelated(seed, length, memory, drift = 0) {
  const random = createRandom(seed);
  const one = () => {
    let level = 0;
    return Array.from({ length: length + 30 }, () => (level = memory * level + drift + normal(random))).slice(30);
  };
  return tableWith({ year: Array.from({ length }, (_, t) => 1900 + t), y: one(), x: one() });
}

async function rates(procedure, options, shape, claims) {
  const counts = Object.fromEntries(Object.keys(claims).map((name) => [name, 0]));
  for (let seed = 1; seed <= RUNS; seed++) {
    const result = await analyse(procedure, unrelated(seed, ...shape), { time: ['year'], ...options });
    for (const [name, isClaimed] of Object.entries(claims)) counts[name] += Number(isClaimed(result)) / RUNS;
  }
  return Object.entries(counts).filter(([, rate]) => rate > 0.105);
}

const says = (key) => (result) => result.reading.some((sentence) => sentence.key === key);

test.each([
  [15, 0],
  [30, 0],
  [100, 0],
  [30, 1],
])('random walks of %i periods with drift %i are seldom called stationary or related', async (length, drift) => {
  const claims = {
    stationary: ({ measures }) => measures['y.order'] === 0,
    cointegrated: says('stationarity.reading.cointegrated'),
    granger: ({ measures }) => measures['x>y.augmentedP'] < 0.05,
  };
  expect(await rates('stationarity', { variables: ['y', 'x'] }, [length, 1, drift], claims)).toEqual([]);
});

test.each([20, 80])('noise of %i periods is seldom called non-stationary or related', async (length) => {
  const claims = {
    kpss: ({ measures }) => measures['y.kpss'] > 0.463,
    cointegrated: says('stationarity.reading.cointegrated'),
    granger: ({ measures }) => measures['x>y.augmentedP'] < 0.05,
  };
  expect(await rates('stationarity', { variables: ['y', 'x'] }, [length, 0], claims)).toEqual([]);
});

test.each([
  [12, 0],
  [50, 0],
  [20, 0.4],
  [50, 0.4],
  [60, 0.7],
])('%i values with autocorrelation %f seldom show a trend', async (length, memory) => {
  const claims = { trend: ({ measures }) => measures.adjustedP < 0.05 };
  expect(await rates('trend', { variables: ['y'] }, [length, memory], claims)).toEqual([]);
});

test('the residuals of the right ARIMA model are seldom called autocorrelated', async () => {
  const options = { target: ['y'], method: 'arima', order: [1, 0, 0] };
  expect(await rates('forecast', options, [60, 0.6], { left: says('arima.reading.correlated') })).toEqual([]);
});
