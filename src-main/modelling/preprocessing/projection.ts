import type { Matrix } from '@main/core/algebra/matrix';
import { principalComponents } from '@main/core/algebra/principal-components';
import { UserError } from '@shared/errors';
import type { Projection } from '../model';

const LARGEST_DECOMPOSITION = 1000;

/** `keep` is a share of the variance if below 1, and otherwise a number of components. */
export function fitProjection(features: Matrix, keep: number): Projection | undefined {
  if (Math.min(features.rows, features.columns) > LARGEST_DECOMPOSITION) {
    throw new UserError('fit.pcaTooLarge', { max: LARGEST_DECOMPOSITION });
  }
  const { means, components } = principalComponents(features);
  if (components.length === 0) return undefined;
  const total = components.reduce((sum, { variance }) => sum + variance, 0);
  let explained = 0;
  const enough = components.findIndex(({ variance }) => (explained += variance) >= keep * total) + 1;
  const weights = components.slice(0, keep < 1 ? enough : keep).map(({ direction }) => direction);
  return { weights, biases: weights.map((row) => row.reduce((sum, weight, i) => sum - weight * means[i], 0)) };
}
