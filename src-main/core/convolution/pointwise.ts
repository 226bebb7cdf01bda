import type { Vector } from '../kernels/kernels';
import { addressOf, LANES, type Stage, type Wiring } from './stage';

const EPSILON = 1e-5;
/** Each value is divided by (1 + ALPHA·Σx²)^¾, summed over the channels within REACH of its own. */
const RESPONSE = { alpha: 0.02, reach: 2 };

/** It works in place: its output is its input. */
export function rectifier({ kernels, output: { values, deltas } }: Wiring<'relu'>): Stage {
  const span = { width: values.length, stride: values.length };
  return {
    forward: () => kernels.rectify(values, values, 1, span),
    backward: () => kernels.rectify(deltas, values, 1, span),
  };
}

export function addition({ kernels, node, maps, input, output }: Wiring<'add'>): Stage {
  const other = maps[node.other];
  return {
    forward: () => kernels.combine(output.values, 1, input.values, 1, other.values),
    backward() {
      for (const { deltas } of [input, other]) kernels.combine(deltas, 1, deltas, 1, output.deltas);
    },
  };
}

export function dropout({ kernels, node: { share }, input, output }: Wiring<'dropout'>): Stage {
  const mask = kernels.vector(input.values.length);
  return {
    forward(random) {
      for (let at = 0; at < mask.length; at++) {
        mask[at] = random ? Number(random() >= share) / (1 - share) : 1;
        output.values[at] = mask[at] * input.values[at];
      }
    },
    backward() {
      for (let at = 0; at < mask.length; at++) input.deltas[at] += mask[at] * output.deltas[at];
    },
  };
}

export function responseNormalisation({ kernels, input, output }: Wiring<'lrn'>): Stage {
  const { channels, height } = input;
  const run = input.width * LANES;
  const [bases, terms, sums] = [0, 1, 2].map(() => kernels.vector(input.values.length));
  const sumNeighbours = (): void => {
    sums.fill(0);
    for (let line = 0; line < height * channels; line++) {
      const channel = line % channels;
      const to = addressOf(sums, input, 0, line);
      for (
        let step = -Math.min(channel, RESPONSE.reach);
        step <= Math.min(channels - 1 - channel, RESPONSE.reach);
        step++
      )
        kernels.raw.combine(to, 1, to, 1, addressOf(terms, input, 0, line + step), run);
    }
  };
  const shrinkage = (at: number): number => 1 / Math.sqrt(bases[at] * Math.sqrt(bases[at]));
  return {
    forward() {
      for (let at = 0; at < terms.length; at++) terms[at] = input.values[at] ** 2;
      sumNeighbours();
      for (let at = 0; at < terms.length; at++) {
        bases[at] = 1 + RESPONSE.alpha * sums[at];
        output.values[at] = input.values[at] * shrinkage(at);
      }
    },
    backward() {
      for (let at = 0; at < terms.length; at++)
        terms[at] = (output.deltas[at] * input.values[at] * shrinkage(at)) / bases[at];
      sumNeighbours();
      for (let at = 0; at < terms.length; at++)
        input.deltas[at] += output.deltas[at] * shrinkage(at) - 1.5 * RESPONSE.alpha * input.values[at] * sums[at];
    },
  };
}

/** Weights are a gain and a shift per channel; statistics a mean and a variance. In training they are those of the lanes in hand. */
export function batchNormalisation({
  kernels,
  input,
  output,
  weights,
  gradient,
  running,
  observed,
}: Wiring<'batchnorm'>): Stage {
  const { raw } = kernels;
  const { channels, height } = input;
  const run = input.width * LANES;
  const count = height * run;
  const ones = kernels.vector(run).fill(1).byteOffset;
  const sum = (channel: number, x: Vector, y?: Vector): number => {
    let total = 0;
    for (let row = 0; row < height; row++)
      total += raw.dot(addressOf(x, input, row, channel), y ? addressOf(y, input, row, channel) : ones, run);
    return total;
  };
  /** out = keep·out + a·x + b·input + c */
  const blend = (channel: number, out: Vector, keep: number, a: number, x: Vector, b: number, c: number): void => {
    const at = (vector: Vector, row: number): number => addressOf(vector, input, row, channel);
    for (let row = 0; row < height; row++)
      raw.blend(at(out, row), keep, a, at(x, row), b, at(input.values, row), c, run);
  };
  return {
    forward(random) {
      for (let channel = 0, at = 0; channel < channels; channel++, at += 2) {
        if (random) {
          observed[at] = sum(channel, input.values) / count;
          observed[at + 1] = Math.max(0, sum(channel, input.values, input.values) / count - observed[at] ** 2);
        }
        const moments = random ? observed : running;
        const gain = weights[at] / Math.sqrt(moments[at + 1] + EPSILON);
        blend(channel, output.values, 0, 0, input.values, gain, weights[at + 1] - gain * moments[at]);
      }
    },
    backward() {
      for (let channel = 0, at = 0; channel < channels; channel++, at += 2) {
        const [mean, inverse] = [observed[at], 1 / Math.sqrt(observed[at + 1] + EPSILON)];
        const shiftSlope = sum(channel, output.deltas);
        const gainSlope = (sum(channel, output.deltas, input.values) - mean * shiftSlope) * inverse;
        gradient[at] += gainSlope;
        gradient[at + 1] += shiftSlope;
        const gain = weights[at] * inverse;
        const pull = (-gain * gainSlope * inverse) / count;
        blend(channel, input.deltas, 1, gain, output.deltas, pull, (-gain * shiftSlope) / count - pull * mean);
      }
    },
  };
}
