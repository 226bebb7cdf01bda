import { principalComponents } from '@main/core/algebra/principal-components';
import { student975 } from '@main/core/statistics/distributions';
import { leastSquares } from '@main/core/statistics/least-squares';
import { DEFAULT_RULES } from '@main/core/statistics/terms';
import { pick } from '@shared/arrays/indices';
import { dot, sequence } from '@shared/arrays/numbers';
import type { Filler, Predictor } from './filler';

/** A predictor with less than this share of its variance unexplained by the others is left out. */
const RULES = { ...DEFAULT_RULES, tolerance: 1e-9 };

/** Fewer rows are quicker to fit directly than to condense. */
const MANY_ROWS = 200;

interface WeightedRows {
  columns: Float64Array[];
  weights?: Float64Array;
}

/**
 * Two weighted rows for each principal component, with the count, means and covariances of all the rows. Every
 * regression among the columns is the same on these, so many can be fitted for one pass over the data.
 */
function condensed(columns: Float64Array[]): WeightedRows {
  const { length: n } = columns[0];
  const { components, standard } = principalComponents(columns, 'correlations');
  const count = 2 * components.length;
  if (count === 0) return { columns };
  const offsetAt = (row: number, column: number): number => {
    const { variance, direction } = components[row >> 1];
    return (-1) ** row * direction[column] * Math.sqrt((components.length * variance * (n - 1)) / n);
  };
  return {
    columns: standard.centres.map((centre, at) =>
      sequence(count, (row) => centre + standard.scales[at] * offsetAt(row, at)),
    ),
    weights: new Float64Array(count).fill(n / count),
  };
}

/** Least squares on the complete rows, with a 95% prediction interval. Each gap uses the predictors that its row has. */
export function byRegression(predictors: Predictor[]): Filler {
  const presentIn = (row: number): number[] =>
    [...predictors.keys()].filter((at) => !Number.isNaN(predictors[at].values[row]));
  return ({ values, known, gaps }, fills) => {
    const complete = known.filter((row) => predictors.every((predictor) => !Number.isNaN(predictor.values[row])));
    if (complete.length < 2) return;
    const all = [values, ...predictors.map((predictor) => predictor.values)].map((column) => pick(column, complete));
    const patterns = Map.groupBy(gaps, (row) => presentIn(row).join());
    const {
      columns: [y, ...x],
      weights,
    }: WeightedRows = complete.length > MANY_ROWS ? condensed(all) : { columns: all };
    for (const rows of patterns.values()) {
      const present = presentIn(rows[0]);
      if (complete.length < present.length + 2) continue;
      const { kept, coefficients, standard, whitening, residualSquares, n } = leastSquares(x, y, present, RULES, {
        weights,
      });
      const degrees = complete.length - kept.length - 1;
      const width = student975(degrees) * Math.sqrt(residualSquares / degrees);
      for (const row of rows) {
        const point = kept.map((at) => predictors[at].values[row]);
        const z = point.map((value, place) => (value - standard.centres[place]) / standard.scales[place]);
        const leverage = whitening.reduce((total, line) => total + dot(line, z) ** 2, 1 / n);
        fills.values[row] = dot([...point, 1], coefficients);
        if (fills.margins) fills.margins[row] = width * Math.sqrt(1 + leverage);
      }
    }
  };
}
