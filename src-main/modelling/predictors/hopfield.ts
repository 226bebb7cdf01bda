import type { Matrix } from '@main/core/algebra/matrix';
import { fromRows, rowsOf } from '@main/core/algebra/rows';
import { hopfieldMemory, type Recall } from '@main/core/early-networks/hopfield';
import { indexOfLeast } from '@shared/arrays/numbers';
import { message } from '@shared/locales/text';
import { z } from '@shared/validation';
import { MODEL_LIMITS } from '../model-limits';
import { countOf, defineKind, hasShape, sharpened, table } from './kind';

const MOST_NEURONS = 20_000;

const schema = z.object({
  kind: z.literal('hopfield'),
  /** `pattern`: a neuron per input, with its sign. `grade`: a neuron per input and level, on for the nearest level. */
  coding: z.enum(['pattern', 'grade']),
  storage: z.enum(['projection', 'hebb']),
  /** One per class. */
  profiles: table.min(2).max(MODEL_LIMITS.classes),
  sharpness: z.number().min(0),
});
export type HopfieldPredictor = z.infer<typeof schema>;
type Memory = Omit<HopfieldPredictor, 'kind' | 'sharpness'>;

export const holdsProfiles = ({ coding, profiles }: Memory): boolean =>
  (coding === 'grade' ? countOf(profiles) : profiles[0].length) <= MOST_NEURONS;

/** `overlaps` run from −1 to 1, which means that the state is that profile's own. */
export function recallRows(
  { coding, storage, profiles }: Memory,
  x: Matrix,
): (Recall & { probe: number[]; overlaps: number[] })[] {
  const levels = profiles[0].map((_, input) => [...new Set(profiles.map((profile) => profile[input]))]);
  const code = (row: number[]): number[] =>
    coding === 'pattern'
      ? row.map(Math.sign)
      : row.flatMap((value, input) => {
          const nearest = indexOfLeast(levels[input].map((level) => Math.abs(level - value)));
          return levels[input].map((_, level) => (level === nearest ? 1 : -1));
        });
  const patterns = profiles.map((profile) => code(profile).map((bit) => bit || -1));
  const recall = hopfieldMemory(patterns, storage);
  return rowsOf(x).map((row) => {
    const probe = code(row);
    const { state, sweeps } = recall(probe);
    return {
      probe,
      state,
      sweeps,
      overlaps: patterns.map((pattern) => pattern.reduce((sum, bit, i) => sum + bit * state[i], 0) / state.length),
    };
  });
}

export const overlapScores = (memory: Memory, x: Matrix): Matrix =>
  x.rows > 0
    ? fromRows(recallRows(memory, x).map(({ overlaps }) => overlaps))
    : { ...x, columns: memory.profiles.length };

export const hopfield = defineKind(schema, {
  predict: (memory, x) => sharpened(overlapScores(memory, x), memory),
  fits: (memory, { inputs, outputs, probabilities }) =>
    probabilities && hasShape(memory.profiles, outputs, inputs) && holdsProfiles(memory),
  describe: ({ profiles }) => message('model.hopfield', { count: profiles.length }),
  size: ({ profiles }) => countOf(profiles),
  work: ({ profiles }) => 200 * profiles.length * countOf(profiles),
});
