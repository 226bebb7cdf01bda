import { dot, sum } from '@shared/arrays/numbers';
import { preciseDot, preciseResiduals } from '../algebra/compensated';
import { standardOf, timesWeights, unstandardised, withDesign, type Standard } from '../algebra/design';
import { Elimination, productsOf } from '../algebra/elimination';
import { chooseTerms, totalProducts, withinProducts, type Judge, type TermRules, type Terms } from './terms';
import { solveWhitened, spread, whiten, type Whitened } from './whitening';

/** Up to this size, iterative refinement is cheap enough to do always. */
const MOST_POLISHED_CELLS = 20_000;

/** Sums of products cannot tell a column with less than this share of its variance left from a collinear one. */
const SUBSET_TOLERANCE = 1e-9;

export interface LeastSquares extends Terms, Pick<Whitened, 'whitening'> {
  /** One for each kept column, then the constant. */
  coefficients: number[];
  /** Of the kept columns. */
  standard: Standard;
  residuals: Float64Array;
  residualSquares: number;
  totalSquares: number;
  /** The number of cases, and the residual degrees of freedom. */
  n: number;
  df: number;
}

export interface Cases {
  /** How many cases each row stands for. */
  weights?: Float64Array;
  /** The degrees of freedom spent on levels that were absorbed beforehand. */
  spent?: number;
  judge?: Judge;
}

export function standardOfSome({ centres, scales }: Standard, kept: number[]): Standard {
  return { centres: kept.map((column) => centres[column]), scales: kept.map((column) => scales[column]) };
}

type Solution = Pick<LeastSquares, 'coefficients' | 'residuals'>;

/** Iterative refinement on the unstandardised columns, with residuals in double-double precision. */
function polished(
  columns: Float64Array[],
  y: Float64Array,
  { coefficients: start, standard, whitening, n }: Pick<LeastSquares, 'coefficients' | 'standard' | 'whitening' | 'n'>,
  weights?: Float64Array,
): Solution {
  let coefficients = start;
  for (let pass = 0; pass < 2; pass++) {
    const left = timesWeights(preciseResiduals(y, columns, coefficients), weights);
    const products = columns.map((x, place) => preciseDot(x, standard.centres[place], left) / standard.scales[place]);
    const change = unstandardised([...solveWhitened(whitening, products), sum(left) / n], standard);
    coefficients = coefficients.map((value, place) => value + change[place]);
  }
  return { coefficients, residuals: preciseResiduals(y, columns, coefficients) };
}

/** Least squares with a constant, on the candidate columns that the rules admit. */
export function leastSquares(
  columns: Float64Array[],
  y: Float64Array,
  candidates: number[],
  rules: TermRules,
  { weights, spent = 0, judge }: Cases = {},
): LeastSquares {
  const n = weights ? sum(weights) : y.length;
  const [mean] = standardOf([y], weights).centres;
  const squaresOf = (values: Float64Array): number => dot(values, timesWeights(values, weights));
  const residuals = y.map((value) => value - mean);
  const totalSquares = squaresOf(residuals);
  const whole = standardOf(columns, weights);
  const { isDelicate, ...fit } = withDesign(
    columns,
    (design) => {
      const total = totalProducts(design, weights);
      let products = design.dots(timesWeights(residuals, weights));
      const projection = products.map((product) => product / Math.sqrt(totalSquares) || 0);
      const response = { within: withinProducts(total, [projection]), degrees: 1, rowCount: n - spent, judge };
      const entersAll = rules.method === 'enter' && candidates.length < response.rowCount - 1;
      const chosen = entersAll
        ? { kept: candidates, collinear: [], steps: [], crowded: false }
        : chooseTerms(total, response, candidates, rules);
      const { collinear, ...whitened } = whiten(design, total, chosen.kept, entersAll ? rules.tolerance : 0, weights);
      const { kept, whitening } = whitened;
      const slopes = kept.map(() => 0);
      // A second pass, on the residuals, wins back the digits that the normal equations lose.
      for (let pass = 0; pass < 2; pass++) {
        if (pass > 0) products = design.dots(timesWeights(residuals, weights));
        const change = solveWhitened(
          whitening,
          kept.map((column) => products[column]),
        );
        const [fitted] = design.combine([spread(change, kept, columns.length)]);
        for (let row = 0; row < y.length; row++) residuals[row] -= fitted[row];
        change.forEach((value, place) => (slopes[place] += value));
      }
      const standard = standardOfSome(whole, kept);
      const coefficients = unstandardised([...slopes, mean], standard);
      return { ...chosen, ...whitened, collinear: [...chosen.collinear, ...collinear], coefficients, standard, n };
    },
    whole,
    y.length,
  );
  const used = fit.kept.map((column) => columns[column]);
  const solution =
    isDelicate || y.length * used.length <= MOST_POLISHED_CELLS ? polished(used, y, fit, weights) : { residuals };
  return {
    ...fit,
    ...solution,
    residualSquares: squaresOf(solution.residuals),
    totalSquares,
    df: n - spent - used.length - 1,
  };
}

interface SubsetFit {
  df: number;
  /** The estimate of y where each column has this value, and its standard error as a prediction of one new case. */
  predict(this: void, valueOf: (column: number) => number): { estimate: number; se: number };
}

/** Least squares with a constant on any number of subsets of the columns, for one pass over the rows. */
export function subsetLeastSquares(columns: Float64Array[], y: Float64Array): (subset: number[]) => SubsetFit {
  const [response, n] = [columns.length, y.length];
  const standard = standardOf([...columns, y]);
  const { centres, scales } = standard;
  const products = productsOf(withDesign([...columns, y], (design) => design.gram(), standard));
  return (subset) => {
    const factor = new Elimination(products);
    for (const column of subset) if (factor.tolerance(column) > SUBSET_TOLERANCE) factor.add(column);
    const slopes = factor.regress(response);
    const df = n - factor.members.length - 1;
    const variance = Math.max(0, factor.left[response]) / df;
    return {
      df,
      predict(valueOf) {
        const z = factor.members.map((column) => (valueOf(column) - centres[column]) / scales[column]);
        return {
          estimate: centres[response] + scales[response] * dot(slopes, z),
          se: scales[response] * Math.sqrt(variance * (1 + 1 / n + dot(z, factor.solve(z)))),
        };
      },
    };
  };
}
