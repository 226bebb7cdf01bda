import { networksFor } from '@main/core/series/pretrained/shipped';
import { columnNamed } from '@shared/table/table';
import { expect, test } from 'vitest';
import { shared } from '../support/cli';
import { chineseSeries, fuldaMeasures, m3, m3Peers, scoreCollection } from '../support/series';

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
  expect(Math.abs(coverage95 - 0.945)).toBeLessThan(0.03);
});

test('a Chinese training series is forecast by the one network that never saw it, and well', async () => {
  const chinese = await chineseSeries(shared);
  const [names, values, parts] = ['series', 'value', 'part'].map((name) => columnNamed(chinese, name).values);
  const series = [...Map.groupBy(names.keys(), (row) => names[row]).values()];
  const used = series.map((rows) =>
    networksFor(
      Float64Array.from(
        rows.filter((row) => parts[row] === 'train'),
        (row) => 1e4 * values[row],
      ),
    ),
  );
  expect(used.filter(({ length }) => length === 1).length).toBeGreaterThan(0.99 * series.length);
  // The folds are stretches of the file.
  const folds = Map.groupBy(used, (_, place) => Math.floor((5 * place) / used.length));
  for (const fold of folds.values())
    expect(
      Math.max(...Array.from(Map.groupBy(fold, ([network]) => network).values(), ({ length }) => length)),
    ).toBeGreaterThan(0.95 * fold.length);
  const { smape, mase, coverage95 } = await scoreCollection(chinese);
  expect([smape <= 25.2, mase <= 4.7, Math.abs(coverage95 - 0.945) < 0.025]).toEqual([true, true, true]);
});

test('the Fulda is forecast better than by persistence or a linear model', async () => {
  const { nse, linearNse, persistenceNse } = await fuldaMeasures(shared);
  expect(nse).toBeGreaterThan(Math.max(linearNse, persistenceNse));
});
