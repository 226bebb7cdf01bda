import { quantileOfSorted } from '@main/core/statistics/summary';
import type { Encoding, Feature } from '../model';
import type { Compression } from './compression';

const STEP_COUNT = 4;
/** A step rises over this share of the part of the range that it stands in. */
const STEP_WIDTH = 0.1;

/** Narrow compressions at evenly spaced quantiles. As features, they make a threshold or a kink easy to learn. */
export function softSteps(sorted: Float64Array): Compression[] {
  if (!sorted.some((value) => value > sorted[0] && value < sorted[sorted.length - 1])) return [];
  const at = (step: number): number => quantileOfSorted(sorted, step / STEP_COUNT);
  const steps = Array.from({ length: STEP_COUNT }, (_, step) => ({
    origin: at(step + 0.5),
    width: STEP_WIDTH * (at(step + 0.95) - at(step + 0.05)),
  }));
  return [...new Map(steps.filter(({ width }) => width > 0).map((step) => [step.origin, step])).values()];
}

/** An input's first `value` feature is the value itself, and any more are its steps. */
export function isSoftStep(features: Feature[], index: number): boolean {
  return features[index].kind === 'value' && features[index - 1]?.input === features[index].input;
}

/** The features in which distances between cases make sense. */
export function withoutSoftSteps({ inputs, features }: Encoding): Encoding {
  return { inputs, features: features.filter((_, index) => !isSoftStep(features, index)) };
}
