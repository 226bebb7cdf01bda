// The ways to turn normalised indicators and their weights into one score from 0 to 1.
import { combineColumns } from '@main/core/algebra/design';
import { extent } from '@shared/arrays/numbers';

export interface Rule {
  scoring: 'sum' | 'topsis' | 'grey' | 'fuzzy';
  /** Grey relational analysis's distinguishing coefficient. */
  rho: number;
  /** The limits between grades, ascending. */
  bands: number[];
}

export interface Aggregate {
  values: Float64Array;
  /** TOPSIS's distances to the best and the worst, or the memberships of each grade. */
  working: Float64Array[];
}

const weightedSum = (columns: Float64Array[], weights: number[]): Float64Array => combineColumns(columns, [weights])[0];

function topsis(scores: Float64Array[], weights: number[]): Aggregate {
  const [best, worst] = (['max', 'min'] as const).map((end) => {
    const squares = new Float64Array(scores[0].length);
    scores.forEach((own, at) => {
      const ideal = extent(own)[end];
      for (let row = 0; row < own.length; row++) squares[row] += (weights[at] * (own[row] - ideal)) ** 2;
    });
    return squares.map(Math.sqrt);
  });
  return { values: worst.map((distance, row) => distance / (distance + best[row])), working: [best, worst] };
}

/** Deng's coefficients, against a unit that has the best value of every indicator. */
export function greyCoefficients(scores: Float64Array[], rho: number): Float64Array[] {
  const ranges = scores.map((own) => extent(own));
  const margin = rho * Math.max(...ranges.map(({ min, max }) => max - min));
  return scores.map((own, at) => own.map((value) => margin / (ranges[at].max - value + margin)));
}

/** Each grade's membership is 1 at its midpoint, and falls in a straight line to 0 at its neighbours'. */
function fuzzy(scores: Float64Array[], weights: number[], bands: number[]): Aggregate {
  const edges = [0, ...bands, 1];
  const centres = edges.slice(1).map((high, grade) => (edges[grade] + high) / 2);
  const working = centres.map((centre, grade) => {
    const membership = (value: number): number => {
      const neighbour = centres[value < centre ? grade - 1 : grade + 1];
      return neighbour === undefined ? 1 : Math.max(0, (neighbour - value) / (neighbour - centre));
    };
    return weightedSum(
      scores.map((own) => own.map(membership)),
      weights,
    );
  });
  return { values: weightedSum(working, centres), working };
}

export function aggregate(scores: Float64Array[], weights: number[], { scoring, rho, bands }: Rule): Aggregate {
  if (scoring === 'topsis') return topsis(scores, weights);
  if (scoring === 'fuzzy') return fuzzy(scores, weights, bands);
  return { values: weightedSum(scoring === 'grey' ? greyCoefficients(scores, rho) : scores, weights), working: [] };
}
