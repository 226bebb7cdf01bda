// The general linear model of a factorial design. A hypothesis combines its coefficients, and also its responses where
// those are repeated measures. Factors are coded to sum to zero, so the test of a term's coefficients is of type III.
import { dot, sum } from '@shared/arrays/numbers';
import { Elimination, factorOf, productsOf } from '../../algebra/elimination';
import { chiSquareUpper, fisherUpper } from '../distributions';
import type { Cell } from './cells';

type Vector = ArrayLike<number>;

/** The factors that it crosses, by their places. */
export type Term = number[];
/** By factor. The levels of one that is left open count equally. */
export type Levels = (number | undefined)[];

export type FTest = Record<'squares' | 'errorSquares' | 'df1' | 'df2' | 'f' | 'p' | 'partialEtaSquared', number>;
export type Estimate = Record<'value' | 'se' | 'df', number>;
export type Sphericity = Record<'w' | 'chiSquare' | 'df' | 'p' | 'greenhouseGeisser' | 'huynhFeldt', number>;

const TOLERANCE = 1e-10;
/** Less than this share of a sum of squares is rounding error. */
const NOISE = 1e-13;

const times = (matrix: Vector[], vector: Vector): number[] => matrix.map((line) => dot(line, vector));
const mixOf = (lines: Vector[], weights: Vector): number[] =>
  Array.from(lines[0], (_, at) => sum(lines.map((line, place) => weights[place] * line[at])));
const quadratic = (matrix: Vector[], vector: Vector): number => dot(vector, times(matrix, vector));

/** A term's columns at these levels. */
export function codesOf(term: Term, levels: Levels, counts: number[]): number[] {
  return term.reduce(
    (codes, factor) => {
      const [level, last] = [levels[factor], counts[factor] - 1];
      const own = Array.from({ length: last }, (_, at) => (level === last ? -1 : Number(level === at)));
      return codes.flatMap((code) => own.map((other) => code * other));
    },
    [1],
  );
}

/** Helmert's contrasts, scaled to length 1. */
export function contrastsAmong(count: number): number[][] {
  return Array.from({ length: count - 1 }, (_, last) =>
    Array.from(
      { length: count },
      (_, at) => (at <= last ? 1 : at === last + 1 ? -(last + 1) : 0) / Math.sqrt((last + 1) * (last + 2)),
    ),
  );
}

export class FactorialModel {
  readonly n: number;
  readonly df: number;
  /** Of the covariates and then the responses. */
  readonly centres: number[];
  /** For each response: the constant, each term's coefficients, and the covariates'. */
  readonly coefficients: number[][] = [];
  /** The responses' sums of products about their means, and about the fit. */
  readonly total: number[][] = [];
  readonly error: number[][] = [];
  /** Whether the cells tell every term from the others, and leave something to test them against. */
  readonly isEstimable: boolean = false;
  private readonly inverse: number[][] = [];
  private readonly cellRows: number[][];

  /** A cell's columns are the covariates and then the responses. */
  constructor(
    readonly cells: Cell[],
    private readonly counts: number[],
    readonly terms: Term[],
    private readonly covariateCount: number,
  ) {
    this.n = sum(cells.map(({ n }) => n));
    const [first] = cells;
    this.centres = Array.from(
      first.means,
      (start, at) => start + sum(cells.map(({ n, means }) => n * (means[at] - start))) / this.n,
    );
    const centred = cells.map(({ means }) => this.centres.map((centre, at) => means[at] - centre));
    this.cellRows = cells.map(({ levels }, at) => this.rowAt(levels, centred[at].slice(0, covariateCount)));
    const size = this.cellRows[0].length;
    this.df = this.n - size;
    const products = this.productsFrom(centred);
    const factor = new Elimination(productsOf(products));
    for (let column = 0; column < size; column++) {
      if (!(factor.tolerance(column) > TOLERANCE)) return;
      factor.add(column);
    }
    const responses = [...products.keys()].slice(size);
    this.isEstimable = this.df > 0;
    this.inverse = factor.inverse();
    this.coefficients = responses.map((response) => factor.regress(response));
    this.total = responses.map((i) => responses.map((j) => products[i][j]));
    this.error = responses.map((i) => responses.map((j) => products[i][j] - factor.explained(i, j)));
  }

  /** Covariates are given about their means. */
  rowAt(levels: Levels, covariates: number[] = new Array<number>(this.covariateCount).fill(0)): number[] {
    return [1, ...this.terms.flatMap((term) => codesOf(term, levels, this.counts)), ...covariates];
  }

  /** The rows that pick out the coefficients of the constant, of each term and of each covariate. */
  selectors(): number[][][] {
    const widths = this.terms.map((term) => codesOf(term, [], this.counts).length);
    let next = 0;
    const unit = (): number[] => this.rowAt([]).with(0, 0).with(next++, 1);
    return [1, ...widths, ...new Array<number>(this.covariateCount).fill(1)].map((width) =>
      Array.from({ length: width }, unit),
    );
  }

  estimate(row: number[], mix: number[]): Estimate {
    const value = dot(row, mixOf(this.coefficients, mix)) + row[0] * dot(mix, this.responseCentres);
    return { value, se: Math.sqrt((quadratic(this.inverse, row) * this.errorOf(mix)) / this.df), df: this.df };
  }

