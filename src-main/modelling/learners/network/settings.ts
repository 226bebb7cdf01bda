import type { Activation, Architecture } from '@main/core/network/architecture';
import type { StopReason } from '@main/core/optimisers/objective';
import type { SearchRecord } from '@main/core/optimisers/population-searches';
import type { EpochRecord } from '@main/core/optimisers/train';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { network } from '@shared/procedures/learners/network/declaration';
import type { SwarmSettings } from '@shared/procedures/learners/swarm-options';
import type { ModellingOptions } from '@shared/procedures/modelling-options';
import type { TrainingSet } from '../learner';
import type { Tuned } from '../tuning';
import type { Run } from './run-trainer';

/** The procedure's own options. With `search`, fits of different sizes must be comparable. */
export type NetworkSettings = Omit<OptionsOf<typeof network>, keyof ModellingOptions | 'restarts'> &
  Pick<SwarmSettings, 'plainBudget'>;
export type TrainerChoice = Exclude<NetworkSettings['trainer'], 'auto'>;
export type CurvePoint = Pick<EpochRecord, 'epoch' | 'error' | 'validationError'>;

/** One kind of network within an automatic average. */
interface Ingredient {
  hidden: number[];
  activation: Activation;
  trainer: TrainerChoice;
  decay: number;
  epochs: number;
  validationError: number;
  share: number;
}

export interface NetworkDetails {
  trainer: TrainerChoice;
  /** `tuned`: the weight decay was lowered step by step for as long as that helped on held-out rows. */
  reason: StopReason | 'tuned';
  epochs: number;
  best: CurvePoint;
  curve: CurvePoint[];
  decay: number;
  /** The settings that had an effect, unless a tuning path chose them. */
  run?: Run;
  /** The average's member of Gaussian units, if one was tried. */
  radial?: { settings: Tuned; share: number };
  /** The search for its starting weights. */
  search?: SearchRecord;
  ingredients?: Ingredient[];
  /** What the genetic search chose: the inputs by their place in the model, and the error goal. */
  evolved?: { sources: number[]; goal: number; population: number; generations: number };
}

export interface Shape {
  hidden: number[];
  activation: Activation;
  direct: boolean;
  outputActivation?: Activation;
  steepness?: number;
}

export function architectureFor({ x, y, classCount }: TrainingSet, shape: Shape): Architecture {
  const { hidden, activation, direct, outputActivation = 'purelin', steepness } = shape;
  const output =
    classCount > 0
      ? { size: classCount, activation: 'softmax' as const }
      : { size: y.columns, activation: outputActivation };
  return { inputs: x.columns, layers: [...hidden.map((size) => ({ size, activation })), output], direct, steepness };
}
