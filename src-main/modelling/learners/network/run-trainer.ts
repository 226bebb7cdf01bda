import { withKernels } from '@main/core/kernels/kernels';
import { layoutOf, type Architecture } from '@main/core/network/architecture';
import { CaseBlocks, WIDEST_BLOCK } from '@main/core/network/case-blocks';
import { DecayPattern } from '@main/core/network/decay-pattern';
import { initialWeights, type Initialisation } from '@main/core/network/initial-weights';
import { NetworkObjective } from '@main/core/network/network-objective';
import type { Optimiser } from '@main/core/optimisers/objective';
import { searchedWeights } from '@main/core/optimisers/population-searches';
import { train, type EpochRecord } from '@main/core/optimisers/train';
import { trainers, type Trainer } from '@main/core/optimisers/trainers';
import { createRandom } from '@main/core/random';
import { UserError } from '@shared/errors';
import type { Monitor } from '@shared/jobs/context';
import { message } from '@shared/locales/text';
import type { SearchMethod } from '@shared/procedures/learners/swarm-options';
import type { Fold } from '../../validation/deal';
import type { TrainingSet } from '../learner';
import type { CurvePoint, NetworkDetails, TrainerChoice } from './settings';

export const MOST_WEIGHTS = { any: 2_000_000, quadraticMemory: 3000 };
const MOST_CURVE_POINTS = 1000;
/** A block's work stays near this many multiplications, so that Stop is noticed soon. */
const BLOCK_WORK = 1e8;

/** One run of one trainer, with every choice made. */
export interface Run {
  architecture: Architecture;
  trainer: TrainerChoice;
  initialisation: Initialisation;
  epochs: number;
  decay: number;
  goal?: number;
  patience?: number;
  learningRate?: number;
  momentum?: number;
  batchSize?: number;
  population: number;
  /** The search for the starting weights, which is made if it has any generations. */
  searchMethod: SearchMethod;
  generations: number;
}

export interface Trained {
  weights: Float64Array;
  details: NetworkDetails;
  /** The work that it took, in forward passes over the training rows. */
  passes: number;
}

/** A swarm keeps the weights within ± this. */
export const swarmReach = ({ initialisation }: Run): number =>
  typeof initialisation === 'number' ? Math.max(2, initialisation) : initialisation === 'scaled' ? 2 : 5;

function checkSize(size: number, name: TrainerChoice, { quadraticMemory }: Trainer): void {
  if (size > MOST_WEIGHTS.any) throw new UserError('network.tooManyWeights', { count: size, max: MOST_WEIGHTS.any });
  if (quadraticMemory && size > MOST_WEIGHTS.quadraticMemory) {
    throw new UserError('network.tooLargeForTrainer', {
      count: size,
      max: MOST_WEIGHTS.quadraticMemory,
      trainer: message(`network.trainer.${name}`),
    });
  }
}

/** Keeps every epoch at first, then every second one, and so on. */
function curveRecorder(): { points: CurvePoint[]; add(point: CurvePoint): void } {
  let step = 1;
  return {
    points: [],
    add({ epoch, error, validationError }) {
      if (epoch % step === 0) this.points.push({ epoch, error, validationError });
      if (this.points.length < MOST_CURVE_POINTS) return;
      step *= 2;
      this.points = this.points.filter((point) => point.epoch % step === 0);
    },
  };
}

export function runTrainer(set: TrainingSet, fold: Fold, run: Run, seed: number, monitor: Monitor): Trained {
  const { architecture, epochs: maxEpochs } = run;
  const random = createRandom(seed);
  const draw = (): Float64Array => initialWeights(architecture, run.initialisation, random);
  const searching =
    (method: SearchMethod): Optimiser =>
    (...given) => {
      const others = Array.from({ length: run.population - 1 }, draw);
      return searchedWeights(method, others, { reach: swarmReach(run), rounds: run.generations })(...given);
    };
  const evolution: Trainer = { optimiser: searching('ga'), precision: 32, minGradient: 0, patience: 200 };
  const trainer: Trainer = run.trainer === 'ga' ? evolution : trainers[run.trainer];
  const { size } = layoutOf(architecture);
  checkSize(size, run.trainer, trainer);
  const patience = run.patience ?? trainer.patience;
  const rowWork = trainer.quadraticMemory ? size ** 2 / 2 : size;
  const widest = Math.min(WIDEST_BLOCK, 8 * Math.ceil(BLOCK_WORK / rowWork / 8));
  const label = message(`network.trainer.${run.trainer}`);
  const curve = curveRecorder();
  const onEpoch = (record: EpochRecord): void => {
    const { epoch, error: trainError, validationError, gradient, mu, validationChecks } = record;
    curve.add(record);
    const maxValidationChecks = validationChecks === undefined ? undefined : patience;
    monitor.epoch({
      fit: seed,
      trainer: label,
      epoch,
      maxEpochs,
      trainError,
      validationError,
      gradient,
      mu,
      validationChecks,
      maxValidationChecks,
    });
  };

  return withKernels(trainer.precision, (kernels) => {
    const objectiveOn = (rows: Int32Array): NetworkObjective =>
      new NetworkObjective(architecture, new CaseBlocks(kernels, set, rows, widest), () => monitor.shouldStop());
    const objective = objectiveOn(fold.train);
    const validation = fold.validation.length > 0 ? objectiveOn(fold.validation) : undefined;
    new DecayPattern(architecture).apply(objective, run.decay);
    const w = kernels.copyOf(draw());
    const tuning = { ...run, random };
    const { searchMethod: method, population, generations } = run;
    const fitness: number[] = [];
    const onGeneration = ({ epoch, error: trainError }: EpochRecord): void => {
      fitness.push(trainError);
      monitor.epoch({ fit: ~seed, trainer: message(`swarm.${method}`), epoch, maxEpochs: generations, trainError });
    };
    if (generations > 0)
      train(objective, w, searching(method)(objective, w, tuning), { epochs: generations }, { onEpoch: onGeneration });
    const limits = { epochs: maxEpochs, goal: run.goal, minGradient: trainer.minGradient, patience };
    const { reason, epochs, best } = train(objective, w, trainer.optimiser(objective, w, tuning), limits, {
      validation,
      onEpoch,
    });
    const decay = objective.decay[0] * objective.observations;
    return {
      weights: Float64Array.from(w),
      passes: objective.passes,
      details: {
        ...(fitness.length > 0 && { search: { method, population, curve: fitness, cost: objective.passes } }),
        trainer: run.trainer,
        reason,
        epochs,
        best,
        curve: curve.points,
        run: {
          ...run,
          generations: fitness.length,
          patience: validation && patience < Infinity ? patience : undefined,
        },
        decay: run.trainer === 'br' ? decay : run.decay,
      },
    };
  });
}
