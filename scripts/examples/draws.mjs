import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';

export const round = (value, decimals = 0) => Number(value.toFixed(decimals));
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
export const logistic = (value) => 1 / (1 + Math.exp(-value));

export function createDraws(seed) {
  const generator = mersenne(seed);
  const uniform = (low = 0, high = 1) => low + (high - low) * uniformFloat64(generator);
  const normal = (mean = 0, sd = 1) =>
    mean + sd * Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform());
  return {
    uniform,
    normal,
    logNormal: (median, spread) => median * Math.exp(normal(0, spread)),
    chance: (probability) => uniform() < probability,
    /** One key of `weights`, in proportion to its value. */
    pick(weights) {
      let left = uniform() * Object.values(weights).reduce((sum, weight) => sum + weight);
      return Object.keys(weights).find((key) => (left -= weights[key]) < 0);
    },
    /** The value, or an empty cell with the given probability. */
    orMissing: (value, probability) => (uniform() < probability ? null : value),
  };
}
