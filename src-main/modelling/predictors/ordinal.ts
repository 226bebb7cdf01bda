import { weightedSums } from '@main/core/algebra/rows';
import { message } from '@shared/locales/text';
import { z } from '@shared/validation';
import { numbers } from '../model-limits';
import { defineKind } from './kind';

const schema = z.object({
  kind: z.literal('ordinal'),
  weights: numbers,
  biases: numbers,
  /** Each class's place from the lowest, or −1 if it had no training rows. */
  ranks: z.array(z.int().min(-1)),
});

/** For each class, the weights and the constant that make its probability from those of being above each place. */
export function classSteps({ biases, ranks }: z.infer<typeof schema>): number[][] {
  return ranks.map((rank) => [
    ...biases.map((_, place) => Number(place === rank - 1) - Number(place === rank)),
    Number(rank === 0),
  ]);
}

/** The log odds of a class above place k are weights · features + biases[k]. */
export const ordinal = defineKind(schema, {
  predict(predictor, x) {
    const scores = weightedSums(
      x,
      predictor.biases.map((bias) => [...predictor.weights, bias]),
    );
    const values = scores.values.map((score) => 1 / (1 + Math.exp(-score)));
    return weightedSums({ ...scores, values }, classSteps(predictor));
  },
  fits: ({ weights, biases, ranks }, { inputs, outputs, probabilities }) =>
    weights.length === inputs &&
    ranks.length === outputs &&
    probabilities &&
    biases.length > 0 &&
    biases.every((bias, place) => place === 0 || bias <= biases[place - 1]) &&
    ranks
      .filter((rank) => rank >= 0)
      .toSorted((a, b) => a - b)
      .join() === [...biases.keys(), biases.length].join(),
  describe: () => message('ordinal.model'),
  size: ({ weights, biases }) => weights.length + biases.length,
});
