import { expect, test } from 'vitest';
import { shared } from '../support/cli';
import { fuldaMeasures, m3, m3Peers, scoreCollection } from '../support/series';

const [table, peers] = [await m3(shared), m3Peers(shared)];

test.each([
  ['naive', 'naive', {}, 3],
  ['drift', 'drift', {}, 3],
  ['theta', 'thetaf', {}, 1],
  ['gm11', 'gm11', {}, 2],
])('%s scores on M3 as it does in R', async (method, peer, options, digits) => {
  const { smape, mase } = await scoreCollection(table, { method, ...options });
  expect([smape, mase]).toEqual([expect.closeTo(peers[peer].smape, digits), expect.closeTo(peers[peer].mase, digits)]);
});

test('auto has a lower sMAPE on M3 than every peer, and honest intervals', async () => {
  const { series, smape, coverage80, coverage95 } = await scoreCollection(table);
  expect(series).toBe(645);
  for (const peer of Object.values(peers)) expect(smape).toBeLessThan(peer.smape);
  expect(Math.abs(coverage80 - 0.8)).toBeLessThan(0.04);
  expect(Math.abs(coverage95 - 0.945)).toBeLessThan(0.025);
});

test('the Fulda is forecast better than by persistence or a linear model', async () => {
  const { nse, linearNse, persistenceNse } = await fuldaMeasures(shared);
  expect(nse).toBeGreaterThan(Math.max(linearNse, persistenceNse));
});
