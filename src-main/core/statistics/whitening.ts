import { dot } from '@shared/arrays/numbers';
import { timesWeights, type Design } from '../algebra/design';
import { Elimination, type Products } from '../algebra/elimination';
import { leadingParts, type Terms } from './terms';

/** Sums of products cannot be trusted with a column that has less than this share of its variance left. */
const DOUBTFUL = 1e-4;
/** With less than this share left, a column repeats the others to nine digits. */
const EXACT = 1e-18;
/** Values that passed through a text file keep fifteen digits. */
const ROUNDING = 1e-14;

export interface Whitened extends Pick<Terms, 'kept' | 'collinear'> {
  /** Each row weights the kept standardised columns into one of length 1, at right angles to those of the other rows. */
  whitening: number[][];
  /** Some kept column is all but a combination of the others. */
  isDelicate: boolean;
}

/** (ZᵀZ)⁻¹·products, for the columns Z that the rows whiten. */
export function solveWhitened(whitening: number[][], products: number[]): number[] {
  const solved = products.map(() => 0);
  for (const line of whitening) {
    const along = dot(line, products);
    for (let place = 0; place < line.length; place++) solved[place] += along * line[place];
  }
  return solved;
}

/** Weights on some columns as weights on all of them, with zeros for the rest. */
export function spread(weights: ArrayLike<number>, kept: number[], count: number): number[] {
  const all = new Array<number>(count).fill(0);
  kept.forEach((column, place) => (all[column] = weights[place]));
  return all;
}

/** Cholesky's method for the well-conditioned columns, then Gram-Schmidt on the data for those that are nearly collinear. */
export function whiten(
  design: Design,
  total: Products,
  candidates: number[],
  tolerance: number,
  weights?: Float64Array,
): Whitened {
  const factor = new Elimination(total);
  const doubtful: number[] = [];
  for (const column of candidates) {
    if (factor.tolerance(column) >= Math.max(DOUBTFUL, tolerance)) factor.add(column);
    else doubtful.push(column);
  }
  const [members, whitening] = [[...factor.members], factor.whitening()];
  const { centres, scales } = design.standard;
  const collinear: Terms['collinear'] = [];
  for (const column of doubtful) {
    const own = [...members, column];
    const line = [...members.map(() => 0), 1];
    const leftOver = (): Float64Array => design.combine([spread(line, own, scales.length)])[0];
    for (let pass = 0; pass < 3; pass++) {
      const products = design.dots(timesWeights(leftOver(), weights));
      solveWhitened(
        whitening,
        members.map((member) => products[member]),
      ).forEach((part, place) => (line[place] -= part));
    }
    const left = leftOver();
    const squares = dot(left, timesWeights(left, weights));
    const size = dot(
      line.map(Math.abs),
      own.map((member) => 1 + Math.abs(centres[member] / scales[member])),
    );
    if (squares / total.diagonal[column] > Math.max(tolerance, EXACT, (ROUNDING * size) ** 2)) {
      whitening.push(line.map((weight) => weight / Math.sqrt(squares)));
      members.push(column);
    } else collinear.push({ column, of: leadingParts(members, line) });
  }
  const kept = candidates.filter((column) => members.includes(column));
  const places = kept.map((column) => members.indexOf(column));
  return {
    kept,
    collinear,
    whitening: whitening.map((line) => places.map((place) => line[place] ?? 0)),
    isDelicate: members.length > factor.members.length,
  };
}
