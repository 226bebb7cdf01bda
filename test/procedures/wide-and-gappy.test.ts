import { createRandom, shuffleInPlace } from '@main/core/random';
import { indices } from '@shared/arrays/indices';
import { expect, test } from 'vitest';
import { measuredAs, ordinaryTable } from '../support/awkward-tables';
import { runTrial } from '../support/sound-output';

test('an autoencoder’s test rows have no part in filling the gaps of its training rows', async () => {
  const held = shuffleInPlace(indices(60), createRandom(1)).subarray(0, 12);
  const options = { variables: ['x1', 'x2', 'gaps'], missing: 'mean', hidden: [1], epochs: 5 };
  const measuresWith = async (shift: number) => {
    const table = measuredAs(ordinaryTable(), (value, row) => (held.includes(row) ? value + shift : value));
    return (await runTrial({ procedure: 'autoencoder', options }, table)).result.measures;
  };
  const [plain, shifted] = [await measuresWith(0), await measuresWith(50)];
  expect(shifted.trainPcaError).toBe(plain.trainPcaError);
  expect(shifted.pcaError).not.toBe(plain.pcaError);
});

test('a network with few rows and many weights is not left to Levenberg-Marquardt', async () => {
  const options = { target: ['y'], hidden: [10], epochs: 2, validation: 'none', explain: [] };
  const { result } = await runTrial({ procedure: 'network', options }, ordinaryTable(8, 100));
  expect(JSON.stringify(result.methods)).toContain('network.by.lbfgs');
});
