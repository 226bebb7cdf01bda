import { standardOf, unstandardised, withDesign, type Standard } from '../algebra/design';
import { Elimination } from '../algebra/elimination';
import { momentsOf } from './group-tests';
import { chooseTerms, totalProducts, withinProducts, type TermRules, type Terms } from './terms';

export interface LeastSquares extends Terms {
  /** One for each kept column, then the constant. */
  coefficients: number[];
  /** Of the kept columns. */
  standard: Standard;
  /** (ZᵀZ)⁻¹ for the standardised kept columns Z, and the rows of a square root of it. */
  inverse: number[][];
  whitening: number[][];
  residuals: Float64Array;
  totalSquares: number;
}

/** Weights on some columns as weights on all of them, with zeros for the rest. */
export function spread(weights: ArrayLike<number>, kept: number[], count: number): number[] {
  const all = new Array<number>(count).fill(0);
  kept.forEach((column, place) => (all[column] = weights[place]));
  return all;
}

export function standardOfSome({ centres, scales }: Standard, kept: number[]): Standard {
  return { centres: kept.map((column) => centres[column]), scales: kept.map((column) => scales[column]) };
}

/** Ordinary least squares with a constant, on the candidate columns that the rules admit. */
export function leastSquares(
  columns: Float64Array[],
  y: Float64Array,
  candidates: number[],
  rules: TermRules,
): LeastSquares {
  const { mean, squares: totalSquares } = momentsOf(y);
  const whole = standardOf(columns);
  return withDesign(
    columns,
    (design) => {
      const total = totalProducts(design);
      const residuals = y.map((value) => value - mean);
      let products = design.dots(residuals);
      const projection = products.map((sum) => sum / Math.sqrt(totalSquares) || 0);
      const terms = chooseTerms(
        total,
        { within: withinProducts(total, [projection]), degrees: 1, rowCount: y.length },
        candidates,
        rules,
      );
      const { kept } = terms;
      const factor = new Elimination(total, kept);
      const weights = kept.map(() => 0);
      // A second pass, on the residuals, wins back the digits that the normal equations lose.
      for (let pass = 0; pass < 2; pass++) {
        if (pass > 0) products = design.dots(residuals);
        const change = factor.solve(kept.map((column) => products[column]));
        const [fitted] = design.combine([spread(change, kept, columns.length)]);
        for (let row = 0; row < y.length; row++) residuals[row] -= fitted[row];
        change.forEach((value, place) => (weights[place] += value));
      }
      const standard = standardOfSome(whole, kept);
      const coefficients = unstandardised([...weights, mean], standard);
      return {
        ...terms,
        coefficients,
        standard,
        inverse: factor.inverse(),
        whitening: factor.whitening(),
        residuals,
        totalSquares,
      };
    },
    whole,
  );
}
