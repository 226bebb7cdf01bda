import { indices } from '@shared/arrays/indices';
import { caseRows } from '@shared/table/rows';
import type { Table } from '@shared/table/table';
import { matchInputs } from './match-inputs';
import { parseModel } from './model-file';
import { featuresOf, writeFeature } from './preprocessing/encode';
import { withoutSoftSteps } from './preprocessing/soft-steps';
import { withModelTerms } from './term-columns';

export interface SimilarCase {
  /** Zero-based, in the table as stored. */
  row: number;
  /** The Euclidean distance between the scaled inputs. */
  distance: number;
}

/** The `count` cases of the table that are nearest to the first row of `query`, nearest first. */
export function similarCases(content: unknown, table: Table, query: Table, count: number): SimilarCase[] {
  const model = parseModel(content);
  const encoding = withoutSoftSteps(model);
  const { inputs, features } = encoding;
  const point = featuresOf(encoding, matchInputs(inputs, withModelTerms(model, query).table), indices(1)).values;
  const fields = matchInputs(inputs, withModelTerms(model, table).table);
  const rows = caseRows(table);
  const squares = new Float64Array(rows.length);
  const column = new Float64Array(rows.length);
  features.forEach((feature, index) => {
    writeFeature(column, feature, inputs[feature.input], fields[feature.input], rows);
    for (let i = 0; i < rows.length; i++) squares[i] += (column[i] - point[index]) ** 2;
  });
  const limit = squares.toSorted()[Math.min(count, rows.length) - 1];
  const nearest = indices(rows.length)
    .filter((i) => squares[i] <= limit)
    .sort((a, b) => squares[a] - squares[b] || a - b);
  return Array.from(nearest.subarray(0, count), (i) => ({ row: rows[i], distance: Math.sqrt(squares[i]) }));
}
