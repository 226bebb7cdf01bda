import { indices } from '@shared/arrays/indices';
import { message } from '@shared/locales/text';
import type { sort } from '@shared/procedures/transforms/sort/declaration';
import { ranksOf, reversed, sortRows } from '@shared/table/row-order';
import { ROW_FLAG } from '@shared/table/table';
import { titlesOf } from '../../common/variables';
import type { Procedure } from '../../procedure';
import { cleanColumns } from '../groups';

export const run: Procedure<typeof sort> = (table, { by, descending }) => {
  const names = [...new Set([...by, ...descending])];
  const keys = cleanColumns(table, names).map((column) =>
    descending.includes(column.name) ? reversed(ranksOf(column, true)) : ranksOf(column, true),
  );
  const rows = indices(table.rowCount);
  // Totals that head or close the table stay there, unless others lie inside it, as in a panel.
  const isPart = (row: number): boolean => !((table.rowFlags?.[row] ?? 0) & ROW_FLAG.total);
  const [first, last] = [rows.findIndex(isPart), rows.findLastIndex(isPart)];
  const body = first >= 0 && rows.subarray(first, last + 1).every(isPart) ? rows.subarray(first, last + 1) : rows;
  body.set(sortRows(body, keys));
  const described = titlesOf(table, names).map((name, place) =>
    message(descending.includes(names[place]) ? 'sortCases.down' : 'sortCases.up', { name }),
  );
  return {
    blocks: [],
    methods: [message('sortCases.methods.keys', { keys: described })],
    reading: [message('sortCases.done', { count: table.rowCount, keys: described })],
    change: { rows },
  };
};
