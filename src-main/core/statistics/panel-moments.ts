// The variance components of a panel and the tests that choose among its estimators. All of them follow from the units'
// means and the products within units, so the rows are gone through only once.
import { dot, mean, sum } from '@shared/arrays/numbers';
import { combineColumns, timesWeights } from '../algebra/design';
import { symmetricEigen } from '../algebra/eigen';
import { Elimination, factorOf, productsOf } from '../algebra/elimination';
import { isNested, levelMeans, levelSizes, type Factor } from './absorb';
import type { JointTest } from './covariance';
import { chiSquareUpper, fisherUpper } from './distributions';
import type { Effects } from './panel-effects';
import { gramOf } from './sandwich';

/** Sums of products cannot tell a column with less than this share of its variance left from a collinear one. */
const SINGULAR = 1e-10;

/** A regression of the last column on the others, from their products. */
export interface Solved {
  kept: number[];
  slopes: number[];
  /** Of the kept columns' products. */
  inverse: number[][];
  residualSquares: number;
  totalSquares: number;
  df: number;
}

type Products = Float64Array[];

/** `free` are the degrees of freedom before any slope is fitted. */
function solved(products: Products, free: number): Solved {
  const [factor, last] = [new Elimination(productsOf(products)), products.length - 1];
  for (let column = 0; column < last; column++) if (factor.tolerance(column) > SINGULAR) factor.add(column);
  return {
    kept: factor.members,
    slopes: factor.regress(last),
    inverse: factor.inverse(),
    residualSquares: Math.max(0, factor.left[last]),
    totalSquares: products[last][last],
    df: free - factor.members.length,
  };
}

const residualsOf = (columns: Float64Array[], { kept, slopes }: Solved): Float64Array =>
  combineColumns(
    [...kept.map((column) => columns[column]), columns.at(-1)!],
    [[...slopes.map((slope) => -slope), 1]],
  )[0];

/** The fixed-effects regression of the last column on the others. */
export function withinRegression(
  columns: Float64Array[],
  { remove, spent }: Effects,
): Solved & { left: Float64Array[]; products: Products } {
  const left = columns.map((values) => remove(values) ?? new Float64Array(values.length));
  const products = gramOf(left);
  return { ...solved(products, columns[0].length - spent - 1), left, products };
}

export type Components = 'baltagi-chang' | 'harmonic';

export interface Hausman {
  /** It can be negative, and then has no p value. */
  chiSquare: number;
  df: number;
  p: number;
  isPositiveDefinite: boolean;
}

type Fit = Pick<Solved, 'df' | 'residualSquares'>;

export const errorVariance = ({ residualSquares, df }: Fit): number => residualSquares / df;

/** The classical F test of what the fuller model adds. */
export function addedTest(fuller: Fit, simpler: Fit): JointTest {
  const [df1, df2] = [simpler.df - fuller.df, fuller.df];
  const f = df1 > 0 ? Math.max(0, simpler.residualSquares / fuller.residualSquares - 1) * (df2 / df1) : NaN;
  return { f, df1, df2, p: fisherUpper(f, df1, df2) };
}

export class PanelMoments {
  readonly fixed: ReturnType<typeof withinRegression>;
  private readonly sizes: Float64Array;
  private readonly means: Float64Array[];

  /** The last of the columns is y. `effects` are those of the units. */
  constructor(
    columns: Float64Array[],
    private readonly units: Factor,
    effects: Effects,
  ) {
    this.fixed = withinRegression(columns, effects);
    this.sizes = levelSizes(units);
    this.means = columns.map((values, column) => {
      const own = levelMeans(values, units);
      const shifted = own.map((value) => value - own[0]);
      // Means that differ by rounding alone, as those of a trend do, must not pass for a variable.
      const noise = SINGULAR ** 2 * this.fixed.products[column][column] + 1e-28 * dot(own, own);
      return dot(shifted, shifted) > noise ? shifted : shifted.fill(0);
    });
  }

  get pooled(): Solved {
    return this.combined(this.sizes);
  }

  /** Swamy and Arora's variance of the units' effects, no less than 0. NaN with too few units. */
  unitVariance(method: Components): number {
    const { sizes } = this;
    const error = errorVariance(this.fixed);
    const { fit, leverage } = this.between(method === 'harmonic' ? sizes.map(() => 1) : sizes);
    if (fit.df < 1) return NaN;
    if (method === 'harmonic') return Math.max(0, errorVariance(fit) - error * mean(sizes.map((size) => 1 / size)));
    return Math.max(0, (fit.residualSquares - fit.df * error) / (sum(sizes) - dot(leverage, sizes)));
  }

  /** For each unit, the share of its mean that random effects take out. */
  thetas(unitVariance: number): Float64Array {
    const error = errorVariance(this.fixed);
    return this.sizes.map((size) => 1 - Math.sqrt(error / (error + size * unitVariance)));
  }

