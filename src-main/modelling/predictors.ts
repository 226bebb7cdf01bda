import type { Matrix } from '@main/core/algebra/matrix';
import { architectureOf, shapeText, type Network } from '@main/core/network/architecture';
import { predictAverage } from '@main/core/network/predict';
import { message, type Message } from '@shared/locales/text';
import type { Predictor } from './model';

export interface PredictorShape {
  inputs: number;
  outputs: number;
  probabilities: boolean;
}

/** What the shared path needs of each kind of stored predictor. Several learners may make the same kind. */
interface PredictorKind<P> {
  predict(predictor: P, x: Matrix): Matrix;
  /** Whether its parts agree with each other and with the model around it. */
  fits(predictor: P, shape: PredictorShape): boolean;
  describe(predictor: P): Message;
  /** How many numbers it holds, which is also about the cost of one prediction. */
  size(predictor: P): number;
}

export function hasShape(rows: number[][], count: number, length: number): boolean {
  return rows.length === count && rows.every((row) => row.length === length);
}

function networkFits({ layers, direct }: Network, { inputs, outputs, probabilities }: PredictorShape): boolean {
  const layersAgree = layers.every(
    ({ weights, biases, activation }, index) =>
      hasShape(weights, biases.length, index === 0 ? inputs : layers[index - 1].biases.length) &&
      (activation === 'softmax') === (probabilities && index === layers.length - 1),
  );
  return layersAgree && layers.at(-1)!.biases.length === outputs && (!direct || hasShape(direct, outputs, inputs));
}

const kinds: { [P in Predictor as P['kind']]: PredictorKind<P> } = {
  network: {
    predict: ({ members }, x) => predictAverage(members, x),
    fits: ({ members }, shape) =>
      members.every((member) => networkFits(member, shape)) &&
      Math.abs(members.reduce((sum, { share }) => sum + share, 0) - 1) < 1e-9,
    describe({ members }) {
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
  },
};

export function kindOf(predictor: Predictor): PredictorKind<Predictor> {
  return kinds[predictor.kind];
}
