import type { Matrix } from '@main/core/algebra/matrix';
import { inParts, weightedSums } from '@main/core/algebra/rows';
import { morlet } from '@main/core/radial/hidden-layer';
import { responseCount, responses, type RadialUnits } from '@main/core/radial/units';
import { message } from '@shared/locales/text';
import { z } from '@shared/validation';
import { MODEL_LIMITS } from '../model-limits';
import { answersInKind, countOf, defineKind, hasShape, sharpened, sharpness, table, width } from './kind';

export const ROWS_AT_ONCE = 1024;
const unitRows = table.min(1).max(MODEL_LIMITS.units);

const radialSchema = z.object({
  kind: z.literal('radial'),
  learner: z.enum(['rbf', 'rbpnn', 'membership', 'kelm']),
  response: z.enum(['gaussian', 'normalised', 'bars']),
  centres: unitRows,
  widths: z.array(z.array(width)),
  weights: table,
  sharpness,
});

export function radialOutputs(units: RadialUnits, weights: number[][], x: Matrix): Matrix {
  return inParts(x, ROWS_AT_ONCE, (part) => weightedSums(responses(units, part), weights));
}

export const radial = defineKind(radialSchema, {
  predict: (own, x) => sharpened(radialOutputs(own, own.weights, x), own),
  fits: (own, shape) =>
    answersInKind(own, shape) &&
    hasShape(own.centres, own.widths.length, shape.inputs) &&
    own.widths.every(({ length }) => length === 1 || length === shape.inputs) &&
    responseCount(own) <= MODEL_LIMITS.units &&
    hasShape(own.weights, shape.outputs, responseCount(own) + 1),
  describe: ({ learner, centres }) =>
    message('model.units', { learner: message(`learner.${learner}`), count: centres.length }),
  size: ({ centres, widths, weights }) => countOf(centres) + countOf(widths) + countOf(weights),
});

export function waveletOutputs({ units, weights }: { units: number[][]; weights: number[][] }, x: Matrix): Matrix {
  return inParts(x, ROWS_AT_ONCE, (part) => {
    const sums = weightedSums(part, units);
    return weightedSums({ ...sums, values: sums.values.map(morlet) }, weights);
  });
}

export const wavelet = defineKind(
  z.object({ kind: z.literal('wavelet'), units: unitRows, weights: table, sharpness }),
  {
    predict: (own, x) => sharpened(waveletOutputs(own, x), own),
    fits: (own, shape) =>
      answersInKind(own, shape) &&
      hasShape(own.units, own.units.length, shape.inputs + 1) &&
      hasShape(own.weights, shape.outputs, own.units.length + 1),
    describe: ({ units }) => message('model.units', { learner: message('learner.wavelet'), count: units.length }),
    size: ({ units, weights }) => countOf(units) + countOf(weights),
  },
);
