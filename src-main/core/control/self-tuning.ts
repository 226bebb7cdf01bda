import { between, type Random } from '../random';
import { IncrementalPid, Predictor, smithPid, type Gains, type Loop } from './pid';
import { Sensitivity } from './sensitivity';
import type { Controller } from './simulate';

const HIDDEN_UNITS = 5;
/** Each gain lies between 0 and this many times where it started. */
const GAIN_REACH = 4;
const MOMENTUM = 0.95;
const GROWTH_TOLERATED = 1.05;
const RATE = { rise: 1.05, drop: 0.9, least: 0.5, most: 2 };

/** A 4-5-3 network: r, y, e and 1 in; tanh units; a logistic share of each gain's reach out. */
export class GainNetwork {
  /** The hidden units' weights, then the outputs'. Those are 0 at first, so the gains start where they are given. */
  readonly weights: Float64Array;
  private inputs = [0, 0, 0, 1];
  private hidden: number[] = [];
  private shares: number[] = [];

  constructor(random: Random) {
    this.weights = Float64Array.from({ length: HIDDEN_UNITS * 7 }, (_, i) =>
      i < HIDDEN_UNITS * 4 ? between(random, -0.5, 0.5) : 0,
    );
    // Large hidden biases make what is learnt at one set-point carry over to the others.
    for (let unit = 0; unit < HIDDEN_UNITS; unit++) this.weights[unit * 4 + 3] = unit % 2 === 0 ? 2 : -2;
  }

  /** The factors on the starting gains. */
  factors(setPoint: number, measured: number): number[] {
    const { weights } = this;
    const inputs = (this.inputs = [setPoint, measured, setPoint - measured, 1]);
    this.hidden = Array.from({ length: HIDDEN_UNITS }, (_, unit) =>
      Math.tanh(inputs.reduce((sum, x, i) => sum + x * weights[unit * 4 + i], 0)),
    );
    const sums = [0, 1, 2].map((gain) =>
      this.hidden.reduce((sum, h, unit) => sum + h * weights[HIDDEN_UNITS * (4 + gain) + unit], 0),
    );
    this.shares = sums.map((sum) => 1 / (1 + (GAIN_REACH - 1) * Math.exp(-sum)));
    return this.shares.map((share) => GAIN_REACH * share);
  }

  /** The derivatives by the weights, from those by the last factors. */
  gradient(byFactor: number[]): number[] {
    const { weights, hidden, inputs } = this;
    const bySum = this.shares.map((share, gain) => byFactor[gain] * GAIN_REACH * share * (1 - share));
    const byUnit = hidden.map(
      (h, unit) =>
        (1 - h * h) * bySum.reduce((sum, slope, gain) => sum + slope * weights[HIDDEN_UNITS * (4 + gain) + unit], 0),
    );
    return [
      ...byUnit.flatMap((slope) => inputs.map((x) => slope * x)),
      ...bySum.flatMap((slope) => hidden.map((h) => slope * h)),
    ];
  }
}

/**
 * A Smith-PID whose gains a network sets, descending ½e² at every sample. A gain's effect reaches the output only after
 * the lag and dead time, so it is followed through a copy of the loop, in which the plant is the model scaled by the
 * sensitivity. `history` receives the gains.
 */
export function selfTuningPid(
  loop: Loop,
  start: Gains,
  usualRate: number,
  random: Random,
  history: Gains[] = [],
): Controller {
  const network = new GainNetwork(random);
  const effects = start.map(() => ({ pid: new IncrementalPid(), model: new Predictor(loop) }));
  const sensitivity = new Sensitivity(loop);
  const onOutput = ({ model }: (typeof effects)[number]): number => sensitivity.ratio * model.after(sensitivity.lag);
  const changes = new Float64Array(network.weights.length);
  let [rate, momentum, lastError] = [usualRate, 0, 0];

  function learn(error: number): void {
    if (Math.abs(error) < lastError) [momentum, rate] = [MOMENTUM, Math.min(rate * RATE.rise, usualRate * RATE.most)];
    else rate = Math.max(rate * RATE.drop, usualRate * RATE.least);
    if (Math.abs(error) > GROWTH_TOLERATED * lastError) momentum = 0;
    lastError = Math.abs(error);
    network.gradient(effects.map((effect) => -error * onOutput(effect))).forEach((slope, i) => {
      changes[i] = momentum * changes[i] - rate * (1 - momentum) * slope;
      network.weights[i] += changes[i];
    });
  }

  return smithPid(loop, (setPoint, measured, pid) => {
    const last = history.at(-1);
    if (last) {
      // While the actuator is saturated, no gain has any effect.
      const isFree = Math.abs(pid.input) < loop.limit ? 1 : 0;
      effects.forEach((effect, gain) =>
        effect.model.advance(
          effect.pid.next(
            effect.model.late - effect.model.prompt - onOutput(effect),
            last,
            isFree * start[gain] * pid.terms[gain],
          ),
        ),
      );
    }
    if (last) sensitivity.observe(pid.input, measured);
    if (last) learn(setPoint - measured);
    history.push(network.factors(setPoint, measured).map((factor, gain) => factor * start[gain]));
    return history.at(-1)!;
  });
}
