import { layoutOf, toNetwork, type Architecture } from '@main/core/network/architecture';
import { usualBatchSize } from '@main/core/optimisers/adam';
import { USUAL_RATE } from '@main/core/optimisers/objective';
import { deriveSeed } from '@main/core/random';
import { quantileOfSorted } from '@main/core/statistics/summary';
import { mean } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import type { Monitor } from '@shared/jobs/context';
import { TRAINERS_USING } from '@shared/procedures/learners/network/declaration';
import type { Fit, TrainingSet } from '../learner';
import { decayDesign, MANY_ROWS } from './designs';
import { evolveStructure } from './evolve-structure';
import { MOST_WEIGHTS, runTrainer, type Run, type Trained } from './run-trainer';
import { architectureFor, type NetworkDetails, type NetworkSettings, type Shape, type TrainerChoice } from './settings';
import { fitTuned } from './tuned';

/** In a table as small as XOR's, every row is needed, and holding one out would only favour a flat network. */
export const FEWEST_TO_TUNE = 10;
const UNTUNED_DECAY = 1e-3;
const DEFAULT_HIDDEN = [10];
const DEFAULT_EPOCHS = 1000;
/** The multiplications, to form its equations or to solve them, up to which a step of Levenberg-Marquardt takes milliseconds. */
const LM_WORK = 5e7;
/** Adam's default number of epochs passes about this many rows through the network. */
const ADAM_ROWS = 2e7;

/** The weight decay is tuned only if the user left the training settings at their defaults. */
export function tunesDecay(settings: NetworkSettings, rowCount: number): boolean {
  const { trainer, genetic, swarm, initial, epochs, decay, goal, learningRate, batchSize, maxFail } = settings;
  const untouched = [epochs, decay, goal, learningRate, batchSize, maxFail].every((value) => value === null);
  return (
    untouched &&
    trainer === 'auto' &&
    initial === 'auto' &&
    genetic === 'off' &&
    swarm === 'off' &&
    rowCount >= FEWEST_TO_TUNE &&
    rowCount <= MANY_ROWS
  );
}

function suitedTrainer(
  set: TrainingSet,
  { trainer, learningRate, batchSize }: NetworkSettings,
  architecture: Architecture,
): TrainerChoice {
  if (trainer !== 'auto') return trainer;
  if (set.x.rows > MANY_ROWS || learningRate !== null || batchSize !== null) return 'adam';
  const { size } = layoutOf(architecture);
  const work = Math.max(set.x.rows * set.y.columns, size / 3) * size ** 2;
  return set.classCount === 0 && work <= LM_WORK ? 'lm' : 'lbfgs';
}

function shapeOf(set: TrainingSet, settings: NetworkSettings): Shape {
  const { hidden, activation, outputActivation, shapeFactor, directLinks } = settings;
  const classifies = set.classCount > 0;
  if (outputActivation !== 'auto' && (outputActivation === 'softmax') !== classifies) {
    throw new UserError(classifies ? 'network.needsSoftmax' : 'network.softmaxNeedsClasses');
  }
  return {
    hidden: hidden ?? DEFAULT_HIDDEN,
    activation: activation === 'auto' ? 'tansig' : activation,
    outputActivation: outputActivation === 'auto' ? undefined : outputActivation,
    steepness: shapeFactor,
    direct: directLinks,
  };
}

function runOf(set: TrainingSet, settings: NetworkSettings, architecture: Architecture): Run {
  const trainer = suitedTrainer(set, settings, architecture);
  const uses = (name: keyof typeof TRAINERS_USING): boolean => TRAINERS_USING[name].some((own) => own === trainer);
  const usualBatch = trainer === 'adam' ? usualBatchSize(set.train.length) : undefined;
  return {
    architecture,
    trainer,
    initialisation: ({ auto: 'scaled', range: settings.weightRange, 'nguyen-widrow': 'nguyen-widrow' } as const)[
      settings.initial
    ],
    epochs:
      settings.epochs ??
      Math.min(DEFAULT_EPOCHS, trainer === 'adam' ? Math.max(10, Math.round(ADAM_ROWS / set.train.length)) : Infinity),
    decay: settings.decay ?? (settings.trainer === 'auto' && set.x.rows < FEWEST_TO_TUNE ? UNTUNED_DECAY : 0),
    goal: settings.goal ?? undefined,
    patience: settings.maxFail ?? undefined,
    learningRate: uses('learningRate') ? (settings.learningRate ?? USUAL_RATE) : undefined,
    momentum: uses('momentum') ? settings.momentum : undefined,
    batchSize: uses('batchSize') ? (settings.batchSize ?? usualBatch) : undefined,
    population: settings.population ?? 40,
    searchMethod: settings.swarm === 'off' ? 'ga' : settings.swarm,
    generations: settings.genetic === 'start' || settings.swarm !== 'off' ? (settings.generations ?? 50) : 0,
  };
}

/** Sizes are compared by cross-validation, and the network then trains for as long as the folds found best. */
function crossValidated(set: TrainingSet, run: Run, seed: number, monitor: Monitor): { run: Run; error: number } {
  const bests = set
    .folds()
    .map((fold, index) => runTrainer(set, fold, run, deriveSeed(seed, index), monitor).details.best);
  const epochs = quantileOfSorted(Float64Array.from(bests, ({ epoch }) => epoch).sort(), 0.5);
  return {
    run: { ...run, epochs: Math.max(1, Math.round(epochs)) },
    error: mean(bests.map(({ validationError }) => validationError ?? Infinity)),
  };
}

const errorOf = ({ details: { best } }: Trained): number => best.validationError ?? best.error;

/** The best of as many runs from random weights as it takes to spend the budget, which a search is compared with. */
function restarted(set: TrainingSet, run: Run, budget: number, seed: number, monitor: Monitor): Trained {
  let best: Trained | undefined;
  let [count, cost] = [0, 0];
  // It ends at the run that leaves it nearest to the budget.
  while (!best || (cost + cost / count / 2 < budget && !monitor.shouldStop())) {
    const trained = runTrainer(set, set, { ...run, generations: 0 }, deriveSeed(seed, count++), monitor);
    cost += Math.max(1, trained.passes);
    if (!best || errorOf(trained) < errorOf(best)) best = trained;
  }
  const search = { method: run.searchMethod, population: count, curve: [], cost };
  return { ...best, details: { ...best.details, search } };
}

export function fitSingle(
  set: TrainingSet,
  settings: NetworkSettings,
  seed: number,
  monitor: Monitor,
): Fit<NetworkDetails> {
  const shape = shapeOf(set, settings);
  const architecture = architectureFor(set, shape);
  if (tunesDecay(settings, set.x.rows) && layoutOf(architecture).size <= MOST_WEIGHTS.any) {
    return fitTuned(set, decayDesign(shape, 60), seed, monitor);
  }
  const run = runOf(set, settings, architecture);
  if (settings.genetic === 'structure') return evolveStructure(set, run, settings, seed, monitor);
  const compared =
    settings.search !== 'off' && set.validation.length === 0 ? crossValidated(set, run, seed, monitor) : undefined;
  const final = compared?.run ?? run;
  const trained =
    settings.plainBudget === undefined
      ? runTrainer(set, set, final, seed, monitor)
      : restarted(set, final, settings.plainBudget, seed, monitor);
  const { weights, details } = trained;
  return {
    predictor: { kind: 'network', members: [{ share: 1, ...toNetwork(architecture, weights) }] },
    selectionError: compared?.error ?? errorOf(trained),
    details,
  };
}
