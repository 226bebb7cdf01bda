import { joinIndices, pickRows, stackRows } from '@main/core/algebra/matrix';
import { withKernels } from '@main/core/kernels/kernels';
import { toNetwork, type Network } from '@main/core/network/architecture';
import { CaseBlocks } from '@main/core/network/case-blocks';
import { predictAverage } from '@main/core/network/predict';
import type { Monitor } from '@shared/jobs/context';
import type { Fold } from '../../validation/deal';
import type { Fit, TrainingSet } from '../learner';
import { followPath, loadFolds, PathWalker, type Design, type Path } from './decay-path';
import { architectureFor, type NetworkDetails } from './settings';

/** Each fold's validation rows, predicted by that fold's network. */
export function heldOutOf(set: TrainingSet, folds: Fold[], networks: Network[]): NonNullable<Fit<unknown>['heldOut']> {
  return {
    rows: joinIndices(folds.map(({ validation }) => validation)),
    outputs: stackRows(
      folds.map(({ validation }, index) =>
        predictAverage([{ ...networks[index], share: 1 }], pickRows(set.x, validation)),
      ),
    ),
  };
}

export function pathDetails({ best, curve, step }: Path, design: Design): NetworkDetails {
  return { trainer: 'lbfgs', reason: 'tuned', epochs: curve.at(-1)!.epoch, best, curve, decay: design.decays[step] };
}

/** One network on all the training rows, with the weight decay that does best on the set's folds. */
export function fitTuned(set: TrainingSet, design: Design, seed: number, monitor: Monitor): Fit<NetworkDetails> {
  const architecture = architectureFor(set, design);
  const folds = set.folds();
  return withKernels(32, (kernels) => {
    const path = followPath(architecture, design, set.sources, loadFolds(kernels, set, folds), seed, monitor);
    const networks = path.weights.map((w) => toNetwork(architecture, w));
    let [network] = networks;
    if (folds.length > 1) {
      const walker = new PathWalker(
        architecture,
        design,
        set.sources,
        new CaseBlocks(kernels, set, set.train),
        seed,
        monitor,
      );
      for (const decay of design.decays.slice(0, path.step + 1)) walker.advance(decay);
      if (!monitor.shouldStop()) network = toNetwork(architecture, walker.w);
    }
    return {
      predictor: { kind: 'network', members: [{ share: 1, ...network }] },
      selectionError: path.best.validationError,
      heldOut: heldOutOf(set, folds, networks),
      details: pathDetails(path, design),
    };
  });
}
