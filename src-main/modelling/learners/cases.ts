import { columnsOf, fromColumns, pickRows, type Matrix } from '@main/core/algebra/matrix';
import { totalVariance } from '@main/core/distance/rows';
import type { Cases } from '@main/core/network/case-blocks';
import { pick } from '@shared/arrays/indices';
import { mean } from '@shared/arrays/numbers';
import type { TrainingSet } from './learner';

/** Some rows, with classes as their numbers. */
export function casesAt({ x, y, weights }: Cases, rows: Int32Array): Cases {
  return { x: pickRows(x, rows), y: pickRows(y, rows), weights: weights && pick(weights, rows) };
}

/** Some rows, with a column of zeros and ones for each class. */
export function numericCases(set: TrainingSet, rows: Int32Array): Cases {
  const own = casesAt(set, rows);
  if (set.classCount === 0) return own;
  const marks = Array.from({ length: set.classCount }, (_, position) =>
    own.y.values.map((truth) => Number(truth === position)),
  );
  return { ...own, y: fromColumns(marks) };
}

/** The rows of each class that has any. */
export function rowsByClass({ y }: TrainingSet, rows: Int32Array): { position: number; rows: Int32Array }[] {
  return [...Map.groupBy(rows, (row) => y.values[row])]
    .map(([position, own]) => ({ position, rows: Int32Array.from(own) }))
    .sort((a, b) => a.position - b.position);
}

export const centreOf = (x: Matrix, rows: Int32Array): number[] => columnsOf(pickRows(x, rows)).map(mean);

export const marks = (count: number, position: number): number[] =>
  Array.from({ length: count }, (_, own) => Number(own === position));

/** The values of gamma that are worth trying in a Gaussian kernel, given the inputs' total variance. */
export function gammasFor({ x, train }: TrainingSet): number[] {
  const variance = totalVariance(pickRows(x, train));
  return [1 / 162, 1 / 54, 1 / 18, 1 / 6, 0.5, 1.5, 4.5, 13.5, 40.5].map((gamma) =>
    Number((gamma / variance).toPrecision(3)),
  );
}
