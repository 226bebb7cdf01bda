import { normalDensity, normalUpper } from './distributions';

/** A log-likelihood and its derivatives in the linear predictors, of which each class but the first has one. */
export interface Likelihood {
  value: number;
  slopes: Float64Array[];
  /** Each row's weight in a block of the information matrix, which is negated off the diagonal. */
  information(first: number, second: number, expected: boolean): Float64Array;
  /** Every case is classified correctly. */
  perfect: boolean;
}

type Link = (predictors: Float64Array[], classes: Float64Array, weights?: Float64Array) => Likelihood;

const logit: Link = (predictors, classes, weights) => {
  const count = predictors.length;
  const [chances, slopes] = [0, 1].map(() => predictors.map(() => new Float64Array(classes.length)));
  let value = 0;
  let perfect = true;
  for (let row = 0; row < classes.length; row++) {
    let top = 0;
    for (let k = 0; k < count; k++) if (predictors[k][row] > top) top = predictors[k][row];
    let total = top === 0 ? 1 : Math.exp(-top);
    for (let k = 0; k < count; k++)
      total += chances[k][row] = predictors[k][row] === top ? 1 : Math.exp(predictors[k][row] - top);
    const own = (classes[row] | 0) - 1;
    const weight = weights ? weights[row] : 1;
    const logChance = (own < 0 ? 0 : predictors[own][row]) - top - Math.log(total);
    value += weight * logChance;
    if (logChance < -0.6) perfect = false;
    for (let k = 0; k < count; k++) slopes[k][row] = weight * (Number(k === own) - (chances[k][row] /= total));
  }
  const information = (first: number, second: number): Float64Array =>
    chances[first].map(
      (chance, row) => (weights ? weights[row] : 1) * chance * (first === second ? 1 - chance : chances[second][row]),
    );
  return { value, slopes, information, perfect };
};

/** Beyond this the normal tail underflows, and its asymptote takes over. */
const FAR = 35;
const millsRatio = (z: number, below: number): number => (z < -FAR ? -z - 1 / z : normalDensity(z) / below);

function expectedInformation(z: number): number {
  const tail = normalUpper(Math.abs(z));
  return (millsRatio(-Math.abs(z), tail) * normalDensity(z)) / (1 - tail);
}

const probit: Link = ([predictor], classes, weights) => {
  const [slopes, observed] = [0, 1].map(() => new Float64Array(classes.length));
  let value = 0;
  let perfect = true;
  for (let row = 0; row < classes.length; row++) {
    const sign = 2 * classes[row] - 1;
    const z = sign * predictor[row];
    const weight = weights ? weights[row] : 1;
    const below = normalUpper(-z);
    const ratio = millsRatio(z, below);
    value += weight * (z < -FAR ? -0.5 * z * z - Math.log(ratio * Math.sqrt(2 * Math.PI)) : Math.log(below));
    slopes[row] = weight * sign * ratio;
    observed[row] = Math.max(0, weight * ratio * (ratio + z));
    if (z < 0.1) perfect = false;
  }
  const information: Likelihood['information'] = (_first, _second, expected) =>
    expected ? predictor.map((z, row) => (weights ? weights[row] : 1) * expectedInformation(z)) : observed;
  return { value, slopes: [slopes], information, perfect };
};

/** Predictor k is the log odds of a class above the k-th. Its information is always the observed one. */
const cumulative: Link = (predictors, classes, weights) => {
  const [slopes, own, withNext] = [0, 1, 2].map(() => predictors.map(() => new Float64Array(classes.length)));
  let value = 0;
  let perfect = true;
  for (let row = 0; row < classes.length; row++) {
    const k = classes[row] | 0;
    const weight = weights ? weights[row] : 1;
    const entry = k > 0 ? predictors[k - 1][row] : Infinity;
    const exit = k < predictors.length ? predictors[k][row] : -Infinity;
    // As a product, the class's probability keeps its digits in both tails.
    const reached = 1 / (1 + Math.exp(-entry));
    const stopped = 1 / (1 + Math.exp(exit));
    const width = -Math.expm1(exit - entry);
    const logChance = Math.log(reached * stopped * width);
    const push = (1 - width) / width;
    value += weight * logChance;
    if (!(logChance > -0.6)) perfect = false;
    if (k > 0) {
      slopes[k - 1][row] = weight * (1 - reached + push);
      withNext[k - 1][row] = (weight * push) / width;
      own[k - 1][row] = weight * (reached * (1 - reached) + push / width);
    }
    if (k < predictors.length) {
      slopes[k][row] = -weight * (1 - stopped + push);
      own[k][row] = weight * (stopped * (1 - stopped) + push / width);
    }
  }
  const none = new Float64Array(classes.length);
  const information = (first: number, second: number): Float64Array =>
    first === second ? own[first] : first === second + 1 ? withNext[second] : none;
  return { value, slopes, information, perfect };
};

export const links = { logit, probit, cumulative };
