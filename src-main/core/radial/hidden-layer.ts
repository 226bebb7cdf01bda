import { rowsOf } from '../algebra/rows';
import type { Cases } from '../network/case-blocks';
import type { Differentiable } from '../optimisers/minimise';

/** A kind of hidden unit with one parameter per input and one more, which start at `at` in w. */
export interface UnitKind {
  /** A summary of the input, from which the response and its derivatives follow. */
  excite(w: ArrayLike<number>, at: number, input: number[]): number;
  respond(excitation: number): number;
  /** Adds `pull` times the response's derivatives. */
  addSlopes(
    gradient: Float64Array,
    w: ArrayLike<number>,
    at: number,
    input: number[],
    excitation: number,
    pull: number,
  ): void;
  /** Whether weight decay applies to its parameters. */
  decays: boolean;
}

/** Its parameters are a centre and the logarithm of a width. */
export const gaussianUnit: UnitKind = {
  excite(w, at, input) {
    let square = 0;
    for (let i = 0; i < input.length; i++) square += (input[i] - w[at + i]) ** 2;
    return square * Math.exp(-2 * w[at + input.length]);
  },
  respond: (square) => Math.exp(-square / 2),
  addSlopes(gradient, w, at, input, square, pull) {
    const own = pull * Math.exp(-square / 2);
    const towards = own * Math.exp(-2 * w[at + input.length]);
    for (let i = 0; i < input.length; i++) gradient[at + i] += towards * (input[i] - w[at + i]);
    gradient[at + input.length] += own * square;
  },
  decays: false,
};

export const MORLET_FREQUENCY = 1.75;
export const morlet = (t: number): number => Math.cos(MORLET_FREQUENCY * t) * Math.exp((-t * t) / 2);

/** Morlet's wavelet of a weighted sum. Its dilation and translation are folded into the weights and the constant. */
export const waveletUnit: UnitKind = {
  excite(w, at, input) {
    let sum = w[at + input.length];
    for (let i = 0; i < input.length; i++) sum += w[at + i] * input[i];
    return sum;
  },
  respond: morlet,
  addSlopes(gradient, _w, at, input, t, pull) {
    const slope = -pull * (1.75 * Math.sin(1.75 * t) + t * Math.cos(1.75 * t)) * Math.exp((-t * t) / 2);
    for (let i = 0; i < input.length; i++) gradient[at + i] += slope * input[i];
    gradient[at + input.length] += slope;
  },
  decays: true,
};

/** Each unit's parameters, and each output's weights with its constant last. */
export interface HiddenLayer {
  units: number[][];
  weights: number[][];
}

export const packLayer = ({ units, weights }: HiddenLayer): number[] => [...units, ...weights].flat();

export function unpackLayer(w: number[], like: HiddenLayer): HiddenLayer {
  let at = 0;
  const take = (rows: number[][]): number[][] => rows.map(({ length }) => w.slice(at, (at += length)));
  return { units: take(like.units), weights: take(like.weights) };
}

/** The mean squared error of one hidden layer and linear outputs, with a decay on the weights. */
export function layerError(kind: UnitKind, count: number, { x, y, weights }: Cases, decay: number): Differentiable {
  const inputs = rowsOf(x);
  const size = x.columns + 1;
  const [excitations, active, pulls] = [count, count + 1, count].map((length) => new Float64Array(length).fill(1));
  return (w, gradient) => {
    let sum = 0;
    inputs.forEach((input, row) => {
      for (let unit = 0; unit < count; unit++)
        active[unit] = kind.respond((excitations[unit] = kind.excite(w, unit * size, input)));
      pulls.fill(0);
      for (let target = 0, at = count * size; target < y.columns; target++, at += count + 1) {
        let error = -y.values[target * y.rows + row];
        for (let unit = 0; unit <= count; unit++) error += w[at + unit] * active[unit];
        const pull = (2 * (weights?.[row] ?? 1) * error) / x.rows;
        sum += (pull * error) / 2;
        for (let unit = 0; unit <= count; unit++) gradient[at + unit] += pull * active[unit];
        for (let unit = 0; unit < count; unit++) pulls[unit] += pull * w[at + unit];
      }
      for (let unit = 0; unit < count; unit++)
        kind.addSlopes(gradient, w, unit * size, input, excitations[unit], pulls[unit]);
    });
    for (let at = kind.decays ? 0 : count * size; at < gradient.length; at++) {
      sum += (decay * w[at] ** 2) / x.rows;
      gradient[at] += (2 * decay * w[at]) / x.rows;
    }
    return sum;
  };
}
