import type { Statistic } from '@shared/formula/statistics';
import type { Filler, Predictor } from './filler';
import { NeighbourTree } from './neighbour-tree';

/** Each gap looks at no more rows than this, which keeps the time near-linear however many predictors there are. */
const EFFORT = 2000;

/** Predictors are standardised, so a neighbour's own gap counts as the mean, which is 0. */
export function fromNeighbours(predictors: Predictor[], count: number, summarise: Statistic): Filler {
  const dimensions = predictors.length;
  return ({ values, known, gaps }, fills) => {
    const donors = known.filter((row) => predictors.some((predictor) => !Number.isNaN(predictor.values[row])));
    if (donors.length === 0) return;
    const points = new Float64Array(donors.length * dimensions);
    predictors.forEach((predictor, axis) => {
      for (let i = 0; i < donors.length; i++) points[i * dimensions + axis] = predictor.values[donors[i]] || 0;
    });
    const tree = new NeighbourTree(points, dimensions);
    for (const row of gaps) {
      const query = Float64Array.from(predictors, (predictor) => predictor.values[row]);
      if (query.every(Number.isNaN)) continue;
      const nearest = tree.nearest(query, count, EFFORT);
      fills.values[row] = summarise(Float64Array.from(nearest, (point) => values[donors[point]]));
    }
  };
}
