import { indices } from '@shared/arrays/indices';
import { sum } from '@shared/arrays/numbers';
import { takeRows } from '@shared/table/rows';
import { numberColumn, type Table } from '@shared/table/table';
import { freeName } from '@shared/table/variable';

/** So many cases score a model as well as any more would. */
const MOST_PARTS = 20_000;

export interface Parted {
  table: Table;
  /** The row that each part came from, and each row's first part. */
  origins: Int32Array;
  firsts: Int32Array;
}

/**
 * Parts each fitted row into its cases, so that validation holds out cases and not whole cells of a table of counts.
 * The parts share the row's weight, which leaves every estimate as it was.
 */
export function partedIntoCases(table: Table, weights: Float64Array, fitted: Int32Array): Parted {
  const share = Math.min(1, Math.max(MOST_PARTS, 2 * fitted.length) / sum(weights));
  const counts = new Int32Array(table.rowCount).fill(1);
  for (const row of fitted) counts[row] = Math.max(1, Math.round(share * weights[row]));
  const origins = new Int32Array(sum(counts));
  let next = 0;
  const firsts = indices(table.rowCount).map((row) => {
    origins.fill(row, next, (next += counts[row]));
    return next - counts[row];
  });
  const parts = takeRows(table, origins);
  const own = Float64Array.from(origins, (row) => weights[row] / counts[row]);
  const weight = freeName('weight', new Set(table.columns.map(({ name }) => name)));
  const isPlain = own.every((value) => value === 1);
  return {
    table: {
      ...parts,
      columns: [...parts.columns, numberColumn(weight, own)],
      structure: { unit: [], time: [], weight: isPlain ? undefined : weight },
    },
    origins,
    firsts,
  };
}
