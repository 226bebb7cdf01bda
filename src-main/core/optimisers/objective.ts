import type { Kernels, Vector } from '../kernels/kernels';
import type { Random } from '../random';

/** What every optimiser minimises: a mean error over rows, plus Σ decay·w². */
export interface Objective {
  readonly kernels: Kernels;
  /** The number of weights. */
  readonly size: number;
  readonly rowCount: number;
  /** How many terms the error is the mean of. */
  readonly observations: number;
  /** Squared errors have an unknown noise level; a log-likelihood has none. */
  readonly loss: 'squaredError' | 'crossEntropy';
  /** One factor per weight. Whoever trains may change them. */
  readonly decay: Vector;
  /** The last evaluation's error, without the penalty. */
  readonly error: number;
  /** The value at w, over the listed rows or all of them, filling in the gradient if one is given. */
  evaluate(w: Vector, gradient?: Vector, rows?: Int32Array): number;
  /** Sets the lower triangle to the Gauss-Newton matrix: half the error's Hessian, which is JᵀJ for least squares. */
  curvature(w: Vector, matrix: Vector): void;
  /** Throws `Interrupted` if the user has asked to stop. The two methods above call it as they go. */
  poll(): void;
}

/** All that a line search asks of an objective. */
export type Smooth = Pick<Objective, 'kernels' | 'size' | 'error' | 'evaluate'>;

/** All that Adam and the training loop ask of it. */
export type FirstOrder = Smooth & Pick<Objective, 'rowCount'>;

export class Interrupted extends Error {}

export interface Step {
  error: number;
  /** The gradient's length. */
  gradient: number;
  mu?: number;
}

export type StopReason = 'epochs' | 'goal' | 'gradient' | 'validation' | 'mu' | 'converged' | 'diverged' | 'user';

/** One step per epoch, for as long as progress is possible. */
export type Epochs = Generator<Step, StopReason>;

export interface Tuning {
  random: Random;
  learningRate?: number;
  momentum?: number;
  batchSize?: number;
}

/** Improves w in place. Trial points go elsewhere, so w is usable whenever the objective is interrupted. */
export type Optimiser = (objective: Objective, w: Vector, tuning: Tuning) => Epochs;

export const USUAL_RATE = 0.01;
