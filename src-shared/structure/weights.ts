import { withoutMissingCodes } from '../table/rows';
import { columnNamed, type NumericColumn } from '../table/table';
import type { Structured } from './periods';

/** How many cases each row stands for. As in SPSS, one whose weight is missing or negative stands for none. */
export function weightsOf(table: Structured): Float64Array | undefined {
  const name = table.structure?.weight;
  if (name === undefined) return undefined;
  const { values } = withoutMissingCodes(columnNamed(table, name)) as NumericColumn;
  return values.map((weight) => (weight > 0 ? weight : 0));
}
