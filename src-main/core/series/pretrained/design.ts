// What the pre-trained network reads and what it answers. Training and forecasting share this, so change neither alone.
import type { Architecture } from '../../network/architecture';

/** It reads this many of the latest changes, and answers this many steps ahead. */
export const WINDOW = 20;
export const STEPS = 8;
export const QUANTILES = [0.025, 0.1, 0.5, 0.9, 0.975];
export const MEDIAN = QUANTILES.indexOf(0.5);

const PER_CHANGE = 4;
const SUMMARIES = 8;
/** How much of its weight a change keeps for each period that it ages. */
const MEMORY = { size: 0.9, trend: 0.6 };

export const ARCHITECTURE: Architecture = {
  inputs: PER_CHANGE * WINDOW + SUMMARIES,
  layers: [
    { size: 96, activation: 'relu' },
    { size: 96, activation: 'relu' },
    { size: STEPS * QUANTILES.length, activation: 'purelin' },
  ],
  direct: false,
};

/** Answers are measured from a line through the last value, in units of the recent changes' size. */
export interface Frame {
  last: number;
  slope: number;
  scale: number;
}

/** Straight near zero and slow far from it, so that no outlier swamps the rest. */
const squash = (value: number): number => value / Math.sqrt(1 + Math.abs(value));

/**
 * Writes the inputs for the history before `end`, `stride` apart from `at`. None of them depends on the unit of
 * measurement. The scale is zero, and the inputs mean nothing, if the latest values are all the same.
 */
export function writeInputs(
  values: ArrayLike<number>,
  { start, end }: { start: number; end: number },
  inputs: Float32Array | Float64Array,
  at: number,
  stride: number,
): Frame {
  const count = Math.min(WINDOW, end - start - 1);
  const last = values[end - 1];
  let [sizes, sizeWeights, trends, trendSizes, trendWeights, total] = [0, 0, 0, 0, 0, 0];
  let isPositive = last > 0;
  for (let t = end - count; t < end; t++) {
    const change = values[t] - values[t - 1];
    sizes = sizes * MEMORY.size + Math.abs(change);
    sizeWeights = sizeWeights * MEMORY.size + 1;
    trends = trends * MEMORY.trend + change;
    trendSizes = trendSizes * MEMORY.trend + Math.abs(change);
    trendWeights = trendWeights * MEMORY.trend + 1;
    total += Math.abs(change);
    if (!(values[t - 1] > 0)) isPositive = false;
  }
  const scale = sizes / sizeWeights;
  const [trend, steadiness] = [trends / trendWeights, (trends / trendSizes) ** 2 || 0];
  let place = at - stride;
  for (let back = 0; back < WINDOW; back++) {
    const isKnown = back < count;
    const [now, before] = isKnown ? [values[end - 1 - back], values[end - 2 - back]] : [0, 0];
    inputs[(place += stride)] = isKnown ? squash((now - before) / scale) : 0;
    inputs[(place += stride)] = isKnown ? squash((before - last) / scale / Math.sqrt(back + 1)) / 2 : 0;
    inputs[(place += stride)] = isKnown && isPositive ? squash((20 * (now - before)) / (now + before)) / 2 : 0;
    inputs[(place += stride)] = isKnown ? 0 : 0.5;
  }
  const level = Math.asinh(last / scale);
  inputs[(place += stride)] = Math.max(-2, Math.min(2, level / 3));
  inputs[(place += stride)] = Math.tanh(last / scale / 8);
  inputs[(place += stride)] = Number(isPositive);
  inputs[(place += stride)] = steadiness;
  inputs[(place += stride)] = trend / scale;
  inputs[(place += stride)] = (last - values[end - 1 - count]) / total;
  inputs[(place += stride)] = squash(total / count / scale) - 0.7;
  inputs[place + stride] = trendSizes / trendWeights / scale - 1;
  return { last, slope: steadiness * trend, scale };
}

/** The output that stands for a value `step` + 1 periods ahead. It keeps order, so quantiles stay quantiles. */
export const toOutput = (value: number, step: number, { last, slope, scale }: Frame): number =>
  Math.asinh(((value - last) / (step + 1) - slope) / scale);

export const fromOutput = (output: number, step: number, { last, slope, scale }: Frame): number =>
  last + (step + 1) * (slope + scale * Math.sinh(output));
