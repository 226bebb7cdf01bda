import { studentTwoSided } from '@main/core/statistics/distributions';
import type { ModelFrame } from '../../model-frame';
import type { Encoding } from '../../model';
import { inputStrengths, strongest } from '../screening';

const LEVEL = 0.05;

/** The `count` inputs that are most clearly related to a target, each by itself; or else all that pass a test. */
export function significantInputs(
  encoding: Encoding,
  frame: ModelFrame,
  rows: Int32Array,
  count: number | null,
): number[] {
  const strengths = inputStrengths(encoding, frame, rows);
  const degrees = rows.length - 2;
  const passes = (r: number): boolean => studentTwoSided(r * Math.sqrt(degrees / (1 - r * r)), degrees) < LEVEL;
  return strongest(strengths, count ?? Math.max(1, strengths.filter((r) => r >= 1 || passes(r)).length));
}
