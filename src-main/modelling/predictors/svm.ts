import { classScores, regressionOutputs } from '@main/core/svm/machine';
import { message } from '@shared/locales/text';
import { z } from '@shared/validation';
import { MODEL_LIMITS, numbers, positive } from '../model-limits';
import { answersInKind, countOf, defineKind, hasShape, sharpened, sharpness, table } from './kind';

const schema = z.object({
  kind: z.literal('svm'),
  kernel: z.object({ shape: z.enum(['rbf', 'linear', 'polynomial']), gamma: positive, degree: z.int().min(1).max(5) }),
  groups: z
    .array(z.object({ vectors: table, coefficients: table }))
    .min(1)
    .max(MODEL_LIMITS.targets),
  biases: numbers,
  sharpness,
});

export type SvmPredictor = z.infer<typeof schema>;

export const supportCount = ({ groups }: SvmPredictor): number => countOf(groups.map(({ vectors }) => vectors));

export const svm = defineKind(schema, {
  predict: (machine, x) =>
    machine.sharpness === undefined ? regressionOutputs(machine, x) : sharpened(classScores(machine, x), machine),
  fits(machine, shape) {
    const { inputs, outputs, probabilities } = shape;
    const lines = probabilities ? outputs - 1 : 1;
    return (
      answersInKind(machine, shape) &&
      machine.groups.length === outputs &&
      machine.biases.length === (probabilities ? (outputs * lines) / 2 : outputs) &&
      machine.groups.every(
        ({ vectors, coefficients }) =>
          hasShape(vectors, coefficients.length, inputs) && hasShape(coefficients, vectors.length, lines),
      )
    );
  },
  describe: (machine) => message('model.svm', { count: supportCount(machine) }),
  size: ({ groups }) =>
    groups.reduce((sum, { vectors, coefficients }) => sum + countOf(vectors) + countOf(coefficients), 1),
  // The exponential costs as much as some twenty products.
  work: (machine): number => svm.size(machine) + 20 * supportCount(machine),
});
