import { fromColumns } from '@main/core/algebra/matrix';
import { withKernels } from '@main/core/kernels/kernels';
import { CaseBlocks } from '@main/core/network/case-blocks';
import { initialWeights } from '@main/core/network/initial-weights';
import { NetworkObjective } from '@main/core/network/network-objective';
import { searchedWeights } from '@main/core/optimisers/population-searches';
import { train } from '@main/core/optimisers/train';
import { trainers } from '@main/core/optimisers/trainers';
import { createRandom, normal } from '@main/core/random';
import { indices } from '@shared/arrays/indices';
import { expect, test } from 'vitest';

const xs = Array.from({ length: 60 }, (_, i) => (i - 30) / 15);
const line = { inputs: 1, layers: [{ size: 1, activation: 'purelin' }], direct: false };
const curved = { inputs: 1, layers: [{ size: 8, activation: 'tansig' }, ...line.layers], direct: false };

function fit(trainer, architecture, ys, limits, { tuning = {}, holdOut = false, shouldStop = () => false } = {}) {
  return withKernels(trainer.precision, (kernels) => {
    const cases = { x: fromColumns([xs]), y: fromColumns([ys]) };
    const on = (keep) =>
      new NetworkObjective(architecture, new CaseBlocks(kernels, cases, indices(60).filter(keep)), shouldStop);
    const objective = on((row) => !holdOut || row % 3 === 0);
    const validation = holdOut ? on((row) => row % 3 !== 0) : undefined;
    const random = createRandom(1);
    const w = kernels.copyOf(initialWeights(architecture, 'scaled', random));
    const records = [];
    const onEpoch = (record) => records.push(record);
    const training = train(objective, w, trainer.optimiser(objective, w, { random, ...tuning }), limits, {
      validation,
      onEpoch,
    });
    return { ...training, records, w: [...w], validationError: validation?.evaluate(w) };
  });
}

const straight = xs.map((x) => 0.7 * x - 0.3);
const wave = xs.map((x) => Math.sin(2 * x));
const noise = createRandom(5);
const noisyWave = wave.map((y) => y + 0.3 * normal(noise));

test.each(Object.keys(trainers))('%s finds a least-squares line', (name) => {
  const { w } = fit(trainers[name], line, straight, { epochs: 1000, minGradient: trainers[name].minGradient });
  expect(w[0]).toBeCloseTo(0.7, 3);
  expect(w[1]).toBeCloseTo(-0.3, 3);
});

test.each([
  ['lm', 1e-7],
  ['br', 1e-6],
  ['bfg', 1e-6],
  ['lbfgs', 1e-4],
  ['scg', 1e-4],
  ['cgf', 1e-4],
  ['rp', 2e-3],
  ['adam', 2e-3],
  ['gdx', 1e-2],
  ['fuzzy', 1e-2],
])('%s fits a sine wave to %d within 1000 epochs', (name, goal) => {
  expect(fit(trainers[name], curved, wave, { epochs: 1000, goal }).reason).toBe('goal');
});

test('descent sample by sample needs far fewer epochs than in one batch', () => {
  const epochs = (batchSize) =>
    fit(trainers.gd, line, straight, { epochs: 1000, goal: 1e-6 }, { tuning: { batchSize } }).epochs;
  expect(epochs(1) * 20).toBeLessThan(epochs(undefined));
});

test('the genetic algorithm never loses its best, and nears the minimum', () => {
  const optimiser = searchedWeights(
    'ga',
    Array.from({ length: 20 }, (_, i) => Float64Array.of(Math.sin(i), Math.cos(i))),
    { reach: 2, rounds: 100 },
  );
  const { records } = fit({ optimiser, precision: 64 }, line, straight, { epochs: 60 });
  expect(records.every(({ error }, i) => i === 0 || error <= records[i - 1].error)).toBe(true);
  expect(records.at(-1).error).toBeLessThan(1e-4);
});

test('early stopping returns the weights of the best validation epoch', () => {
  const { reason, epochs, best, records, validationError } = fit(
    trainers.lm,
    curved,
    noisyWave,
    { epochs: 1000, patience: 6 },
    { holdOut: true },
  );
  expect([reason, epochs - best.epoch]).toEqual(['validation', 6]);
  expect(validationError).toBe(Math.min(...records.map((record) => record.validationError)));
});

test('Bayesian regularisation overfits less than plain Levenberg-Marquardt', () => {
  const [lm, br] = ['lm', 'br'].map(
    (name) => fit(trainers[name], curved, noisyWave, { epochs: 300 }, { holdOut: true }).validationError,
  );
  expect(br).toBeLessThan(0.2);
  expect(lm).toBeGreaterThan(1.3 * br);
});

test('divergence and a request to stop both leave finite weights', () => {
  const diverged = fit(trainers.gd, line, straight, { epochs: 5000 }, { tuning: { learningRate: 50 } });
  let polls = 0;
  const stopped = fit(trainers.lm, curved, wave, { epochs: 1000 }, { shouldStop: () => ++polls > 40 });
  expect([diverged.reason, stopped.reason, polls]).toEqual(['diverged', 'user', 41]);
  expect([...diverged.w, ...stopped.w].every(Number.isFinite)).toBe(true);
});
