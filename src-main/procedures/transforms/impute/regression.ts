import { student975 } from '@main/core/statistics/distributions';
import { subsetLeastSquares } from '@main/core/statistics/least-squares';
import { pick } from '@shared/arrays/indices';
import type { Filler, Predictor } from './filler';

/** Least squares on the complete rows, with a 95% prediction interval. Each gap uses the predictors that its row has. */
export function byRegression(predictors: Predictor[]): Filler {
  const columns = predictors.map(({ values }) => values);
  const places = [...columns.keys()];
  const presentIn = (row: number): number[] => places.filter((place) => !Number.isNaN(columns[place][row]));
  return ({ values, known, gaps }, fills) => {
    const complete = known.filter((row) => columns.every((column) => !Number.isNaN(column[row])));
    if (complete.length < 2) return;
    const fitOn = subsetLeastSquares(
      columns.map((column) => pick(column, complete)),
      pick(values, complete),
    );
    for (const rows of Map.groupBy(gaps, (row) => presentIn(row).join()).values()) {
      const present = presentIn(rows[0]);
      if (complete.length < present.length + 2) continue;
      const { df, predict } = fitOn(present);
      const width = student975(df);
      for (const row of rows) {
        const { estimate, se } = predict((place) => columns[place][row]);
        fills.values[row] = estimate;
        if (fills.margins) fills.margins[row] = width * se;
      }
    }
  };
}
