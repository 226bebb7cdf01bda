import { pickRows, stackRows } from '@main/core/algebra/matrix';
import { withKernels } from '@main/core/kernels/kernels';
import { toNetwork, type Network } from '@main/core/network/architecture';
import { CaseBlocks } from '@main/core/network/case-blocks';
import { NetworkObjective } from '@main/core/network/network-objective';
import { predictAverage } from '@main/core/network/predict';
import { deriveSeed } from '@main/core/random';
import { joinIndices } from '@shared/arrays/indices';
import type { Monitor } from '@shared/jobs/context';
import { message } from '@shared/locales/text';
import type { Fold } from '../../validation/deal';
import type { HeldOut, TrainingSet } from '../learner';
import { architectureFor, type CurvePoint, type NetworkDetails } from './settings';
import { createWalker, type Design } from './walkers';

/** The path ends when the validation error is this far above its best, or has stalled for this many stages. */
const TURN = { rise: 1.1, stages: 3, gain: 0.998 };

export interface Path {
  /** The stage with the lowest validation error. */
  stage: number;
  validationError: number;
  /** Each fold's network at that stage, and its outputs for that fold's validation rows. */
  networks: Network[];
  heldOut: HeldOut;
  details: NetworkDetails;
}

function heldOutOf(set: TrainingSet, folds: Fold[], networks: Network[]): HeldOut {
  return {
    rows: joinIndices(folds.map(({ validation }) => validation)),
    outputs: stackRows(
      folds.map(({ validation }, index) =>
        predictAverage([{ ...networks[index], share: 1 }], pickRows(set.x, validation)),
      ),
    ),
  };
}

/** Takes every fold through the design's stages together, until the pooled validation error rises or stalls. */
export function followPath(set: TrainingSet, folds: Fold[], design: Design, seed: number, monitor: Monitor): Path {
  const architecture = architectureFor(set, design);
  const trainer = message(`network.trainer.${design.trainer}`);
  const maxEpochs = design.stages.reduce((sum, { epochs }) => sum + epochs, 0);
  const heldCount = folds.reduce((sum, { validation }) => sum + validation.length, 0);
  const curve: Required<CurvePoint>[] = [];
  let best = { stage: 0, weights: [] as Float64Array[] };

  withKernels(32, (kernels) => {
    const walkers = folds.map(({ train }, index) =>
      createWalker(architecture, design, new CaseBlocks(kernels, set, train), deriveSeed(seed, index), monitor),
    );
    const judges = folds.map(
      ({ validation }) => new NetworkObjective(architecture, new CaseBlocks(kernels, set, validation)),
    );
    let lastGain = 0;
    for (let stage = 0; stage < design.stages.length && stage - lastGain <= TURN.stages; stage++) {
      const trainings = walkers.map((walker) => walker.advance(stage));
      if (stage > 0 && monitor.shouldStop()) return;
      const epoch = (curve.at(-1)?.epoch ?? 0) + Math.max(1, ...trainings.map(({ epochs }) => epochs));
      const error = trainings.reduce((sum, training) => sum + training.best.error / folds.length, 0);
      const validationError = judges.reduce(
        (sum, judge, index) => sum + (judge.evaluate(walkers[index].w) * judge.rowCount) / heldCount,
        0,
      );
      const lowest = curve[best.stage]?.validationError ?? Infinity;
      curve.push({ epoch, error, validationError });
      const { gradient } = trainings[0].best;
      monitor.epoch({ fit: seed, trainer, epoch, maxEpochs, trainError: error, validationError, gradient });
      if (stage === 0 || validationError < lowest)
        best = { stage, weights: walkers.map(({ w }) => Float64Array.from(w)) };
      if (validationError < TURN.gain * lowest) lastGain = stage;
      if (validationError > TURN.rise * lowest) return;
    }
  });

  const { stage } = best;
  const networks = best.weights.map((w) => toNetwork(architecture, w));
  const reason = design.trainer === 'lbfgs' ? 'tuned' : curve.length < design.stages.length ? 'validation' : 'epochs';
  return {
    stage,
    validationError: curve[stage].validationError,
    networks,
    heldOut: heldOutOf(set, folds, networks),
    details: {
      trainer: design.trainer,
      reason,
      epochs: curve.at(-1)!.epoch,
      best: curve[stage],
      curve,
      decay: design.stages[stage].decay,
    },
  };
}

/**
 * `count` networks on all the training rows, taken to the path's best stage. After a stop, the folds' networks are
 * used.
 */
export function refit(
  set: TrainingSet,
  design: Design,
  path: Path,
  count: number,
  seed: number,
  monitor: Monitor,
): Network[] {
  // With validation rows, the path's one network was already fitted to all the training rows.
  const networks = set.validation.length > 0 ? [...path.networks] : [];
  if (networks.length >= count || monitor.shouldStop()) return path.networks.slice(0, count);
  const architecture = architectureFor(set, design);
  const overshoot = set.validation.length > 0 ? 0 : (design.overshoot ?? 0);
  const lastStage = Math.min(design.stages.length - 1, path.stage + overshoot);
  withKernels(32, (kernels) => {
    const cases = new CaseBlocks(kernels, set, set.train);
    while (networks.length < count) {
      const walker = createWalker(architecture, design, cases, deriveSeed(seed, -1 - networks.length), monitor);
      for (let stage = 0; stage <= lastStage; stage++) walker.advance(stage);
      networks.push(toNetwork(architecture, walker.w));
    }
  });
  return monitor.shouldStop() ? path.networks.slice(0, count) : networks;
}
