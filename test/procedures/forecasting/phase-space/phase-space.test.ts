import { createRandom } from '@main/core/random';
import { sequence } from '@shared/arrays/numbers';
import { expect, test } from 'vitest';
import { henon, lorenz, phaseMeasures } from '../../../support/series';

test('the Hénon map has its known dimension, and is predicted almost exactly', async () => {
  const { delay, embedding, correlationDimension, errorDb, linearErrorDb } = await phaseMeasures(henon(2000));
  expect([delay, embedding]).toEqual([1, 2]);
  expect(Math.abs(correlationDimension / 1.21 - 1)).toBeLessThan(0.1);
  expect(errorDb).toBeLessThan(linearErrorDb - 40);
});

test('the Lorenz system has its known dimension', async () => {
  const { embedding, correlationDimension } = await phaseMeasures(lorenz(5000));
  expect(embedding).toBe(3);
  expect(Math.abs(correlationDimension / 2.05 - 1)).toBeLessThan(0.1);
});

test('a wave is delayed by a quarter of its period', async () => {
  expect((await phaseMeasures(sequence(600, (t) => Math.sin(t / 5)))).delay).toBe(8);
});

test('noise has no dimension and cannot be predicted', async () => {
  const { correlationDimension, errorDb } = await phaseMeasures(sequence(1000, createRandom(1)));
  expect(correlationDimension).toBeNaN();
  expect(errorDb).toBeGreaterThan(-0.5);
  await expect(phaseMeasures(henon(20))).rejects.toThrow('at least 60');
});
