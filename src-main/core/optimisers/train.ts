import type { Vector } from '../kernels/kernels';
import { Interrupted, type Epochs, type Smooth, type Step, type StopReason } from './objective';

export interface Limits {
  epochs: number;
  goal?: number;
  minGradient?: number;
  patience?: number;
}

export interface EpochRecord extends Step {
  epoch: number;
  validationError?: number;
  /** Epochs since the validation error last improved. */
  validationChecks?: number;
}

export interface Training {
  reason: StopReason;
  epochs: number;
  /** The epoch whose weights were kept, and its errors. */
  best: { epoch: number; error: number; gradient?: number; validationError?: number };
}

export interface Supervision {
  validation?: Smooth;
  onEpoch?: (record: EpochRecord) => void;
}

/**
 * Runs an optimiser that is working on w until a limit is met. With validation rows and a finite patience, w ends
 * as it was at the best validation epoch.
 */
export function train(
  objective: Smooth,
  w: Vector,
  epochs: Epochs,
  limits: Limits,
  { validation, onEpoch }: Supervision = {},
): Training {
  const { goal = 0, minGradient = 0, patience = Infinity } = limits;
  const { kernels } = objective;
  const stopsEarly = validation !== undefined && patience < Infinity;
  let best: Training['best'] = { epoch: 0, error: Infinity };
  let epoch = 0;

  function run(kept: Vector): StopReason {
    while (epoch < limits.epochs) {
      const next = epochs.next();
      if (next.done) return next.value;
      const { error, gradient } = next.value;
      if (!Number.isFinite(error + gradient)) return 'diverged';
      const validationError = validation?.evaluate(w);
      epoch++;
      if (!stopsEarly || validationError! < (best.validationError ?? Infinity)) {
        best = { epoch, error, gradient, validationError };
        kernels.scale(kept, 1, w);
      }
      onEpoch?.({
        ...next.value,
        epoch,
        validationError,
        validationChecks: stopsEarly ? epoch - best.epoch : undefined,
      });
      if (error <= goal) return 'goal';
      if (gradient < minGradient) return 'gradient';
      if (epoch - best.epoch >= patience) return 'validation';
    }
    return 'epochs';
  }

  const kept = kernels.copyOf(w);
  let reason: StopReason;
  try {
    reason = run(kept);
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    reason = 'user';
  }
  // Part of a first epoch is better than none.
  if (epoch > 0 || !Number.isFinite(kernels.norm(w))) w.set(kept);
  return { reason, epochs: epoch, best: epoch > 0 ? best : { epoch, error: objective.error } };
}
