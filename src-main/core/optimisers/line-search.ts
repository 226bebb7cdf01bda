import type { Vector } from '../kernels/kernels';
import type { Smooth, Step } from './objective';

const SUFFICIENT_FALL = 1e-4;
const MOST_TRIALS = 20;

/** The current point of a method that moves along search directions. */
export class LineSearch {
  value: number;
  readonly gradient: Vector;
  /** The length of the last move, in directions. */
  length = 0;
  private error: number;
  private readonly trial: Vector;
  private readonly trialGradient: Vector;

  /** A smaller `flatness` asks for a point nearer the minimum along the line. */
  constructor(
    private readonly objective: Smooth,
    private readonly w: Vector,
    private readonly flatness: number,
  ) {
    [this.gradient, this.trial, this.trialGradient] = [0, 1, 2].map(() => objective.kernels.vector(objective.size));
    this.value = objective.evaluate(w, this.gradient);
    this.error = objective.error;
  }

  step(): Step {
    return { error: this.error, gradient: this.objective.kernels.norm(this.gradient) };
  }

  /**
   * Moves to a point that meets Wolfe's strong conditions, or failing that to a lower one, and writes the change of
   * gradient. False if there is no lower point that way.
   */
  move(direction: Vector, firstLength: number, gradientChange: Vector): boolean {
    const { objective, trial, trialGradient, gradient } = this;
    const { kernels } = objective;
    const startSlope = kernels.dot(gradient, direction);
    if (!(startSlope < 0)) return false;
    let low = { length: 0, value: this.value, slope: startSlope };
    let high = Infinity;
    let length = firstLength;
    for (let trials = 1; trials <= MOST_TRIALS; trials++) {
      kernels.combine(trial, 1, this.w, length, direction);
      const value = objective.evaluate(trial, trialGradient);
      const slope = kernels.dot(trialGradient, direction);
      const fell = value < this.value + SUFFICIENT_FALL * length * startSlope;
      if (fell && (Math.abs(slope) <= -this.flatness * startSlope || trials >= MOST_TRIALS / 2)) {
        kernels.combine(gradientChange, 1, trialGradient, -1, gradient);
        kernels.scale(gradient, 1, trialGradient);
        kernels.scale(this.w, 1, trial);
        this.value = value;
        this.error = objective.error;
        this.length = length;
        return true;
      }
      if (fell && slope < 0) {
        low = { length, value, slope };
        length = Math.min(4 * length, (length + high) / 2);
      } else {
        high = length;
        const width = high - low.length;
        const parabolaShare = (-low.slope * width) / (2 * (value - low.value - low.slope * width));
        length = low.length + width * Math.min(0.9, Math.max(0.1, parabolaShare || 0));
      }
    }
    return false;
  }
}
