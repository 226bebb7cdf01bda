import { dot, sum } from '@shared/arrays/numbers';
import { Elimination, productsOf } from '../algebra/elimination';
import { chiSquareUpper, fisherUpper } from '../statistics/distributions';

export interface ScoreTest {
  chiSquare: number;
  df: number;
  p: number;
}

/** The factor of those columns of a covariance matrix that earlier ones do not determine. */
export function independentPart(
  matrix: Float64Array[],
  among: Iterable<number> = matrix.keys(),
  tolerance = 1e-9,
): Elimination {
  const factor = new Elimination(productsOf(matrix));
  for (const index of among)
    if (matrix[index][index] > tolerance / 100 && factor.tolerance(index) > tolerance) factor.add(index);
  return factor;
}

export function scoreTest(score: ArrayLike<number>, covariance: Float64Array[]): ScoreTest {
  const factor = independentPart(covariance);
  const own = factor.members.map((term) => score[term]);
  const chiSquare = own.length > 0 ? dot(own, factor.solve(own)) : NaN;
  return { chiSquare, df: own.length, p: chiSquareUpper(chiSquare, own.length) };
}

/** The sum of the cases' values within each unit that is present. Without units, each case is its own. */
export function totalsBy(unit: Float64Array | undefined): (values: Float64Array) => Float64Array {
  if (!unit) return (values) => values;
  const places = new Map([...new Set(unit)].map((own, place) => [own, place]));
  const placeOf = Int32Array.from(unit, (own) => places.get(own)!);
  return (values) => {
    const totals = new Float64Array(places.size);
    for (let row = 0; row < values.length; row++) totals[placeOf[row]] += values[row];
    return totals;
  };
}

/**
 * Lin and Wei's test, whose variance comes from how the score varies between units. Each list has a share per unit.
 * That variance is itself an estimate, so the p value is from F.
 */
export function robustScoreTest(shares: Float64Array[]): ScoreTest {
  const { chiSquare, df } = scoreTest(
    shares.map((own) => sum(own)),
    shares.map((a) => Float64Array.from(shares, (b) => dot(a, b))),
  );
  return { chiSquare, df, p: df > 0 ? fisherUpper(chiSquare / df, df, shares[0].length - 1) : NaN };
}