  hausman(thetas: Float64Array): Hausman | undefined {
    const [fixed, random] = [this.fixed, this.combined(this.randomWeights(thetas))];
    const shared = fixed.kept.filter((column) => random.kept.includes(column));
    const [wide, narrow] = [fixed, random].map((fit) => {
      const places = shared.map((column) => fit.kept.indexOf(column));
      return {
        slopes: places.map((at) => fit.slopes[at]),
        matrix: places.map((i) => places.map((j) => fit.inverse[i][j] * errorVariance(fit))),
      };
    });
    const errors = wide.matrix.map((line, at) => Math.sqrt(line[at]));
    const gaps = errors.map((error, at) => (wide.slopes[at] - narrow.slopes[at]) / error);
    const difference = wide.matrix.map((line, i) =>
      line.map((value, j) => (value - narrow.matrix[i][j]) / errors[i] / errors[j]),
    );
    if (shared.length === 0 || !difference.flat().every(Number.isFinite)) return undefined;
    const pairs = symmetricEigen(difference).filter(({ value }) => Math.abs(value) > SINGULAR);
    const chiSquare = sum(pairs.map(({ value, vector }) => dot(vector, gaps) ** 2 / value));
    const p = chiSquare >= 0 ? chiSquareUpper(chiSquare, pairs.length) : NaN;
    return { chiSquare, df: pairs.length, p, isPositiveDefinite: pairs.every(({ value }) => value > 0) };
  }

  /** Mundlak's form of Hausman's question, which can allow for clustering: do the slopes between units differ from those within? */
  mundlak(thetas: Float64Array, given: Factor): JointTest | undefined {
    const { fixed, units } = this;
    const clusters = isNested(units, given) ? given : units;
    const weights = this.randomWeights(thetas);
    const { fit, centred, pulls, leverage } = this.between(weights);
    const shared = fixed.kept.filter((column) => fit.kept.includes(column));
    const [df1, df2] = [shared.length, Math.min(clusters.count - shared.length, fit.df)];
    if (df1 < 1 || df2 < 1) return undefined;
    const homes = { levels: new Int32Array(units.count), count: clusters.count };
    units.levels.forEach((unit, row) => (homes.levels[unit] = clusters.levels[row]));
    // As in HC3, a unit's residual is that of a fit without it.
    const outside = residualsOf(centred, fit).map((residual, unit) =>
      leverage[unit] < 1 - SINGULAR ? (weights[unit] * residual) / (1 - leverage[unit]) : 0,
    );
    const inside = residualsOf(fixed.left, fixed);
    const within = combineColumns(
      fixed.kept.map((column) => levelSizes(clusters, timesWeights(fixed.left[column], inside))),
      fixed.inverse,
    );
    const gaps: number[] = [];
    const influences = shared.map((column) => {
      const [a, b] = [fit.kept.indexOf(column), fixed.kept.indexOf(column)];
      gaps.push(fit.slopes[a] - fixed.slopes[b]);
      return levelSizes(homes, timesWeights(pulls[a], outside)).map((own, cluster) => own - within[b][cluster]);
    });
    const factor = factorOf(gramOf(influences));
    const f = factor && dot(gaps, factor.solve(gaps)) / df1;
    return f === undefined ? undefined : { f, df1, df2, p: fisherUpper(f, df1, df2) };
  }

  private randomWeights(thetas: Float64Array): Float64Array {
    return this.sizes.map((size, unit) => size * (1 - thetas[unit]) ** 2);
  }

  private centredMeans(weights: Float64Array): Float64Array[] {
    const total = sum(weights);
    return this.means.map((own) => {
      const centre = dot(own, weights) / total;
      return own.map((value) => value - centre);
    });
  }

  /** The regression on the variation within units together with that of their weighted means. */
  private combined(weights: Float64Array): Solved {
    const between = gramOf(this.centredMeans(weights), weights);
    return solved(
      between.map((line, i) => line.map((value, j) => value + this.fixed.products[i][j])),
      sum(this.sizes) - 1,
    );
  }

  /** The weighted regression of the means. `pulls` say how far a unit's weighted residual moves each slope. */
  private between(weights: Float64Array): {
    fit: Solved;
    centred: Float64Array[];
    pulls: Float64Array[];
    leverage: Float64Array;
  } {
    const centred = this.centredMeans(weights);
    const fit = solved(gramOf(centred, weights), weights.length - 1);
    const used = fit.kept.map((column) => centred[column]);
    const pulls = used.length > 0 ? combineColumns(used, fit.inverse) : [];
    const total = sum(weights);
    const leverage = weights.map(
      (weight, unit) => weight * pulls.reduce((hat, pull, at) => hat + pull[unit] * used[at][unit], 1 / total),
    );
    return { fit, centred, pulls, leverage };
  }
}
