import type { Monitor } from '@shared/jobs/context';
import type { Fit, TrainingSet } from '../learner';
import { followPath, refit } from './path';
import type { NetworkDetails } from './settings';
import type { Design } from './walkers';

/** One network on all the training rows, at the stage of the design that does best on the set's folds. */
export function fitTuned(set: TrainingSet, design: Design, seed: number, monitor: Monitor): Fit<NetworkDetails> {
  const path = followPath(set, set.folds(), design, seed, monitor);
  const [network] = refit(set, design, path, 1, seed, monitor);
  return {
    predictor: { kind: 'network', members: [{ share: 1, ...network }] },
    selectionError: path.validationError,
    heldOut: path.heldOut,
    details: path.details,
  };
}
