import { indexOfLeast } from '@main/core/algebra/matrix';
import { withKernels } from '@main/core/kernels/kernels';
import { toNetwork, type Network } from '@main/core/network/architecture';
import { deriveSeed } from '@main/core/random';
import type { Monitor } from '@shared/jobs/context';
import type { Fold } from '../../validation/deal';
import type { Fit, TrainingSet } from '../learner';
import { blend } from './blend';
import { followPath, loadFolds, type Design } from './decay-path';
import { runTrainer } from './run-trainer';
import { architectureFor, type NetworkDetails, type Shape } from './settings';
import { adamEpochs, DECAYS, MANY_ROWS } from './single';
import { heldOutOf, pathDetails } from './tuned';

const X = Object(Reflect.get(globalThis, 'X'));
const SMALL_DATA_DESIGNS: Design[] = X.designs ?? [
  { hidden: [16], activation: 'tansig', direct: true, decays: DECAYS, epochs: 40, relevance: 0.5 },
  { hidden: [24, 12], activation: 'relu', direct: true, decays: DECAYS, epochs: 40 },
];

/** One design's networks, one per fold. */
interface Candidate {
  shape: Shape;
  networks: Network[];
  details: NetworkDetails;
}

/** Fits each in turn, but starts no more after a request to stop. */
function whileRunning<T>(items: T[], monitor: Monitor, fit: (item: T, index: number) => Candidate): Candidate[] {
  return items.flatMap((item, index) => (index > 0 && monitor.shouldStop() ? [] : [fit(item, index)]));
}

function byDecayPaths(set: TrainingSet, folds: Fold[], seed: number, monitor: Monitor): Candidate[] {
  return withKernels(32, (kernels) => {
    const blocks = loadFolds(kernels, set, folds);
    return whileRunning(SMALL_DATA_DESIGNS, monitor, (design, index) => {
      const architecture = architectureFor(set, design);
      const path = followPath(architecture, design, set.sources, blocks, deriveSeed(seed, index), monitor);
      return {
        shape: design,
        networks: path.weights.map((w) => toNetwork(architecture, w)),
        details: pathDetails(path, design),
      };
    });
  });
}

function byEarlyStopping(set: TrainingSet, folds: Fold[], seed: number, monitor: Monitor): Candidate[] {
  const shapes: Shape[] = [
    { hidden: [32], activation: 'tansig', direct: true },
    { hidden: [64, 64], activation: 'relu', direct: true },
  ];
  return whileRunning(shapes, monitor, (shape, index) => {
    const architecture = architectureFor(set, shape);
    const run = {
      architecture,
      trainer: 'adam',
      initialisation: 'scaled',
      epochs: Math.min(100, adamEpochs(set.x.rows)),
      decay: 0.1,
      patience: 8,
      population: 0,
      generations: 0,
    } as const;
    const { weights, details } = runTrainer(set, folds[0], run, deriveSeed(seed, index), monitor);
    return { shape, networks: [toNetwork(architecture, weights)], details };
  });
}

/** Trains networks of a few designs on each fold, and averages them with shares that suit the held-out rows. */
export function fitAutomatic(set: TrainingSet, seed: number, monitor: Monitor): Fit<NetworkDetails> {
  const isLarge = set.x.rows > MANY_ROWS;
  const folds = set.folds().slice(0, isLarge ? 1 : undefined);
  const candidates = (isLarge ? byEarlyStopping : byDecayPaths)(set, folds, seed, monitor);
  const heldOuts = candidates.map(({ networks }) => heldOutOf(set, folds, networks));
  const { rows } = heldOuts[0];
  const { shares, outputs, error } = blend(
    set,
    rows,
    heldOuts.map((heldOut) => heldOut.outputs),
  );
  const members = candidates.flatMap(({ networks }, index) =>
    networks.map((network) => ({ share: shares[index] / networks.length, ...network })),
  );
  const ingredients = candidates.map(({ shape: { hidden, activation }, details: { decay, best } }, index) => ({
    hidden,
    activation,
    decay,
    validationError: best.validationError ?? NaN,
    share: shares[index],
  }));
  return {
    predictor: { kind: 'network', members: members.filter(({ share }) => share > 0) },
    selectionError: error,
    heldOut: { rows, outputs },
    details: { ...candidates[indexOfLeast(shares.map((share) => -share))].details, ingredients },
  };
}
