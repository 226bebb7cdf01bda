import type { Kernels, Vector } from '@main/core/kernels/kernels';
import type { Architecture } from '@main/core/network/architecture';
import { CaseBlocks } from '@main/core/network/case-blocks';
import { DecayPattern } from '@main/core/network/decay-pattern';
import { initialWeights } from '@main/core/network/initial-weights';
import { NetworkObjective } from '@main/core/network/network-objective';
import { lbfgs } from '@main/core/optimisers/quasi-newton';
import { train } from '@main/core/optimisers/train';
import { createRandom, deriveSeed, type Random } from '@main/core/random';
import type { Monitor } from '@shared/jobs/context';
import { message } from '@shared/locales/text';
import type { Fold } from '../../validation/deal';
import type { TrainingSet } from '../learner';
import type { CurvePoint, Shape } from './settings';

const X = Object(Reflect.get(globalThis, 'X'));
/** Strong decay flattens units to zero, where no gradient can revive them; a little noise does. */
const REVIVAL = X.revival ?? 0.1;
const SETTLED_GRADIENT = 1e-5;

/** A kind of network, and the weight decays to try on it, strongest first. */
export interface Design extends Shape {
  decays: number[];
  /** L-BFGS steps at each decay. */
  epochs: number;
  /** How far the decay on an input's weights follows that input's relevance, from 0 to 1. */
  relevance?: number;
}

export interface FoldBlocks {
  train: CaseBlocks;
  validation: CaseBlocks;
}

export function loadFolds(kernels: Kernels, set: TrainingSet, folds: Fold[]): FoldBlocks[] {
  return folds.map((fold) => ({
    train: new CaseBlocks(kernels, set, fold.train),
    validation: new CaseBlocks(kernels, set, fold.validation),
  }));
}

/** One network that is carried from each decay to the next. */
export class PathWalker {
  readonly w: Vector;
  private readonly objective: NetworkObjective;
  private readonly pattern: DecayPattern;
  private readonly random: Random;
  private started = false;

  constructor(
    private readonly architecture: Architecture,
    private readonly design: Design,
    sources: number[],
    cases: CaseBlocks,
    seed: number,
    monitor: Monitor,
  ) {
    this.random = createRandom(seed);
    this.objective = new NetworkObjective(architecture, cases, () => monitor.shouldStop());
    this.pattern = new DecayPattern(architecture, sources);
    this.w = cases.kernels.copyOf(initialWeights(architecture, design.hidden.length > 0 ? 'scaled' : 0, this.random));
  }

  advance(decay: number): { epochs: number; error: number } {
    const { objective, w, design, random } = this;
    if (this.started && design.hidden.length > 0) {
      if (design.relevance) this.pattern.followRelevance(w, design.relevance);
      initialWeights(this.architecture, 'scaled', random).forEach((value, i) => (w[i] += REVIVAL * value));
    }
    this.started = true;
    this.pattern.apply(objective, decay);
    const { epochs, best } = train(objective, w, lbfgs(objective, w, { random }), {
      epochs: design.epochs,
      minGradient: SETTLED_GRADIENT,
    });
    return { epochs, error: epochs > 0 ? best.error : objective.error };
  }
}

export interface Path {
  /** The place of the best decay in the design's list. */
  step: number;
  best: CurvePoint & { validationError: number };
  curve: CurvePoint[];
  /** Each fold's weights at the best decay. */
  weights: Float64Array[];
}

/** Lowers the decay on every fold together, until the pooled validation error has clearly turned. */
export function followPath(
  architecture: Architecture,
  design: Design,
  sources: number[],
  folds: FoldBlocks[],
  seed: number,
  monitor: Monitor,
): Path {
  const trainer = message('network.trainer.lbfgs');
  const heldCount = folds.reduce((sum, { validation }) => sum + validation.rowCount, 0);
  return folds[0].train.kernels.workspace.scope(() => {
    const walkers = folds.map(
      (fold, index) => new PathWalker(architecture, design, sources, fold.train, deriveSeed(seed, index), monitor),
    );
    const judges = folds.map((fold) => new NetworkObjective(architecture, fold.validation));
    const curve: CurvePoint[] = [];
    let path: Path | undefined;
    for (const [step, decay] of design.decays.entries()) {
      const point = { epoch: curve.at(-1)?.epoch ?? 0, error: 0, validationError: 0 };
      const trainings = walkers.map((walker) => walker.advance(decay));
      if (path && monitor.shouldStop()) break;
      point.epoch += Math.max(1, ...trainings.map(({ epochs }) => epochs));
      judges.forEach((judge, index) => {
        point.error += trainings[index].error / folds.length;
        point.validationError += (judge.evaluate(walkers[index].w) * judge.rowCount) / heldCount;
      });
      curve.push(point);
      monitor.epoch({
        fit: seed,
        trainer,
        epoch: point.epoch,
        maxEpochs: design.epochs * design.decays.length,
        trainError: point.error,
        validationError: point.validationError,
      });
      if (!path || point.validationError < path.best.validationError) {
        path = { step, best: point, curve, weights: walkers.map(({ w }) => Float64Array.from(w)) };
      } else if (step - path.step >= 3 || point.validationError > (X.turn ?? 1.05) * path.best.validationError) {
        break;
      }
    }
    return path!;
  });
}
