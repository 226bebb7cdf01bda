import { pickColumns } from '@main/core/algebra/matrix';
import { ACTIVATIONS, architectureOf, shapeText, type Network } from '@main/core/network/architecture';
import { predictAverage } from '@main/core/network/predict';
import { message, type Message } from '@shared/locales/text';
import { z } from '@shared/validation';
import { MODEL_LIMITS, numbers, positive, rowsOfNumbers } from '../model-limits';
import { defineKind, hasShape, someFeatures, sumsToOne, type PredictorShape } from './kind';
import { supportCount, svm } from './svm';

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
  /** One more member, of Gaussian units on some of the features, whose weights are a support vector machine's. */
  radial: z.object({ share: positive, predictor: svm.schema, columns: someFeatures }).optional(),
});
export type NetworkPredictor = z.infer<typeof schema>;

function networkFits({ layers, direct }: Network, { inputs, outputs, probabilities }: PredictorShape): boolean {
  const layersAgree = layers.every(
    ({ weights, biases, activation }, index) =>
      hasShape(weights, biases.length, index === 0 ? inputs : layers[index - 1].biases.length) &&
      (activation === 'softmax') === (probabilities && index === layers.length - 1),
  );
  return layersAgree && layers.at(-1)!.biases.length === outputs && (!direct || hasShape(direct, outputs, inputs));
}

/** Its outputs are the members' outputs, each times its share, summed. */
export const network = defineKind(schema, {
  predict({ members, radial }, x) {
    const outputs = predictAverage(members, x);
    if (!radial) return outputs;
    const { values } = svm.predict(radial.predictor, pickColumns(x, radial.columns));
    return { ...outputs, values: values.map((value, at) => outputs.values[at] + radial.share * value) };
  },
  fits: ({ members, radial }, shape) =>
    members.every((member) => networkFits(member, shape)) &&
    sumsToOne(radial ? [...members, radial] : members) &&
    (!radial ||
      (radial.columns.every((column) => column < shape.inputs) &&
        svm.fits(radial.predictor, { ...shape, inputs: radial.columns.length }))),
  describe({ members, rule, radial }): Message {
    if (radial) {
      const networks = network.describe({ kind: 'network', members });
      return message('model.withRadial', { networks, count: supportCount(radial.predictor) });
    }
    if (rule) return message(`learner.${rule}`);
    if (members.every(({ layers }) => layers.length === 1 && ['purelin', 'softmax'].includes(layers[0].activation)))
      return message('model.linear');
    const shapes = [...new Set(members.map((member) => shapeText(architectureOf(member))))];
    return members.length === 1
      ? message('model.network', { shape: shapes[0] })
      : message('model.networks', { count: members.length, shapes });
  },
  size: ({ members, radial }) =>
    members
      .flatMap(({ layers, direct }) => [
        ...layers.flatMap(({ weights, biases }) => [weights, [biases]]),
        ...(direct ? [direct] : []),
      ])
      .reduce((sum, rows) => sum + rows.length * rows[0].length, radial ? svm.size(radial.predictor) : 0),
});