  /** With each cell's own variance, and Satterthwaite's degrees of freedom. */
  unpooledEstimate(row: number[], mix: number[]): Estimate {
    const { variance, df2 } = this.unpooled([row], [mix]);
    return { ...this.estimate(row, mix), se: Math.sqrt(quadratic(this.inverse, row) * variance), df: df2 };
  }

  /** That these combinations are all zero. The mixes of the responses must be orthonormal. */
  test(rows: number[][], mixes: number[][]): FTest {
    const effects = this.whitened(rows).flatMap((row) => mixes.map((mix) => this.estimate(row, mix).value));
    const [squares, errorSquares] = [dot(effects, effects), sum(mixes.map((mix) => this.errorOf(mix)))];
    const [df1, df2] = [rows.length * mixes.length, this.df * mixes.length];
    const f = errorSquares > 0 ? squares / df1 / (errorSquares / df2) : NaN;
    const partialEtaSquared = errorSquares > 0 ? squares / (squares + errorSquares) : NaN;
    return { squares, errorSquares, df1, df2, f, p: fisherUpper(f, df1, df2), partialEtaSquared };
  }

  /** The same test by Box's approximation, with each cell's own variance. With one factor it is Brown and Forsythe's. */
  unpooledP(rows: number[][], mixes: number[][], epsilon: number): number {
    const { variance, df1, df2 } = this.unpooled(rows, mixes);
    const spread = mixes.length * epsilon;
    return fisherUpper(this.test(rows, mixes).squares / rows.length / variance, df1 * spread, df2 * spread);
  }

  /** Mauchly's test, and the factors on the degrees of freedom. Huynh and Feldt's is the one that SPSS prints. */
  sphericity(): Sphericity {
    const contrasts = contrastsAmong(this.error.length);
    const products = contrasts.map((contrast) => times(contrasts, times(this.error, contrast)));
    const [q, trace] = [contrasts.length, sum(products.map((line, at) => line[at]))];
    const epsilon = Math.min(1, trace ** 2 / q / sum(products.map((line) => dot(line, line)))) || 1;
    const logW = q > 1 ? (factorOf(products, TOLERANCE)?.logDeterminant() ?? NaN) - q * Math.log(trace / q) : NaN;
    const [chiSquare, df] = [((2 * q * q + q + 2) / (6 * q) - this.df) * logW, (q * (q + 1)) / 2 - 1];
    const room = q * (this.df - q * epsilon);
    return {
      w: Math.exp(logW),
      chiSquare,
      df,
      p: chiSquareUpper(chiSquare, df),
      greenhouseGeisser: epsilon,
      huynhFeldt: room > 0 ? Math.max(epsilon, Math.min(1, (this.n * q * epsilon - 2) / room)) : 1,
    };
  }

  private get responseCentres(): number[] {
    return this.centres.slice(this.covariateCount);
  }

  private errorOf(mix: number[]): number {
    const error = quadratic(this.error, mix);
    return error > NOISE * sum(mix.map((weight, at) => weight * weight * this.total[at][at])) ? error : 0;
  }

  private productsFrom(centred: number[][]): Float64Array[] {
    const rows = this.cellRows.map((row, at) => [...row, ...centred[at].slice(this.covariateCount)]);
    const products = rows[0].map(() => new Float64Array(rows[0].length));
    const offset = rows[0].length - this.centres.length;
    for (const [at, row] of rows.entries()) {
      const { n, products: within } = this.cells[at];
      for (let i = 0; i < row.length; i++)
        if (row[i] !== 0) for (let j = 0; j < row.length; j++) products[i][j] += n * row[i] * row[j];
      within.forEach((line, i) => line.forEach((value, j) => (products[offset + i][offset + j] += value)));
    }
    return products;
  }

  /** Rows that state the same hypothesis, whose estimates are uncorrelated and each have the error's variance. */
  private whitened(rows: number[][]): number[][] {
    const factor = factorOf(rows.map((row) => times(rows, times(this.inverse, row))));
    return factor?.whitening().map((weights) => mixOf(rows, weights)) ?? [rows[0].map(() => NaN)];
  }

  private unpooled(rows: number[][], mixes: number[][]): Record<'variance' | 'df1' | 'df2', number> {
    const slopes = mixes.map((mix) => mixOf(this.coefficients, mix).slice(this.inverse.length - this.covariateCount));
    const residuals = mixes.map((mix, at) => [...slopes[at].map((slope) => -slope), ...mix]);
    const variances = this.cells.map(({ n, products }) =>
      n > 1 ? sum(residuals.map((mix) => quadratic(products, mix))) / (n - 1) : NaN,
    );
    // How much each cell's mean counts in each row, for a cell of variance 1.
    const loads = this.whitened(rows).map((row) =>
      times(this.cellRows, times(this.inverse, row)).map((load, at) => load * Math.sqrt(this.cells[at].n)),
    );
    const shares = this.cells.map((_, at) => sum(loads.map((own) => own[at] ** 2)));
    const isUsed = (at: number): boolean => shares[at] > NOISE;
    const parts = shares.map((share, at) => (isUsed(at) ? share * variances[at] : 0));
    const scaled = loads.map((own) => own.map((load, at) => (isUsed(at) ? load * variances[at] : 0)));
    const overlaps = scaled.flatMap((own) => times(loads, own));
    const expected = sum(parts);
    return {
      variance: expected / sum(shares),
      df1: expected ** 2 / dot(overlaps, overlaps),
      df2: expected ** 2 / sum(parts.map((part, at) => (isUsed(at) ? part ** 2 / (this.cells[at].n - 1) : 0))),
    };
  }
}
