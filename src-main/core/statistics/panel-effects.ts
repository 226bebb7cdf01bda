// Taking the effects of units, or of units and periods, out of a column.
import { dot, sequence } from '@shared/arrays/numbers';
import { Elimination, productsOf } from '../algebra/elimination';
import { levelSizes, type Factor } from './absorb';

/** A column that keeps less than this share of its sum of squares is fully explained by the effects. */
const NOTHING_LEFT = 1e-20;
const DEPENDENT = 1e-9;

export interface Effects {
  factors: Factor[];
  /** How many there are besides the constant. */
  spent: number;
  /** What they leave of a column; undefined if they leave nothing. */
  remove(this: void, values: Float64Array): Float64Array | undefined;
}

/** In place. */
function takeOut(values: Float64Array, effects: Float64Array, { levels }: Factor): void {
  for (let row = 0; row < values.length; row++) values[row] -= effects[levels[row]];
}

function meanRemover(factor: Factor): (values: Float64Array) => void {
  const sizes = levelSizes(factor);
  return (values) =>
    takeOut(
      values,
      levelSizes(factor, values).map((total, level) => total / sizes[level]),
      factor,
    );
}

function effectsOf(factors: Factor[], spent: number, sweep: (values: Float64Array) => void): Effects {
  return {
    factors,
    spent,
    remove(values) {
      const left = new Float64Array(values.length);
      for (let row = 0; row < left.length; row++) left[row] = values[row] - values[0];
      const squares = dot(left, left);
      sweep(left);
      return dot(left, left) > NOTHING_LEFT * squares ? left : undefined;
    },
  };
}

export const oneWayEffects = (factor: Factor): Effects => effectsOf([factor], factor.count - 1, meanRemover(factor));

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
  const removeMeans = meanRemover(many);
  return effectsOf([units, periods], many.count - 1 + factor.members.length, (left) => {
    removeMeans(left);
    const [totals, effects] = [levelSizes(few, left), new Float64Array(few.count)];
    factor
      .solve(factor.members.map((level) => totals[level]))
      .forEach((effect, at) => (effects[factor.members[at]] = effect));
    takeOut(left, effects, few);
    removeMeans(left);
  });
}
