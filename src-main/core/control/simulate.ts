/** A system of differential equations with one input. */
export interface Plant {
  start: number[];
  /** Writes the state's derivatives into `into`. */
  rates(state: Float64Array, input: number, time: number, into: Float64Array): void;
  /** In seconds. */
  deadTime?(time: number): number;
  hasFailed?(state: Float64Array): boolean;
}

/** The last of the values, as it was `steps` ago, and 0 before the first. */
export function delayed(values: number[], steps: number): number {
  const place = values.length - 1 - steps;
  const before = Math.floor(place);
  return (
    (values[before] ?? 0) * (1 - place + before) + (place > before ? (values[before + 1] ?? 0) * (place - before) : 0)
  );
}

/** Moves a plant on by the classical Runge-Kutta method, holding the input over each step. */
export class Motion {
  readonly state: Float64Array;
  private readonly slopes: Float64Array[];
  private readonly trial: Float64Array;

  constructor(
    private readonly plant: Plant,
    private readonly step: number,
    private readonly substeps = 1,
  ) {
    this.state = Float64Array.from(plant.start);
    this.trial = this.state.slice();
    this.slopes = [0, 1, 2, 3].map(() => this.state.slice());
  }

  advance(input: number, time = 0): void {
    const { state, trial, slopes, plant } = this;
    const h = this.step / this.substeps;
    for (let part = 0; part < this.substeps; part++, time += h) {
      plant.rates(state, input, time, slopes[0]);
      for (let stage = 1; stage < 4; stage++) {
        const reach = stage === 3 ? h : h / 2;
        for (let i = 0; i < state.length; i++) trial[i] = state[i] + reach * slopes[stage - 1][i];
        plant.rates(trial, input, time + reach, slopes[stage]);
      }
      for (let i = 0; i < state.length; i++)
        state[i] += (h / 6) * (slopes[0][i] + 2 * (slopes[1][i] + slopes[2][i]) + slopes[3][i]);
    }
  }
}

export interface Trial {
  /** Seconds between the controller's samples. */
  step: number;
  steps: number;
  substeps?: number;
  /** The actuator saturates at plus and minus this. */
  limit: number;
  setPoint(time: number): number;
  /** Added to the input, after the limiter. */
  disturbance?(time: number): number;
  /** The controlled quantity. */
  output(state: Float64Array): number;
  /** Added to what the controller measures. */
  noise?(): number;
}

export type Controller = (setPoint: number, measured: number, state: Float64Array) => number;

export interface Trace {
  time: number[];
  setPoint: number[];
  output: number[];
  input: number[];
  /** One list for each state variable. */
  states: number[][];
  /** An unstable run stops here. */
  failedAt?: number;
}

export function simulate(plant: Plant, controller: Controller, trial: Trial): Trace {
  const { step, steps, limit } = trial;
  const motion = new Motion(plant, step, trial.substeps);
  const { state } = motion;
  const trace: Trace = { time: [], setPoint: [], output: [], input: [], states: plant.start.map(() => []) };
  for (let k = 0; k < steps; k++) {
    const time = k * step;
    const [setPoint, output] = [trial.setPoint(time), trial.output(state)];
    if (!Number.isFinite(output) || plant.hasFailed?.(state)) return { ...trace, failedAt: time };
    const wanted = controller(setPoint, output + (trial.noise?.() ?? 0), state);
    trace.time.push(time);
    trace.setPoint.push(setPoint);
    trace.output.push(output);
    trace.input.push(Math.max(-limit, Math.min(limit, wanted)));
    for (let i = 0; i < state.length; i++) trace.states[i].push(state[i]);
    motion.advance(delayed(trace.input, (plant.deadTime?.(time) ?? 0) / step) + (trial.disturbance?.(time) ?? 0), time);
  }
  return trace;
}
