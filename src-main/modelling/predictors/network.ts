import { ACTIVATIONS, architectureOf, shapeText, type Network } from '@main/core/network/architecture';
import { predictAverage } from '@main/core/network/predict';
import { message } from '@shared/locales/text';
import { z } from '@shared/validation';
import { MODEL_LIMITS, numbers, positive, rowsOfNumbers } from '../model-limits';
import { defineKind, hasShape, sumsToOne, type PredictorShape } from './kind';

const memberSchema = z.object({
  share: positive,
  layers: z
    .array(z.object({ activation: z.enum(ACTIVATIONS), weights: rowsOfNumbers, biases: numbers }))
    .min(1)
    .max(MODEL_LIMITS.layers),
  direct: rowsOfNumbers.optional(),
});

const schema = z.object({
  kind: z.literal('network'),
  /** How it was trained, if not by plain back-propagation. */
  rule: z
    .enum(['perceptron', 'adaline', 'process', 'least-squares', 'logistic', 'discriminant', 'staged', 'elm'])
    .optional(),
  members: z.array(memberSchema).min(1).max(MODEL_LIMITS.members),
});
export type NetworkPredictor = z.infer<typeof schema>;

function networkFits({ layers, direct }: Network, { inputs, outputs, probabilities }: PredictorShape): boolean {
  const layersAgree = layers.every(
    ({ weights, biases, activation }, index) =>
      hasShape(weights, biases.length, index === 0 ? inputs : layers[index - 1].biases.length) &&
      (index < layers.length - 1 || (activation === 'softmax') === probabilities),
  );
  return layersAgree && layers.at(-1)!.biases.length === outputs && (!direct || hasShape(direct, outputs, inputs));
}

/** Its outputs are the members' outputs, each times its share, summed. */
export const network = defineKind(schema, {
  predict: ({ members }, x) => predictAverage(members, x),
  fits: ({ members }, shape) => members.every((member) => networkFits(member, shape)) && sumsToOne(members),
  describe({ members, rule }) {
    if (rule) return message(`learner.${rule}`);
    if (members.every(({ layers }) => layers.length === 1 && ['purelin', 'softmax'].includes(layers[0].activation)))
      return message('model.linear');
    const shapes = [...new Set(members.map((member) => shapeText(architectureOf(member))))];
    return members.length === 1
      ? message('model.network', { shape: shapes[0] })
      : message('model.networks', { count: members.length, shapes });
  },
  size: ({ members }) =>
    members
      .flatMap(({ layers, direct }) => [
        ...layers.flatMap(({ weights, biases }) => [weights, [biases]]),
        ...(direct ? [direct] : []),
      ])
      .reduce((sum, rows) => sum + rows.length * rows[0].length, 0),
});
