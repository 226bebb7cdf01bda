import { correlation } from '@main/core/statistics/correlations';
import { pick } from '@shared/arrays/indices';
import type { ModelFrame, Responses } from '../model-frame';
import type { Encoding } from '../model';
import { writeFeature } from './encode';

export const MOST_UNSCREENED = 500;
const KEPT_INPUTS = 200;

/** Each target, or an indicator of each class. */
export function targetColumns({ targets }: Responses, rows: Int32Array): Float64Array[] {
  return targets.flatMap(({ values, categories }) => {
    const own = pick(values, rows);
    return categories?.map((_, position) => own.map((value) => Number(value === position))) ?? [own];
  });
}

/** For each input, the largest correlation on these rows between one of its features and a target. */
export function inputStrengths({ inputs, features }: Encoding, frame: ModelFrame, rows: Int32Array): Float64Array {
  const targets = targetColumns(frame, rows);
  const strengths = new Float64Array(inputs.length);
  const column = new Float64Array(rows.length);
  for (const feature of features) {
    const { input } = feature;
    writeFeature(column, feature, inputs[input], frame.inputs[input], rows);
    for (const target of targets)
      strengths[input] = Math.max(strengths[input], Math.abs(correlation(column, target)) || 0);
  }
  return strengths;
}

export function strongest(strengths: Float64Array, count: number): number[] {
  return [...strengths.keys()].sort((a, b) => strengths[b] - strengths[a]).slice(0, count);
}

/** With many more inputs than rows, keeps the features of those that correlate best with a target on these rows. */
export function screenInputs(encoding: Encoding, frame: ModelFrame, rows: Int32Array): Encoding {
  const { inputs, features } = encoding;
  if (inputs.length <= Math.max(MOST_UNSCREENED, rows.length)) return encoding;
  const kept = new Set(strongest(inputStrengths(encoding, frame, rows), KEPT_INPUTS));
  return { inputs, features: features.filter(({ input }) => kept.has(input)) };
}

export function usedInputCount({ features }: Encoding): number {
  return new Set(features.map(({ input }) => input)).size;
}
