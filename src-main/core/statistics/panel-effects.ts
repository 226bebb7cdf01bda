// Taking the effects of units, or of units and periods, out of a column.
import { dot, sequence } from '@shared/arrays/numbers';
import { Elimination, productsOf } from '../algebra/elimination';
import { levelMeans, levelSizes, type Factor } from './absorb';

/** A column that keeps less than this share of its sum of squares is fully explained by the effects. */
const NOTHING_LEFT = 1e-20;
const DEPENDENT = 1e-9;

export interface Effects {
  factors: Factor[];
  /** How many there are besides the constant. */
  spent: number;
  /** What they leave of a column, with its mean put back; undefined if they leave nothing. */
  remove(this: void, values: Float64Array): Float64Array | undefined;
}

function lessMeans(values: Float64Array, factor: Factor): Float64Array {
  const [means, { levels }] = [levelMeans(values, factor), factor];
  const left = new Float64Array(values.length);
  for (let row = 0; row < left.length; row++) left[row] = values[row] - means[levels[row]];
  return left;
}

function effectsOf(factors: Factor[], spent: number, sweep: (values: Float64Array) => Float64Array): Effects {
  const whole = { levels: new Int32Array(factors[0].levels.length), count: 1 };
  return {
    factors,
    spent,
    remove(values) {
      const [centred, [mean]] = [lessMeans(values, whole), levelMeans(values, whole)];
      const left = sweep(centred);
      if (!(dot(left, left) > NOTHING_LEFT * dot(centred, centred))) return undefined;
      for (let row = 0; row < left.length; row++) left[row] += mean;
      return left;
    },
  };
}

export const oneWayEffects = (factor: Factor): Effects =>
  effectsOf([factor], factor.count - 1, (values) => lessMeans(values, factor));

/** The products of the indicators of `few`, after the means of `many` are taken out of them. */
function reducedProducts(many: Factor, few: Factor): Float64Array[] {
  const members = Array.from({ length: many.count }, (): number[] => []);
  many.levels.forEach((level, row) => members[level].push(few.levels[row]));
  const products = Array.from(levelSizes(few), (size, level) =>
    sequence(few.count, (other) => (other === level ? size : 0)),
  );
  for (const own of members)
    for (const a of own) for (let line = products[a], at = 0; at < own.length; at++) line[own[at]] -= 1 / own.length;
  return products;
}

/** Solved directly, since sweeping the two in turn converges too slowly where units seldom share a period. */
export function twoWayEffects(units: Factor, periods: Factor): Effects {
  const [many, few] = units.count >= periods.count ? [units, periods] : [periods, units];
  const products = reducedProducts(many, few);
  const factor = new Elimination(productsOf(products));
  for (let level = 0; level < few.count; level++)
    if (products[level][level] > DEPENDENT && factor.tolerance(level) > DEPENDENT) factor.add(level);
  return effectsOf([units, periods], many.count - 1 + factor.members.length, (values) => {
    const left = lessMeans(values, many);
    const [totals, effects] = [levelSizes(few, left), new Float64Array(few.count)];
    factor
      .solve(factor.members.map((level) => totals[level]))
      .forEach((effect, at) => (effects[factor.members[at]] = effect));
    for (let row = 0; row < left.length; row++) left[row] -= effects[few.levels[row]];
    return lessMeans(left, many);
  });
}
